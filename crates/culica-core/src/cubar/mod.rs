//! CuBar: rows of pegs on one cube, from hidden racks.

mod belief;
mod colour;
mod guide;
mod history;
mod illegal_move;
mod pegs;
pub mod player;
pub mod puzzle;
pub mod review;
mod rules;
mod search;
mod seat;
mod setup;
mod slots;
pub mod solver;
mod state;
pub mod tracker;
mod turn;
mod view;

pub use colour::{Colour, PEGS_PER_COLOUR, Rack};
pub use guide::SlotOptions;
pub use history::PublicTurn;
pub use illegal_move::IllegalMove;
pub use pegs::{Cube, Pegs, Placement, Run};
pub use rules::HouseRules;
pub use search::Budget;
pub use seat::{PLAYERS, Seat};
pub use setup::{BadPosition, Setup, SetupError, Unplayable};
pub use slots::Slots;
pub use state::{Ending, EndingKind, State};
pub use turn::{ParseTurnError, Turn};
pub use view::SeatView;
