//! What to draw, free of the games' rules and of egui.

mod evidence;

pub use evidence::Evidence;
