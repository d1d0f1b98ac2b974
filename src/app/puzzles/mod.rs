//! Solving puzzles: the collections, an attempt at one, each player's progress, and the printed sheet.

mod attempt;
mod collection;
mod controller;
mod cubar_attempt;
mod cuchess_attempt;
pub mod mistakes;
mod progress;
mod queue;
pub mod sheet;

pub use collection::{Collection, CollectionId, ListedPuzzle, ThemeLabel};
pub use controller::PuzzleController;
pub use progress::{PuzzleProgress, PuzzleStatus, PuzzleTally};
pub use queue::{PuzzleFilter, PuzzleQueue};
