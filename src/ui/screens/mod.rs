//! The screens behind the tabs. Each draws itself and makes requests of the app.

pub mod editor;
pub mod game;
pub mod games;
pub mod home;
pub mod learn;
pub mod players;
pub mod puzzles;
mod thumbnail;

use egui::{Context, Ui};

use super::board::Board;
use super::command::Command;
use super::context::AppContext;
use crate::record::GameKind;

/// What the window shows under a tab.
pub trait Screen {
    fn show(&mut self, ui: &mut Ui, app: &mut AppContext);

    /// Its tab has been chosen.
    fn enter(&mut self, _app: &mut AppContext) {}

    /// Runs before each frame while this is the current screen, and also while the window is hidden.
    fn tick(&mut self, _ctx: &Context, _app: &mut AppContext) {}

    /// Whether it has a use for a command that the app does not carry out by itself.
    fn can(&self, _command: Command) -> bool {
        false
    }

    fn perform(&mut self, _command: Command, _ctx: &Context, _app: &mut AppContext) {}

    /// The game that it is showing.
    fn game_kind(&self) -> Option<GameKind> {
        None
    }

    /// It is about to be entered, and this game has been played since it last was.
    fn follow_game(&mut self, _game: GameKind, _app: &mut AppContext) {}

    /// Whether it has taken pasted text for itself. If not, the app opens it.
    fn paste(&mut self, _text: &str) -> bool {
        false
    }

    /// The board that rolling and turning apply to.
    fn board(&mut self) -> Option<&mut Board> {
        None
    }

    /// Another screen is taking its place, or the window is closing.
    fn leave(&mut self, _app: &mut AppContext) {}
}
