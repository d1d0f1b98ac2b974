//! Why input was refused and where, and the limits on its size.

use std::{fmt, io};

use super::text::printable;
use crate::locale::{Describe, LazyText, tr};

pub const MAX_BYTES: usize = 64 << 20;
pub const MAX_MOVES: usize = 100_000;
pub const MAX_NESTING: usize = 100;
pub(super) const MAX_TAGS: usize = 1_000_000;

/// What went wrong.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ErrorKind {
    #[error("{}", tr!("file-too-large"))]
    TooLarge,
    #[error("{}", tr!("file-too-many-moves"))]
    TooManyMoves,
    #[error("{}", tr!("file-too-deep"))]
    TooDeep,
    #[error("{}", tr!("file-too-many-tags"))]
    TooManyTags,
    #[error("{}", tr!("file-newer-format", format = format.to_string()))]
    NewerFormat { format: u64 },
    #[error("{}", tr!("file-is-puzzle-book"))]
    PuzzleBook,
    /// The system could not supply the bytes, which says nothing against them.
    #[error("{0}")]
    Unreadable(LazyText),
    #[error("{0}")]
    Invalid(LazyText),
}

/// Why input was refused and where. It is worded when it is shown: as `game 2, line 9, move 14, Kc4-d3: the kind`, on
/// one line and with no control characters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The narrowest first.
    places: Vec<LazyText>,
    kind: ErrorKind,
}

/// An [`Error`] whose cause is a message, given as to `tr!`.
macro_rules! invalid {
    ($($message:tt)+) => {
        $crate::record::Error::from($crate::locale::lazy_tr!($($message)+))
    };
}
pub(crate) use invalid;

impl Error {
    /// For a cause that is worded already, and so keeps its language.
    pub fn invalid(message: impl fmt::Display) -> Error {
        LazyText::fixed(message).into()
    }

    /// For a reason that the rules give.
    pub fn from_reason(reason: impl Describe + Send + Sync + 'static) -> Error {
        LazyText::new(move || reason.describe()).into()
    }

    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// Names a wider place than those named so far, such as a file.
    pub fn at(self, place: impl fmt::Display) -> Error {
        self.at_lazy(LazyText::fixed(place))
    }

    /// As [`Error::at`], for a place that has words to translate.
    pub fn at_lazy(mut self, place: LazyText) -> Error {
        self.places.push(place);
        self
    }

    /// Adds a likely explanation to a fault.
    pub(super) fn with_hint(mut self, hint: LazyText) -> Error {
        if let ErrorKind::Invalid(cause) = self.kind {
            let word = move || tr!("file-error-with-hint", cause = cause.to_string(), hint = hint.to_string());
            self.kind = ErrorKind::Invalid(LazyText::new(word));
        }
        self
    }
}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Error {
        Error { places: Vec::new(), kind }
    }
}

impl From<LazyText> for Error {
    fn from(cause: LazyText) -> Error {
        ErrorKind::Invalid(cause).into()
    }
}

impl From<io::Error> for Error {
    fn from(error: io::Error) -> Error {
        let kind = match error.kind() {
            io::ErrorKind::NotFound => "not-found",
            io::ErrorKind::PermissionDenied => "permission-denied",
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "disk-full",
            io::ErrorKind::ReadOnlyFilesystem => "read-only-disk",
            io::ErrorKind::IsADirectory => "is-a-folder",
            _ => "other",
        };
        let word = move || tr!("file-system-error", kind = kind, text = error.to_string());
        ErrorKind::Unreadable(LazyText::new(word)).into()
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let cause = self.kind.to_string();
        let places = self.places.iter().map(LazyText::to_string).filter(|place| !place.is_empty());
        match places.reduce(|inner, outer| tr!("file-place-within", outer = outer, inner = inner)) {
            Some(place) => f.write_str(&tr!("file-error-at", place = printable(&place), cause = printable(&cause))),
            None => f.write_str(&printable(&cause)),
        }
    }
}

impl std::error::Error for Error {}
