//! What a search learns about which quiet moves tend to be good.

use crate::cuchess::{Move, Position};
use crate::geometry::Square;

const LIMIT: i32 = 8192;

/// A merit for each side, start and end of a move.
pub(super) struct History(Vec<i16>);

impl Default for History {
    fn default() -> History {
        History(vec![0; 2 * Square::COUNT * Square::COUNT])
    }
}

impl History {
    /// Within [`LIMIT`] of 0.
    #[inline(always)]
    pub fn merit(&self, position: &Position, mv: Move) -> i32 {
        self.0[place(position, mv)].into()
    }

    /// A merit moves less the nearer it is to its limit.
    #[inline(always)]
    pub fn reward(&mut self, position: &Position, mv: Move, bonus: i32) {
        let merit = &mut self.0[place(position, mv)];
        *merit += (bonus - i32::from(*merit) * bonus.abs() / LIMIT) as i16;
    }
}

#[inline(always)]
fn place(position: &Position, mv: Move) -> usize {
    (position.side_to_move().index() * Square::COUNT + mv.from().index()) * Square::COUNT + mv.to().index()
}
