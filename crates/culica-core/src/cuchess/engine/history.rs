//! The history heuristic: which quiet moves have caused cut-offs.

use crate::cuchess::{Move, Position};
use crate::geometry::Square;

const LIMIT: i32 = 8192;

/// A score for each side, start and end of a move.
pub(super) struct History(Vec<i16>);

impl Default for History {
    fn default() -> History {
        History(vec![0; 2 * Square::COUNT * Square::COUNT])
    }
}

impl History {
    /// Within [`LIMIT`] of 0.
    #[inline(always)]
    pub fn score(&self, position: &Position, mv: Move) -> i32 {
        self.0[index(position, mv)].into()
    }

    /// A score moves less the nearer it is to its limit.
    #[inline(always)]
    pub fn update(&mut self, position: &Position, mv: Move, bonus: i32) {
        let score = &mut self.0[index(position, mv)];
        *score += (bonus - i32::from(*score) * bonus.abs() / LIMIT) as i16;
    }
}

#[inline(always)]
fn index(position: &Position, mv: Move) -> usize {
    (position.side_to_move().index() * Square::COUNT + mv.from().index()) * Square::COUNT + mv.to().index()
}
