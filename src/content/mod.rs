//! Puzzles and lessons.

mod book;
mod cubar_puzzles;
mod cuchess_puzzles;
mod task;

pub use book::{Book, Puzzle};
pub use cubar_puzzles::cubar_puzzles;
pub use cuchess_puzzles::cuchess_puzzles;
pub use task::{BarGoal, ChessGoal, Goal, Task, read_line, written_line};
