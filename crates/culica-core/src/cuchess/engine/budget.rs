//! Turns limits, a level and a clock into the work and time that one search may spend.

use std::time::{Duration, Instant};

use super::levels::Level;
use super::value::MAX_PLY;
use super::{Clock, Limits};

/// No level thinks for longer unless it is given a time, however slow the machine.
const LEVEL_TIME_LIMIT: Duration = Duration::from_secs(2);
/// Kept on the clock against the delays of a busy machine.
const RESERVE: Duration = Duration::from_millis(250);
const EXPECTED_MOVES: u32 = 20;

/// The work and time that one search may spend.
pub(super) struct Budget {
    pub started: Instant,
    pub nodes: u64,
    pub depth: u32,
    /// No new depth is begun after this, if the best move is steady.
    pub soft_limit: Duration,
    pub hard_limit: Duration,
}

impl Budget {
    /// `level` is the one that plays this move.
    pub fn new(limits: &Limits, level: Option<u8>) -> Budget {
        let mut budget = Budget {
            started: Instant::now(),
            nodes: limits.nodes.unwrap_or(u64::MAX),
            depth: limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 20),
            soft_limit: Duration::MAX,
            hard_limit: limits.time.unwrap_or(Duration::MAX),
        };
        if let Some(level) = level.map(Level::numbered)
            && !limits.is_full_strength()
        {
            budget.nodes = budget.nodes.min(level.nodes);
            budget.depth = budget.depth.min(level.depth);
            if !limits.is_explicit() {
                budget.hard_limit = LEVEL_TIME_LIMIT;
            }
        }
        if let Some(clock) = limits.clock {
            budget.fit(clock);
        }
        budget
    }

    /// Whether the search ends by itself, so that it may as well end as soon as the move is plain.
    pub fn is_timed(&self) -> bool {
        self.hard_limit < Duration::MAX
    }

    fn fit(&mut self, clock: Clock) {
        // Within the reserve, even a few milliseconds of search risk a long wait for the scheduler.
        let usable = clock.remaining.saturating_sub(RESERVE).max(clock.remaining / 512);
        let moves = clock.moves_to_go.map_or(EXPECTED_MOVES, |moves| moves.clamp(1, EXPECTED_MOVES));
        let share = (usable / moves).saturating_add(clock.increment / 4 * 3);
        self.hard_limit = self.hard_limit.min(share.saturating_mul(3)).min(usable / 2);
        self.soft_limit = share / 5 * 3;
    }
}
