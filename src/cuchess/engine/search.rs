//! One thread's search: its state, and what every kind of node needs.

use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use super::budget::Budget;
use super::history::{Arrival, History};
use super::levels::Flaws;
use super::network::Sums;
use super::picker::{Ranked, is_loud};
use super::table::Table;
use super::value::{MAX_PLY, mate_at};
use super::{Network, Technique, Techniques, endings};
use crate::cuchess::position::FIFTY_MOVES;
use crate::cuchess::tables::{Tables, tables};
use crate::cuchess::{Move, Position, Role};

/// The nodes between looks at the clock and the stop flag: a small fraction of a millisecond.
const STRIDE: u64 = 256;

/// What the threads of a search have in common.
pub(super) struct Shared<'a> {
    pub network: &'a Network,
    pub table: &'a Table,
    pub budget: Budget,
    pub flaws: Flaws,
    pub techniques: Techniques,
    /// The positions that have stood twice in the game, and so would draw.
    pub stood_twice: Vec<u64>,
    pub stop: &'a AtomicBool,
    /// The main thread has its answer.
    pub finished: AtomicBool,
    pub helpers_nodes: AtomicU64,
}

#[derive(Clone)]
pub(super) struct Node {
    pub position: Position,
    pub sums: Sums,
}

/// What is kept for each half-move of the line being searched.
#[derive(Clone, Default)]
pub(super) struct Frame {
    pub key: u64,
    /// The half-moves of the line since one that cannot be taken back.
    pub reversible: usize,
    /// The move that led here.
    pub last: Arrival,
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
    pub network: &'a Network,
    pub table: &'a Table,
    pub flaws: Flaws,
    pub techniques: Techniques,
    pub history: &'a mut History,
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
    pub fn new(shared: &'a Shared<'a>, history: &'a mut History, is_helper: bool) -> Searcher<'a> {
        Searcher {
            shared,
            tables: tables(),
            network: shared.network,
            table: shared.table,
            flaws: shared.flaws,
            techniques: shared.techniques,
            history,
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

    /// Plays a move of the node at `ply` in `child`, a copy of it. That, or a pass, is what counts as a node.
    pub fn play(&mut self, node: &Node, mv: Move, ply: usize, child: &mut Node) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let before = &node.position;
                self.table.prefetch(before.likely_key_after(self.tables, mv) ^ self.flaws.salt);
                child.position.play(self.tables, mv);
                let for_good = is_loud(before, mv) || before.role_at(mv.from()) == Some(Role::Pawn);
                let reversible = if for_good { 0 } else { self.frames[ply].reversible + 1 };
                let last = if self.uses(Technique::FollowUps) { Arrival::of(before, mv) } else { Arrival::default() };
                self.network.advance(&mut child.sums, before, mv, &child.position);
                self.enter(&child.position, ply + 1, reversible, Some(last));
            },
        );
    }

    #[inline(always)]
    pub fn passed(&mut self, node: &Node, ply: usize) -> Node {
        let mut next = node.clone();
        next.position.pass(self.tables);
        self.enter(&next.position, ply + 1, 0, None);
        next
    }

    #[inline(always)]
    fn enter(&mut self, position: &Position, ply: usize, reversible: usize, last: Option<Arrival>) {
        let frame = &mut self.frames[ply];
        (frame.key, frame.reversible) = (position.key(), reversible);
        (frame.last, frame.after_pass) = (last.unwrap_or_default(), last.is_none());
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

    #[inline(always)]
    pub fn evaluate(&self, node: &Node) -> i32 {
        let position = &node.position;
        let value = self.network.evaluate(&node.sums, position.side_to_move());
        // An advantage is worth less as the fifty moves run out.
        let fading = 2 * FIFTY_MOVES as i32;
        value * (fading - position.fifty_count().min(FIFTY_MOVES) as i32) / fading + self.flaws.misjudgement(position)
    }

    /// The value of a node that needs no search: a draw, a known ending, or the end of the longest line.
    #[inline(always)]
    pub fn verdict(&self, node: &Node, ply: usize) -> Option<i32> {
        let position = &node.position;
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
