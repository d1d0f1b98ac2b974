//! Why text is no move or position of CuChess.

use culica_core::cuchess::{MoveError, ParsePositionError, ParseSetupError};
use culica_core::geometry::{Solid, Square};

use super::{Describe, escaped};
use crate::locale::{or_list, tr};

impl Describe for MoveError {
    fn describe(&self) -> String {
        match self {
            Self::NotAMove => tr!("notation-not-a-move").to_owned(),
            Self::Castling => tr!("notation-castling").to_owned(),
            Self::NoSuchSquare(name) => tr!("notation-no-such-square", text = name),
            Self::Illegal(reason) => reason.describe(),
            &Self::WrongPiece { square, found, named } => {
                tr!("notation-wrong-piece", square = square, piece = found, named = named)
            }
            &Self::NoneCanReach { piece, to } => {
                tr!("notation-none-can-reach", piece = piece.role, side = piece.side, to = to)
            }
            Self::Ambiguous(moves) => {
                tr!("notation-ambiguous", moves = or_list(moves.iter().map(|(_, written)| written)))
            }
            Self::PromotionNeeded => tr!("notation-promotion-needed").to_owned(),
            Self::BadPromotion => tr!("notation-bad-promotion").to_owned(),
            Self::NotAPromotion => tr!("notation-not-a-promotion").to_owned(),
            _ => self.to_string(),
        }
    }
}

impl Describe for ParseSetupError {
    fn describe(&self) -> String {
        match self {
            Self::Empty => tr!("notation-position-empty").to_owned(),
            Self::OrdinaryChess => tr!("notation-ordinary-chess").to_owned(),
            Self::GroupCount(found) => tr!("notation-cuchess-group-count", found = found.to_string()),
            &Self::NotAPiece { group, letter } => {
                let Group { number, first, last, .. } = Group::at(group);
                tr!("notation-not-a-piece", group = number, first = first, last = last, letter = escaped(letter))
            }
            &Self::GroupLength { group, found } => {
                let Group { number, first, last, length } = Group::at(group);
                let found = found.to_string();
                tr!("notation-group-length", group = number, first = first, last = last, needed = length, found = found)
            }
            Self::NoSide => tr!("notation-no-side").to_owned(),
            Self::Side(text) => tr!("notation-bad-side", text = escaped(text)),
            Self::EnPassant(text) => tr!("notation-bad-en-passant", text = escaped(text)),
            Self::NotANumber { field: Self::FIFTY_COUNT, text } => {
                tr!("notation-bad-fifty-count", text = escaped(text))
            }
            Self::NotANumber { field: Self::MOVE_NUMBER, text } => {
                tr!("notation-bad-move-number", text = escaped(text))
            }
            Self::TooLarge(Self::FIFTY_COUNT) => tr!("notation-fifty-count-too-large", most = u32::MAX.to_string()),
            Self::TooLarge(Self::MOVE_NUMBER) => tr!("notation-move-number-too-large", most = u32::MAX.to_string()),
            Self::Surplus(text) => tr!("notation-surplus", text = escaped(text)),
            _ => self.to_string(),
        }
    }
}

impl Describe for ParsePositionError {
    fn describe(&self) -> String {
        match self {
            Self::Text(error) => error.describe(),
            Self::Unplayable(error) => error.describe(),
            _ => self.to_string(),
        }
    }
}

/// One of the groups of squares in position text.
struct Group {
    number: usize,
    first: Square,
    last: Square,
    length: usize,
}

impl Group {
    fn at(index: usize) -> Group {
        let squares = &Solid::Tower.groups()[index];
        Group { number: index + 1, first: squares[0], last: squares[squares.len() - 1], length: squares.len() }
    }
}
