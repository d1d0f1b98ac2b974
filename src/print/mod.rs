//! Pages to print, as PDF. It knows scenes and text, and nothing of the games' rules or their files.
//!
//! A [`Worksheet`] or an [`Article`] places lines of text and diagrams on pages, and `pdf` writes those out.

mod article;
mod fonts;
mod page;
mod paper;
mod pdf;
mod shapes;
mod text;
mod worksheet;

pub use article::{Article, Block, RackRow};
pub use page::PrintedBoard;
pub use paper::Paper;
pub use text::{Span, TextStyle};
pub use worksheet::{PUZZLES_PER_PAGE, Worksheet, WorksheetPuzzle};

use crate::locale::tr;

/// Some thousand pages. Laying out all the text that a file may hold would take gigabytes.
const MAX_TEXT_BYTES: usize = 5_000_000;

/// Why a document could not be made.
#[derive(Debug, thiserror::Error)]
pub enum PrintError {
    #[error("{}", tr!("print-too-much-text"))]
    TooMuchText,
    #[error("{}", tr!("print-no-font"))]
    NoFont,
    #[error(transparent)]
    Pdf(#[from] krilla::error::KrillaError),
}

fn check_length<'a>(texts: impl Iterator<Item = &'a String>) -> Result<(), PrintError> {
    if texts.map(String::len).sum::<usize>() > MAX_TEXT_BYTES { Err(PrintError::TooMuchText) } else { Ok(()) }
}
