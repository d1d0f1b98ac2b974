//! The network's piece inputs. Each side sees the solid turned so that its own king stands on one of 18 squares.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cuchess::{Piece, Position, Side};
use crate::geometry::{Solid, Square, Symmetry};

/// One for each piece on each square.
pub const PIECE_INPUTS: usize = Piece::COUNT * Square::COUNT;

/// How one side sees the solid.
pub(super) struct Perspective {
    side: Side,
    squares: [Square; Square::COUNT],
}

/// Eight for each side, and which of them suit each square of its king: more than one if it stands on a mirror.
struct Perspectives {
    all: [Vec<Perspective>; 2],
    by_king: [Vec<usize>; Square::COUNT],
}

static PERSPECTIVES: LazyLock<Perspectives> = LazyLock::new(|| {
    let upright: Vec<&Symmetry> = Symmetry::all(Solid::Tower).iter().filter(|turn| !turn.swaps_ends()).collect();
    let all = Side::ALL.map(|side| {
        let squares = |turn: &Symmetry| from_fn(|index| turn.apply(as_white(side, Square::from_index(index))));
        upright.iter().map(|turn| Perspective { side, squares: squares(turn) }).collect()
    });
    let by_king = from_fn(|king| {
        let image = |turn: &Symmetry| turn.apply(Square::from_index(king)).index();
        let first = upright.iter().map(|turn| image(turn)).min();
        (0..upright.len()).filter(|&turn| Some(image(upright[turn])) == first).collect()
    });
    Perspectives { all, by_king }
});

#[inline(always)]
fn as_white(side: Side, square: Square) -> Square {
    if side == Side::White { square } else { Symmetry::end_to_end(Solid::Tower).apply(square) }
}

impl Perspective {
    /// `choice` picks among those that suit the king. The search always takes the first.
    pub fn of(side: Side, king: Square, choice: usize) -> &'static Perspective {
        let suited = &PERSPECTIVES.by_king[as_white(side, king).index()];
        &PERSPECTIVES.all[side.index()][suited[choice % suited.len()]]
    }

    #[inline(always)]
    pub fn input(&self, piece: Piece, square: Square) -> usize {
        (2 * piece.role.index() + usize::from(piece.side != self.side)) * Square::COUNT
            + self.squares[square.index()].index()
    }
}

/// The inputs that are set in one side's half of the network, for training.
/// If the king stands on a mirror of the solid, `choice` picks one of the images.
pub fn piece_inputs(position: &Position, side: Side, choice: usize) -> impl Iterator<Item = usize> {
    let perspective = Perspective::of(side, position.king(side), choice);
    position.pieces().map(|(square, piece)| perspective.input(piece, square))
}
