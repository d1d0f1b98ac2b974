//! Why input was refused and where, and the limits on its size.

use std::fmt;

use super::text::printable;

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_MOVES: usize = 100_000;
pub const MAX_NESTING: usize = 100;
pub(super) const MAX_TAGS: usize = 1_000_000;

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    #[error("larger than the limit of 64 MB a file")]
    TooLarge,
    #[error("more than the limit of 100,000 moves in one game, variations included")]
    TooManyMoves,
    #[error("variations are nested more than the limit of 100 deep")]
    TooDeep,
    #[error("more than the limit of 1,000,000 tags in one game")]
    TooManyTags,
    #[error("this is format {0}, from a newer version of Culica than this one")]
    NewerFormat(u64),
    #[error("this is a puzzle book, not a game: open it in the window")]
    PuzzleBook,
    /// The system could not supply the bytes, which says nothing against them.
    #[error("{0}")]
    Unreadable(String),
    #[error("{0}")]
    Faulty(String),
}

/// A refusal, shown as `game 2, line 9, move 14, Kc4-d3: the cause`, on one line and with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    place: String,
    cause: Cause,
}

impl Error {
    pub fn faulty(cause: impl fmt::Display) -> Error {
        Cause::Faulty(cause.to_string()).into()
    }

    pub fn cause(&self) -> &Cause {
        &self.cause
    }

    /// Names a wider place than those named so far.
    pub fn at(mut self, place: impl fmt::Display) -> Error {
        self.place = if self.place.is_empty() { place.to_string() } else { format!("{place}, {}", self.place) };
        self
    }

    /// Adds a likely explanation to a fault.
    pub(super) fn with_hint(mut self, hint: &str) -> Error {
        if let Cause::Faulty(cause) = &mut self.cause {
            *cause = format!("{cause} ({hint})");
        }
        self
    }
}

impl From<Cause> for Error {
    fn from(cause: Cause) -> Error {
        Error { place: String::new(), cause }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        Cause::Unreadable(error.to_string()).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.place.is_empty() {
            write!(f, "{}: ", printable(&self.place))?;
        }
        f.write_str(&printable(&self.cause.to_string()))
    }
}

impl std::error::Error for Error {}
