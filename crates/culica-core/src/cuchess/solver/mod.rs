//! The exact solver of forced mates. Repetition and the fifty moves are ignored.
//!
//! Moves are counted as problems count them: the attacker's alone, the mating move included. The time grows about
//! twentyfold with each move, from under a millisecond at three. A solver takes at most 200 MB.

mod futility;

mod helpmate;
mod mate_in_one;
mod ordering;
mod pool;
mod proof;
mod soundness;
mod stipulation;
mod table;
mod variations;

use std::sync::atomic::AtomicBool;
use std::thread::available_parallelism;

use pool::ProverPool;
pub use soundness::{Dual, Flaw, KeyPlay, MOST_LISTED, Soundness, Threat};
pub use stipulation::{MateKind, ParseStipulationError, Stipulation};
pub use table::MEMORY_LIMIT_MB;
pub use variations::{Defence, Refutation, Try};

use super::{Move, Position};

/// The most moves that the solver should be asked for.
#[doc(hidden)]
pub const LONGEST_MATE: u32 = 100;

/// The stop flag was raised before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub struct Stopped;

/// While looking for a mate in `moves`, the solver has settled `done` of the `total` moves of one position.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct SolverProgress {
    pub moves: u32,
    pub done: usize,
    pub total: usize,
}

/// The shortest forced mate.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mate {
    /// The attacker's moves, the mating one included.
    pub moves: u32,
    /// Every first move that mates so soon, sorted by plain form. Never empty; two mean a second solution.
    pub keys: Vec<Move>,
}

/// The mover's shortest forced mate in at most `within` of its own moves. Use a [`Solver`] to be able to stop.
///
/// ```
/// use culica_core::cuchess::{Position, solver};
///
/// let position: Position = "3/3/3/12/12/1q10/r11/2K4b4/6k5/3/3/3 b".parse()?;
/// let mate = solver::solve(&position, 3).unwrap();
/// assert_eq!(mate.moves, 1);
/// assert!(position.written(mate.keys[0]).ends_with('#'));
/// assert_eq!(solver::solve(&Position::start(), 2), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(position: &Position, within: u32) -> Option<Mate> {
    Solver::new(&crate::NEVER).solve(position, within).ok()?
}

/// A solver that can be stopped. It remembers what it has proved, so keep one for all the questions about a puzzle.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use culica_core::cuchess::Position;
/// use culica_core::cuchess::solver::{Solver, Stopped};
///
/// let stop = AtomicBool::new(true);
/// assert_eq!(Solver::new(&stop).solve(&Position::start(), 20), Err(Stopped));
/// ```
pub struct Solver<'a> {
    pool: ProverPool<'a>,
    progress: Box<dyn FnMut(SolverProgress) + 'a>,
}

impl<'a> Solver<'a> {
    /// A solver that gives up once `stop` is set. It works on the caller's thread.
    pub fn new(stop: &'a AtomicBool) -> Solver<'a> {
        Solver::for_kind(MateKind::Direct, stop)
    }

    /// A solver for which to "mate" is to reach this kind of goal. Its attacker is the side that starts.
    #[doc(hidden)]
    pub fn for_kind(kind: MateKind, stop: &'a AtomicBool) -> Solver<'a> {
        Solver { pool: ProverPool::new(kind, stop), progress: Box::new(|_| ()) }
    }

    /// The same solver on up to so many threads. Its answers do not depend on their number.
    ///
    /// ```
    /// use std::sync::atomic::AtomicBool;
    ///
    /// use culica_core::cuchess::Position;
    /// use culica_core::cuchess::solver::Solver;
    ///
    /// let stop = AtomicBool::new(false);
    /// assert_eq!(Solver::new(&stop).with_threads(4).solve(&Position::start(), 3), Ok(None));
    /// ```
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Solver<'a> {
        self.pool.threads = threads;
        self
    }

    #[must_use]
    #[doc(hidden)]
    pub fn with_every_core(self) -> Solver<'a> {
        self.with_threads(available_parallelism().map_or(1, usize::from))
    }

    /// The solver will report after each move that it settles in a long search.
    #[must_use]
    #[doc(hidden)]
    pub fn with_progress(self, progress: impl FnMut(SolverProgress) + 'a) -> Solver<'a> {
        Solver { progress: Box::new(progress), ..self }
    }

    #[doc(hidden)]
    pub fn kind(&self) -> MateKind {
        self.pool.kind
    }

    /// The mover's shortest mate in at most `within` moves.
    pub fn solve(&mut self, position: &Position, within: u32) -> Result<Option<Mate>, Stopped> {
        shortest_mate(&mut self.pool, position, within, &mut self.progress)
    }

    /// As [`Solver::solve`], with no report of progress, for a position inside a solution.
    fn solve_quietly(&mut self, position: &Position, within: u32) -> Result<Option<Mate>, Stopped> {
        shortest_mate(&mut self.pool, position, within, &mut |_| ())
    }

    /// Does a step of a larger search, which reports its own progress.
    fn quietly<T>(&mut self, step: impl FnOnce(&mut Self) -> T) -> T {
        let progress = std::mem::replace(&mut self.progress, Box::new(|_| ()));
        let result = step(self);
        self.progress = progress;
        result
    }
}

fn shortest_mate(
    pool: &mut ProverPool,
    position: &Position,
    within: u32,
    progress: &mut dyn FnMut(SolverProgress),
) -> Result<Option<Mate>, Stopped> {
    let candidates = position.legal_moves();
    for moves in 1..=within {
        let are_keys = pool.map(
            &candidates,
            moves,
            |prover, mv| prover.wins_after_move(&position.after(mv), moves - 1),
            |done| progress(SolverProgress { moves, done, total: candidates.len() }),
        )?;
        let keys = chosen(&candidates, &are_keys);
        if !keys.is_empty() {
            return Ok(Some(Mate { moves, keys }));
        }
    }
    Ok(None)
}

/// The candidates that are marked, sorted by plain form.
fn chosen(candidates: &[Move], marks: &[bool]) -> Vec<Move> {
    let mut moves: Vec<Move> = candidates.iter().zip(marks).filter(|(_, marked)| **marked).map(|(&mv, _)| mv).collect();
    moves.sort_by_cached_key(Move::to_string);
    moves
}
