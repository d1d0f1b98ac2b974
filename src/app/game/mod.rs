//! One game being played or analysed: a controller, and the parts that it coordinates.

mod cards;
mod clocks;
mod coach;
mod computer;
mod controller;
mod hint;
mod navigation;
mod offers;
mod pace;
mod picture;
mod racks;
mod seats;
mod state;
mod tick;

pub use cards::{ClockFace, RackCard, SeatCard, TurnButton};
pub use controller::GameController;
pub use offers::Question;
pub use seats::{Occupant, Seats};
pub use state::{GameState, LineEdit, Mode};
