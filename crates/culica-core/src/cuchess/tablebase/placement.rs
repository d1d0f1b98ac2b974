//! A position of at most four men, in the small form that tables are indexed by.

use super::Material;
use crate::cuchess::{Piece, Position, Role, Setup, Side};
use crate::geometry::{Solid, Square, Symmetry};

/// A piece or a pawn on its square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Man {
    pub piece: Piece,
    pub square: Square,
}

/// Where the men stand and who is to move. Unlike a [`Position`], it may leave the waiting side in check.
#[derive(Clone, Copy, Debug)]
pub(super) struct Placement {
    pub kings: [Square; 2],
    pub men: [Option<Man>; 2],
    pub side_to_move: Side,
    /// The waiting side's pawn has just stepped twice, and stands beside the mover's.
    pub en_passant: bool,
}

impl Placement {
    /// None if there are more than four men.
    #[inline]
    pub fn of(position: &Position) -> Option<Placement> {
        let mut squares = (position.occupied() ^ position.role(Role::King)).iter();
        let man = |square| Some(Man { piece: position.piece_at(square)?, square });
        let men = [squares.next().and_then(man), squares.next().and_then(man)];
        squares.next().is_none().then(|| Placement {
            kings: Side::ALL.map(|side| position.king(side)),
            men,
            side_to_move: position.side_to_move(),
            en_passant: position.en_passant().is_some(),
        })
    }

    /// The same placement with its men in the order and the colours of their [`Material`].
    #[inline]
    pub fn normalised(mut self) -> Placement {
        let strength = |man: Man| (man.piece.role, man.piece.side == Side::White);
        match self.men {
            [Some(first), Some(second)] if strength(first) > strength(second) => self.men.reverse(),
            [None, Some(_)] => self.men.reverse(),
            _ => {}
        }
        let strongest = self.men[1].or(self.men[0]);
        if strongest.is_some_and(|man| man.piece.side == Side::Black) { self.with_colours_swapped() } else { self }
    }

    /// The material of a normalised placement; none for two kings alone.
    #[inline]
    pub fn material(&self) -> Option<Material> {
        Some(Material { first: self.men[0]?.piece, second: self.men[1].map(|man| man.piece) })
    }

    pub fn to_setup(self) -> Setup {
        let mut setup = Setup::empty();
        setup.side_to_move = self.side_to_move;
        for side in Side::ALL {
            setup.set(self.kings[side.index()], Some(Piece::new(side, Role::King)));
        }
        for Man { piece, square } in self.men.into_iter().flatten() {
            setup.set(square, Some(piece));
            if self.en_passant && piece.side != self.side_to_move {
                setup.en_passant = Square::named(square.column(), piece.side.row(2));
            }
        }
        setup
    }

    fn with_colours_swapped(self) -> Placement {
        let mirror = Symmetry::end_to_end(Solid::Tower);
        let swapped =
            |Man { piece, square }| Man { piece: Piece::new(!piece.side, piece.role), square: mirror.apply(square) };
        Placement {
            kings: [mirror.apply(self.kings[1]), mirror.apply(self.kings[0])],
            men: self.men.map(|man| man.map(swapped)),
            side_to_move: !self.side_to_move,
            en_passant: self.en_passant,
        }
    }
}
