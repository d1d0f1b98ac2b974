//! Solving puzzles: the collections, the trainer, each player's progress, and the printed sheet.

mod collection;
mod course;
mod mate;
mod progress;
mod rack;
pub mod sheet;
mod trainer;
mod training;

pub use collection::{Card, Collection, Source, Theme};
pub use course::Phase;
pub use progress::{Progress, Status};
pub use trainer::Trainer;
pub use training::{Filter, Training};
