//! A fixed piece of search. Its node count changes with any change to the engine's play, and with nothing else.

use super::{Engine, Limits, SearchReport};
use crate::cuchess::Position;

pub const USUAL_DEPTH: u32 = 11;

/// The start, and then openings, middlegames and endings from the engine's own games.
pub fn positions() -> Vec<Position> {
    let lines = include_str!("../../../assets/cuchess/bench.txt").lines();
    lines.map(|line| line.parse().expect("a test reads every position")).collect()
}

/// Searches each position in turn, as its report is asked for.
pub fn searches(depth: u32, threads: usize) -> impl ExactSizeIterator<Item = SearchReport> {
    let mut engine = Engine::new();
    let limits = Limits { depth: Some(depth), threads, ..Limits::default() };
    positions().into_iter().map(move |position| {
        engine.clear();
        engine.think(&position, &[], &limits)
    })
}
