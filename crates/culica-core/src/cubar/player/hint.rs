//! The top level's turn with a reason that a person can check on the cube.

use std::sync::atomic::AtomicBool;

use super::evaluator::Evaluator;
use super::network::Network;
use super::{LEVELS, Limits, choose};
use crate::cubar::rules::StepFinder;
use crate::cubar::search::visit_turns;
use crate::cubar::{Budget, Colour, Cube, Placement, PublicTurn, SeatView, Turn};

/// Other turns looked at for comparison.
const TURNS_COMPARED: u64 = 3000;

/// A whole turn, and why it is a good one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Hint {
    pub turn: Turn,
    pub reason: HintReason,
}

/// Why a turn is a good one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub enum HintReason {
    MustDraw,
    MustPass,
    /// It empties the rack.
    GoesOut,
    /// The pegs of these colours that stay in the rack still have a place.
    Saves {
        colours: Vec<Colour>,
        blocks: Option<Holding>,
    },
    /// An opponent who holds this has no place for it.
    Blocks(Holding),
    OnlyPegs,
    /// It places `pegs` and keeps `left`. With `is_most`, no turn places more.
    Sheds {
        pegs: usize,
        left: usize,
        is_most: bool,
    },
}

/// All the pegs of one colour in a rack, when they are too few for a row of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Holding {
    pub colour: Colour,
    /// 1 or 2.
    pub pegs: u8,
}

/// The top level's turn, with its reason.
#[doc(hidden)]
pub fn hint(view: &SeatView, history: &[PublicTurn], limits: Limits, stop: &AtomicBool) -> Hint {
    let turn = choose(view, history, LEVELS, limits, stop);
    let reason = match turn {
        Turn::Place(placement) => reason(view, history, &placement),
        Turn::Draw(_) => HintReason::MustDraw,
        Turn::Pass => HintReason::MustPass,
    };
    Hint { turn, reason }
}

fn reason(view: &SeatView, history: &[PublicTurn], turn: &Placement) -> HintReason {
    let after = view.cube | *turn;
    let left = view.rack - turn.counts();
    if left.is_empty() {
        return HintReason::GoesOut;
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
        return HintReason::Saves { colours: kept, blocks: blocked_holding(view, history, &after, &others) };
    }
    match blocked_holding(view, history, &after, &others) {
        Some(holding) => HintReason::Blocks(holding),
        None if saw_all && view.steps() == [*turn] => HintReason::OnlyPegs,
        None => {
            let is_most = saw_all && others.iter().all(|other| other.len() == after.len());
            HintReason::Sheds { pegs: turn.len(), left: left.len(), is_most }
        }
    }
}

fn fits(view: &SeatView, cube: &Cube, colour: Colour, pegs: u8) -> bool {
    StepFinder::new(cube, colour, view.rules).fits(pegs)
}

/// The likeliest holding of an opponent's that has no place after this turn, but would have after another.
fn blocked_holding(view: &SeatView, history: &[PublicTurn], after: &Cube, others: &[Cube]) -> Option<Holding> {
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
    likeliest.map(|(colour, pegs)| Holding { colour, pegs })
}
