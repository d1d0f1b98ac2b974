//! A CuChess goal that is judged by a line that the engine found beforehand.

use std::collections::BTreeMap;

use culica_core::cuchess::{Move, Side};

use crate::locale::tr;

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
            TacticAim::Win => tr!("puzzle-task-win", side = side),
            TacticAim::Defend => tr!("puzzle-task-defend", side = side),
            TacticAim::Improve => tr!("puzzle-task-improve", side = side),
        }
    }
}

/// The moves to find. A move that mates is always right too.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactic {
    pub aim: TacticAim,
    /// The moves of both sides, the solver's first and last.
    pub line: Vec<Move>,
    /// Moves that win too, but less, by the index in the line of the move that beats them.
    pub also_wins: BTreeMap<usize, Vec<Move>>,
    /// The move to improve on, which is never right.
    pub mistake: Option<Move>,
}

impl Tactic {
    pub fn new(aim: TacticAim, line: Vec<Move>) -> Tactic {
        Tactic { aim, line, also_wins: BTreeMap::new(), mistake: None }
    }

    /// What is left to do after so many right half-moves.
    pub fn after(&self, played: usize) -> Tactic {
        Tactic {
            aim: self.aim,
            line: self.line.get(played..).unwrap_or_default().to_vec(),
            also_wins: self.also_wins.range(played..).map(|(index, moves)| (index - played, moves.clone())).collect(),
            mistake: if played == 0 { self.mistake } else { None },
        }
    }
}
