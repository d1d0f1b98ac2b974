//! CuBar: rows of pegs on one cube, from hidden racks.
//!
//! A turn places pegs so that each is in a row of three or four of its colour, and the first to empty a rack wins. A
//! *step* is the part of a turn that makes or extends one row. [`State`] is the whole game, and [`SeatView`] is what
//! one player may know of it.

mod belief;
mod colour;
mod guide;
mod history;
mod illegal_move;
mod pegs;
mod pegs_error;
mod rules;
mod seat;
mod setup;
mod slots;
mod state;
mod turn;
mod view;

#[cfg(feature = "engine")]
pub mod player;
#[cfg(feature = "engine")]
mod search;
#[cfg(feature = "engine")]
pub mod solver;

#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod characters;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod manner;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod puzzle;
#[cfg(feature = "engine")]
#[doc(hidden)]
pub mod review;
#[doc(hidden)]
pub mod tracker;

pub use colour::{Colour, PEGS_PER_COLOUR, Rack};
pub use guide::SlotOptions;
pub use history::PublicTurn;
pub use illegal_move::IllegalMove;
pub use pegs::{Cube, Pegs, Placement, Run};
#[doc(hidden)]
pub use pegs_error::ParsePegsError;
pub use rules::HouseRules;
#[cfg(feature = "engine")]
pub use search::Budget;
pub use seat::{PLAYERS, Seat};
pub use setup::{ParseSetupError, Setup, SetupError, UnplayableError};
pub use slots::Slots;
pub use state::{Ending, EndingKind, ParsePositionError, State};
pub use turn::{ParseTurnError, Turn};
pub use view::SeatView;
