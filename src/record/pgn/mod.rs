//! PGN for CuChess. A plain list of moves is read as PGN without tags.

mod comment;
mod escape;
mod fields;
mod lexer;
mod read;
mod split;
mod tag;
mod words;
mod write;

pub(super) use read::{play_list, read_game, read_label};
pub(super) use split::{Span, Splitter};
pub use write::write_pgn;
