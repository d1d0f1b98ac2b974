//! Proves or refutes that a goal is reached in so many moves, by trying everything.
//!
//! The attacker is the side that starts the problem, whatever its kind, and the defender is the other. Only the
//! attacker's moves are counted.

use std::sync::atomic::{AtomicBool, Ordering};

use super::futility::drop_futile_moves;
use super::mate_in_one::mates_in_one;
use super::ordering::{MoveOrdering, sort_by_cost};
use super::table::ProofTable;
use super::{MateKind, Stopped};
use crate::cuchess::checks::Checks;
use crate::cuchess::movegen::TargetMasks;
use crate::cuchess::tables::AttackTables;
use crate::cuchess::{Move, Position};

/// With fewer moves left to try than this, it is quicker to play them than to look for the futile ones.
const FEWEST_MOVES_TO_PRUNE: usize = 5;
/// From this many moves of the attacker's, a proof costs so much that every defence is weighed before one is tried.
const DEEP: u32 = 3;

/// One thread's depth-first proof search.
pub(super) struct Prover<'a> {
    pub kind: MateKind,
    pub tables: &'static AttackTables,
    pub stop: &'a AtomicBool,
    pub table: &'a ProofTable,
    pub state: &'a mut ThreadState,
}

/// What a thread keeps from one proof to the next.
#[derive(Default)]
pub(super) struct ThreadState {
    /// How many entries it has put in the table.
    pub stored: usize,
    ordering: MoveOrdering,
    /// Each level of the proof keeps its moves at the end.
    stack: Vec<Move>,
}

impl Prover<'_> {
    /// Whether the attacker, who is to move, reaches the goal in at most `moves`.
    #[inline(always)]
    pub fn wins(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        match self.kind {
            MateKind::Direct if moves == 1 => Ok(mates_in_one(self.tables, position)),
            MateKind::Helpmate | MateKind::Selfmate if position.in_check() && position.count_moves() == 0 => Ok(true),
            _ if moves == 0 => Ok(false),
            _ => self.wins_by_search(position, moves),
        }
    }

    /// Whether the goal is reached with the defender to move, and at most `moves` more of the attacker's.
    pub fn wins_after_move(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        let first = self.state.stack.len();
        let wins = self.tables.cpu.run(
            #[inline(always)]
            || match self.kind {
                MateKind::Helpmate => self.can_help(position, moves),
                MateKind::Direct | MateKind::Selfmate => Ok(!self.can_defend(position, moves)?),
            },
        );
        self.state.stack.truncate(first);
        wins
    }

    fn wins_by_search(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        if self.stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        let attacker = position.side_to_move();
        let mating_side = if self.kind == MateKind::Direct { attacker } else { !attacker };
        if position.has_lone_king(mating_side) || position.lacks_mating_material() {
            return Ok(false);
        }
        let bounds = self.table.probe(position.key());
        if let Some(wins) = bounds.answer(moves) {
            return Ok(wins);
        }
        // A poor defence often allows a shorter mate, which costs little to look for.
        if self.kind == MateKind::Direct && moves >= DEEP && self.wins_by_search(position, moves - 1)? {
            return Ok(true);
        }
        let first = self.state.stack.len();
        let wins = self.tables.cpu.run(
            #[inline(always)]
            || self.can_attack(position, moves),
        );
        self.state.stack.truncate(first);
        self.table.store(position.key(), bounds.with_answer(moves, wins?));
        self.state.stored += 1;
        wins
    }

    #[inline(always)]
    fn can_attack(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        let tables = self.tables;
        let mut index = self.state.stack.len();
        position.generate(tables, TargetMasks::ALL, &mut self.state.stack);
        let first_quiet =
            index + self.state.ordering.sort_attacks(tables, position, moves, &mut self.state.stack[index..]);
        let passed = if self.kind == MateKind::Direct && moves == 2 { position.after_null_move() } else { None };
        let mut pruned_by = None;
        loop {
            if let Some(passed) = &passed
                && index >= first_quiet
                && self.state.stack.len() - index >= FEWEST_MOVES_TO_PRUNE
                && let killers = self.state.ordering.killers(passed, 1)
                && killers[0] != pruned_by
            {
                pruned_by = killers[0];
                for defence in killers.into_iter().flatten() {
                    if drop_futile_moves(tables, position, passed, defence, &mut self.state.stack, index) {
                        break;
                    }
                }
            }
            let Some(&mv) = self.state.stack.get(index) else { return Ok(false) };
            if self.wins_after_move(&position.after_with(tables, mv), moves - 1)? {
                self.state.ordering.record_attack(mv, moves);
                return Ok(true);
            }
            index += 1;
        }
    }

    #[inline(always)]
    fn can_help(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        if moves == 0 {
            return Ok(mates_in_one(self.tables, position));
        }
        for mv in position.legal_moves() {
            if self.wins(&position.after_with(self.tables, mv), moves)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether some defence holds. Most often one that held a moment ago does, and no list of moves is made.
    #[inline(always)]
    fn can_defend(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        let tables = self.tables;
        if self.kind == MateKind::Direct && moves >= 2 {
            if self.holds_by_check(position, moves)? {
                return Ok(true);
            }
            if moves >= DEEP {
                return self.holds_by_cheapest(position, moves);
            }
        }
        let killers = self.state.ordering.killers(position, moves);
        for mv in killers.into_iter().flatten() {
            if position.is_legal_with(tables, mv) && self.holds(position, mv, moves)? {
                return Ok(true);
            }
        }
        let first = self.state.stack.len();
        position.generate(tables, TargetMasks::ALL, &mut self.state.stack);
        let checks = Checks::new(tables, position);
        for index in first..self.state.stack.len() {
            self.state.ordering.bring_likeliest_defence(position, &checks, &mut self.state.stack[index..]);
            let mv = self.state.stack[index];
            if !killers.contains(&Some(mv)) && self.holds(position, mv, moves)? {
                return Ok(true);
            }
        }
        Ok(self.state.stack.len() == first && (self.kind == MateKind::Selfmate || !position.in_check()))
    }

    /// A check leaves the attacker few moves, so it is by far the cheapest defence to prove.
    #[inline(always)]
    fn holds_by_check(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        let first = self.state.stack.len();
        Checks::new(self.tables, position).generate(&mut self.state.stack);
        if moves >= DEEP {
            sort_by_cost(self.table, position, moves, &mut self.state.stack[first..]);
        }
        for index in first..self.state.stack.len() {
            if !self.wins_by_search(&position.after_with(self.tables, self.state.stack[index]), moves)? {
                return Ok(true);
            }
        }
        self.state.stack.truncate(first);
        Ok(false)
    }

    fn holds_by_cheapest(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        let mut defences = position.legal_moves();
        sort_by_cost(self.table, position, moves, &mut defences);
        for &mv in &defences {
            if !self.wins_by_search(&position.after(mv), moves)? {
                return Ok(true);
            }
        }
        Ok(defences.is_empty() && !position.in_check())
    }

    #[inline(always)]
    fn holds(&mut self, position: &Position, mv: Move, moves: u32) -> Result<bool, Stopped> {
        let holds = !self.wins(&position.after_with(self.tables, mv), moves)?;
        if holds {
            self.state.ordering.record_defence(position, mv, moves);
        }
        Ok(holds)
    }
}
