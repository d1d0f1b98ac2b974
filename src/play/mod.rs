//! Games in progress, free of egui: whose turn it is, what may be seen, and what each gesture does.

pub mod analysis;
pub mod bar;
pub mod chess;
mod choices;
mod clocks;
pub mod editor;
mod job;
pub mod learn;
pub mod levels;
pub mod listing;
mod new_game;
pub mod notice;
pub mod picture;
mod preferences;
pub mod puzzles;
pub mod result;
mod session;

pub use choices::{BarChoices, ChessChoices, Choices, ClockChoice, SeatChoice, SideChoice};
pub use job::{Job, Waker, Worker};
pub use new_game::{Start, rematch};
pub use notice::{Attempt, Cue, Notice, Sound, Tone};
pub use preferences::{Preferences, ThemeChoice};
pub use session::{ClockFace, LineEdit, Mode, Question, RackCard, SeatCard, Session, TurnButton};
