//! What is wrong with one group of slots, or one rack, in position text.

use super::Rack;

/// The typed form of a [`ParseSetupError`](super::ParseSetupError)'s `cause`.
#[doc(hidden)]
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePegsError {
    /// It holds the character, escaped as `Debug` does.
    #[error("'{0}' is not a peg: the pegs are r, y, g and b")]
    NotAPeg(String),
    #[error("{0} is not a count of 1 to 12 empty slots")]
    NotACount(String),
    #[error("it needs {needed} slots, and has {found}")]
    SlotCount { needed: usize, found: usize },
    #[error("nothing is written; an empty rack is -")]
    BlankRack,
    #[error("it is too long: the game has only {} pegs", Rack::ALL.len())]
    RackTooLong,
}

impl ParsePegsError {
    pub(super) fn not_a_peg(letter: char) -> ParsePegsError {
        let quoted = format!("{letter:?}");
        ParsePegsError::NotAPeg(quoted[1..quoted.len() - 1].to_owned())
    }

    /// The error that displays as `cause`. That field is public and is text, so the error cannot travel in it.
    pub fn from_cause(cause: &str) -> Option<ParsePegsError> {
        let (first_word, _) = cause.split_once(' ')?;
        let mut candidates = vec![
            ParsePegsError::BlankRack,
            ParsePegsError::RackTooLong,
            ParsePegsError::NotACount(first_word.to_owned()),
        ];
        if let Some(letter) = first_word.strip_prefix('\'').and_then(|rest| rest.strip_suffix('\'')) {
            candidates.push(ParsePegsError::NotAPeg(letter.to_owned()));
        }
        let numbers: Vec<usize> = cause.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
        if let [needed, found] = numbers[..] {
            candidates.push(ParsePegsError::SlotCount { needed, found });
        }
        candidates.into_iter().find(|candidate| candidate.to_string() == cause)
    }
}
