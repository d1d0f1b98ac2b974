//! Why a move of CuChess is illegal, and why a position cannot be played.

use culica_core::cuchess::{IllegalMove, SetupError, UnplayableError};

use super::{Describe, join_with_semicolons};
use crate::locale::{and_list, tr};

impl Describe for IllegalMove {
    fn describe(&self) -> String {
        match *self {
            Self::NoPiece { from } => tr!("reason-no-piece", from = from),
            Self::NotYourPiece { from, piece } => {
                tr!("reason-not-your-piece", piece = piece.role, from = from, side = piece.side, mover = !piece.side)
            }
            Self::NoMove { from } => tr!("reason-no-move", from = from),
            Self::WrongShape { role, from, to } => tr!("reason-wrong-shape", piece = role, from = from, to = to),
            Self::TwoEdges { from, to, .. } => tr!("reason-two-edges", from = from, to = to),
            Self::ThroughCorner { corner, .. } => tr!("reason-through-corner", squares = and_list(corner)),
            Self::CornerNeighbour { role, from, to } => {
                tr!("reason-corner-neighbour", piece = role, from = from, to = to)
            }
            Self::Blocked { blocker, role, .. } => tr!("reason-blocked", piece = role, square = blocker),
            Self::OwnPiece { to, piece } => tr!("reason-own-piece", to = to, side = piece.side, piece = piece.role),
            Self::NothingToTake { from, to } => tr!("reason-nothing-to-take", from = from, to = to),
            Self::CannotTakeAhead { from, to } => tr!("reason-cannot-take-ahead", from = from, to = to),
            Self::IntoCheck { king, attacker, role } => {
                tr!("reason-into-check", king = king, attacker = role, origin = attacker)
            }
            Self::StillInCheck { king, attacker, role } => {
                tr!("reason-still-in-check", king = king, attacker = role, origin = attacker)
            }
            Self::LeavesFace { king, to, attacker } => {
                tr!("reason-leaves-face", king = king, origin = attacker, to = to)
            }
            _ => self.to_string(),
        }
    }
}

impl Describe for SetupError {
    fn describe(&self) -> String {
        match self {
            Self::NoKing(side) => tr!("setup-no-king", side = *side),
            Self::SeveralKings(side, kings) => tr!("setup-several-kings", side = *side, squares = and_list(kings)),
            Self::PawnsOnBase(pawns) => tr!("setup-pawns-on-base", squares = and_list(pawns)),
            Self::WaitingSideInCheck { side, king, attackers } => {
                let squares = and_list(attackers);
                tr!("setup-waiting-side-in-check", side = *side, king = *king, squares = squares, mover = !*side)
            }
            Self::EnPassant(side, square) => tr!("setup-en-passant", square = *square, side = *side),
            _ => self.to_string(),
        }
    }
}

impl Describe for UnplayableError {
    fn describe(&self) -> String {
        join_with_semicolons(self.0.iter().map(Describe::describe))
    }
}
