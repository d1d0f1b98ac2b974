//! The computer's play. It is given one seat's view and the public history, and nothing else.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;

use super::refusal::pegs_in_words;
use super::{Placement, PublicTurn, SeatView, Turn};

/// Levels run from 1 to this.
pub const LEVELS: u8 = 3;

/// What a search may spend. With no time set, the same limits give the same turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Limits {
    pub time: Option<Duration>,
    pub nodes: Option<u64>,
    pub seed: u64,
}

/// A whole turn, and why it is a good one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    pub turn: Turn,
    pub reason: String,
}

/// A legal turn for the seat whose view this is, however soon it is stopped. A draw names no colour.
pub fn choose(view: &SeatView, _history: &[PublicTurn], _level: u8, limits: Limits, stop: &AtomicBool) -> Turn {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(limits.seed);
    let mut placed = Placement::NONE;
    while placed.is_empty() || !stop.load(Ordering::Relaxed) {
        let steps = view.rules.steps(&(view.cube | placed), view.rack - placed.counts());
        let Some(&step) = steps.choose(&mut rng) else { break };
        placed = placed | step;
    }
    if placed.is_empty() { view.draw_or_pass() } else { Turn::Place(placed) }
}

/// The top level's turn, with its reason.
pub fn hint(view: &SeatView, history: &[PublicTurn], limits: Limits, stop: &AtomicBool) -> Hint {
    let turn = choose(view, history, LEVELS, limits, stop);
    let reason = match &turn {
        Turn::Place(placement) => format!("this sheds {}", pegs_in_words(placement)),
        _ => "none of your pegs can be placed".to_owned(),
    };
    Hint { turn, reason }
}
