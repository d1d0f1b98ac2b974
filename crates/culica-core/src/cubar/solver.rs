//! Exact answers about one turn: whether the rack can go out, the most that it can shed, and in how many ways.

use std::fmt;
use std::sync::atomic::AtomicBool;

use super::illegal_move::describe_pegs;
use super::search::{Budget, visit_turns};
use super::{Placement, SeatView};

/// Some seconds' work, after which [`solve`] gives up.
const SOLVE_NODES: u64 = 50_000_000;

/// What a search found, and whether it is the last word.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct SearchResult<T> {
    pub found: T,
    /// False if the budget ended first: what was found is legal, but there may be more or better.
    pub is_proved: bool,
}

/// All that a composer asks about a position. It displays as a clause, such as `the rack can go out in one way only:
/// red on a1 and b1` or `the rack cannot go out; at most 2 of its 5 pegs can be shed: …`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// A turn that sheds the most pegs; empty if none can be placed.
    pub best: Placement,
    /// A second way out, if `best` is one and there is another.
    pub other_way_out: Option<Placement>,
    /// False if the search was stopped or gave up: `best` is legal, but there may be a better turn or a second way.
    pub is_proved: bool,
    rack_size: usize,
}

/// Solves a seat's rack on the cube. It may take seconds for a set-up rack far larger than play brings, and returns
/// early once `stop` is set.
///
/// ```
/// use std::sync::atomic::AtomicBool;
///
/// use culica_core::cubar::{Seat, State, Turn, solver};
///
/// let game: State = "3/3/3/6g1g3/12/r1r9/3/3/3 rg,b 1".parse()?;
/// let solution = solver::solve(&game.view(Seat::FIRST), &AtomicBool::new(false));
/// assert!(solution.goes_out() && solution.is_proved);
/// assert_eq!(Turn::Place(solution.best).to_string(), "r:b1+g:h3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn solve(view: &SeatView, stop: &AtomicBool) -> Solution {
    let rack_size = view.rack().len();
    let mut best = Placement::NONE;
    let mut other_way_out = None;
    let is_proved = visit_turns(view, 1, &mut Budget::new(SOLVE_NODES, None, stop), |turn| {
        if best.len() == rack_size {
            other_way_out = Some(*turn);
            return rack_size + 1;
        }
        best = *turn;
        rack_size.min(turn.len() + 1)
    });
    Solution { best, other_way_out, is_proved, rack_size }
}

impl Solution {
    /// Whether the best turn empties the rack.
    pub fn goes_out(&self) -> bool {
        !self.best.is_empty() && self.best.len() == self.rack_size
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let pegs = describe_pegs(&self.best);
        let shed = self.best.len();
        let held = self.rack_size;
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
#[doc(hidden)]
pub fn way_out(view: &SeatView, budget: &mut Budget) -> SearchResult<Option<Placement>> {
    let SearchResult { mut found, is_proved } = ways_out(view, 1, budget);
    SearchResult { found: found.pop(), is_proved }
}

/// The distinct turns that empty the rack. Having as many as `cap` counts as proved.
#[doc(hidden)]
pub fn ways_out(view: &SeatView, cap: usize, budget: &mut Budget) -> SearchResult<Vec<Placement>> {
    let whole = view.rack().len();
    let mut found = Vec::new();
    let is_proved = cap == 0
        || visit_turns(view, whole, budget, |turn| {
            found.push(*turn);
            whole + usize::from(found.len() == cap)
        });
    SearchResult { found, is_proved }
}

/// A turn that sheds as many pegs as any does; empty if none can be placed.
#[doc(hidden)]
pub fn most_pegs(view: &SeatView, budget: &mut Budget) -> SearchResult<Placement> {
    let mut found = Placement::NONE;
    let is_proved = visit_turns(view, 1, budget, |turn| {
        found = *turn;
        turn.len() + 1
    });
    SearchResult { found, is_proved }
}
