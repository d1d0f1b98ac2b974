//! The search's own measure of a position, for the side to move.

/// The most half-moves that a line of the search may have.
pub(super) const MAX_PLY: usize = 120;
/// Mate at the root. Each half-move on the way to a mate takes 1 off.
pub(super) const MATE: i32 = 31_000;
pub(super) const INFINITE: i32 = MATE + 1;
/// Values beyond this are mates, and no evaluation reaches it.
pub(super) const DECIDED: i32 = 30_000;
/// The value that multiplies the odds of winning by e.
pub const LOGIT: f32 = 200.0;

#[inline(always)]
pub(super) const fn mate_at(ply: usize) -> i32 {
    MATE - ply as i32
}

#[inline(always)]
pub(super) const fn is_decided(value: i32) -> bool {
    value.abs() > DECIDED
}

/// The share of the point that a value promises.
#[inline(always)]
#[doc(hidden)]
pub fn win_chance(value: f32) -> f32 {
    1.0 / (1.0 + (-value / LOGIT).exp())
}
