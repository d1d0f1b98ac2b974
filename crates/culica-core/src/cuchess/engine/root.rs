//! The top of the search: deeper and deeper, one line or several, until the budget is spent.

use std::sync::atomic::Ordering::Relaxed;

use super::alpha_beta::Window;
use super::picker::{Picker, Quiet, is_loud};
use super::search::Searcher;
use super::value::{INFINITE, MATE, is_decided};
use super::{Line, Report, Technique};
use crate::cuchess::{Move, Position};

struct Candidate {
    /// It opens with the move itself.
    line: Vec<Move>,
    value: i32,
}

impl Searcher<'_> {
    pub(super) fn run(&mut self, position: &Position, lines: usize, progress: &mut dyn FnMut(&Report)) -> Report {
        self.frames[0].key = position.key();
        self.frames[0].standing = self.standing(position);
        let mut candidates = self.candidates(position);
        let lines = lines.max(1).min(candidates.len());
        let (mut report, mut steady) = (self.report(&candidates[..lines], 0), 0);
        for depth in (1..=self.shared.budget.depth).take_while(|_| lines > 0) {
            for rank in 0..lines {
                if self.stopped {
                    break;
                }
                self.settle(position, &mut candidates[rank..], depth as i32);
            }
            if self.stopped {
                // The first move is only ever displaced by a better one, so half a search of one line still counts.
                if lines == 1 {
                    report = self.report(&candidates[..1], depth - 1);
                }
                break;
            }
            candidates[..lines].sort_by_key(|candidate| -candidate.value);
            steady = if report.best == Some(candidates[0].line[0]) { steady + 1 } else { 0 };
            report = self.report(&candidates[..lines], depth);
            progress(&report);
            if !self.is_helper && self.has_seen_enough(&candidates, lines, depth, steady) {
                break;
            }
        }
        Report { nodes: self.all_nodes(), elapsed: self.shared.budget.started.elapsed(), ..report }
    }

    fn candidates(&mut self, root: &Position) -> Vec<Candidate> {
        let (mut picker, mut candidates) = (Picker::new(self, None, Quiet::All), Vec::new());
        while let Some(mv) = picker.next(self, root, 0) {
            candidates.push(Candidate { line: vec![mv], value: self.evaluate(root) });
        }
        picker.finish(self);
        candidates.retain(|candidate| self.shared.among.is_empty() || self.shared.among.contains(&candidate.line[0]));
        candidates
    }

    fn has_seen_enough(&self, candidates: &[Candidate], lines: usize, depth: u32, steady: u32) -> bool {
        let budget = &self.shared.budget;
        let proved = |line: &Candidate| is_decided(line.value) && depth as i32 >= 2 * (MATE - line.value.abs()) + 2;
        let patience = if steady < 2 { 3 } else { 2 };
        candidates[..lines].iter().all(proved)
            || budget.is_timed() && candidates.len() == 1 && depth >= 4
            || budget.started.elapsed() * 2 / patience >= budget.enough
    }

    /// Brings the best of `candidates` to the front, with its exact value.
    fn settle(&mut self, root: &Position, candidates: &mut [Candidate], depth: i32) {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                let mut window = Window { alpha: -INFINITE, beta: INFINITE };
                for index in 0..candidates.len() {
                    let mv = candidates[index].line[0];
                    let mut child = root.clone();
                    self.play(&mut child, mv, 0);
                    let value = if index == 0 {
                        -self.search(&child, 1, depth - 1, window.flipped())
                    } else {
                        let forcing = is_loud(root, mv) || child.in_check();
                        let reduces = !forcing && self.uses(Technique::LateMoveReduction);
                        let reduction = if reduces { self.reduction(depth, index as i32) - 1 } else { 0 };
                        self.search_later_move(&child, 1, depth - 1, reduction.min(depth - 2).max(0), window)
                    };
                    if self.stopped {
                        break;
                    }
                    if value > window.alpha {
                        window.alpha = value;
                        self.extend_line(0, mv);
                        candidates[index] = Candidate { line: self.frames[0].line.clone(), value };
                        candidates[..=index].rotate_right(1);
                    }
                }
            },
        )
    }

    fn report(&self, best: &[Candidate], depth: u32) -> Report {
        let line = |best: &Candidate| Line { moves: best.line.clone(), score: self.weights.score(best.value) };
        Report {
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
