//! How many stars a solved exercise earns.

pub const MAX_STARS: u8 = 3;
/// So many moves over par still earn two stars.
const NEAR_PAR: usize = 2;

/// Being shown the answer costs as much as a move over par.
pub(super) fn earned(moves: usize, par: usize, was_shown: bool) -> u8 {
    let over = moves.saturating_sub(par);
    MAX_STARS - u8::from(over > 0 || was_shown) - u8::from(over > NEAR_PAR)
}
