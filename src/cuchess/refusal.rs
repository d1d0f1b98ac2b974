//! The reasons to refuse a move, in words and as something to draw.

use std::fmt;

use super::{Piece, Role};
use crate::scene::Evidence;
use crate::surface::{Edge, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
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

impl Refusal {
    pub fn evidence(&self) -> Evidence {
        let lit = |squares: &[Square]| Evidence { squares: squares.to_vec(), ..Evidence::default() };
        match *self {
            Refusal::NoPiece { from } | Refusal::NotYourPiece { from, .. } | Refusal::NoMove { from } => lit(&[from]),
            Refusal::OwnPiece { to, .. } => lit(&[to]),
            Refusal::WrongShape { from, to, .. }
            | Refusal::CornerNeighbour { from, to, .. }
            | Refusal::NothingToTake { from, to }
            | Refusal::CannotTakeAhead { from, to } => lit(&[from, to]),
            Refusal::TwoEdges { from, to, edges } => Evidence { edges: edges.to_vec(), ..lit(&[from, to]) },
            Refusal::ThroughCorner { corner, .. } => lit(&corner),
            Refusal::Blocked { from, blocker, .. } => Evidence { routes: vec![(from, blocker)], ..lit(&[blocker]) },
            Refusal::IntoCheck { king, attacker, .. } | Refusal::StillInCheck { king, attacker, .. } => {
                Evidence { routes: vec![(attacker, king)], ..lit(&[king, attacker]) }
            }
            Refusal::LeavesFace { king, to, attacker } => {
                Evidence { faces: vec![king.face()], routes: vec![(attacker, king)], ..lit(&[king, to, attacker]) }
            }
        }
    }

    /// How close the move came to being legal, to guess which of several pieces was meant.
    pub(super) fn nearness(&self) -> u8 {
        match self {
            Refusal::IntoCheck { .. } | Refusal::StillInCheck { .. } | Refusal::LeavesFace { .. } => 4,
            Refusal::Blocked { .. } | Refusal::OwnPiece { .. } | Refusal::CannotTakeAhead { .. } => 3,
            Refusal::NothingToTake { .. } | Refusal::CornerNeighbour { .. } => 2,
            Refusal::TwoEdges { .. } | Refusal::ThroughCorner { .. } => 1,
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

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Refusal::NoPiece { from } => write!(f, "there is no piece on {from}"),
            Refusal::NotYourPiece { from, piece: Piece { side, role } } => {
                write!(f, "the {role} on {from} is {side}'s, and it is {}'s turn", !side)
            }
            Refusal::NoMove { from } => write!(f, "the piece on {from} must move to another square"),
            Refusal::WrongShape { role, from, to } => {
                write!(f, "the {role} does not move like that, from {from} to {to}: {}", how_it_moves(role))
            }
            Refusal::TwoEdges { from, to, .. } => {
                write!(f, "the way from {from} to {to} would cross two edges, and a move may cross only one")
            }
            Refusal::ThroughCorner { corner: [one, two, three], .. } => {
                write!(f, "a diagonal may not pass through the corner where {one}, {two} and {three} meet")
            }
            Refusal::CornerNeighbour { role, from, to } => {
                write!(
                    f,
                    "the {role} on {from} may not take the neighbouring corner square {to}: no diagonal joins them"
                )
            }
            Refusal::Blocked { blocker, role, .. } => write!(f, "the way is blocked by the {role} on {blocker}"),
            Refusal::OwnPiece { to, piece: Piece { side, role } } => {
                write!(f, "{to} is blocked by {side}'s own {role}")
            }
            Refusal::NothingToTake { from, to } => {
                write!(f, "the pawn on {from} has nothing to take on {to}, and it goes diagonally only to take")
            }
            Refusal::CannotTakeAhead { from, to } => {
                write!(f, "the pawn on {from} cannot take straight ahead, on {to}")
            }
            Refusal::IntoCheck { king, attacker, role } => {
                write!(f, "the king would be in check on {king}, from the {role} on {attacker}")
            }
            Refusal::StillInCheck { king, attacker, role } => {
                write!(f, "the king would still be in check on {king}, from the {role} on {attacker}")
            }
            Refusal::LeavesFace { king, to, attacker } => {
                write!(
                    f,
                    "a king in check may not leave its face: {king} is attacked from {attacker}, and {to} is over an edge"
                )
            }
        }
    }
}

impl std::error::Error for Refusal {}
