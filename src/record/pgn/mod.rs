//! PGN for CuChess. A plain list of moves is read as PGN without tags.

mod comment;
mod escape;
mod fields;
mod landmark;
mod letters;
mod lexer;
mod movetext;
mod preamble;
mod read;
mod result;
mod review;
mod row;
mod split;
mod tag;
mod tokens;
mod words;
mod write;

pub(super) use comment::unknown_commands;
pub(super) use read::{play_list, read_game, read_label};
pub(super) use review::take_review;
pub(super) use split::{Span, Splitter};
pub use write::write_pgn;
