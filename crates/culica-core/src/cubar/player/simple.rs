//! The two lower levels, which think only of shedding pegs.

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::SeededRng;
use crate::cubar::search::visit_turns;
use crate::cubar::{Budget, Cube, Placement, SeatView, Slots, Turn};

/// How often the child sees a row that goes round an edge.
const SEES_ROUND_EDGE: f64 = 0.3;

/// Lays the rows that it notices, in no order, until it notices no more.
pub fn beginner(view: &SeatView, rng: &mut SeededRng) -> Turn {
    let mut placed = Placement::NONE;
    // Each slot is noticed or not for the whole turn, so that looking again does not help.
    let noticed: Slots = Slots::ALL.iter().filter(|_| rng.random_bool(SEES_ROUND_EDGE)).collect();
    loop {
        let cube = view.cube | placed;
        let mut steps = view.rules.steps(&cube, view.rack - placed.counts());
        steps.retain(|step| (step.occupied() - noticed).is_empty() || lies_on_one_face(step, &cube));
        match steps.choose(rng) {
            Some(&step) => placed = placed | step,
            None => return or_any_step(placed, view, rng),
        }
    }
}

fn lies_on_one_face(step: &Placement, cube: &Cube) -> bool {
    step.counts().colours().any(|colour| {
        let own = (cube[colour] | step[colour]).places();
        (own & own.at(1) & own.at(2)).map(|start| start.stretch(3)).any(|row| {
            (step[colour] - row).is_empty() && row.iter().all(|one| row.iter().all(|other| one.face() == other.face()))
        })
    })
}

/// Sheds as many pegs as it can, choosing evenly among the turns that do.
pub fn greedy(view: &SeatView, budget: &mut Budget, rng: &mut SeededRng) -> Turn {
    let mut chosen = Placement::NONE;
    let mut most = 0;
    let mut equals = 0u32;
    visit_turns(view, 1, budget, |turn| {
        equals = if turn.len() > most { 1 } else { equals + 1 };
        most = turn.len();
        if rng.random_range(0..equals) == 0 {
            chosen = *turn;
        }
        // Every way out wins alike.
        most + usize::from(most == view.rack.len())
    });
    or_any_step(chosen, view, rng)
}

/// A player who can place must, even one who has found nothing.
pub fn or_any_step(found: Placement, view: &SeatView, rng: &mut SeededRng) -> Turn {
    let placement = if found.is_empty() { view.steps().choose(rng).copied() } else { Some(found) };
    placement.map_or(view.draw_or_pass(), Turn::Place)
}
