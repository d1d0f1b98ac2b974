//! A game as a tree of moves, and its files.

mod culica;
mod error;
mod game;
mod games;
mod header;
mod input;
pub mod json;
mod notes;
mod outcome;
mod pgn;
mod position;
mod position_text;
mod replay;
mod review;
mod rules;
mod summary;
mod text;
mod tree;
mod turn_list;
mod unknown;

pub use culica::write_culica;
pub use error::{Error, ErrorKind, MAX_BYTES, MAX_MOVES, MAX_NESTING};
pub use game::{Game, GameKind};
pub use games::{GameLabel, Games, ReadOptions};
pub use header::{Disclosure, Header, Odds, Privacy, SeatInfo, SeatKind, Series, TimeControl};
pub use input::{Input, classify, read, read_bytes, read_culica, read_to_limit};
pub use notes::{Arrow, Circle, MarkColour, Nag, Notes};
pub use outcome::{Declared, Outcome, Points, Status};
pub use pgn::write_pgn;
pub use position::{AnyMove, AnyPosition};
pub use position_text::{AnySetup, holds_position, read_setup};
pub use replay::Record;
pub use review::{
    CubarMistake, CuchessMistake, GameReview, MarkedMove, MistakeDetail, NotedMistake, Reader, ReviewNote,
};
pub use rules::Rules;
pub use summary::{FinalBoard, Summary};
pub use text::{decode, for_display, printable, shortened};
pub use tree::{Node, NodeId, Tree, Visit};
pub use unknown::{RawFields, WithUnknown};
