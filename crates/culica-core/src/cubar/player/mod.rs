//! The computer's play. It is given one seat's view and the public history, and nothing else.

mod arena;
mod expert;
mod hint;
mod judge;
mod network;
mod prospect;
mod simple;
mod train;

use std::sync::atomic::AtomicBool;
use std::time::Duration;

pub(super) use arena::play_out;
pub use arena::{Contest, Tally};
pub(super) use expert::better_turn;
pub use hint::{Hint, hint};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus as SeededRng;
pub use train::Training;

use super::{Budget, PublicTurn, SeatView, Turn};

/// Levels run from 1 to this: a child, a greedy player and an expert.
pub const LEVELS: u8 = 3;

/// Enough for every turn of a dealt game, and few enough that no set-up takes long.
const USUAL_NODES: u64 = 100_000;

/// What a search may spend. With no time set, the same limits give the same turn. The top level's search for a way
/// out has a budget of its own, so that no limit makes it miss a win.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    /// Whole turns looked at.
    pub nodes: Option<u64>,
    pub seed: u64,
}

impl Limits {
    fn start(self, stop: &AtomicBool) -> (Budget<'_>, SeededRng) {
        (Budget::new(self.nodes.unwrap_or(USUAL_NODES), self.time, stop), SeededRng::seed_from_u64(self.seed))
    }
}

/// A legal turn for the seat whose view this is, however soon it is stopped. A draw names no colour.
pub fn choose(view: &SeatView, history: &[PublicTurn], level: u8, limits: Limits, stop: &AtomicBool) -> Turn {
    let (mut budget, mut rng) = limits.start(stop);
    match level {
        _ if !view.can_place() => view.draw_or_pass(),
        ..=1 => simple::childish(view, &mut rng),
        2 => simple::greedy(view, &mut budget, &mut rng),
        _ => expert::choose(view, history, &mut budget, &mut rng),
    }
}
