//! The dialogs that open over any screen.

pub mod file;
pub mod help;
pub mod new_game;
pub mod picker;
pub mod seats;
pub mod settings;
