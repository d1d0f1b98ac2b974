//! Games in progress, free of egui: whose turn it is, what may be seen, and what each gesture does.

pub mod analysis;
pub mod bar;
pub mod chess;
mod choices;
mod clocks;
pub mod editor;
mod game;
mod job;
pub mod learn;
pub mod levels;
pub mod listing;
mod new_game;
pub mod notice;
pub mod picture;
pub mod puzzles;
pub mod result;
mod settings;

pub use choices::{ClockChoice, CubarOptions, CuchessOptions, NewGameOptions, SeatChoice, SideChoice};
pub use game::{ClockFace, GameController, LineEdit, Mode, Question, RackCard, SeatCard, TurnButton};
pub use job::{Job, Waker, Worker};
pub use new_game::rematch;
pub use notice::{Attempt, Effect, Sound, StatusMessage, Tone};
pub use settings::{Settings, ThemeChoice};
