//! The controllers behind the screens, free of egui: what each input does, and what may be shown.

pub mod analysis;
pub mod board;
pub mod editor;
mod effect;
pub mod game;
pub mod game_scene;
mod job;
pub mod lessons;
pub mod levels;
pub mod listing;
mod new_game;
mod new_game_options;
pub mod odds;
mod phase;
pub mod players;
pub mod printing;
pub mod puzzles;
mod rematch;
pub mod result;
mod rounds;
pub mod seat_choice;
mod settings;
mod status;
pub mod words;

pub use effect::{Effect, Sound};
pub use game::{GameController, Mode};
pub use job::{Job, Waker, Worker};
pub use new_game_options::{ClockChoice, NewGameOptions, SideChoice};
pub use phase::Phase;
use rematch::rematch_rotates;
pub use rematch::{next_opponent, rematch, rematch_against};
pub use rounds::later_round;
pub use seat_choice::{ComputerChoice, OddsChoice, SeatChoice};
pub use settings::{Settings, ThemeChoice};
pub use status::{StatusMessage, Tone};
