//! CuChess: chess on the 90 squares of two joined cubes.
//!
//! A move may cross one edge, and a king in check may not leave its face. Start with [`Position`], which has the rules
//! and the notation. [`Playout`] is a whole game, and so knows of repetition.

mod checks;
mod cpu;
mod drill;
mod exchange;
mod illegal_move;
mod movegen;
mod moves;
mod notation;
mod perft;
mod piece;
mod playout;
mod position;
mod position_text;
mod setup;
mod square_set;
mod tables;
mod why_not;

#[cfg(feature = "engine")]
pub mod engine;
#[cfg(feature = "engine")]
pub mod solver;

#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod characters;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod coach;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod manner;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod puzzle;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod review;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod tablebase;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod tactics;

pub use drill::Arrangement;
pub use exchange::{CHESS_VALUES, PieceValues};
pub use illegal_move::IllegalMove;
pub use moves::Move;
pub use notation::MoveError;
pub use piece::{Piece, Role, Side};
pub use playout::Playout;
pub use position::{Ending, HouseRules, Position};
pub use position_text::{ParsePositionError, ParseSetupError};
pub use setup::{Setup, SetupError, UnplayableError};
pub use square_set::{SquareSet, SquareSetIter};
