//! The CuChess engine: the computer's move at any level, and analysis.
//!
//! A search is a plain function of a position, [`Limits`] and a stop flag.

mod alpha_beta;
#[doc(hidden)]
pub mod bench;
mod budget;

mod evaluator;
#[doc(hidden)]
pub mod features;
mod history;
mod levels;
mod limits;
#[doc(hidden)]
pub mod network;
mod picker;

mod quiescence;
mod rating;
mod root;
mod search;
mod style;
mod table;
mod tablebase;
mod techniques;
mod value;
mod weights;

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use budget::Budget;
use levels::Weakening;
pub use limits::{Clock, Evaluation, LEVELS, Limits, PrincipalVariation, Score, SearchReport};
use network::Network;
pub use rating::{MAX_RATING, level_of_rating, rating_of_level};
use search::{Searcher, SharedSearch, ThreadMemory};
pub use style::PlayingStyle;
use table::TranspositionTable;
pub use techniques::{Technique, Techniques};
pub use value::win_chance;
pub use weights::{WEIGHT_SCALE, Weights, WeightsError};

use super::playout::is_over;
use super::tablebase::Tablebases;
use super::{Move, Playout, Position, Side};
#[doc(hidden)]
pub use crate::NEVER;

/// The size of the transposition table unless another is asked for.
#[doc(hidden)]
pub const DEFAULT_MEGABYTES: usize = 16;

#[doc(hidden)]
pub const MOST_THREADS: usize = 256;

/// An alpha-beta searcher with its transposition table. Keep one for a whole game, whatever the mix of limits.
pub struct Engine {
    weights: Arc<Weights>,
    network: Arc<Network>,
    techniques: Techniques,
    table: TranspositionTable,
    tablebases: Option<Arc<Tablebases>>,
    /// One for each thread.
    thread_memories: Vec<ThreadMemory>,
}

impl Default for Engine {
    fn default() -> Engine {
        Engine::with_memory(DEFAULT_MEGABYTES)
    }
}

impl Engine {
    /// An engine with a table of 16 MB.
    pub fn new() -> Engine {
        Engine::default()
    }

    /// An engine with a table of this size, or smaller if the system has less to give.
    pub fn with_memory(megabytes: usize) -> Engine {
        let weights = Weights::shipped().clone();
        Engine {
            weights,
            network: Network::shipped().clone(),
            techniques: Techniques::default(),
            table: TranspositionTable::new(megabytes),
            tablebases: None,
            thread_memories: Vec::new(),
        }
    }

    #[must_use]
    #[doc(hidden)]
    pub fn with_weights(self, weights: Arc<Weights>) -> Engine {
        Engine { weights, thread_memories: Vec::new(), ..self }
    }

    #[must_use]
    #[doc(hidden)]
    pub fn with_network(self, network: Arc<Network>) -> Engine {
        Engine { network, thread_memories: Vec::new(), ..self }
    }

    #[must_use]
    #[doc(hidden)]
    pub fn with_techniques(self, techniques: Techniques) -> Engine {
        Engine { techniques, ..self }
    }

    /// Tables of endings, for the searches whose limits [allow them](Limits::allows_tablebases).
    #[doc(hidden)]
    pub fn set_tablebases(&mut self, tablebases: Arc<Tablebases>) {
        self.tablebases = Some(tablebases);
    }

    /// Makes the engine as it was when new.
    pub fn clear(&mut self) {
        self.table.clear();
        self.thread_memories.clear();
    }

