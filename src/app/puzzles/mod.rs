//! Solving puzzles: the collections, an attempt at one, each player's progress, and the printed sheet.

mod attempt;
mod collection;
mod controller;
mod cubar_attempt;
mod cuchess_attempt;
pub mod mistakes;
mod progress;
mod rating;
mod selection;
pub mod sheet;
mod summary;
mod tactic;
mod theme;
mod timed_run;
mod trainer;

pub use collection::{Collection, CollectionId, ListedPuzzle};
pub use controller::PuzzleController;
pub use progress::{PuzzleProgress, PuzzleStatus, PuzzleTally};
pub use rating::PuzzleRating;
pub use selection::puzzle_of_the_day;
pub use summary::{PuzzleSummary, ThemeResult};
pub use theme::ThemeLabel;
pub use timed_run::{RUN_MISSES, RUN_TIME, TimedRun};
pub use trainer::{OpenPuzzle, Trainer, TrainingMode};
