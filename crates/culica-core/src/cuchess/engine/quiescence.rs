//! The quiescence search: plays out the captures at the end of a line, so that only quiet positions are evaluated.

use super::Technique;
use super::alpha_beta::Window;
use super::picker::{MovePicker, QuietMoves};
use super::search::Searcher;
use super::table::{Bound, TableEntry};
use super::value::{DECIDED, is_decided, mate_at};
use crate::cuchess::{Move, Position};

/// A capture is not tried if it would fall short of alpha by more than this.
const DELTA_MARGIN: i32 = 250;

impl Searcher<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, ply: usize, window: Window) -> i32 {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                if let Some(value) = self.known_value(position, ply) {
                    return value;
                }
                let uses_table = self.uses(Technique::QuiescenceTable);
                if uses_table {
                    self.table.prefetch(self.table_key(position));
                }
                let mut static_eval = self.static_eval(position);
                if uses_table && let Some(entry) = self.table.probe(self.table_key(position), ply) {
                    if !window.is_open() && entry.is_decisive_at(window.beta) {
                        return entry.value;
                    }
                    if !is_decided(entry.value) && static_eval.is_some_and(|value| entry.is_decisive_at(value)) {
                        static_eval = Some(entry.value);
                    }
                }
                if let Some(static_eval) = static_eval
                    && static_eval >= window.beta
                {
                    return static_eval;
                }
                let (value, mv) = self.try_captures(position, ply, static_eval, window);
                if uses_table && !self.stopped {
                    let bound = if value >= window.beta { Bound::Lower } else { Bound::Upper };
                    self.table.store(self.table_key(position), ply, TableEntry { mv, value, depth: 0, bound });
                }
                value
            },
        )
    }

    /// The value, and the move that reached it if that is above alpha.
    /// In check, quiet moves are tried too, until one shows that it is not mate.
    #[inline(always)]
    fn try_captures(
        &mut self,
        position: &Position,
        ply: usize,
        static_eval: Option<i32>,
        mut window: Window,
    ) -> (i32, Option<Move>) {
        let mut best_move = None;
        let mut best = static_eval.unwrap_or(-mate_at(ply));
        let is_open = window.is_open();
        window.alpha = window.alpha.max(best);
        let quiet = if static_eval.is_some() { QuietMoves::None } else { QuietMoves::All };
        let mut picker = MovePicker::new(&self.ordering, None, self.frames[ply].killer, quiet);
        while let Some(mv) = picker.next(&mut self.ordering, position) {
            if best > -DECIDED && (picker.gave_bad_capture() || !position.is_tactical(mv)) {
                break;
            }
            if let Some(static_eval) = static_eval
                && (static_eval + position.material_gain(self.weights.piece_values(), mv) + DELTA_MARGIN
                    <= window.alpha
                    || self.weakening.overlooks_any() && self.weakening.overlooks(mv))
            {
                continue;
            }
            let mut child = position.clone();
            self.play(&mut child, mv, ply);
            let value = -self.quiesce(&child, ply + 1, window.flipped());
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
                    break;
                }
            }
        }
        picker.finish(&mut self.ordering);
        (best, best_move)
    }
}
