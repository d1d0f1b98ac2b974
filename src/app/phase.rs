//! How an attempt at an exercise or a puzzle stands.

/// The stage that an attempt has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is the player's move.
    Solving,
    /// The other side is thinking or moving.
    Waiting,
    /// A wrong move stands on the board until it is taken back.
    Wrong,
    Solved,
    /// The player gave up, and has seen the solution.
    Shown,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Phase::Solved | Phase::Shown)
    }
}
