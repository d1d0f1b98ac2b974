//! CuBar: rows of pegs on one cube, from hidden racks.

mod colour;
mod guide;
mod history;
mod pegs;
pub mod player;
mod refusal;
mod rules;
mod seat;
mod setup;
mod slots;
mod state;
mod turn;
mod view;

pub use colour::{Colour, PEGS_PER_COLOUR, Rack};
pub use guide::SlotOptions;
pub use history::PublicTurn;
pub use pegs::{Cube, Pegs, Placement, Run};
pub use refusal::Refusal;
pub use rules::HouseRules;
pub use seat::{PLAYERS, Seat};
pub use setup::{BadPosition, Fault, Setup, Unplayable};
pub use slots::Slots;
pub use state::{Ending, EndingKind, State};
pub use turn::{BadTurn, Turn};
pub use view::SeatView;
