//! The computer's play. It is given one seat's view and the public history, and nothing else.

mod colour_features;
#[doc(hidden)]
pub mod evaluator;
#[doc(hidden)]
pub mod expert;
mod hint;
#[doc(hidden)]
pub mod network;
#[doc(hidden)]
pub mod simple;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub use hint::{Hint, HintReason, Holding, hint};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as SeededRng;

use super::{Budget, PublicTurn, SeatView, Turn};

/// Levels run from 1 to this: a child, a greedy player and an expert.
pub const LEVELS: u8 = 3;

/// Enough for every turn of a dealt game, and few enough that no set-up takes long.
#[doc(hidden)]
pub const USUAL_NODES: u64 = 100_000;

/// What a search may spend. More fields may be added, so end with `..Default::default()`.
///
/// With no time set, the same limits give the same turn. The top level's search for a way out has a budget of its own,
/// so that no limit makes it miss a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    /// The longest time to search.
    pub time: Option<Duration>,
    /// The most whole turns to look at. The default is enough for any dealt game.
    pub nodes: Option<u64>,
    /// Decides among turns that are equally good.
    pub seed: u64,
}

impl Limits {
    fn start(self, stop: &AtomicBool) -> (Budget<'_>, SeededRng) {
        (Budget::new(self.nodes.unwrap_or(USUAL_NODES), self.time, stop), SeededRng::seed_from_u64(self.seed))
    }
}

/// A legal turn for the seat whose view this is, however soon it is stopped. A draw names no colour.
///
/// The top level infers the other racks from `history`, which may be empty.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use culica_core::cubar::player::{self, LEVELS, Limits};
/// use culica_core::cubar::{HouseRules, Seat, State};
///
/// let game = State::new(2, HouseRules::default(), 1);
/// let turn = player::choose(&game.view(Seat::FIRST), &[], LEVELS, Limits::default(), &AtomicBool::new(false));
/// assert!(game.play(&turn).is_ok());
/// ```
pub fn choose(view: &SeatView, history: &[PublicTurn], level: u8, limits: Limits, stop: &AtomicBool) -> Turn {
    let (mut budget, mut rng) = limits.start(stop);
    match level {
        _ if !view.can_place() => view.draw_or_pass(),
        ..=1 => simple::beginner(view, &mut rng),
        2 => simple::greedy(view, &mut budget, &mut rng),
        _ => expert::choose(view, history, &mut budget, &mut rng),
    }
}
