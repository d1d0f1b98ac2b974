//! Why input was refused and where, and the limits on its size.

use std::fmt;

use super::text::printable;

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_MOVES: usize = 100_000;
pub const MAX_NESTING: usize = 100;
pub(super) const MAX_TAGS: usize = 1_000_000;

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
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
    Invalid(String),
}

/// Why input was refused and where. It is shown as `game 2, line 9, move 14, Kc4-d3: the kind`, on one line and with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    place: String,
    kind: ErrorKind,
}

impl Error {
    pub fn invalid(message: impl fmt::Display) -> Error {
        ErrorKind::Invalid(message.to_string()).into()
    }

    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// Names a wider place than those named so far.
    pub fn at(mut self, place: impl fmt::Display) -> Error {
        self.place = if self.place.is_empty() { place.to_string() } else { format!("{place}, {}", self.place) };
        self
    }

    /// Adds a likely explanation to a fault.
    pub(super) fn with_hint(mut self, hint: &str) -> Error {
        if let ErrorKind::Invalid(message) = &mut self.kind {
            *message = format!("{message} ({hint})");
        }
        self
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Error {
        Error { place: String::new(), kind }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Error {
        ErrorKind::Unreadable(error.to_string()).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.place.is_empty() {
            write!(f, "{}: ", printable(&self.place))?;
        }
        f.write_str(&printable(&self.kind.to_string()))
    }
}

impl std::error::Error for Error {}
