//! What the network sees: each side's view of the pieces, with the solid turned to put its king in a standard place.

use std::array::from_fn;
use std::sync::LazyLock;

use crate::cuchess::{Piece, Role, Side};
use crate::surface::{Face, Solid, Square, Symmetry};

/// A view has an input for each piece on each square.
pub(in crate::cuchess) const INPUTS: usize = Piece::COUNT * Square::COUNT;
/// There are separate weights for a king on its own base and for one that has left it.
pub(in crate::cuchess) const HOMES: usize = 2;

/// How one side sees the board while its king stands on a given square.
#[derive(Clone, PartialEq, Eq)]
pub(in crate::cuchess) struct View {
    side: Side,
    home: usize,
    squares: [u8; Square::COUNT],
}

/// By side and king's square, every view that puts the king in its standard place.
pub(in crate::cuchess) type Views = [[Vec<View>; Square::COUNT]; 2];

pub(in crate::cuchess) static VIEWS: LazyLock<Views> = LazyLock::new(|| {
    Side::ALL.map(|side| {
        let upright = |symmetry: &&Symmetry| symmetry.swaps_ends() == (side == Side::Black);
        let symmetries: Vec<_> = Symmetry::all(Solid::Tower).iter().filter(upright).collect();
        from_fn(|king| View::all(side, Square::from_index(king), &symmetries))
    })
});

impl View {
    fn all(side: Side, king: Square, symmetries: &[&Symmetry]) -> Vec<View> {
        let standard = symmetries.iter().map(|symmetry| symmetry.apply(king)).min().unwrap_or(king);
        let view = |symmetry: &&Symmetry| View {
            side,
            home: usize::from(standard.face() != Face::Bottom),
            squares: from_fn(|square| symmetry.apply(Square::from_index(square)).index() as u8),
        };
        let mut views: Vec<_> =
            symmetries.iter().filter(|symmetry| symmetry.apply(king) == standard).map(view).collect();
        // Black's first view must mirror White's, so the order may not depend on the end.
        views.sort_by_key(|view| [0, 1].map(|column| view.squares[column] % 12));
        views
    }

    #[inline(always)]
    pub fn input(&self, piece: Piece, square: Square) -> usize {
        let kind = usize::from(piece.side != self.side) * Role::ALL.len() + piece.role.index();
        self.home * INPUTS + kind * Square::COUNT + usize::from(self.squares[square.index()])
    }
}
