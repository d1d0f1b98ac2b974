//! The quiescence search: plays out the captures at the end of a line, so that only quiet positions are evaluated.

use super::alpha_beta::Window;
use super::picker::{MovePicker, QuietMoves};
use super::search::Searcher;
use super::value::{DECIDED, mate_at};
use crate::cuchess::Position;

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
                match self.static_eval(position) {
                    Some(static_eval) if static_eval >= window.beta => static_eval,
                    static_eval => self.try_captures(position, ply, static_eval, window),
                }
            },
        )
    }

    /// In check, quiet moves are tried too, until one shows that it is not mate.
    #[inline(always)]
    fn try_captures(&mut self, position: &Position, ply: usize, static_eval: Option<i32>, mut window: Window) -> i32 {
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
                if is_open {
                    self.extend_line(ply, mv);
                }
                if value >= window.beta {
                    break;
                }
            }
        }
        picker.finish(&mut self.ordering);
        best
    }
}
