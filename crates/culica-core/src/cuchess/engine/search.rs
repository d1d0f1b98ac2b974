//! One thread's search: its state, and what every kind of node needs.

use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use super::budget::Budget;
use super::evaluator::Evaluator;
use super::history::History;
use super::levels::Weakening;
use super::network::Network;
use super::picker::MoveOrdering;
use super::table::TranspositionTable;
use super::value::{MAX_PLY, mate_at};
use super::{Technique, Techniques, Weights, tablebase};
use crate::cuchess::position::FIFTY_MOVES;
use crate::cuchess::tablebase::Tablebases;
use crate::cuchess::tables::{AttackTables, tables};
use crate::cuchess::{Move, Position, Role};

/// The nodes between checks of the clock and the stop flag: a small fraction of a millisecond.
const NODES_BETWEEN_CHECKS: u64 = 256;

/// What the threads of a search have in common.
pub(super) struct SharedSearch<'a> {
    pub weights: &'a Weights,
    pub network: &'a Network,
    pub table: &'a TranspositionTable,
    pub tablebases: Option<&'a Tablebases>,
    pub budget: Budget,
    pub weakening: Weakening,
    pub techniques: Techniques,
    /// The legal moves to choose among; none for all.
    pub among: Vec<Move>,
    /// The positions that have stood twice in the game, and so would draw.
    pub repeated_keys: Vec<u64>,
    pub stop: &'a AtomicBool,
    /// The main thread has its answer.
    pub finished: AtomicBool,
    pub helpers_nodes: AtomicU64,
}

/// What a thread keeps from one search to the next.
#[derive(Default)]
pub(super) struct ThreadMemory {
    history: History,
    evaluator: Evaluator,
}

/// What is kept for each half-move of the line being searched.
#[derive(Clone, Default)]
pub(super) struct StackFrame {
    pub key: u64,
    /// The half-moves of the line since one that cannot be taken back.
    pub reversible: usize,
    pub after_null_move: bool,
    /// The evaluation, unless the mover is in check.
    pub static_eval: Option<i32>,
    /// The quiet move that last caused a cut-off at this ply.
    pub killer: Option<Move>,
    /// The principal variation from here.
    pub line: Vec<Move>,
}

/// The state of one search thread.
pub(super) struct Searcher<'a> {
    pub shared: &'a SharedSearch<'a>,
    pub tables: &'static AttackTables,
    pub weights: &'a Weights,
    pub table: &'a TranspositionTable,
    pub weakening: Weakening,
    pub techniques: Techniques,
    pub ordering: MoveOrdering<'a>,
    network: Option<&'a Network>,
    evaluator: &'a mut Evaluator,
    pub frames: Box<[StackFrame; MAX_PLY + 2]>,

    pub nodes: u64,
    pub is_helper: bool,
    /// Once this is set, the values that come back mean nothing.
    pub stopped: bool,
}

impl<'a> Searcher<'a> {
    pub fn new(shared: &'a SharedSearch<'a>, memory: &'a mut ThreadMemory, is_helper: bool) -> Searcher<'a> {
        let values = shared.weights.piece_values();
        Searcher {
            shared,
            tables: tables(),
            weights: shared.weights,
            table: shared.table,
            weakening: shared.weakening,
            techniques: shared.techniques,
            ordering: MoveOrdering::new(
                tables(),
                values,
                &mut memory.history,
                shared.techniques.has(Technique::SpareChecks),
            ),
            network: shared.techniques.has(Technique::Network).then_some(shared.network),
            evaluator: &mut memory.evaluator,
            frames: Box::new(std::array::from_fn(|_| StackFrame::default())),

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
        // Values with the network and without it are kept apart, like those of a weakened search.
        position.key() ^ self.weakening.salt ^ u64::from(self.network.is_some())
    }

    /// Plays a move of the position at `ply` in `child`, a copy of it. That, or a null move, counts as a node.
    pub fn play(&mut self, child: &mut Position, mv: Move, ply: usize) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let irreversible = child.is_tactical(mv) || child.role_at(mv.from()) == Some(Role::Pawn);
                let reversible = if irreversible { 0 } else { self.frames[ply].reversible + 1 };
                child.make_move(self.tables, mv);
                self.enter(child, ply + 1, reversible, false);
            },
        );
    }

    #[inline(always)]
    pub fn null_move(&mut self, position: &Position, ply: usize) -> Position {
        let mut next = position.clone();
        next.make_null_move(self.tables);
        self.enter(&next, ply + 1, 0, true);
        next
    }

    #[inline(always)]
    fn enter(&mut self, position: &Position, ply: usize, reversible: usize, after_null_move: bool) {
        let frame = &mut self.frames[ply];
        frame.key = position.key();
        frame.reversible = reversible;
        frame.after_null_move = after_null_move;
        frame.line.clear();
        self.nodes += 1;
        if self.nodes.is_multiple_of(NODES_BETWEEN_CHECKS) || self.nodes >= self.shared.budget.nodes {
            self.check_limits();
        }
    }

    #[cold]
    fn check_limits(&mut self) {
        let SharedSearch { budget, stop, finished, helpers_nodes, .. } = self.shared;
        if self.is_helper {
            helpers_nodes.fetch_add(NODES_BETWEEN_CHECKS, Relaxed);
        }
        self.stopped |= self.nodes >= budget.nodes
            || stop.load(Relaxed)
            || finished.load(Relaxed)
            || budget.is_timed() && budget.started.elapsed() >= budget.hard_limit;
    }

    /// The static evaluation; none in check, where the mover cannot stand pat.
    #[inline(always)]
    pub fn static_eval(&mut self, position: &Position) -> Option<i32> {
        if position.in_check() { None } else { Some(self.evaluate(position)) }
    }

    #[inline(always)]
    pub fn evaluate(&mut self, position: &Position) -> i32 {
        let value = self.evaluator.evaluate(self.tables, self.weights, self.network, position);
        // An advantage is worth less as the fifty moves run out.
        let fading = 2 * FIFTY_MOVES as i32;
        value * (fading - position.fifty_count().min(FIFTY_MOVES) as i32) / fading + self.weakening.noise_in(position)
    }

    /// The value of a node that needs no search: a draw, a known ending, or the end of the longest line.
    #[inline(always)]
    pub fn known_value(&self, position: &Position, ply: usize) -> Option<i32> {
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
            if !self.weakening.basic_search
                && let Some(value) = tablebase::probe(position, ply)
            {
                return Some(value);
            }
        }
        tablebase::probe_built(self.shared.tablebases, position, ply).or((ply >= MAX_PLY).then_some(0))
    }

    /// One return to a position of the line counts as a draw, since the same moves could be played again.
    #[inline(always)]
    fn repeats(&self, ply: usize) -> bool {
        let StackFrame { key, reversible, .. } = self.frames[ply];
        (2..=reversible / 2).any(|moves| self.frames[ply - 2 * moves].key == key)
            || reversible == ply && self.shared.repeated_keys.contains(&key)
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
