//! One game being played or analysed: a controller, and the parts that it coordinates.

mod cards;
mod clocks;
mod coach;
mod computer;
mod controller;
mod forced;
mod hint;
mod hint_words;
mod navigation;
mod offers;
mod pause;
mod picture;
mod question;
mod racks;
pub mod remote;
mod seats;
mod state;
mod table;
mod tick;
mod tracker;

pub use cards::{ClockFace, SeatCard};
pub use controller::GameController;
pub use question::{Question, QuestionText};
pub use seats::{Occupant, Seats};
pub use state::{GameState, LineEdit, Mode};
pub use table::{OpenRack, RackCard, TurnButton};
pub use tracker::TrackerText;
