//! Proves or refutes that a side mates in so many moves, by trying everything.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Stopped;
use crate::cuchess::checks::Checks;
use crate::cuchess::movegen::TargetMasks;
use crate::cuchess::tables::{AttackTables, tables};
use crate::cuchess::{Move, Position, Role};
use crate::geometry::Square;

const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 21;

/// An entry of the transposition table: what is proved of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct ProofEntry {
    key: u64,
    /// There is no mate in this many moves.
    too_few: u32,
    /// There is a mate in this many, unless it is 0.
    enough: u32,
}

/// A depth-first proof search, with a transposition table, killer moves and a history of defences.
pub(super) struct Prover<'a> {
    tables: &'static AttackTables,
    stop: &'a AtomicBool,
    table: Vec<ProofEntry>,
    stored: usize,
    /// By the moves that the attacker has left, the last two defences that held.
    killers: Vec<[Option<Move>; 2]>,
    /// How often a move between two squares has held as a defence.
    history: Vec<u32>,
    /// Each level of the proof keeps its moves at the end.
    stack: Vec<Move>,
    scratch: Vec<Move>,
}

impl<'a> Prover<'a> {
    pub fn new(stop: &'a AtomicBool) -> Prover<'a> {
        Prover {
            tables: tables(),
            stop,
            table: vec![ProofEntry::default(); FEWEST_SLOTS],
            stored: 0,
            killers: Vec::new(),
            history: vec![0; Square::COUNT * Square::COUNT],
            stack: Vec::new(),
            scratch: Vec::new(),
        }
    }

    /// Whether the mover mates in at most `moves`.
    pub fn mates(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        match moves {
            0 => return Ok(false),
            1 => return Ok(position.mating_move_with(self.tables, &mut self.scratch).is_some()),
            _ if self.stop.load(Ordering::Relaxed) => return Err(Stopped),
            _ if position.has_lone_king(position.side_to_move()) || position.lacks_mating_material() => {
                return Ok(false);
            }
            _ => {}
        }
        let entry = self.probe(position.key());
        if moves <= entry.too_few || (1..=moves).contains(&entry.enough) {
            return Ok(moves > entry.too_few);
        }
        let first = self.stack.len();
        let mates = self.attack(position, moves);
        self.stack.truncate(first);
        self.store(if mates? { ProofEntry { enough: moves, ..entry } } else { ProofEntry { too_few: moves, ..entry } });
        mates
    }

    /// Whether the mover is mated now, or after at most `moves` more of the attacker's.
    pub fn is_lost(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        if self.killers.len() <= moves as usize {
            self.killers.resize(moves as usize + 1, [None; 2]);
        }
        let first = self.stack.len();
        let holds = self.defend(position, moves);
        self.stack.truncate(first);
        Ok(!holds?)
    }

    fn attack(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        let tables = self.tables;
        tables.cpu.run(
            #[inline(always)]
            || {
                let first = self.stack.len();
                self.push_checks_first(position);
                for index in first..self.stack.len() {
                    if self.is_lost(&position.after_with(tables, self.stack[index]), moves - 1)? {
                        return Ok(true);
                    }
                }
                Ok(false)
            },
        )
    }

    /// Whether some defence holds. Most often one that held a moment ago does, and no list of moves is made.
    fn defend(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        let tables = self.tables;
        tables.cpu.run(
            #[inline(always)]
            || {
                let killers = self.killers[moves as usize];
                for mv in killers.into_iter().flatten() {
                    if position.is_legal_with(tables, mv) && !self.mates(&position.after_with(tables, mv), moves)? {
                        return Ok(self.record_defence(position, mv, moves));
                    }
                }
                let first = self.stack.len();
                let checks = self.push_checks_first(position);
                for index in first..self.stack.len() {
                    if index >= first + checks {
                        self.bring_likeliest_defence_to(position, index);
                    }
                    let mv = self.stack[index];
                    if !killers.contains(&Some(mv)) && !self.mates(&position.after_with(tables, mv), moves)? {
                        return Ok(self.record_defence(position, mv, moves));
                    }
                }
                Ok(self.stack.len() == first && !position.in_check())
            },
        )
    }

    /// Lists the legal moves, and says how many are checks. Those leave few replies, so they are the quickest to try.
    #[inline(always)]
    fn push_checks_first(&mut self, position: &Position) -> usize {
        let first = self.stack.len();
        let checks = Checks::new(self.tables, position);
        let mut count = 0;
        position.generate(self.tables, TargetMasks::ALL, &mut self.stack);
        for index in first..self.stack.len() {
            if checks.given_by(self.stack[index]) {
                self.stack.swap(first + count, index);
                count += 1;
            }
        }
        count
    }

    fn bring_likeliest_defence_to(&mut self, position: &Position, index: usize) {
        let priority = |&other: &usize| {
            let mv = self.stack[other];
            (position.role_at(mv.to()).filter(|&role| role != Role::Pawn), self.history[route(mv)])
        };
        let likeliest = (index..self.stack.len()).max_by_key(priority).unwrap_or(index);
        self.stack.swap(index, likeliest);
    }

    #[inline(always)]
    fn record_defence(&mut self, position: &Position, mv: Move, moves: u32) -> bool {
        // An answer to a check is of no use against the other moves.
        if !position.in_check() {
            let killers = &mut self.killers[moves as usize];
            if killers[0] != Some(mv) {
                *killers = [Some(mv), killers[0]];
            }
            self.history[route(mv)] = self.history[route(mv)].saturating_add(1);
        }
        true
    }

    fn probe(&self, key: u64) -> ProofEntry {
        let entry = self.table[key as usize & (self.table.len() - 1)];
        if entry.key == key { entry } else { ProofEntry { key, ..ProofEntry::default() } }
    }

    fn store(&mut self, entry: ProofEntry) {
        self.stored += 1;
        if self.stored > self.table.len() / 2 && self.table.len() < MOST_SLOTS {
            // Each entry then stands in both of the slots that its key might pick.
            self.table.extend_from_within(..);
        }
        let slot = entry.key as usize & (self.table.len() - 1);
        self.table[slot] = entry;
    }
}

#[inline(always)]
fn route(mv: Move) -> usize {
    mv.from().index() * Square::COUNT + mv.to().index()
}
