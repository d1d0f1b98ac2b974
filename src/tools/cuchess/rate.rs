//! Rates a CuChess puzzle by having each level try it.

use std::collections::BTreeMap;

use culica_core::NEVER;
use culica_core::cuchess::engine::{Engine, LEVELS, Limits, rating_of_level};
use culica_core::cuchess::puzzle::{Puzzle, main_line, puzzle_id};
use culica_core::cuchess::solver::Solver;
use culica_core::cuchess::tactics::{Theme, themes};
use culica_core::cuchess::{Ending, Move, Position};
use culica_core::geometry::{Solid, Symmetry};

use crate::content::{RatedGoal, RatedPuzzle};
use crate::record::GameKind;
use crate::tools::puzzle_rating::{Trial, estimate};

/// How often each level tries. The strong ones cost most and vary least.
const TRIES: [usize; LEVELS as usize] = [8, 8, 8, 4, 4, 4, 3, 2, 1, 1];
/// Once so many levels in a row have never failed, the rest are taken to solve it too.
const ENOUGH_PERFECT_LEVELS: usize = 2;

/// A puzzle whose answer is known.
#[derive(Clone, Debug)]
pub struct SolvedPuzzle {
    pub position: Position,
    /// The other side's move that led to the position.
    pub last: Option<Move>,
    pub goal: RatedGoal,
    /// The moves of both sides, the solver's first.
    pub line: Vec<Move>,
    pub themes: Vec<Theme>,
}

impl SolvedPuzzle {
    /// None if the mate is not as the puzzle says.
    pub fn of_mate(puzzle: &Puzzle) -> Option<SolvedPuzzle> {
        let line = main_line(&puzzle.position, puzzle.moves)?;
        let themes = themes(&puzzle.position, &line);
        Some(SolvedPuzzle {
            position: puzzle.position.clone(),
            last: None,
            goal: RatedGoal::Mate(puzzle.moves),
            line,
            themes,
        })
    }

    pub fn rated(&self) -> RatedPuzzle {
        RatedPuzzle {
            id: puzzle_id(&self.position),
            game: GameKind::CuChess,
            position: self.position.to_string(),
            goal: self.goal,
            line: self.line.iter().map(Move::to_string).collect(),
            rating: self.rating(),
            themes: self.themes.iter().map(|theme| theme.word().to_owned()).collect(),
            last: self.last.map(|mv| mv.to_string()),
            also_wins: BTreeMap::new(),
        }
    }

    fn rating(&self) -> u16 {
        let mut engine = Engine::with_memory(1);
        let mut solver = Solver::new(&NEVER);
        let mut trials = Vec::new();
        let mut perfect_levels = 0;
        for (level, tries) in (1..=LEVELS).zip(TRIES) {
            let mut solved = tries;
            if perfect_levels < ENOUGH_PERFECT_LEVELS {
                solved = (0..tries).filter(|&attempt| self.is_solved(&mut engine, &mut solver, level, attempt)).count();
            }
            perfect_levels = if solved == tries { perfect_levels + 1 } else { 0 };
            trials.push(Trial { strength: rating_of_level(level), solved: solved as f64 / tries as f64 });
        }
        estimate(&trials)
    }

    /// Each attempt sees the solid turned another way, so that even a level with no noise varies.
    fn is_solved(&self, engine: &mut Engine, solver: &mut Solver, level: u8, attempt: usize) -> bool {
        let symmetry = &Symmetry::all(Solid::Tower)[attempt];
        let mut position = self.position.transformed(symmetry);
        engine.clear();
        for (ply, mv) in self.line.iter().map(|mv| mv.transformed(symmetry)).enumerate() {
            if ply % 2 == 0 {
                let Some(chosen) = engine.think(&position, &[], &Limits::level(level, attempt as u64)).best else {
                    return false;
                };
                let is_right = match self.goal {
                    _ if chosen == mv => true,
                    RatedGoal::Mate(moves) => solver.refute(&position, chosen, moves - ply as u32 / 2) == Ok(None),
                    _ => position.after(chosen).ending() == Some(Ending::Checkmate),
                };
                if !is_right {
                    return false;
                }
            }
            position = position.after(mv);
        }
        true
    }
}
