//! The three-minute run: as many puzzles as can be solved, each a little harder than the last.

use std::time::Duration;

use rand::RngExt;

use super::ListedPuzzle;

pub const RUN_TIME: Duration = Duration::from_secs(180);
/// The run ends at this many misses, so that guessing does not pay.
pub const RUN_MISSES: usize = 3;
/// How long the outcome of a puzzle stays on the board. A miss needs longer to take in.
const PAUSE_AFTER_SOLVING: Duration = Duration::from_millis(450);
const PAUSE_AFTER_MISS: Duration = Duration::from_millis(1600);
/// Each puzzle is drawn from the next of this many slices of the collection, from easy to hard.
const SLICES: usize = 60;

/// The clock and the score of one run.
#[derive(Clone, Debug, PartialEq)]
pub struct TimedRun {
    ends_at: Duration,
    /// When the present puzzle, whose outcome is on the board, gives way to the next.
    next_at: Option<Duration>,
    pub time_left: Duration,
    pub solved: usize,
    pub missed: usize,
    /// The player's best score before this run.
    pub to_beat: usize,
}

impl TimedRun {
    pub(super) fn new(now: Duration, to_beat: usize) -> TimedRun {
        TimedRun { ends_at: now + RUN_TIME, next_at: None, time_left: RUN_TIME, solved: 0, missed: 0, to_beat }
    }

    pub fn is_over(&self) -> bool {
        self.time_left.is_zero() || self.missed >= RUN_MISSES
    }

    pub(super) fn count(&mut self, is_solved: bool) {
        if !self.is_over() {
            self.solved += usize::from(is_solved);
            self.missed += usize::from(!is_solved);
        }
    }

    /// The index of the next puzzle, in a list that has the easiest first.
    pub(super) fn draw(&self, puzzles: &[ListedPuzzle]) -> usize {
        let width = (puzzles.len() / SLICES).max(1);
        let slice = (self.solved + self.missed).min(SLICES - 1);
        slice * width + rand::rng().random_range(0..width)
    }

    /// Runs the clock, and says whether the next puzzle is due. `outcome` is that of the present one, once it shows.
    pub(super) fn advance(&mut self, now: Duration, outcome: Option<bool>) -> bool {
        if self.is_over() {
            return false;
        }
        self.time_left = self.ends_at.saturating_sub(now);
        if let Some(is_solved) = outcome {
            self.next_at.get_or_insert(now + if is_solved { PAUSE_AFTER_SOLVING } else { PAUSE_AFTER_MISS });
        }
        !self.is_over() && self.next_at.take_if(|next_at| *next_at <= now).is_some()
    }

    /// The time until the clock's reading changes or the next puzzle comes. None once it is over.
    pub(super) fn wait(&self, now: Duration) -> Option<Duration> {
        let to_next_second = Duration::from_millis(u64::from(self.time_left.subsec_millis()) + 1);
        let to_next_puzzle = self.next_at.map_or(Duration::MAX, |next_at| next_at.saturating_sub(now));
        (!self.is_over()).then(|| to_next_second.min(to_next_puzzle))
    }
}
