//! A CuChess goal that is judged by a line that the engine found beforehand.

use culica_core::cuchess::{Move, Side};

/// What a tactic is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TacticAim {
    Win,
    Defend,
    /// To do better than a move that was played in a game.
    Improve,
}

impl TacticAim {
    /// What is asked of `side`, with no full stop.
    pub fn task(self, side: Side) -> String {
        match self {
            TacticAim::Win => format!("Win material for {side}"),
            TacticAim::Defend => format!("Find {side}'s only defence"),
            TacticAim::Improve => format!("Find a better move for {side}"),
        }
    }
}

/// The moves to find. A move that mates is always right too.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactic {
    pub aim: TacticAim,
    /// The moves of both sides, the solver's first and last.
    pub line: Vec<Move>,
}

impl Tactic {
    /// What is left to do after so many right half-moves.
    pub fn after(&self, played: usize) -> Tactic {
        Tactic { aim: self.aim, line: self.line.get(played..).unwrap_or_default().to_vec() }
    }
}
