//! Proves or refutes that a side mates in so many moves, by trying everything.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Stopped;
use crate::cuchess::checks::Checks;
use crate::cuchess::movegen::Wanted;
use crate::cuchess::tables::{Tables, tables};
use crate::cuchess::{Move, Position, Role};
use crate::geometry::Square;

const FEWEST_SLOTS: usize = 1 << 8;
const MOST_SLOTS: usize = 1 << 21;

/// What is known of a position with the attacker to move.
#[derive(Clone, Copy, Default)]
struct Known {
    key: u64,
    /// There is no mate in this many moves.
    too_few: u32,
    /// There is a mate in this many, unless it is 0.
    enough: u32,
}

pub(super) struct Prover<'a> {
    tables: &'static Tables,
    stop: &'a AtomicBool,
    known: Vec<Known>,
    stored: usize,
    /// By the moves that the attacker has left, the last two defences that held.
    saviours: Vec<[Option<Move>; 2]>,
    /// How often a move between two squares has held as a defence.
    held: Vec<u32>,
    /// Each level of the proof keeps its moves at the end.
    stack: Vec<Move>,
    scratch: Vec<Move>,
}

impl<'a> Prover<'a> {
    pub fn new(stop: &'a AtomicBool) -> Prover<'a> {
        Prover {
            tables: tables(),
            stop,
            known: vec![Known::default(); FEWEST_SLOTS],
            stored: 0,
            saviours: Vec::new(),
            held: vec![0; Square::COUNT * Square::COUNT],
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
        let known = self.recall(position.key());
        if moves <= known.too_few || (1..=moves).contains(&known.enough) {
            return Ok(moves > known.too_few);
        }
        let first = self.stack.len();
        let mates = self.attack(position, moves);
        self.stack.truncate(first);
        self.remember(if mates? { Known { enough: moves, ..known } } else { Known { too_few: moves, ..known } });
        mates
    }

    /// Whether the mover is mated now, or after at most `moves` more of the attacker's.
    pub fn is_lost(&mut self, position: &Position, moves: u32) -> Result<bool, Stopped> {
        if self.saviours.len() <= moves as usize {
            self.saviours.resize(moves as usize + 1, [None; 2]);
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
                let saviours = self.saviours[moves as usize];
                for mv in saviours.into_iter().flatten() {
                    if position.is_legal_with(tables, mv) && !self.mates(&position.after_with(tables, mv), moves)? {
                        return Ok(self.credit(position, mv, moves));
                    }
                }
                let first = self.stack.len();
                let checks = self.push_checks_first(position);
                for index in first..self.stack.len() {
                    if index >= first + checks {
                        self.bring_likeliest_defence_to(position, index);
                    }
                    let mv = self.stack[index];
                    if !saviours.contains(&Some(mv)) && !self.mates(&position.after_with(tables, mv), moves)? {
                        return Ok(self.credit(position, mv, moves));
                    }
                }
                Ok(self.stack.len() == first && !position.in_check())
            },
        )
    }

    /// Lists the legal moves, and says how many are checks. Those leave few replies, so they are the quickest to try.
    #[inline(always)]
    fn push_checks_first(&mut self, position: &Position) -> usize {
        let (first, checks, mut count) = (self.stack.len(), Checks::new(self.tables, position), 0);
        position.generate(self.tables, Wanted::ALL, &mut self.stack);
        for index in first..self.stack.len() {
            if checks.given_by(self.stack[index]) {
                self.stack.swap(first + count, index);
                count += 1;
            }
        }
        count
    }

    fn bring_likeliest_defence_to(&mut self, position: &Position, index: usize) {
        let promise = |&other: &usize| {
            let mv = self.stack[other];
            (position.role_at(mv.to()).filter(|&role| role != Role::Pawn), self.held[route(mv)])
        };
        let likeliest = (index..self.stack.len()).max_by_key(promise).unwrap_or(index);
        self.stack.swap(index, likeliest);
    }

    #[inline(always)]
    fn credit(&mut self, position: &Position, mv: Move, moves: u32) -> bool {
        // An answer to a check is of no use against the other moves.
        if !position.in_check() {
            let saviours = &mut self.saviours[moves as usize];
            if saviours[0] != Some(mv) {
                *saviours = [Some(mv), saviours[0]];
            }
            self.held[route(mv)] = self.held[route(mv)].saturating_add(1);
        }
        true
    }

    fn recall(&self, key: u64) -> Known {
        let known = self.known[key as usize & (self.known.len() - 1)];
        if known.key == key { known } else { Known { key, ..Known::default() } }
    }

    fn remember(&mut self, known: Known) {
        self.stored += 1;
        if self.stored > self.known.len() / 2 && self.known.len() < MOST_SLOTS {
            // Each entry then stands in both of the slots that its key might pick.
            self.known.extend_from_within(..);
        }
        let slot = known.key as usize & (self.known.len() - 1);
        self.known[slot] = known;
    }
}

#[inline(always)]
fn route(mv: Move) -> usize {
    mv.from().index() * Square::COUNT + mv.to().index()
}
