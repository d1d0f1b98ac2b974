//! The window: the only code that knows egui.

mod app;
mod banners;
pub mod board;
mod command;
mod desk;
mod diagram;
mod dialogs;
mod files;
mod input;
mod launch;
mod learner;
mod move_box;
mod move_list;
mod promotion;
mod rack;
mod screens;
mod sound;
mod stage;
#[cfg(target_os = "linux")]
mod system_theme;
mod theme;
mod top_bar;
mod widgets;

pub use app::{App, Launch};
pub use launch::{command_line, run};
