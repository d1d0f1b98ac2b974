//! What a search learns about which quiet moves tend to be good.

use crate::cuchess::{Move, Position, Role};
use crate::surface::Square;

const LIMIT: i32 = 8192;
const ARRIVALS: usize = Role::ALL.len() * Square::COUNT;

/// A role and the square that it comes to.
#[derive(Clone, Copy, Default)]
pub(super) struct Arrival(u16);

impl Arrival {
    #[inline(always)]
    pub fn of(position: &Position, mv: Move) -> Arrival {
        let role = position.role_at(mv.from()).unwrap_or(Role::Pawn);
        Arrival((role.index() * Square::COUNT + mv.to().index()) as u16)
    }
}

pub(super) struct History {
    /// By side, from and to.
    routes: Vec<i16>,
    /// By the other side's last arrival, and this move's.
    follow_ups: Vec<i16>,
}

impl Default for History {
    fn default() -> History {
        History { routes: vec![0; 2 * Square::COUNT * Square::COUNT], follow_ups: vec![0; ARRIVALS * ARRIVALS] }
    }
}

impl History {
    /// From -16,384 to 16,384.
    #[inline(always)]
    pub fn merit(&self, position: &Position, last: Arrival, mv: Move) -> i32 {
        let (route, follow_up) = places(position, last, mv);
        i32::from(self.routes[route]) + i32::from(self.follow_ups[follow_up])
    }

    /// A merit moves less the nearer it is to its limit.
    #[inline(always)]
    pub fn reward(&mut self, position: &Position, last: Arrival, mv: Move, bonus: i32) {
        let (route, follow_up) = places(position, last, mv);
        for merit in [&mut self.routes[route], &mut self.follow_ups[follow_up]] {
            *merit += (bonus - i32::from(*merit) * bonus.abs() / LIMIT) as i16;
        }
    }
}

#[inline(always)]
fn places(position: &Position, last: Arrival, mv: Move) -> (usize, usize) {
    let from = position.side_to_move().index() * Square::COUNT + mv.from().index();
    (from * Square::COUNT + mv.to().index(), usize::from(last.0) * ARRIVALS + usize::from(Arrival::of(position, mv).0))
}
