//! Puzzles and lessons.

mod cubar_puzzles;

pub use cubar_puzzles::cubar_puzzles;
