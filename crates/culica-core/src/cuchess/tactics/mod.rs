//! Names the tactics in a line of play. The rules only look at the board, and never search.

mod attack;
mod defence;
mod material;
mod patterns;
mod theme;

pub use attack::themes;
pub use defence::{defence_themes, threats};
pub use material::{capture_gain, material_lead};
pub use theme::Theme;
