//! Turns limits, a level and a clock into the work and time that one search may spend.

use std::time::{Duration, Instant};

use super::levels::Level;
use super::value::MAX_PLY;
use super::{Clock, LEVELS, Limits};

/// No level thinks for longer unless it is given a time, however slow the machine.
const LONGEST_THOUGHT: Duration = Duration::from_secs(2);
/// Kept on the clock against the delays of a busy machine.
const RESERVE: Duration = Duration::from_millis(250);
const EXPECTED_MOVES: u32 = 20;

pub(super) struct Budget {
    pub started: Instant,
    pub nodes: u64,
    pub depth: u32,
    /// No new depth is begun after this, if the best move is steady.
    pub enough: Duration,
    pub at_most: Duration,
}

impl Budget {
    pub fn new(limits: &Limits) -> Budget {
        let mut budget = Budget {
            started: Instant::now(),
            nodes: limits.nodes.unwrap_or(u64::MAX),
            depth: limits.depth.unwrap_or(u32::MAX).clamp(1, MAX_PLY as u32 - 20),
            enough: Duration::MAX,
            at_most: limits.time.unwrap_or(Duration::MAX),
        };
        let told = limits.time.is_some() || limits.nodes.is_some() || limits.depth.is_some();
        if let Some(level) = limits.level.filter(|&level| level < LEVELS || !told).map(Level::numbered) {
            budget.nodes = budget.nodes.min(level.nodes);
            budget.depth = budget.depth.min(level.depth);
            if !told {
                budget.at_most = LONGEST_THOUGHT;
            }
        }
        if let Some(clock) = limits.clock {
            budget.fit(clock);
        }
        budget
    }

    /// Whether the search ends by itself, so that it may as well end as soon as the move is plain.
    pub fn is_timed(&self) -> bool {
        self.at_most < Duration::MAX
    }

    fn fit(&mut self, clock: Clock) {
        // Within the reserve, even a few milliseconds of thought invite the system to run something else for long.
        let usable = clock.remaining.saturating_sub(RESERVE).max(clock.remaining / 512);
        let moves = clock.moves_to_go.map_or(EXPECTED_MOVES, |moves| moves.clamp(1, EXPECTED_MOVES));
        let share = (usable / moves).saturating_add(clock.increment / 4 * 3);
        self.at_most = self.at_most.min(share.saturating_mul(3)).min(usable / 2);
        self.enough = share / 5 * 3;
    }
}
