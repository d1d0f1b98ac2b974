//! "Go out in one turn" puzzles: what one is, and its line of text.

mod features;

use std::fmt;
use std::str::FromStr;

pub use features::{GRADES, Theme};

use super::turn::excerpt;
use super::{
    Budget, Colour, HouseRules, ParseSetupError, ParseTurnError, Placement, Setup, Slots, State, Turn, UnplayableError,
    solver,
};
use crate::geometry::{Solid, Symmetry};

/// Ample for a position with one solution, where there is little room.
pub const PROOF_NODES: u64 = 200_000;

/// A position whose mover can empty his rack in exactly one way, with no house rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub setup: Setup,
    /// From 1, the easiest, to [`GRADES`].
    pub grade: u8,
    pub themes: Vec<Theme>,
    pub solution: Placement,
}

/// The same for two puzzles if, and only if, one is the other turned, mirrored or recoloured.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CanonicalForm([(Slots, u8); 4]);

/// Text that is no puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParsePuzzleError {
    #[error("a puzzle is written POSITION;GRADE;THEMES;SOLUTION")]
    Shape,
    #[error(transparent)]
    Position(#[from] ParseSetupError),
    #[error("{0:?} is not a grade from 1 to {GRADES}")]
    Grade(String),
    #[error("{0:?} is not a theme")]
    Theme(String),
    #[error(transparent)]
    Solution(#[from] ParseTurnError),
}

impl Puzzle {
    /// Proves, grades and tags a position. None unless it has one solution, and that builds on the cube's pegs.
    pub fn from_setup(setup: Setup) -> Option<Puzzle> {
        let view = start(&setup).ok()?.view(setup.to_move);
        let ways = solver::ways_out(&view, 2, &mut Budget::of(PROOF_NODES));
        let &[solution] = ways.found.as_slice() else { return None };
        let is_puzzle = ways.is_proved && !view.is_over() && !features::stands_alone(&solution);
        is_puzzle.then(|| Puzzle {
            grade: features::grade(&view, &solution),
            themes: features::themes(&view, &solution),
            setup,
            solution,
        })
    }

    /// The key under which to keep a player's progress. It is the position's text, so no new list can change it.
    pub fn id(&self) -> String {
        self.setup.to_string()
    }

    /// The position, ready to play.
    pub fn start(&self) -> Result<State, UnplayableError> {
        start(&self.setup)
    }

    pub fn canonical_form(&self) -> CanonicalForm {
        let rack = self.setup.racks.get(self.setup.to_move.index()).copied().unwrap_or_default();
        let seen_through = |symmetry| {
            let cube = self.setup.cube.turned(symmetry);
            let mut colours = Colour::ALL.map(|colour| (cube[colour], rack[colour]));
            colours.sort_unstable();
            colours
        };
        CanonicalForm(Symmetry::all(Solid::Cube).iter().map(seen_through).min().unwrap_or_default())
    }
}

/// A set-up, ready to play with no house rules and a sorted bag.
pub fn start(setup: &Setup) -> Result<State, UnplayableError> {
    State::from_setup_with_bag(setup, HouseRules::default(), setup.bag().pegs().collect())
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let themes: Vec<&str> = self.themes.iter().map(|theme| theme.word()).collect();
        write!(f, "{};{};{};{}", self.setup, self.grade, themes.join(" "), Turn::Place(self.solution))
    }
}

impl FromStr for Puzzle {
    type Err = ParsePuzzleError;

    fn from_str(line: &str) -> Result<Puzzle, ParsePuzzleError> {
        let fields: Vec<&str> = line.split(';').collect();
        let &[setup, grade, themes, solution] = fields.as_slice() else { return Err(ParsePuzzleError::Shape) };
        let Turn::Place(solution) = solution.parse()? else { return Err(ParsePuzzleError::Shape) };

        let themes = themes
            .split_whitespace()
            .map(|name| Theme::from_word(name).ok_or_else(|| ParsePuzzleError::Theme(excerpt(name))));
        let number = grade.parse().ok().filter(|grade| (1..=GRADES).contains(grade));
        let grade = number.ok_or_else(|| ParsePuzzleError::Grade(excerpt(grade)))?;
        Ok(Puzzle { setup: setup.parse()?, grade, themes: themes.collect::<Result<_, _>>()?, solution })
    }
}
