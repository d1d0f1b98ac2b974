//! The play after a first move: the defences with their replies, and the tries with their refutations.

use std::cmp::Reverse;

use super::proof::Prover;
use super::{Mate, MateKind, Solver, SolverProgress, Stopped};
use crate::cuchess::exchange::CHESS_VALUES;
use crate::cuchess::tables::tables;
use crate::cuchess::{Ending, Move, Position};

/// One of the defender's moves, and the attacker's shortest mate after it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Defence {
    pub mv: Move,
    /// None if the defence holds. A defence that itself gives the mate of a selfmate leaves no moves and no keys.
    pub reply: Option<Mate>,
}

/// Why a move does not mate in time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum Refutation {
    Stalemate,
    /// It mates the side that was to give the mate.
    Checkmate,
    /// This answer holds. Of several, it is the one that wins the most.
    Defence(Move),
    /// In a helpmate, no answer leads to the mate.
    NoHelp,
}

/// A first move that nearly works: it stalemates, or all defences fail but one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Try {
    pub mv: Move,
    pub refutation: Refutation,
}

#[doc(hidden)]
impl Solver<'_> {
    /// Why a legal move does not reach the goal in `within` moves, itself included. None if it does.
    pub fn refute(&mut self, position: &Position, mv: Move, within: u32) -> Result<Option<Refutation>, Stopped> {
        let after = position.after(mv);
        let left = within.saturating_sub(1);
        let kind = self.kind();

        Ok(match after.ending() {
            Some(Ending::Stalemate) => Some(Refutation::Stalemate),
            Some(Ending::Checkmate) if kind != MateKind::Direct => Some(Refutation::Checkmate),
            _ if kind == MateKind::Helpmate => {
                (!self.helps(position, mv, 2 * (left + 1))?).then_some(Refutation::NoHelp)
            }
            _ => self.holding_defence(&after, left)?.map(Refutation::Defence),
        })
    }

    /// The most natural defence that holds for `left` moves. Shorter searches come first, since what they store sizes
    /// the table and tells whether threads will pay.
    fn holding_defence(&mut self, position: &Position, left: u32) -> Result<Option<Move>, Stopped> {
        let defences = in_natural_order(position);
        let mut holding = None;
        for moves in left.min(1)..=left {
            let holds = |prover: &mut Prover, mv| Ok(!prover.wins(&position.after(mv), moves)?);
            let progress = |done| (self.progress)(SolverProgress { moves: moves + 1, done, total: defences.len() });
            holding = self.pool.find(&defences, moves, holds, progress)?;
            if holding.is_none() {
                break;
            }
        }
        Ok(holding)
    }

    /// Every move of the defender, who is to move, when the attacker has `left` moves. The toughest is first.
    pub fn defences(&mut self, position: &Position, left: u32) -> Result<Vec<Defence>, Stopped> {
        let candidates = in_natural_order(position);
        let mut defences = Vec::new();
        for &mv in &candidates {
            let after = position.after(mv);
            let reply = if self.kind() != MateKind::Direct && after.ending() == Some(Ending::Checkmate) {
                Some(Mate { moves: 0, keys: Vec::new() })
            } else {
                self.solve_quietly(&after, left)?
            };
            defences.push(Defence { mv, reply });
            (self.progress)(SolverProgress { moves: left + 1, done: defences.len(), total: candidates.len() });
        }
        defences.sort_by_key(|defence| defence.reply.as_ref().map(|mate| (Reverse(mate.moves), mate.keys.len())));
        Ok(defences)
    }

    /// The defender's move that holds or else lasts longest, and then leaves the fewest ways to go on.
    /// None if the defender has no move.
    pub fn toughest_defence(&mut self, position: &Position, left: u32) -> Result<Option<Defence>, Stopped> {
        Ok(self.defences(position, left)?.into_iter().next())
    }

    /// The moves of both sides in the shortest solution, against the toughest defence. None if there is no solution.
    pub fn main_line(&mut self, position: &Position, within: u32) -> Result<Option<Vec<Move>>, Stopped> {
        if self.kind() == MateKind::Helpmate {
            return self.shortest_help(position, within.saturating_mul(2));
        }
        let mut position = position.clone();
        let mut line = Vec::new();
        let mut next = self.solve(&position, within)?;
        while let Some(Mate { moves, keys }) = next.take()
            && let Some(&key) = keys.first()
        {
            position = position.after(key);
            line.push(key);
            if let Some(defence) = self.toughest_defence(&position, moves - 1)? {
                position = position.after(defence.mv);
                line.push(defence.mv);
                next = defence.reply;
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }

    /// The first moves that nearly reach the goal in `within`, sorted by plain form. A helpmate has none.
    pub fn tries(&mut self, position: &Position, within: u32) -> Result<Vec<Try>, Stopped> {
        if self.kind() == MateKind::Helpmate {
            return Ok(Vec::new());
        }
        let candidates = position.legal_moves();
        let as_try = |prover: &mut Prover, mv| {
            let after = position.after(mv);
            Ok(match holding(prover, &after, within.saturating_sub(1))?[..] {
                [only] => Some(Try { mv, refutation: Refutation::Defence(only) }),
                [] if after.ending() == Some(Ending::Stalemate) => Some(Try { mv, refutation: Refutation::Stalemate }),
                _ => None,
            })
        };
        let progress = |done| (self.progress)(SolverProgress { moves: within, done, total: candidates.len() });
        let mut tries: Vec<Try> = self.pool.map(&candidates, within, as_try, progress)?.into_iter().flatten().collect();
        tries.sort_by_cached_key(|attempt| attempt.mv.to_string());
        Ok(tries)
    }
}

/// Up to two of the defences that hold.
fn holding(prover: &mut Prover, position: &Position, left: u32) -> Result<Vec<Move>, Stopped> {
    let mut holding = Vec::new();
    for mv in in_natural_order(position) {
        if holding.len() < 2 && !prover.wins(&position.after(mv), left)? {
            holding.push(mv);
        }
    }
    Ok(holding)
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