    /// Searches `position` until `limits` or `stop` ends the search, and tells `progress` of each depth that it finishes.
    /// `history` holds the [keys of the game's earlier positions](Playout::earlier_keys), oldest first.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    ///
    /// use culica_core::cuchess::Position;
    /// use culica_core::cuchess::engine::{Engine, Limits, Score};
    ///
    /// let position: Position = "3/3/3/12/12/1q10/r11/2K4b4/6k5/3/3/3 b".parse()?;
    /// let stop = AtomicBool::new(false);
    /// let report = Engine::new().search(&position, &[], &Limits::nodes(5_000), &stop, |_| ());
    /// assert_eq!(report.lines[0].score, Score::Mate(1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn search(
        &mut self,
        position: &Position,
        history: &[u64],
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&SearchReport),
    ) -> SearchReport {
        self.search_with(position, history, limits, stop, &mut progress)
    }

    /// The move to play in a game; none if no move is legal. It returns when `limits` ends the search.
    ///
    /// ```
    /// use culica_core::cuchess::engine::{Engine, Limits};
    /// use culica_core::cuchess::{Playout, Position};
    ///
    /// let mut game = Playout::new(Position::start());
    /// let mv = Engine::new().best_move(&game, &Limits::level(5, 42)).unwrap();
    /// game.play(mv);
    /// ```
    pub fn best_move(&mut self, game: &Playout, limits: &Limits) -> Option<Move> {
        self.think(game.position(), game.earlier_keys(), limits).best
    }

    /// A search that nobody watches or stops, so `limits` must end it.
    #[doc(hidden)]
    pub fn think(&mut self, position: &Position, history: &[u64], limits: &Limits) -> SearchReport {
        self.search(position, history, limits, &NEVER, |_| ())
    }

    /// Whether the computer, playing `side` at `level`, takes a draw in this position. It thinks for a moment.
    ///
    /// It takes one when it stands worse, and in a level game once the opening is over or little is left.
    /// The first three levels are glad of one unless they are well ahead.
    #[doc(hidden)]
    pub fn accepts_draw(&mut self, position: &Position, history: &[u64], side: Side, level: u8) -> bool {
        if is_over(position, history) {
            return false;
        }
        let report = self.think(position, history, &Limits::nodes(40_000));
        let Some(line) = report.lines.first() else { return false };
        let chances = Evaluation { score: line.score, side_to_move: position.side_to_move() }.chances(side);
        let played_out = position.move_number() >= 30 || position.occupied().len() <= 12;
        chances
            <= match (level, played_out) {
                (..=3, true) => 0.7,
                (_, true) => 0.53,
                (_, false) => 0.3,
            }
    }

    /// Not generic, so that the search is compiled once, in this crate.
    fn search_with(
        &mut self,
        position: &Position,
        history: &[u64],
        limits: &Limits,
        stop: &AtomicBool,
        progress: &mut dyn FnMut(&SearchReport),
    ) -> SearchReport {
        let level = levels::playing(limits, position);
        let budget = Budget::new(limits, level);
        let mut weakening = Weakening::new(limits, level, position);
        let tablebases = if limits.allows_tablebases() { self.tablebases.as_deref() } else { None };
        weakening.salt ^= if tablebases.is_some() { tablebase::SALT } else { 0 };
        let threads = if budget.nodes == u64::MAX { limits.threads.clamp(1, MOST_THREADS) } else { 1 };
        self.thread_memories.resize_with(threads.max(self.thread_memories.len()), ThreadMemory::default);
        self.table.begin_search();

        let shared = &SharedSearch {
            weights: &self.weights,
            network: &self.network,
            table: &self.table,
            tablebases,
            budget,
            weakening,
            techniques: self.techniques.among(levels::techniques(limits, level)),
            among: tablebase::root_moves(tablebases, position, limits),
            repeated_keys: repeated_keys(history),
            stop,
            finished: AtomicBool::new(false),
            helpers_nodes: 0.into(),
        };
        let (own, helpers) = self.thread_memories[..threads].split_at_mut(1);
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

fn repeated_keys(history: &[u64]) -> Vec<u64> {
    let mut keys = history.to_vec();
    keys.sort_unstable();
    keys.chunk_by(u64::eq).filter(|same| same.len() >= 2).map(|same| same[0]).collect()
}
