//! The dialogs that open over any screen.

mod computers;
pub mod file;
pub mod game_picker;
pub mod help;
mod more_choices;
pub mod new_game;
pub mod newcomer;
pub mod seats;
pub mod settings;
