//! Plays out the captures and checks at the end of a line, so that only quiet positions are judged.

use super::Technique;
use super::alpha_beta::Window;
use super::picker::{Picker, Quiet, is_loud};
use super::search::{Node, Searcher};
use super::table::Entry;
use super::value::{DECIDED, mate_at};

/// A capture is not tried if it would fall short of alpha by more than this.
const HOPE: i32 = 250;

impl Searcher<'_> {
    /// `beyond` counts the half-moves since the main search ended.
    pub(super) fn quiesce(&mut self, node: &Node, ply: usize, beyond: u32, window: Window) -> i32 {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                if let Some(value) = self.verdict(node, ply) {
                    return value;
                }
                let (position, key) = (&node.position, self.table_key(&node.position));
                let standing = if position.in_check() { None } else { Some(self.evaluate(node)) };
                if let Some(standing) = standing.filter(|&standing| standing >= window.beta) {
                    return standing;
                }
                if let Some(entry) =
                    self.table.probe(key, ply).filter(|entry| !window.is_open() && entry.settles(window.beta))
                {
                    return entry.value;
                }
                if standing.is_some() && self.uses(Technique::MateProbe) {
                    let mate = position.mating_move_with(self.tables, &mut self.scratch);
                    if let Some(mv) = mate.filter(|&mv| !self.flaws.overlooks(mv)) {
                        self.frames[ply + 1].line.clear();
                        self.extend_line(ply, mv);
                        return mate_at(ply + 1);
                    }
                }
                let entry = self.try_forcing_moves(node, ply, beyond, standing, window);
                if !self.stopped {
                    self.table.store(key, ply, entry);
                }
                entry.value
            },
        )
    }

    #[inline(always)]
    fn try_forcing_moves(
        &mut self,
        node: &Node,
        ply: usize,
        beyond: u32,
        standing: Option<i32>,
        given: Window,
    ) -> Entry {
        let position = &node.position;
        let (mut best, mut best_move) = (standing.unwrap_or(-mate_at(ply)), None);
        let mut window = Window { alpha: given.alpha.max(best), ..given };
        let quiet = match standing {
            None => Quiet::All,
            Some(_) if beyond == 0 && self.uses(Technique::QuietChecks) => Quiet::Checks,
            Some(_) => Quiet::None,
        };
        let mut picker = Picker::new(self, None, quiet);
        while let Some(mv) = picker.next(self, position, ply) {
            let loud = is_loud(position, mv);
            if best > -DECIDED && (picker.gave_bad_capture() || standing.is_none() && !loud) {
                break;
            }
            if let Some(standing) = standing {
                let hopeless = if loud {
                    standing + position.spoils(self.network.worth(), mv) + HOPE <= window.alpha
                } else {
                    !self.exchange_wins(position, mv, 0)
                };
                if hopeless || self.flaws.overlooks_any() && self.flaws.overlooks(mv) {
                    continue;
                }
            }
            let mut child = node.clone();
            self.play(node, mv, ply, &mut child);
            let value = -self.quiesce(&child, ply + 1, beyond + 1, window.flipped());
            if self.stopped {
                break;
            }
            best = best.max(value);
            if value > window.alpha {
                (window.alpha, best_move) = (value, Some(mv));
                if given.is_open() {
                    self.extend_line(ply, mv);
                }
                if value >= window.beta {
                    break;
                }
            }
        }
        picker.finish(self);
        Entry { mv: best_move, value: best, depth: 0, bound: given.bound(best) }
    }
}
