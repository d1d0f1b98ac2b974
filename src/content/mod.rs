//! Puzzles and lessons.

mod book;
mod cuchess_puzzles;
mod diagram;
mod exercise;
mod lessons;
mod page;
mod problem;
mod rated;
mod rules;
mod tactic;
mod task;
mod text;

pub use book::{Book, Origin, Puzzle};
pub use cuchess_puzzles::cuchess_puzzles;
pub use diagram::Diagram;
use diagram::Squares;
pub use exercise::{Aim, Challenge, EndingGoal, Exercise, ExerciseStep, Question};
pub use lessons::{Course, Lesson, courses};
pub use problem::ProblemText;
pub use rated::{MAX_PUZZLE_RATING, MIN_PUZZLE_RATING, RatedGoal, RatedPuzzle, shipped_puzzles};
pub use rules::{Rule, RulePage, pages};
pub use tactic::{Tactic, TacticAim};
pub use task::{CubarGoal, CuchessGoal, Goal, Task, end_of, read_line, written_helpmate, written_line, written_moves};
pub use text::LessonText;

/// Reads one of the files of `assets/lessons/`, each of which a test reads too.
fn parse<T: serde::de::DeserializeOwned>(text: &str) -> T {
    toml::from_str(text).unwrap_or_else(|fault| panic!("a file of lessons is faulty: {fault}"))
}
