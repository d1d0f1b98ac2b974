//! Why a move is illegal, in words and as squares to highlight.

use std::fmt;

use super::{Piece, Role};
use crate::geometry::{Edge, Evidence, Square};

/// The rule that forbids a move. It displays as a clause for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum IllegalMove {
    /// The first square is empty.
    NoPiece {
        /// Where the move starts.
        from: Square,
    },
    /// The piece belongs to the side that is waiting.
    NotYourPiece {
        /// Where the move starts.
        from: Square,
        /// The piece on that square.
        piece: Piece,
    },
    /// The two squares are the same.
    NoMove {
        /// Where the move starts.
        from: Square,
    },
    /// The piece does not move like that.
    WrongShape {
        /// The piece that moves.
        role: Role,
        /// Where the move starts.
        from: Square,
        /// Where the move ends.
        to: Square,
    },
    /// The way would cross two edges.
    TwoEdges {
        /// Where the move starts.
        from: Square,
        /// Where the move ends.
        to: Square,
        /// The edges on the way, in order.
        edges: [Edge; 2],
    },
    /// A diagonal would pass through a corner of the solid.
    ThroughCorner {
        /// Where the move starts.
        from: Square,
        /// Where the move ends.
        to: Square,
        /// The three squares that meet at the corner.
        corner: [Square; 3],
    },
    /// A bishop or pawn on a corner, and one of the two other squares of that corner.
    CornerNeighbour {
        /// The piece that moves.
        role: Role,
        /// Where the move starts.
        from: Square,
        /// Where the move ends.
        to: Square,
    },
    /// A piece stands in the way.
    Blocked {
        /// Where the move starts.
        from: Square,
        /// Where the move ends.
        to: Square,
        /// The first square on the way that is not empty.
        blocker: Square,
        /// The piece that blocks.
        role: Role,
    },
    /// One of the mover's pieces stands on the last square.
    OwnPiece {
        /// Where the move ends.
        to: Square,
        /// The piece on that square.
        piece: Piece,
    },
    /// A pawn would go diagonally to an empty square.
    NothingToTake {
        /// Where the move starts.
        from: Square,
        /// Where the move ends.
        to: Square,
    },
    /// A pawn would take straight ahead.
    CannotTakeAhead {
        /// Where the move starts.
        from: Square,
        /// Where the move ends.
        to: Square,
    },
    /// The move would put the mover's king in check.
    IntoCheck {
        /// Where the king would stand.
        king: Square,
        /// Where the check comes from.
        attacker: Square,
        /// The piece that gives check.
        role: Role,
    },
    /// The move would leave the mover's king in check.
    StillInCheck {
        /// Where the king would stand.
        king: Square,
        /// Where the check comes from.
        attacker: Square,
        /// The piece that gives check.
        role: Role,
    },
    /// A king in check would cross an edge.
    LeavesFace {
        /// Where the king stands.
        king: Square,
        /// Where the move ends.
        to: Square,
        /// Where the check comes from.
        attacker: Square,
    },
}

impl IllegalMove {
    #[doc(hidden)]
    pub fn evidence(&self) -> Evidence {
        let highlighted = |squares: &[Square]| Evidence { squares: squares.to_vec(), ..Evidence::default() };
        match *self {
            IllegalMove::NoPiece { from } | IllegalMove::NotYourPiece { from, .. } | IllegalMove::NoMove { from } => {
                highlighted(&[from])
            }
            IllegalMove::OwnPiece { to, .. } => highlighted(&[to]),
            IllegalMove::WrongShape { from, to, .. }
            | IllegalMove::CornerNeighbour { from, to, .. }
            | IllegalMove::NothingToTake { from, to }
            | IllegalMove::CannotTakeAhead { from, to } => highlighted(&[from, to]),
            IllegalMove::TwoEdges { from, to, edges } => Evidence { edges: edges.to_vec(), ..highlighted(&[from, to]) },
            IllegalMove::ThroughCorner { corner, .. } => highlighted(&corner),
            IllegalMove::Blocked { from, blocker, .. } => {
                Evidence { routes: vec![(from, blocker)], ..highlighted(&[blocker]) }
            }
            IllegalMove::IntoCheck { king, attacker, .. } | IllegalMove::StillInCheck { king, attacker, .. } => {
                Evidence { routes: vec![(attacker, king)], ..highlighted(&[king, attacker]) }
            }
            IllegalMove::LeavesFace { king, to, attacker } => Evidence {
                faces: vec![king.face()],
                routes: vec![(attacker, king)],
                ..highlighted(&[king, to, attacker])
            },
        }
    }

    /// How close the move came to being legal, to guess which of several pieces was meant.
    pub(super) fn closeness(&self) -> u8 {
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
