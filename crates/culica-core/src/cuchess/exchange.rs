//! Weighs the captures and recaptures on one square, with no search.

use super::tables::Tables;
use super::{Move, Position, Role, SquareSet};

/// What each role is worth. A king, which is never taken, is worth 0.
pub(super) type Worth = [i32; 6];

/// The values of ordinary chess, for what must not change when the engine learns.
pub(super) const CHESS_WORTH: Worth = [100, 300, 300, 500, 900, 0];

impl Position {
    /// What a move wins at once, by capture and promotion.
    #[inline(always)]
    pub(super) fn spoils(&self, worth: &Worth, mv: Move) -> i32 {
        self.role_at(self.victim_square(mv)).map_or(0, |role| worth[role.index()])
            + mv.promotion().map_or(0, |role| worth[role.index()] - worth[Role::Pawn.index()])
    }

    /// Whether a move wins at least `least` when each side goes on taking on its square only while that pays.
    /// Pins are ignored.
    #[inline(always)]
    pub(super) fn exchange_wins(&self, tables: &Tables, worth: &Worth, mv: Move, least: i32) -> bool {
        let mut surplus = self.spoils(worth, mv) - least;
        if surplus < 0 {
            return false;
        }
        let mut exposed = mv.promotion().or(self.role_at(mv.from())).unwrap_or(Role::Pawn);
        let (mut occupied, mut taker) = (self.occupied_after(mv) ^ SquareSet::of(mv.to()), !self.side_to_move());
        loop {
            // `surplus` belongs to the side that took last; if it survives the loss of `exposed`, that side wins.
            surplus = worth[exposed.index()] - surplus - 1;
            if surplus < 0 {
                break;
            }
            let attackers = self.attackers_with(tables, mv.to(), taker, occupied);
            let Some(role) = Role::ALL.into_iter().find(|&role| attackers.meets(self.role(role))) else { break };
            occupied ^= (attackers & self.role(role)).first().map_or(SquareSet::EMPTY, SquareSet::of);
            if role == Role::King && !self.attackers_with(tables, mv.to(), !taker, occupied).is_empty() {
                break;
            }
            (exposed, taker) = (role, !taker);
        }
        taker != self.side_to_move()
    }
}
