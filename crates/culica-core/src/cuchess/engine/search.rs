//! One thread's search: its state, and what every kind of node needs.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::budget::Budget;
use super::history::History;
use super::levels::Flaws;
use super::picker::{Ranked, is_loud};
use super::table::{Evaluations, Table};
use super::value::{MAX_PLY, mate_at};
use super::{Technique, Techniques, Weights, endings};
use crate::cuchess::position::FIFTY_MOVES;
use crate::cuchess::tables::{Tables, tables};
use crate::cuchess::{Move, Position, Role};

/// The nodes between looks at the clock and the stop flag: a small fraction of a millisecond.
const STRIDE: u64 = 256;

/// What the threads of a search have in common.
pub(super) struct Shared<'a> {
    pub weights: &'a Weights,
    pub table: &'a Table,
    pub budget: Budget,
    pub flaws: Flaws,
    pub techniques: Techniques,
    /// The legal moves to choose among; none for all.
    pub among: Vec<Move>,
    /// The positions that have stood twice in the game, and so would draw.
    pub stood_twice: Vec<u64>,
    pub stop: &'a AtomicBool,
    /// The main thread has its answer.
    pub finished: AtomicBool,
    pub helpers_nodes: AtomicU64,
}

/// What a thread keeps from one search to the next.
#[derive(Default)]
pub(super) struct Memory {
    history: History,
    evaluations: Evaluations,
}

/// What is kept for each half-move of the line being searched.
#[derive(Clone, Default)]
pub(super) struct Frame {
    pub key: u64,
    /// The half-moves of the line since one that cannot be taken back.
    pub reversible: usize,
    pub after_pass: bool,
    /// The evaluation, unless the mover is in check.
    pub standing: Option<i32>,
    /// The quiet move that last cut the search short at this distance from the root.
    pub killer: Option<Move>,
    /// The best play from here.
    pub line: Vec<Move>,
}

pub(super) struct Searcher<'a> {
    pub shared: &'a Shared<'a>,
    pub tables: &'static Tables,
    pub weights: &'a Weights,
    pub table: &'a Table,
    pub flaws: Flaws,
    pub techniques: Techniques,
    pub history: &'a mut History,
    evaluations: &'a mut Evaluations,
    pub frames: Box<[Frame; MAX_PLY + 2]>,
    /// The moves of every node on the line.
    pub listed: Vec<Ranked>,
    pub scratch: Vec<Move>,
    pub nodes: u64,
    pub is_helper: bool,
    /// Once this is set, the values that come back mean nothing.
    pub stopped: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(shared: &'a Shared<'a>, memory: &'a mut Memory, is_helper: bool) -> Searcher<'a> {
        Searcher {
            shared,
            tables: tables(),
            weights: shared.weights,
            table: shared.table,
            flaws: shared.flaws,
            techniques: shared.techniques,
            history: &mut memory.history,
            evaluations: &mut memory.evaluations,
            frames: Box::new(std::array::from_fn(|_| Frame::default())),
            listed: Vec::with_capacity(1024),
            scratch: Vec::new(),
            nodes: 0,
            is_helper,
            stopped: false,
        }
    }

    #[inline(always)]
    pub fn uses(&self, technique: Technique) -> bool {
        self.techniques.has(technique)
    }

    #[inline(always)]
    pub fn table_key(&self, position: &Position) -> u64 {
        position.key() ^ self.flaws.salt
    }

    /// Plays a move of the position at `ply` in `child`, a copy of it. That, or a pass, is what counts as a node.
    pub fn play(&mut self, child: &mut Position, mv: Move, ply: usize) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let for_good = is_loud(child, mv) || child.role_at(mv.from()) == Some(Role::Pawn);
                let reversible = if for_good { 0 } else { self.frames[ply].reversible + 1 };
                child.play(self.tables, mv);
                self.enter(child, ply + 1, reversible, false);
            },
        );
    }

    #[inline(always)]
    pub fn passed(&mut self, position: &Position, ply: usize) -> Position {
        let mut next = position.clone();
        next.pass(self.tables);
        self.enter(&next, ply + 1, 0, true);
        next
    }

    #[inline(always)]
    fn enter(&mut self, position: &Position, ply: usize, reversible: usize, after_pass: bool) {
        let frame = &mut self.frames[ply];
        (frame.key, frame.reversible, frame.after_pass) = (position.key(), reversible, after_pass);
        frame.line.clear();
        self.nodes += 1;
        if self.nodes.is_multiple_of(STRIDE) || self.nodes >= self.shared.budget.nodes {
            self.look_up();
        }
    }

    #[cold]
    fn look_up(&mut self) {
        let Shared { budget, stop, finished, helpers_nodes, .. } = self.shared;
        if self.is_helper {
            helpers_nodes.fetch_add(STRIDE, Relaxed);
        }
        self.stopped |= self.nodes >= budget.nodes
            || stop.load(Relaxed)
            || finished.load(Relaxed)
            || budget.is_timed() && budget.started.elapsed() >= budget.at_most;
    }

    /// The evaluation, unless the mover is in check and so cannot stand still.
    #[inline(always)]
    pub fn standing(&mut self, position: &Position) -> Option<i32> {
        if position.in_check() { None } else { Some(self.evaluate(position)) }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let value = self.evaluations.recall(position.key(), || self.weights.evaluate(self.tables, position));
        // An advantage is worth less as the fifty moves run out.
        let fading = 2 * FIFTY_MOVES as i32;
        value * (fading - position.fifty_count().min(FIFTY_MOVES) as i32) / fading + self.flaws.misjudgement(position)
    }

    /// The value of a node that needs no search: a draw, a known ending, or the end of the longest line.
    #[inline(always)]
    pub fn verdict(&self, position: &Position, ply: usize) -> Option<i32> {
        if self.stopped || self.repeats(ply) {
            return Some(0);
        }
        if position.fifty_count() >= FIFTY_MOVES {
            return Some(if position.in_check() && position.count_moves() == 0 { -mate_at(ply) } else { 0 });
        }
        if position.occupied().len() <= 3 {
            if position.lacks_mating_material() {
                return Some(0);
            }
            if !self.flaws.unschooled
                && let Some(value) = endings::probe(position, ply)
            {
                return Some(value);
            }
        }
        (ply >= MAX_PLY).then_some(0)
    }

    /// One return to a position of the line counts as a draw, since the same moves could be played again.
    #[inline(always)]
    fn repeats(&self, ply: usize) -> bool {
        let Frame { key, reversible, .. } = self.frames[ply];
        (2..=reversible / 2).any(|moves| self.frames[ply - 2 * moves].key == key)
            || reversible == ply && self.shared.stood_twice.contains(&key)
    }

    /// Makes `mv` and the best play after it the line at `ply`.
    #[inline(always)]
    pub fn extend_line(&mut self, ply: usize, mv: Move) {
        if let [this, next, ..] = &mut self.frames[ply..] {
            this.line.clear();
            this.line.push(mv);
            this.line.extend_from_slice(&next.line);
        }
    }
}
