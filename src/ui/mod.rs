//! The window: the only code that knows egui.

mod avatar;
mod bag;
mod banners;
pub mod board;
mod board_layout;
mod command;
mod context;
mod devices;
mod diagram;
mod dialogs;
mod disk_queue;
mod files;
mod game_picture;
mod input;
mod language;
mod launch;

mod move_box;
mod move_list;
mod player_chooser;
mod promotion;
mod rack;
mod screens;
mod search_progress;
mod sound;
#[cfg(target_os = "linux")]
mod system_theme;
mod theme;
mod top_bar;
mod widgets;
mod window;
mod window_size;

pub use launch::{command_line, run};
pub use window::{App, Launch};
