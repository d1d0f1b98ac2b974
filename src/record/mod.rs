//! A game as a tree of moves, and its files.

mod culica;
mod error;
mod game;
mod header;
pub mod json;
mod notes;
mod outcome;
mod pgn;
mod position_text;
mod reading;
mod replay;
mod rules;
mod summary;
mod text;
mod tree;

pub use culica::write_culica;
pub use error::{Cause, Error, MAX_BYTES, MAX_MOVES, MAX_NESTING};
pub use game::{Game, Kind};
pub use header::{Header, Player, Privacy, Seat, Series, TimeControl};
pub use notes::{Arrow, Nag, Notes, Pen, Ring};
pub use outcome::{Declared, Outcome, Status};
pub use pgn::write_pgn;
pub use position_text::{Setup, read_setup};
pub use reading::{Games, Label, ReadOptions, open_source, read, read_bytes, read_culica, read_file};
pub use replay::Record;
pub use rules::Rules;
pub use summary::{Pegs, Summary};
pub use text::{printable, shortened};
pub use tree::{Node, NodeId, Tree, Visit};
