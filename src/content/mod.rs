//! Puzzles and lessons.

mod cubar_puzzles;
mod cuchess_puzzles;

pub use cubar_puzzles::cubar_puzzles;
pub use cuchess_puzzles::cuchess_puzzles;
