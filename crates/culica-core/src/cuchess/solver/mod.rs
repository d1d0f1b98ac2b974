//! The exact solver of forced mates. Repetition and the fifty moves are ignored.
//!
//! Moves are counted as problems count them: the attacker's alone, the mating move included. The time grows about
//! thirtyfold with each move, from milliseconds at three.

mod proof;

use std::cmp::Reverse;
use std::sync::atomic::AtomicBool;

use proof::Prover;

use super::exchange::CHESS_VALUES;
use super::tables::tables;
use super::{Ending, Move, Position};

/// The most moves that the solver should be asked for.
#[doc(hidden)]
pub const LONGEST_MATE: u32 = 100;

/// The stop flag was raised before the answer was known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("stopped")]
pub struct Stopped;

/// While looking for a mate in `moves`, the solver has settled `done` of the `total` first moves.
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

/// One of the defender's moves, and the attacker's shortest mate after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Defence {
    pub mv: Move,
    /// None if the defence holds.
    pub reply: Option<Mate>,
}

/// Why a move does not mate in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Refutation {
    Stalemate,
    /// This answer holds. Of several, it is the one that wins the most.
    Defence(Move),
}

/// A first move that nearly works: it stalemates, or all defences fail but one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Try {
    pub mv: Move,
    pub refutation: Refutation,
}

/// All that a composer wants to know of a mate.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Solution {
    pub moves: u32,
    /// Each key with every defence to it, the toughest first.
    pub keys: Vec<(Move, Vec<Defence>)>,
    pub tries: Vec<Try>,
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
    prover: Prover<'a>,
    progress: Box<dyn FnMut(SolverProgress) + 'a>,
}

impl<'a> Solver<'a> {
    /// A solver that gives up once `stop` is set.
    pub fn new(stop: &'a AtomicBool) -> Solver<'a> {
        Solver { prover: Prover::new(stop), progress: Box::new(|_| ()) }
    }

    /// [`Solver::solve`] and [`Solver::explain`] will report after each first move.
    #[must_use]
    #[doc(hidden)]
    pub fn with_progress(self, progress: impl FnMut(SolverProgress) + 'a) -> Solver<'a> {
        Solver { progress: Box::new(progress), ..self }
    }

    /// The mover's shortest mate in at most `within` moves.
    pub fn solve(&mut self, position: &Position, within: u32) -> Result<Option<Mate>, Stopped> {
        let candidates = position.legal_moves();
        for moves in 1..=within {
            let mut keys = Vec::new();
            for (index, &mv) in candidates.iter().enumerate() {
                if self.mates_in_time(position, mv, moves)? {
                    keys.push(mv);
                }
                (self.progress)(SolverProgress { moves, done: index + 1, total: candidates.len() });
            }
            if !keys.is_empty() {
                keys.sort_by_cached_key(Move::to_string);
                return Ok(Some(Mate { moves, keys }));
            }
        }
        Ok(None)
    }

    /// As [`Solver::solve`], with the reply to each defence and the tries.
    #[doc(hidden)]
    pub fn explain(&mut self, position: &Position, within: u32) -> Result<Option<Solution>, Stopped> {
        let Some(Mate { moves, keys }) = self.solve(position, within)? else { return Ok(None) };
        let mut solution = Solution { moves, keys: Vec::new(), tries: self.tries(position, moves)? };
        for key in keys {
            solution.keys.push((key, self.defences(&position.after(key), moves - 1)?));
        }
        Ok(Some(solution))
    }

    /// Whether a legal move forces mate in at most `within` moves, itself included.
    fn mates_in_time(&mut self, position: &Position, mv: Move, within: u32) -> Result<bool, Stopped> {
        Ok(within > 0 && self.prover.is_lost(&position.after(mv), within - 1)?)
    }

    /// Why a legal move does not force mate in `within` moves, itself included. None if it does.
    #[doc(hidden)]
    pub fn refute(&mut self, position: &Position, mv: Move, within: u32) -> Result<Option<Refutation>, Stopped> {
        let after = position.after(mv);
        if after.ending() == Some(Ending::Stalemate) {
            return Ok(Some(Refutation::Stalemate));
        }
        Ok(self.holding(&after, within.saturating_sub(1), 1)?.pop().map(Refutation::Defence))
    }

    /// Every move of the defender, who is to move, when the attacker has `left` moves. The toughest is first.
    #[doc(hidden)]
    pub fn defences(&mut self, position: &Position, left: u32) -> Result<Vec<Defence>, Stopped> {
        let mut defences = Vec::new();
        let progress = std::mem::replace(&mut self.progress, Box::new(|_| ()));
        let listed = in_natural_order(position).into_iter().try_for_each(|mv| {
            defences.push(Defence { mv, reply: self.solve(&position.after(mv), left)? });
            Ok(())
        });
        self.progress = progress;
        listed?;
        defences.sort_by_key(|defence| defence.reply.as_ref().map(|mate| (Reverse(mate.moves), mate.keys.len())));
        Ok(defences)
    }

    /// The defender's move that holds or else lasts longest, and then leaves the fewest ways to go on.
    /// None if the defender has no move.
    #[doc(hidden)]
    pub fn toughest_defence(&mut self, position: &Position, left: u32) -> Result<Option<Defence>, Stopped> {
        Ok(self.defences(position, left)?.into_iter().next())
    }

    /// The first moves that nearly mate in `within`, sorted by plain form.
    #[doc(hidden)]
    pub fn tries(&mut self, position: &Position, within: u32) -> Result<Vec<Try>, Stopped> {
        let mut tries = Vec::new();
        for mv in position.legal_moves() {
            let after = position.after(mv);
            match self.holding(&after, within.saturating_sub(1), 2)?[..] {
                [only] => tries.push(Try { mv, refutation: Refutation::Defence(only) }),
                [] if after.ending() == Some(Ending::Stalemate) => {
                    tries.push(Try { mv, refutation: Refutation::Stalemate });
                }
                _ => {}
            }
        }
        tries.sort_by_cached_key(|attempt| attempt.mv.to_string());
        Ok(tries)
    }

    /// Up to `most` of the defences that hold.
    fn holding(&mut self, position: &Position, left: u32, most: usize) -> Result<Vec<Move>, Stopped> {
        let mut holding = Vec::new();
        for mv in in_natural_order(position) {
            if holding.len() < most && !self.prover.mates(&position.after(mv), left)? {
                holding.push(mv);
            }
        }
        Ok(holding)
    }
}

/// The legal moves in the order in which a person would think of them: mate, what takes most, what is safe.
fn in_natural_order(position: &Position) -> Vec<Move> {
    let mut moves = position.legal_moves();
    let values = &CHESS_VALUES;
    let mate = position.mating_move();
    moves.sort_by_cached_key(|&mv| {
        Reverse((Some(mv) == mate, position.see_at_least(tables(), values, mv, 0), position.material_gain(values, mv)))
    });
    moves
}
