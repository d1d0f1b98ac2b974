//! How long a computer player takes over a turn, so that it seems like a person.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::{SeatView, Turn};

/// How long a person would take over a turn: longer for each peg placed.
///
/// Every seat sees the time, so it depends only on what every seat sees: never on what else the rack could have done.
pub fn thinking_time(view: &SeatView, turn: &Turn, seed: u64) -> Duration {
    let placed = if let Turn::Place(placement) = turn { placement.len() } else { 0 };
    let seconds = 0.6 + 0.05 * view.rack().len().min(12) as f64 + 0.35 * placed.min(8) as f64;
    Duration::from_secs_f64(seconds * Xoshiro256PlusPlus::seed_from_u64(seed).random_range(0.7..1.0))
}
