//! CuChess: its rules and notation, the engine, and what is built on the engine.

mod cpu;
pub mod engine;
mod movegen;
mod moves;
mod notation;
mod perft;
mod piece;
mod position;
mod position_text;
mod refusal;
mod setup;
mod square_set;
mod tables;
mod why_not;

pub use moves::Move;
pub use notation::MoveError;
pub use piece::{Piece, Role, Side};
pub use position::{Ending, HouseRules, Position};
pub use position_text::{PositionError, TextError};
pub use refusal::Refusal;
pub use setup::{Fault, Faults, Setup};
pub use square_set::SquareSet;
