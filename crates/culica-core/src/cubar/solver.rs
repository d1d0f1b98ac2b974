//! Exact answers about one turn: whether the rack can go out, the most that it can shed, and in how many ways.

use std::fmt;
use std::sync::atomic::AtomicBool;

use super::illegal_move::pegs_in_words;
use super::search::{Budget, walk};
use super::{Placement, SeatView};

/// Some seconds' work, after which [`solve`] gives up.
const SOLVE_NODES: u64 = 50_000_000;

/// What a search found, and whether it is the last word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding<T> {
    pub found: T,
    /// False if the budget ended first: what was found is legal, but there may be more or better.
    pub is_proved: bool,
}

/// All that a composer asks about a position. It displays as a clause, such as `the rack can go out in one way only:
/// red on a1 and b1` or `the rack cannot go out; at most 2 of its 5 pegs can be shed: …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    /// A turn that sheds the most pegs; empty if none can be placed.
    pub best: Placement,
    /// A second way out, if `best` is one and there is another.
    pub other_way_out: Option<Placement>,
    /// False if the search was stopped or gave up: `best` is legal, but there may be a better turn or a second way.
    pub is_proved: bool,
    rack_size: usize,
}

/// Solves a seat's rack on the cube. It may take seconds for a set-up rack far larger than play brings.
pub fn solve(view: &SeatView, stop: &AtomicBool) -> Verdict {
    let (rack_size, mut best, mut other_way_out) = (view.rack().len(), Placement::NONE, None);
    let is_proved = walk(view, 1, &mut Budget::new(SOLVE_NODES, None, stop), |turn| {
        if best.len() == rack_size {
            other_way_out = Some(*turn);
            return rack_size + 1;
        }
        best = *turn;
        rack_size.min(turn.len() + 1)
    });
    Verdict { best, other_way_out, is_proved, rack_size }
}

impl Verdict {
    pub fn goes_out(&self) -> bool {
        !self.best.is_empty() && self.best.len() == self.rack_size
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (pegs, shed, held) = (pegs_in_words(&self.best), self.best.len(), self.rack_size);
        match (self.goes_out(), self.other_way_out, self.is_proved) {
            (true, Some(_), _) => write!(f, "the rack can go out in more than one way, such as {pegs}"),
            (true, None, true) => write!(f, "the rack can go out in one way only: {pegs}"),
            (true, None, false) => write!(f, "the rack can go out, perhaps in other ways too: {pegs}"),
            (false, _, true) if shed == 0 => write!(f, "no peg of the rack can be placed"),
            (false, _, true) => {
                write!(f, "the rack cannot go out; at most {shed} of its {held} pegs can be shed: {pegs}")
            }
            (false, _, false) => {
                write!(
                    f,
                    "the search ended early with no way out; at least {shed} of the {held} pegs can be shed: {pegs}"
                )
            }
        }
    }
}

/// A turn that empties the rack.
pub fn way_out(view: &SeatView, budget: &mut Budget) -> Finding<Option<Placement>> {
    let Finding { mut found, is_proved } = ways_out(view, 1, budget);
    Finding { found: found.pop(), is_proved }
}

/// The distinct turns that empty the rack. Having as many as `cap` counts as proved.
pub fn ways_out(view: &SeatView, cap: usize, budget: &mut Budget) -> Finding<Vec<Placement>> {
    let (whole, mut found) = (view.rack().len(), Vec::new());
    let is_proved = cap == 0
        || walk(view, whole, budget, |turn| {
            found.push(*turn);
            whole + usize::from(found.len() == cap)
        });
    Finding { found, is_proved }
}

/// A turn that sheds as many pegs as any does; empty if none can be placed.
pub fn most_pegs(view: &SeatView, budget: &mut Budget) -> Finding<Placement> {
    let mut found = Placement::NONE;
    let is_proved = walk(view, 1, budget, |turn| {
        found = *turn;
        turn.len() + 1
    });
    Finding { found, is_proved }
}
