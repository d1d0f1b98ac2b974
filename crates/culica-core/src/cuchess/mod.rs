//! CuChess: its rules and notation, the engine, and what is built on the engine.

pub mod arena;
mod checks;
pub mod coach;
mod cpu;
mod drill;
pub mod engine;
mod exchange;
mod illegal_move;
pub mod mine;
mod movegen;
mod moves;
mod notation;
mod parallel;
mod perft;
mod piece;
mod playout;
mod position;
mod position_text;
pub mod puzzle;
pub mod review;
mod setup;
pub mod solver;
mod square_set;
mod tables;
pub mod train;
mod why_not;

pub use drill::Arrangement;
pub use illegal_move::IllegalMove;
pub use moves::Move;
pub use notation::MoveError;
pub use piece::{Piece, Role, Side};
pub use playout::Playout;
pub use position::{Ending, HouseRules, Position};
pub use position_text::{PositionError, TextError};
pub use setup::{Faults, Setup, SetupError};
pub use square_set::SquareSet;
