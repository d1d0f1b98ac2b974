//! Games and puzzles on their way to paper: what each document says, and the files that hold them.

mod game;
mod selection;
mod solutions;
mod worksheet;

pub use game::game_article;
pub use selection::PuzzleSelection;
pub use solutions::{SolveResult, solve_all};
pub use worksheet::{save_worksheet, worksheet};
