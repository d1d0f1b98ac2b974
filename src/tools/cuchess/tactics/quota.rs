//! Which puzzles a collection still wants, so that the common kinds do not crowd out the rest.

use std::collections::BTreeMap;

use culica_core::cuchess::tactics::Theme;
use culica_core::geometry::Square;

use crate::content::RatedGoal;
use crate::tools::cuchess::rate::SolvedPuzzle;

/// A theme is rare, and always wanted, until it has this percentage of the puzzles.
const RARE_PERCENT: usize = 3;
/// The most puzzles whose lines begin and end on the same two squares.
const MOST_ALIKE: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    Capture,
    Defence,
    Fork,
    OtherCombination,
}

impl Kind {
    fn of(puzzle: &SolvedPuzzle) -> Kind {
        if puzzle.goal == RatedGoal::Defend {
            Kind::Defence
        } else if puzzle.line.len() == 1 {
            Kind::Capture
        } else if puzzle.themes.first() == Some(&Theme::Fork) {
            Kind::Fork
        } else {
            Kind::OtherCombination
        }
    }

    /// The most that it may have of the collection, rare themes aside.
    fn percent(self) -> usize {
        match self {
            Kind::Capture => 21,
            Kind::Defence => 22,
            Kind::Fork => 40,
            Kind::OtherCombination => 100,
        }
    }
}

/// The count of each kind and theme among the puzzles found so far.
#[derive(Clone, Debug)]
pub(super) struct Quota {
    total: usize,
    kinds: BTreeMap<Kind, usize>,
    themes: BTreeMap<Theme, usize>,
    outlines: BTreeMap<[Square; 2], usize>,
}

impl Quota {
    pub fn new(total: usize) -> Quota {
        Quota { total, kinds: BTreeMap::new(), themes: BTreeMap::new(), outlines: BTreeMap::new() }
    }

    pub fn wants(&self, puzzle: &SolvedPuzzle) -> bool {
        let kind = Kind::of(puzzle);
        let is_below = |count: Option<&usize>, percent| 100 * count.unwrap_or(&0) < percent * self.total;
        let is_rare = |theme: &Theme| is_below(self.themes.get(theme), RARE_PERCENT);
        is_instructive(puzzle)
            && self.outlines.get(&outline(puzzle)).is_none_or(|&count| count < MOST_ALIKE)
            && (is_below(self.kinds.get(&kind), kind.percent()) || puzzle.themes.iter().any(is_rare))
    }

    pub fn add(&mut self, puzzle: &SolvedPuzzle) {
        *self.kinds.entry(Kind::of(puzzle)).or_default() += 1;
        *self.outlines.entry(outline(puzzle)).or_default() += 1;
        for &theme in &puzzle.themes {
            *self.themes.entry(theme).or_default() += 1;
        }
    }
}

/// Where the first move ends and where the last does, or for one move where it starts and ends.
fn outline(puzzle: &SolvedPuzzle) -> [Square; 2] {
    let last = puzzle.line[puzzle.line.len() - 1];
    [if puzzle.line.len() == 1 { last.from() } else { puzzle.line[0].to() }, last.to()]
}

/// A theme must explain the answer, and that must be more than the obvious capture of the piece that has just moved.
fn is_instructive(puzzle: &SolvedPuzzle) -> bool {
    let SolvedPuzzle { position, last, line, themes, .. } = puzzle;
    let takes = |mv| position.captured(mv).is_some();
    if puzzle.goal == RatedGoal::Defend {
        return !takes(line[0]) && themes.first().is_some_and(|&theme| theme <= Theme::Counterattack);
    }
    let takes_last_mover = last.is_some_and(|last| last.to() == line[0].to());
    let is_obvious = line.len() == 1 && (position.in_check() || takes_last_mover && !line[0].crosses_edge());
    !is_obvious && themes.iter().any(|theme| theme.is_tactic())
}
