//! The top level's turn with a reason that a person can check on the cube.

use std::sync::atomic::AtomicBool;

use super::evaluator::Evaluator;
use super::network::Network;
use super::{LEVELS, Limits, choose};
use crate::cubar::rules::StepFinder;
use crate::cubar::search::visit_turns;
use crate::cubar::{Budget, Colour, Cube, Placement, PublicTurn, Rack, SeatView, Turn};
use crate::text::join;

/// Other turns looked at for comparison.
const TURNS_COMPARED: u64 = 3000;

/// A whole turn, and why it is a good one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Hint {
    pub turn: Turn,
    /// A clause with no capital and no full stop: `this leaves no place for a lone green`.
    pub reason: String,
}

/// The top level's turn, with its reason.
#[doc(hidden)]
pub fn hint(view: &SeatView, history: &[PublicTurn], limits: Limits, stop: &AtomicBool) -> Hint {
    let turn = choose(view, history, LEVELS, limits, stop);
    let reason = match turn {
        Turn::Place(placement) => reason(view, history, &placement),
        Turn::Draw(_) => "none of your pegs can be placed, so you must draw".to_owned(),
        Turn::Pass => "none of your pegs can be placed and the bag is empty, so you must pass".to_owned(),
    };
    Hint { turn, reason }
}

fn reason(view: &SeatView, history: &[PublicTurn], turn: &Placement) -> String {
    let after = view.cube | *turn;
    let left = view.rack - turn.counts();
    if left.is_empty() {
        return "this empties your rack and wins".to_owned();
    }
    let mut others = Vec::new();
    let saw_all = visit_turns(view, turn.len(), &mut Budget::of(TURNS_COMPARED), |other| {
        if other != turn {
            others.push(view.cube | *other);
        }
        turn.len()
    });
    let kept: Vec<Colour> = left.colours().filter(|&colour| fits(view, &after, colour, left[colour])).collect();
    if !kept.is_empty() {
        let verb = if kept.len() > 1 { "have" } else { "has" };
        let why =
            blocking_reason(view, history, &after, &others).map_or(String::new(), |denied| format!(", and {denied}"));
        return format!("this saves {} for later, which still {verb} a place{why}", join(kept));
    }
    match blocking_reason(view, history, &after, &others) {
        Some(denied) => format!("this {denied}"),
        None if saw_all && view.steps() == [*turn] => "these are the only pegs that you can place".to_owned(),
        None => shedding_reason(turn.len(), left, saw_all && others.iter().all(|other| other.len() == after.len())),
    }
}

fn fits(view: &SeatView, cube: &Cube, colour: Colour, pegs: u8) -> bool {
    StepFinder::new(cube, colour, view.rules).fits(pegs)
}

/// The likeliest holding of an opponent's that has no place after this turn, but would have after another.
fn blocking_reason(view: &SeatView, history: &[PublicTurn], after: &Cube, others: &[Cube]) -> Option<String> {
    let evaluator = Evaluator::new(view, history, Network::shipped(view.players()));
    let holdings = Colour::ALL.into_iter().flat_map(|colour| [(colour, 1), (colour, 2)]);
    let denied = holdings.filter(|&(colour, pegs)| {
        !fits(view, after, colour, pegs) && others.iter().any(|other| fits(view, other, colour, pegs))
    });
    let likelihood = |(colour, pegs): (Colour, u8)| -> f64 {
        evaluator.opponents.iter().map(|opponent| opponent.belief.chance(|rack| rack[colour] == pegs)).sum()
    };
    let likeliest =
        denied.filter(|&held| likelihood(held) > 0.0).max_by(|&a, &b| likelihood(a).total_cmp(&likelihood(b)));
    likeliest.map(|(colour, pegs)| match pegs {
        1 => format!("leaves no place for a lone {colour}"),
        _ => format!("leaves no place for a pair of {colour}s"),
    })
}

fn shedding_reason(pegs: usize, left: Rack, is_most: bool) -> String {
    let shed = if pegs == 1 { "a peg".to_owned() } else { format!("{pegs} pegs") };
    format!(
        "this sheds {shed}{}, and leaves you {}",
        if is_most { ", as many as any turn can" } else { "" },
        left.len()
    )
}
