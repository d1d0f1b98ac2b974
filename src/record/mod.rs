//! A game as a tree of moves, and its files.

mod culica;
mod error;
mod game;
mod header;
mod import;
pub mod json;
mod notes;
mod outcome;
mod pgn;
mod position;
mod position_text;
mod replay;
mod rules;
mod summary;
mod text;
mod tree;

pub use culica::write_culica;
pub use error::{Cause, Error, MAX_BYTES, MAX_MOVES, MAX_NESTING};
pub use game::{Game, GameKind};
pub use header::{Disclosure, Header, Privacy, SeatInfo, SeatKind, Series, TimeControl};
pub use import::{Games, Label, ReadOptions, open_source, read, read_bytes, read_culica, read_file};
pub use notes::{Arrow, Circle, MarkColour, Nag, Notes};
pub use outcome::{Declared, Outcome, Status};
pub use pgn::write_pgn;
pub use position::{AnyMove, AnyPosition};
pub use position_text::{AnySetup, read_setup};
pub use replay::Record;
pub use rules::Rules;
pub use summary::{Pegs, Summary};
pub use text::{printable, shortened};
pub use tree::{Node, NodeId, Tree, Visit};
