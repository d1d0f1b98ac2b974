//! Iterative deepening at the root, for one line or several, until the budget is spent.

use std::sync::atomic::Ordering::Relaxed;

use super::alpha_beta::Window;
use super::picker::{MovePicker, QuietMoves};
use super::search::Searcher;
use super::table::Bound;
use super::value::{INFINITE, MATE, is_decided};
use super::{PrincipalVariation, SearchReport, Technique};
use crate::cuchess::{Move, Position};

/// How far from the last depth's value the next is first looked for.
const ASPIRATION_MARGIN: i32 = 30;

struct RootMove {
    /// It opens with the move itself.
    line: Vec<Move>,
    value: i32,
}

impl Searcher<'_> {
    pub(super) fn run(
        &mut self,
        position: &Position,
        lines: usize,
        progress: &mut dyn FnMut(&SearchReport),
    ) -> SearchReport {
        self.frames[0].key = position.key();
        self.frames[0].static_eval = self.static_eval(position);
        let mut candidates = self.candidates(position);
        let lines = lines.max(1).min(candidates.len());
        let mut report = self.report(&candidates[..lines], 0);
        let mut stable_depths = 0;
        let deepest = if candidates.is_empty() { 0 } else { self.shared.budget.depth };
        for depth in 1..=deepest {
            for rank in 0..lines {
                if self.stopped {
                    break;
                }
                self.search_with_aspiration(position, &mut candidates[rank..], depth as i32);
            }
            if self.stopped {
                // The first move is only ever displaced by a better one, so half a search of one line still counts.
                if lines == 1 {
                    report = self.report(&candidates[..1], depth - 1);
                }
                break;
            }
            candidates[..lines].sort_by_key(|candidate| -candidate.value);
            stable_depths = if report.best == Some(candidates[0].line[0]) { stable_depths + 1 } else { 0 };
            report = self.report(&candidates[..lines], depth);
            progress(&report);
            if !self.is_helper && self.should_stop(&candidates, lines, depth, stable_depths) {
                break;
            }
        }
        SearchReport { nodes: self.all_nodes(), elapsed: self.shared.budget.started.elapsed(), ..report }
    }

    fn candidates(&mut self, root: &Position) -> Vec<RootMove> {
        let mut picker = MovePicker::new(&self.ordering, None, None, QuietMoves::All);
        let mut candidates = Vec::new();
        while let Some(mv) = picker.next(&mut self.ordering, root) {
            candidates.push(RootMove { line: vec![mv], value: self.evaluate(root) });
        }
        picker.finish(&mut self.ordering);
        candidates.retain(|candidate| self.shared.among.is_empty() || self.shared.among.contains(&candidate.line[0]));
        candidates
    }

    fn should_stop(&self, candidates: &[RootMove], lines: usize, depth: u32, stable_depths: u32) -> bool {
        let budget = &self.shared.budget;
        let proved = |line: &RootMove| is_decided(line.value) && depth as i32 >= 2 * (MATE - line.value.abs()) + 2;
        let time_factor = if stable_depths < 2 { 3 } else { 2 };
        candidates[..lines].iter().all(proved)
            || budget.is_timed() && candidates.len() == 1 && depth >= 4
            || budget.started.elapsed() * 2 / time_factor >= budget.soft_limit
    }

    /// Brings the best of `candidates` to the front, with its exact value. It looks near the last value first.
    fn search_with_aspiration(&mut self, root: &Position, candidates: &mut [RootMove], depth: i32) {
        let expected = candidates[0].value;
        let narrows = self.uses(Technique::Aspiration) && depth >= 4 && !is_decided(expected);
        let mut margin = ASPIRATION_MARGIN;
        let mut window =
            if narrows { Window { alpha: expected - margin, beta: expected + margin } } else { Window::FULL };
        loop {
            let value = self.search_root(root, candidates, depth, window);
            if self.stopped {
                return;
            }
            margin = if is_decided(value) || margin > 500 { 2 * INFINITE } else { 2 * margin };
            match window.bound(value) {
                Bound::Exact => return,
                Bound::Upper => window.alpha = (value - margin).max(-INFINITE),
                Bound::Lower => window.beta = (value + margin).min(INFINITE),
            }
        }
    }

    /// Brings each candidate that raises alpha to the front, and gives the best value.
    fn search_root(&mut self, root: &Position, candidates: &mut [RootMove], depth: i32, mut window: Window) -> i32 {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let mut best = -INFINITE;
                for index in 0..candidates.len() {
                    let mv = candidates[index].line[0];
                    let mut child = root.clone();
                    self.play(&mut child, mv, 0);

                    // A style's bonus lowers the value that the move must beat, and counts for nothing beside a mate.
                    let bonus = self.weakening.bonus(root, mv);
                    let alpha = if is_decided(window.alpha) { window.alpha } else { window.alpha - bonus };
                    let beta = if is_decided(window.beta) { window.beta } else { window.beta - bonus };
                    let lowered = Window { alpha, beta };
                    let value = if index == 0 {
                        -self.search(&child, 1, depth - 1, lowered.flipped())
                    } else {
                        let forcing = root.is_tactical(mv) || child.in_check();
                        let reduces = !forcing && self.uses(Technique::LateMoveReduction);
                        let reduction = if reduces { self.reduction(depth, index as i32) - 1 } else { 0 };
                        self.search_later_move(&child, 1, depth - 1, reduction.min(depth - 2).max(0), lowered)
                    };
                    let value = if is_decided(value) { value } else { value + bonus };
                    if self.stopped {
                        break;
                    }
                    best = best.max(value);
                    if value > window.alpha {
                        window.alpha = value;
                        self.extend_line(0, mv);
                        candidates[index] = RootMove { line: self.frames[0].line.clone(), value };
                        candidates[..=index].rotate_right(1);
                        if value >= window.beta {
                            break;
                        }
                    }
                }
                best
            },
        )
    }

    fn report(&self, best: &[RootMove], depth: u32) -> SearchReport {
        let line =
            |best: &RootMove| PrincipalVariation { moves: best.line.clone(), score: self.weights.score(best.value) };
        SearchReport {
            best: best.first().map(|best| best.line[0]),
            lines: best.iter().map(line).collect(),
            depth,
            nodes: self.all_nodes(),
            elapsed: self.shared.budget.started.elapsed(),
        }
    }

    fn all_nodes(&self) -> u64 {
        self.nodes + self.shared.helpers_nodes.load(Relaxed)
    }
}
