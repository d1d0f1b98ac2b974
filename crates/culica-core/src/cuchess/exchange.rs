//! Piece values, and static exchange evaluation.

use super::tables::AttackTables;
use super::{Move, Position, Role, SquareSet};

/// The value of each role. A king, which is never taken, has the value 0.
#[doc(hidden)]
pub type PieceValues = [i32; 6];

/// The values of ordinary chess, for what must not change when the engine learns.
#[doc(hidden)]
pub const CHESS_VALUES: PieceValues = [100, 300, 300, 500, 900, 0];

impl Position {
    /// What a move wins at once, by capture and promotion.
    #[inline(always)]
    #[doc(hidden)]
    pub fn material_gain(&self, values: &PieceValues, mv: Move) -> i32 {
        self.role_at(self.victim_square(mv)).map_or(0, |role| values[role.index()])
            + mv.promotion().map_or(0, |role| values[role.index()] - values[Role::Pawn.index()])
    }

    /// Static exchange evaluation: whether a move wins at least `least` when each side goes on taking on its square
    /// only while that pays. Pins are ignored.
    #[inline(always)]
    pub(super) fn see_at_least(&self, tables: &AttackTables, values: &PieceValues, mv: Move, least: i32) -> bool {
        let mut surplus = self.material_gain(values, mv) - least;
        if surplus < 0 {
            return false;
        }
        let mut exposed = mv.promotion().or(self.role_at(mv.from())).unwrap_or(Role::Pawn);
        let mut occupied = self.occupied_after(mv) ^ SquareSet::of(mv.to());
        let mut taker = !self.side_to_move();
        loop {
            // `surplus` belongs to the side that took last; if it survives the loss of `exposed`, that side wins.
            surplus = values[exposed.index()] - surplus - 1;
            if surplus < 0 {
                break;
            }
            let attackers = self.attackers_with(tables, mv.to(), taker, occupied);
            let Some(role) = Role::ALL.into_iter().find(|&role| attackers.intersects(self.role(role))) else { break };
            occupied ^= (attackers & self.role(role)).first().map_or(SquareSet::EMPTY, SquareSet::of);
            if role == Role::King && !self.attackers_with(tables, mv.to(), !taker, occupied).is_empty() {
                break;
            }
            exposed = role;
            taker = !taker;
        }
        taker != self.side_to_move()
    }
}
