//! The dialogs that open over any screen.

mod computers;
pub mod file;
pub mod help;
mod more_choices;
pub mod new_game;
pub mod newcomer;
pub mod picker;
pub mod seats;
pub mod settings;
