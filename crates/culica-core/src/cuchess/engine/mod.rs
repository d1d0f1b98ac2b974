//! The computer's play: a search that is a plain function of a position, limits and a stop flag.

mod alpha_beta;
pub mod bench;
mod budget;
mod endings;
mod history;
mod levels;
mod limits;
mod picker;
mod quiescence;
mod root;
mod search;
mod table;
mod techniques;
pub(super) mod terms;
pub(super) mod value;
pub(super) mod weights;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use budget::Budget;
use levels::Flaws;
pub use limits::{Clock, Evaluation, LEVELS, Limits, Line, Report, Score};
use search::{Memory, Searcher, Shared};
use table::Table;
pub use techniques::{Technique, Techniques};
pub use weights::{Weights, WeightsError};

use super::playout::is_over;
use super::{Position, Side};

/// The size of the transposition table unless another is asked for.
pub const DEFAULT_MEGABYTES: usize = 16;

pub const MOST_THREADS: usize = 256;

/// A stop flag for a search that nobody will stop.
pub static NEVER: AtomicBool = AtomicBool::new(false);

/// A searcher with its own memory. Keep one for a whole game; it may serve any mix of levels, hints and analysis.
pub struct Engine {
    weights: Arc<Weights>,
    techniques: Techniques,
    table: Table,
    /// One for each thread.
    memories: Vec<Memory>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::with_memory(DEFAULT_MEGABYTES)
    }
}

impl Engine {
    pub fn new() -> Engine {
        Engine::default()
    }

    pub fn with_memory(megabytes: usize) -> Engine {
        let weights = Weights::shipped().clone();
        Engine { weights, techniques: Techniques::default(), table: Table::new(megabytes), memories: Vec::new() }
    }

    #[must_use]
    pub fn with_weights(self, weights: Arc<Weights>) -> Engine {
        Engine { weights, memories: Vec::new(), ..self }
    }

    #[must_use]
    pub fn with_techniques(self, techniques: Techniques) -> Engine {
        Engine { techniques, ..self }
    }

    /// Makes the engine as it was when new.
    pub fn forget(&mut self) {
        self.table.clear();
        self.memories.clear();
    }

    /// Searches `position`, and tells `progress` of each depth that it finishes.
    /// `history` holds the keys of the game's earlier positions, oldest first.
    pub fn search(
        &mut self,
        position: &Position,
        history: &[u64],
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        self.search_with(position, history, limits, stop, &mut progress)
    }

    /// A search that nobody watches or stops, so `limits` must end it.
    pub fn think(&mut self, position: &Position, history: &[u64], limits: &Limits) -> Report {
        self.search(position, history, limits, &NEVER, |_| ())
    }

    /// Whether the computer, playing `side` at `level`, takes a draw in this position. It thinks for a moment.
    ///
    /// It takes one when it stands worse, and in a level game once the opening is over or little is left.
    /// The first three levels are glad of one unless they are well ahead.
    pub fn accepts_draw(&mut self, position: &Position, history: &[u64], side: Side, level: u8) -> bool {
        let report = self.think(position, history, &Limits::nodes(40_000));
        let Some(line) = report.lines.first().filter(|_| !is_over(position, history)) else { return false };
        let chances = Evaluation { score: line.score, side_to_move: position.side_to_move() }.chances(side);
        let played_out = position.move_number() >= 30 || position.occupied().len() <= 12;
        chances
            <= match (level, played_out) {
                (..=3, true) => 0.7,
                (_, true) => 0.53,
                (_, false) => 0.3,
            }
    }

    fn search_with(
        &mut self,
        position: &Position,
        history: &[u64],
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&Report),
    ) -> Report {
        let (budget, flaws) = (Budget::new(limits), Flaws::new(limits, position));
        let threads = if budget.nodes == u64::MAX { limits.threads.clamp(1, MOST_THREADS) } else { 1 };
        self.memories.resize_with(threads.max(self.memories.len()), Memory::default);
        self.table.begin_search();
        let shared = &Shared {
            weights: &self.weights,
            table: &self.table,
            budget,
            flaws,
            techniques: if flaws.unschooled { Techniques::NONE } else { self.techniques },
            among: limits.among.iter().copied().filter(|&mv| position.is_legal(mv)).collect(),
            stood_twice: stood_twice(history),
            stop,
            finished: AtomicBool::new(false),
            helpers_nodes: 0.into(),
        };
        let (own, helpers) = self.memories[..threads].split_at_mut(1);
        thread::scope(|scope| {
            for memory in helpers {
                let help = move || Searcher::new(shared, memory, true).run(position, 1, &mut |_| ());
                // A thread that the system refuses is one helper fewer.
                thread::Builder::new().spawn_scoped(scope, help).ok();
            }
            let report = Searcher::new(shared, &mut own[0], false).run(position, limits.lines, progress);
            shared.finished.store(true, Ordering::Relaxed);
            report
        })
    }
}

fn stood_twice(history: &[u64]) -> Vec<u64> {
    let mut keys = history.to_vec();
    keys.sort_unstable();
    keys.chunk_by(u64::eq).filter(|same| same.len() >= 2).map(|same| same[0]).collect()
}
