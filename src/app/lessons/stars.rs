//! How many stars a solved exercise earns.

pub const MAX_STARS: u8 = 3;
/// So many moves too many still earn two stars.
const NEAR_PAR: usize = 2;

/// Being shown the answer costs as much as one move too many.
pub(super) fn earned(moves_over: usize, was_shown: bool) -> u8 {
    MAX_STARS - u8::from(moves_over > 0 || was_shown) - u8::from(moves_over > NEAR_PAR)
}

/// The moves that an ending may take for three stars. People do not mate as fast as the tables do.
pub(super) fn allowed_in_ending(par: usize) -> usize {
    par + par.div_ceil(2)
}
