//! Pausing a game, on request or because the machine slept.

use std::time::Duration;

/// A running clock asks for a tick every second. After a gap as long as this, the machine was asleep.
const LONGEST_GAP: Duration = Duration::from_secs(10);

/// Whether time passes in a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum RunState {
    #[default]
    Running,
    /// Neither clocks nor computers go on. A person's move ends it.
    Paused,
    /// Running for one move of the computer.
    Stepping,
}

/// Measures the time between ticks.
#[derive(Debug, Default)]
pub(super) struct Stopwatch {
    last_tick: Option<Duration>,
}

impl Stopwatch {
    /// The time since the last tick; none if that is too long for anyone to have been playing.
    pub fn lap(&mut self, now: Duration) -> Option<Duration> {
        let elapsed = now.saturating_sub(self.last_tick.replace(now).unwrap_or(now));
        (elapsed < LONGEST_GAP).then_some(elapsed)
    }
}
