//! The principal variation search, with its pruning and reductions.

use super::Technique;
use super::picker::{Picker, Quiet, is_loud};
use super::search::Searcher;
use super::table::{Bound, Entry};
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
    /// Asks only whether the value is above `alpha`.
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
            _ if value >= self.beta => Bound::AtLeast,
            _ if value > self.alpha => Bound::Exact,
            _ => Bound::AtMost,
        }
    }
}

/// What is known of a node before its moves are tried.
#[derive(Clone, Copy)]
struct Outlook {
    ply: usize,
    depth: i32,
    standing: Option<i32>,
    /// The mover stands better than a move ago.
    improving: bool,
    remembered: Option<Move>,
}

/// The quiet moves that a cut-off counts against.
const BLAMED: usize = 24;

impl Searcher<'_> {
    #[inline(always)]
    pub(super) fn search(&mut self, position: &Position, ply: usize, depth: i32, window: Window) -> i32 {
        if depth <= 0 { self.quiesce(position, ply, window) } else { self.search_deep(position, ply, depth, window) }
    }

    /// The value of a move to its maker. It is first tried with `reduction` less depth and no room to be exact.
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
                if let Some(value) = self.verdict(position, ply) {
                    return value;
                }
                if window.alpha >= mate_at(ply + 1) || window.beta <= -mate_at(ply) {
                    return if window.alpha > 0 { window.alpha } else { window.beta };
                }
                // The entry is on its way from memory while the position is evaluated.
                self.table.prefetch(self.table_key(position));
                let standing = self.standing(position);
                let entry = self.table.probe(self.table_key(position), ply);
                let trusted = |entry: &Entry| entry.depth >= depth && entry.settles(window.beta);
                if let Some(entry) = entry.filter(|entry| !window.is_open() && trusted(entry)) {
                    return entry.value;
                }
                let outlook = self.outlook(position, ply, depth, standing, entry);
                if let Some(standing) = outlook.standing.filter(|_| !window.is_open() && !is_decided(window.beta)) {
                    let hope = entry.filter(|entry| entry.settles(standing)).map_or(standing, |entry| entry.value);
                    if let Some(value) = self.shortcut(position, &outlook, hope, window.beta) {
                        return value;
                    }
                }
                let (value, mv) = self.try_moves(position, &outlook, window);
                if !self.stopped {
                    let entry = Entry { mv, value, depth, bound: window.bound(value) };
                    self.table.store(self.table_key(position), ply, entry);
                }
                value
            },
        )
    }

    #[inline(always)]
    fn outlook(
        &mut self,
        position: &Position,
        ply: usize,
        depth: i32,
        standing: Option<i32>,
        entry: Option<Entry>,
    ) -> Outlook {
        self.frames[ply].standing = standing;
        self.frames[ply + 1].killer = None;
        let improving = ply >= 2 && standing > self.frames[ply - 2].standing;
        let remembered = match entry.and_then(|entry| entry.mv) {
            Some(mv) if position.is_legal_with(self.tables, mv) => Some(mv),
            _ => None,
        };
        Outlook { ply, depth, standing, improving, remembered }
    }

    /// A value for a node that stands so far from `beta` that its moves need no full search.
    #[inline(always)]
    fn shortcut(&mut self, position: &Position, outlook: &Outlook, hope: i32, beta: i32) -> Option<i32> {
        let Outlook { ply, depth, improving, .. } = *outlook;
        // With pawns alone, having to move may be the very trouble.
        let pieces = position.of_side(position.side_to_move()) & !position.role(Role::Pawn);
        if hope < beta || is_decided(hope) || !pieces.has_several() {
            return None;
        }
        if self.uses(Technique::ReverseFutility)
            && depth <= 6
            && hope - 90 * (depth - i32::from(improving)) - 20 >= beta
        {
            return Some((hope + beta) / 2);
        }
        if self.uses(Technique::NullMove) && depth >= 3 && !self.frames[ply].after_pass {
            let (passed, reduction) = (self.passed(position, ply), 4 + depth / 4 + ((hope - beta) / 250).min(2));
            let value = -self.search(&passed, ply + 1, depth - reduction, Window::above(-beta));
            if value >= beta || self.stopped {
                return Some(if is_decided(value) { beta } else { value });
            }
        }
        None
    }

    /// The node's value, and the move that reached it if that is above alpha.
    #[inline(always)]
    fn try_moves(&mut self, position: &Position, outlook: &Outlook, mut window: Window) -> (i32, Option<Move>) {
        let (Outlook { ply, depth, .. }, is_open) = (*outlook, window.is_open());
        let checks = Checks::new(self.tables, position);
        let mut picker = Picker::new(self, outlook.remembered, Quiet::All);
        let (mut best, mut best_move, mut tried, mut overlooked) = (-INFINITE, None, 0, false);
        let (mut failed, mut failures) = ([None; BLAMED], 0);
        let unpruned = if self.uses(Technique::SpareChecks) { Quiet::Checks } else { Quiet::None };
        while let Some(mv) = picker.next(self, position, ply) {
            let (loud, check) = (is_loud(position, mv), checks.given_by(mv));
            if self.flaws.overlooks_any() && (loud || check) && !position.in_check() && self.flaws.overlooks(mv) {
                overlooked = true;
                continue;
            }
            let spared = check && self.uses(Technique::SpareChecks);
            let mut reduction = self.reduction(depth, tried);
            // Nothing is pruned until some move escapes mate, so that a mate that is announced is one.
            if best > -DECIDED && !position.in_check() {
                if !loud && !spared && self.quiet_moves_are_futile(outlook.standing, depth - reduction, window.alpha) {
                    picker.narrow(self, &checks, unpruned);
                    continue;
                }
                let at_risk = depth <= 6 && (!loud || picker.gave_bad_capture()) && !(spared && depth > 1);
                let allowance = if loud { 120 * depth } else { 60 * (depth - reduction).max(1) };
                if at_risk && self.uses(Technique::ExchangePruning) && !self.exchange_wins(position, mv, -allowance) {
                    continue;
                }
            }
            let extended = check && self.uses(Technique::CheckExtension) && self.exchange_wins(position, mv, 0);
            let next_depth = depth - 1 + i32::from(extended);
            let mut child = position.clone();
            self.play(&mut child, mv, ply);
            let value = if tried == 0 {
                -self.search(&child, ply + 1, next_depth, window.flipped())
            } else {
                if loud && !picker.gave_bad_capture() || !self.uses(Technique::LateMoveReduction) {
                    reduction = 0;
                } else {
                    reduction += i32::from(!outlook.improving) - i32::from(is_open) - i32::from(spared);
                    reduction -= if loud { 1 } else { self.history.merit(position, mv) / 2500 };
                }
                self.search_later_move(&child, ply + 1, next_depth, reduction.min(next_depth - 1).max(0), window)
            };
            tried += 1;
            if self.stopped {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                (window.alpha, best_move) = (value, Some(mv));
                if is_open {
                    self.extend_line(ply, mv);
                }
                if value >= window.beta {
                    if !loud {
                        self.credit(position, outlook, mv, &failed[..failures]);
                    }
                    break;
                }
            }
            if !loud && failures < BLAMED {
                failed[failures] = Some(mv);
                failures += 1;
            }
        }
        picker.finish(self);
        match outlook.standing {
            _ if tried > 0 => (best, best_move),
            Some(standing) => (if overlooked { standing } else { 0 }, None),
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
    fn quiet_moves_are_futile(&self, standing: Option<i32>, reduced_depth: i32, alpha: i32) -> bool {
        let hopeless = |standing| standing + 80 + 110 * reduced_depth.max(0) <= alpha;
        self.uses(Technique::Futility) && reduced_depth <= 5 && standing.is_some_and(hopeless)
    }

    #[inline(always)]
    fn credit(&mut self, position: &Position, outlook: &Outlook, mv: Move, failed: &[Option<Move>]) {
        let (frame, bonus) = (&mut self.frames[outlook.ply], (200 * outlook.depth - 80).min(1500));
        frame.killer = Some(mv);
        self.history.reward(position, mv, bonus);
        for &other in failed.iter().flatten() {
            self.history.reward(position, other, -bonus);
        }
    }
}
