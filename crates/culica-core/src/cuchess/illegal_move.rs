//! The reasons to refuse a move, in words and as something to draw.

use std::fmt;

use super::{Piece, Role};
use crate::geometry::{Edge, Evidence, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum IllegalMove {
    NoPiece {
        from: Square,
    },
    /// The piece belongs to the side that is waiting.
    NotYourPiece {
        from: Square,
        piece: Piece,
    },
    NoMove {
        from: Square,
    },
    /// The piece does not move like that.
    WrongShape {
        role: Role,
        from: Square,
        to: Square,
    },
    TwoEdges {
        from: Square,
        to: Square,
        edges: [Edge; 2],
    },
    /// `corner` holds the three squares that meet there.
    ThroughCorner {
        from: Square,
        to: Square,
        corner: [Square; 3],
    },
    /// A bishop or pawn on a corner, and one of the two other squares of that corner.
    CornerNeighbour {
        role: Role,
        from: Square,
        to: Square,
    },
    Blocked {
        from: Square,
        to: Square,
        blocker: Square,
        role: Role,
    },
    OwnPiece {
        to: Square,
        piece: Piece,
    },
    NothingToTake {
        from: Square,
        to: Square,
    },
    CannotTakeAhead {
        from: Square,
        to: Square,
    },
    /// `king` is where the king would stand, and `role` is the attacker's.
    IntoCheck {
        king: Square,
        attacker: Square,
        role: Role,
    },
    StillInCheck {
        king: Square,
        attacker: Square,
        role: Role,
    },
    LeavesFace {
        king: Square,
        to: Square,
        attacker: Square,
    },
}

impl IllegalMove {
    pub fn evidence(&self) -> Evidence {
        let lit = |squares: &[Square]| Evidence { squares: squares.to_vec(), ..Evidence::default() };
        match *self {
            IllegalMove::NoPiece { from } | IllegalMove::NotYourPiece { from, .. } | IllegalMove::NoMove { from } => {
                lit(&[from])
            }
            IllegalMove::OwnPiece { to, .. } => lit(&[to]),
            IllegalMove::WrongShape { from, to, .. }
            | IllegalMove::CornerNeighbour { from, to, .. }
            | IllegalMove::NothingToTake { from, to }
            | IllegalMove::CannotTakeAhead { from, to } => lit(&[from, to]),
            IllegalMove::TwoEdges { from, to, edges } => Evidence { edges: edges.to_vec(), ..lit(&[from, to]) },
            IllegalMove::ThroughCorner { corner, .. } => lit(&corner),
            IllegalMove::Blocked { from, blocker, .. } => Evidence { routes: vec![(from, blocker)], ..lit(&[blocker]) },
            IllegalMove::IntoCheck { king, attacker, .. } | IllegalMove::StillInCheck { king, attacker, .. } => {
                Evidence { routes: vec![(attacker, king)], ..lit(&[king, attacker]) }
            }
            IllegalMove::LeavesFace { king, to, attacker } => {
                Evidence { faces: vec![king.face()], routes: vec![(attacker, king)], ..lit(&[king, to, attacker]) }
            }
        }
    }

    /// How close the move came to being legal, to guess which of several pieces was meant.
    pub(super) fn nearness(&self) -> u8 {
        match self {
            IllegalMove::IntoCheck { .. } | IllegalMove::StillInCheck { .. } | IllegalMove::LeavesFace { .. } => 4,
            IllegalMove::Blocked { .. } | IllegalMove::OwnPiece { .. } | IllegalMove::CannotTakeAhead { .. } => 3,
            IllegalMove::NothingToTake { .. } | IllegalMove::CornerNeighbour { .. } => 2,
            IllegalMove::TwoEdges { .. } | IllegalMove::ThroughCorner { .. } => 1,
            _ => 0,
        }
    }
}

const fn how_it_moves(role: Role) -> &'static str {
    match role {
        Role::Pawn => "a pawn steps forwards, twice only from its first row, and takes diagonally",
        Role::Knight => "a knight jumps two squares one way and one square aside",
        Role::Bishop => "a bishop moves along diagonals",
        Role::Rook => "a rook moves along rows and columns",
        Role::Queen => "a queen moves along rows, columns and diagonals",
        Role::King => "a king moves one square",
    }
}

impl fmt::Display for IllegalMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            IllegalMove::NoPiece { from } => write!(f, "there is no piece on {from}"),
            IllegalMove::NotYourPiece { from, piece: Piece { side, role } } => {
                write!(f, "the {role} on {from} is {side}'s, and it is {}'s turn", !side)
            }
            IllegalMove::NoMove { from } => write!(f, "the piece on {from} must move to another square"),
            IllegalMove::WrongShape { role, from, to } => {
                write!(f, "the {role} does not move like that, from {from} to {to}: {}", how_it_moves(role))
            }
            IllegalMove::TwoEdges { from, to, .. } => {
                write!(f, "the way from {from} to {to} would cross two edges, and a move may cross only one")
            }
            IllegalMove::ThroughCorner { corner: [one, two, three], .. } => {
                write!(f, "a diagonal may not pass through the corner where {one}, {two} and {three} meet")
            }
            IllegalMove::CornerNeighbour { role, from, to } => {
                write!(
                    f,
                    "the {role} on {from} may not take the neighbouring corner square {to}: no diagonal joins them"
                )
            }
            IllegalMove::Blocked { blocker, role, .. } => write!(f, "the way is blocked by the {role} on {blocker}"),
            IllegalMove::OwnPiece { to, piece: Piece { side, role } } => {
                write!(f, "{to} is blocked by {side}'s own {role}")
            }
            IllegalMove::NothingToTake { from, to } => {
                write!(f, "the pawn on {from} has nothing to take on {to}, and it goes diagonally only to take")
            }
            IllegalMove::CannotTakeAhead { from, to } => {
                write!(f, "the pawn on {from} cannot take straight ahead, on {to}")
            }
            IllegalMove::IntoCheck { king, attacker, role } => {
                write!(f, "the king would be in check on {king}, from the {role} on {attacker}")
            }
            IllegalMove::StillInCheck { king, attacker, role } => {
                write!(f, "the king would still be in check on {king}, from the {role} on {attacker}")
            }
            IllegalMove::LeavesFace { king, to, attacker } => {
                write!(
                    f,
                    "a king in check may not leave its face: {king} is attacked from {attacker}, and {to} is over an edge"
                )
            }
        }
    }
}

impl std::error::Error for IllegalMove {}
