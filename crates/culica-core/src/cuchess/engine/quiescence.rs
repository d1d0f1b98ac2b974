//! Plays out the captures at the end of a line, so that only quiet positions are judged.

use super::alpha_beta::Window;
use super::picker::{Picker, Quiet, is_loud};
use super::search::Searcher;
use super::value::{DECIDED, mate_at};
use crate::cuchess::Position;

/// A capture is not tried if it would fall short of alpha by more than this.
const HOPE: i32 = 250;

impl Searcher<'_> {
    pub(super) fn quiesce(&mut self, position: &Position, ply: usize, window: Window) -> i32 {
        self.tables.cpu.run(
            #[inline(always)]
            || {
                if let Some(value) = self.verdict(position, ply) {
                    return value;
                }
                match self.standing(position) {
                    Some(standing) if standing >= window.beta => standing,
                    standing => self.try_captures(position, ply, standing, window),
                }
            },
        )
    }

    /// In check, quiet moves are tried too, until one shows that it is not mate.
    #[inline(always)]
    fn try_captures(&mut self, position: &Position, ply: usize, standing: Option<i32>, mut window: Window) -> i32 {
        let (mut best, is_open) = (standing.unwrap_or(-mate_at(ply)), window.is_open());
        window.alpha = window.alpha.max(best);
        let mut picker = Picker::new(self, None, if standing.is_some() { Quiet::None } else { Quiet::All });
        while let Some(mv) = picker.next(self, position, ply) {
            if best > -DECIDED && (picker.gave_bad_capture() || !is_loud(position, mv)) {
                break;
            }
            if let Some(standing) = standing
                && (standing + position.spoils(self.weights.worth(), mv) + HOPE <= window.alpha
                    || self.flaws.overlooks_any() && self.flaws.overlooks(mv))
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
        picker.finish(self);
        best
    }
}
