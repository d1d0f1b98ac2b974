//! The principal variation search, with its pruning and reductions.

use super::Technique;
use super::picker::{MovePicker, QuietMoves};
use super::search::Searcher;
use super::table::{Bound, TableEntry};
use super::value::{DECIDED, INFINITE, is_decided, mate_at};
use crate::cuchess::checks::Checks;
use crate::cuchess::{Move, Position, Role};

/// The values between which a search must be exact.
#[derive(Clone, Copy)]
pub(super) struct Window {
    pub alpha: i32,
    pub beta: i32,
}

impl Window {
    pub const FULL: Window = Window { alpha: -INFINITE, beta: INFINITE };

    /// A null window, which asks only whether the value is above `alpha`.
    #[inline(always)]
    pub fn above(alpha: i32) -> Window {
        Window { alpha, beta: alpha + 1 }
    }

    #[inline(always)]
    pub fn is_open(self) -> bool {
        self.beta - self.alpha > 1
    }

    /// As the other side sees it.
    #[inline(always)]
    pub fn flipped(self) -> Window {
        Window { alpha: -self.beta, beta: -self.alpha }
    }

    #[inline(always)]
    pub fn bound(self, value: i32) -> Bound {
        match value {
            _ if value >= self.beta => Bound::Lower,
            _ if value > self.alpha => Bound::Exact,
            _ => Bound::Upper,
        }
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct NodeInfo {
    ply: usize,
    depth: i32,
    static_eval: Option<i32>,
    /// The mover stands better than a move ago.
    improving: bool,
    table_move: Option<Move>,
}

/// How many of the quiet moves tried before a cut-off get a history penalty.
const MOST_PENALISED: usize = 24;

impl Searcher<'_> {
    #[inline(always)]
    pub(super) fn search(&mut self, position: &Position, ply: usize, depth: i32, window: Window) -> i32 {
        if depth <= 0 { self.quiesce(position, ply, window) } else { self.search_deep(position, ply, depth, window) }
    }

    /// The value of a move to its maker. It is first tried with a null window and `reduction` less depth.
    #[inline(always)]
    pub(super) fn search_later_move(
        &mut self,
        child: &Position,
        ply: usize,
        depth: i32,
        reduction: i32,
        window: Window,
    ) -> i32 {
        let narrow = Window::above(window.alpha).flipped();
        let mut value = -self.search(child, ply, depth - reduction, narrow);
        if value > window.alpha && reduction > 0 {
            value = -self.search(child, ply, depth, narrow);
        }
        if value > window.alpha && window.is_open() {
            value = -self.search(child, ply, depth, window.flipped());
        }
        value
    }

    fn search_deep(&mut self, position: &Position, ply: usize, depth: i32, window: Window) -> i32 {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                if let Some(value) = self.known_value(position, ply) {
                    return value;
                }
                if window.alpha >= mate_at(ply + 1) || window.beta <= -mate_at(ply) {
                    return if window.alpha > 0 { window.alpha } else { window.beta };
                }
                // The evaluation hides the latency of this load.
                self.table.prefetch(self.table_key(position));
                let static_eval = self.static_eval(position);
                let entry = self.table.probe(self.table_key(position), ply);
                let trusted = |entry: &TableEntry| entry.depth >= depth && entry.is_decisive_at(window.beta);
                if let Some(entry) = entry.filter(|entry| !window.is_open() && trusted(entry)) {
                    return entry.value;
                }
                let mut node = self.node_info(position, ply, depth, static_eval, entry);
                if let Some(static_eval) = static_eval
                    && !window.is_open()
                    && !is_decided(window.beta)
                {
                    let estimate = entry
                        .filter(|entry| entry.is_decisive_at(static_eval))
                        .map_or(static_eval, |entry| entry.value);
                    if let Some(value) = self.prune_node(position, &node, estimate, window.beta) {
                        return value;
                    }
                }
                // With no move from the table, the search would be costly and badly ordered. A shorter one finds a move.
                if self.uses(Technique::InternalReduction) && depth >= 4 && node.table_move.is_none() {
                    node.depth -= 1;
                }
                let (value, mv) = self.try_moves(position, &node, window);
                if !self.stopped {
                    let entry = TableEntry { mv, value, depth: node.depth, bound: window.bound(value) };
                    self.table.store(self.table_key(position), ply, entry);
                }
                value
            },
        )
    }

    #[inline(always)]
    fn node_info(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        static_eval: Option<i32>,
        entry: Option<TableEntry>,
    ) -> NodeInfo {
        self.frames[ply].static_eval = static_eval;
        self.frames[ply + 1].killer = None;
        let improving = ply >= 2 && static_eval > self.frames[ply - 2].static_eval;
        let table_move = match entry.and_then(|entry| entry.mv) {
            Some(mv) if position.is_legal_with(self.tables, mv) => Some(mv),
            _ => None,
        };
        NodeInfo { ply, depth, static_eval, improving, table_move }
    }

    /// Reverse futility and null-move pruning: a value for a node so far above `beta` that its moves need no search.
    #[inline(always)]
    fn prune_node(&mut self, position: &Position, node: &NodeInfo, estimate: i32, beta: i32) -> Option<i32> {
        let NodeInfo { ply, depth, improving, .. } = *node;
        // With pawns alone, zugzwang is likely.
        let pieces = position.of_side(position.side_to_move()) & !position.role(Role::Pawn);
        if estimate < beta || is_decided(estimate) || !pieces.more_than_one() {
            return None;
        }
        if self.uses(Technique::ReverseFutility)
            && depth <= 6
            && estimate - 90 * (depth - i32::from(improving)) - 20 >= beta
        {
            return Some((estimate + beta) / 2);
        }
        if self.uses(Technique::NullMove) && depth >= 3 && !self.frames[ply].after_null_move {
            let null_move = self.null_move(position, ply);
            let reduction = 4 + depth / 4 + ((estimate - beta) / 250).min(2);
            let value = -self.search(&null_move, ply + 1, depth - reduction, Window::above(-beta));
            if value >= beta || self.stopped {
                return Some(if is_decided(value) { beta } else { value });
            }
        }
        None
    }

    /// The node's value, and the move that reached it if that is above alpha.
    #[inline(always)]
    fn try_moves(&mut self, position: &Position, node: &NodeInfo, mut window: Window) -> (i32, Option<Move>) {
        let NodeInfo { ply, depth, .. } = *node;
        let is_open = window.is_open();
        let checks = Checks::new(self.tables, position);
        let mut picker = MovePicker::new(&self.ordering, node.table_move, self.frames[ply].killer, QuietMoves::All);
        let mut best = -INFINITE;
        let mut best_move = None;
        let mut tried = 0;
        let mut overlooked = false;
        let mut failed = [None; MOST_PENALISED];
        let mut failures = 0;
        let unpruned = if self.uses(Technique::SpareChecks) { QuietMoves::Checks } else { QuietMoves::None };
        while let Some(mv) = picker.next(&mut self.ordering, position) {
            let tactical = position.is_tactical(mv);
            let check = checks.given_by(mv);
            if self.weakening.overlooks_any()
                && (tactical || check)
                && !position.in_check()
                && self.weakening.overlooks(mv)
            {
                overlooked = true;
                continue;
            }
            let spared = check && self.uses(Technique::SpareChecks);
            let mut reduction = self.reduction(depth, tried);
            // Nothing is pruned until some move escapes mate, so that a mate that is announced is one.
            if best > -DECIDED && !position.in_check() {
                if !tactical
                    && !spared
                    && self.quiet_moves_are_futile(node.static_eval, depth - reduction, window.alpha)
                {
                    picker.narrow(&mut self.ordering, &checks, unpruned);
                    continue;
                }
                let at_risk = depth <= 6 && (!tactical || picker.gave_bad_capture()) && !(spared && depth > 1);
                let allowance = if tactical { 120 * depth } else { 60 * (depth - reduction).max(1) };
                if at_risk
                    && self.uses(Technique::ExchangePruning)
                    && !self.ordering.see_at_least(position, mv, -allowance)
                {
                    continue;
                }
            }
            let extended = check && self.uses(Technique::CheckExtension) && self.ordering.see_at_least(position, mv, 0);
            let next_depth = depth - 1 + i32::from(extended);
            let mut child = position.clone();
            self.play(&mut child, mv, ply);
            let value = if tried == 0 {
                -self.search(&child, ply + 1, next_depth, window.flipped())
            } else {
                if tactical && !picker.gave_bad_capture() || !self.uses(Technique::LateMoveReduction) {
                    reduction = 0;
                } else {
                    reduction += i32::from(!node.improving) - i32::from(is_open) - i32::from(spared);
                    reduction -= if tactical { 1 } else { self.ordering.history.score(position, mv) / 2500 };
                }
                self.search_later_move(&child, ply + 1, next_depth, reduction.min(next_depth - 1).max(0), window)
            };
            tried += 1;
            if self.stopped {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                window.alpha = value;
                best_move = Some(mv);
                if is_open {
                    self.extend_line(ply, mv);
                }
                if value >= window.beta {
                    if !tactical {
                        self.record_cutoff(position, node, mv, &failed[..failures]);
                    }
                    break;
                }
            }
            if !tactical && failures < MOST_PENALISED {
                failed[failures] = Some(mv);
                failures += 1;
            }
        }
        picker.finish(&mut self.ordering);
        match node.static_eval {
            _ if tried > 0 => (best, best_move),
            Some(static_eval) => (if overlooked { static_eval } else { 0 }, None),
            None => (-mate_at(ply), None),
        }
    }

    /// How much less deep to look at a move that comes after `tried` others.
    #[inline(always)]
    pub(super) fn reduction(&self, depth: i32, tried: i32) -> i32 {
        // Four times the logarithm to base 2, with a straight line between the powers of two.
        let log = |number: i32| ((number as f32).to_bits() >> 21) as i32 - 4 * 127;
        if tried < 2 { 0 } else { (40 + log(depth) * log(tried)) / 72 }
    }

    #[inline(always)]
    fn quiet_moves_are_futile(&self, static_eval: Option<i32>, reduced_depth: i32, alpha: i32) -> bool {
        let hopeless = |static_eval| static_eval + 80 + 110 * reduced_depth.max(0) <= alpha;
        self.uses(Technique::Futility) && reduced_depth <= 5 && static_eval.is_some_and(hopeless)
    }

    #[inline(always)]
    fn record_cutoff(&mut self, position: &Position, node: &NodeInfo, mv: Move, failed: &[Option<Move>]) {
        let frame = &mut self.frames[node.ply];
        let bonus = (200 * node.depth - 80).min(1500);
        frame.killer = Some(mv);
        self.ordering.history.update(position, mv, bonus);
        for &other in failed.iter().flatten() {
            self.ordering.history.update(position, other, -bonus);
        }
    }
}
