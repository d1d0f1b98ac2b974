//! Rates a CuBar puzzle by having weakened players try it.

use std::collections::BTreeMap;

use culica_core::NEVER;
use culica_core::cubar::player::{self, Limits};
use culica_core::cubar::puzzle::Puzzle;
use culica_core::cubar::{SeatView, Turn};

use crate::content::{MAX_PUZZLE_RATING, MIN_PUZZLE_RATING, RatedGoal, RatedPuzzle};
use crate::record::GameKind;
use crate::tools::puzzle_rating::{Trial, estimate};

const TRIES: u64 = 300;
/// The strengths take turns, and each is this much above the one before. No match can measure that for a puzzle, so it
/// is a convention.
const STEP: u16 = 300;
/// The child is given so many goes at the puzzle, and the greedy player may look at so many turns.
const CHILD_GOES: [i32; 4] = [1, 4, 16, 64];
const GREEDY_NODES: [u64; 4] = [1, 2, 4, 8];
/// The pegs on the cube for each in the rack, in the median shipped puzzle.
const USUAL_PEGS_FOR_EACH: f64 = 5.0;

/// None if the puzzle's position is unplayable.
pub fn rated(puzzle: &Puzzle) -> Option<RatedPuzzle> {
    let start = puzzle.start().ok()?;
    Some(RatedPuzzle {
        id: puzzle.id(),
        game: GameKind::CuBar,
        position: puzzle.setup.to_string(),
        goal: RatedGoal::GoOut,
        line: vec![Turn::Place(puzzle.solution).to_string()],
        rating: rating(&start.view(start.to_move())),
        themes: puzzle.themes.iter().map(|theme| theme.word().to_owned()).collect(),
        last: None,
        also_wins: BTreeMap::new(),
    })
}

fn rating(view: &SeatView) -> u16 {
    let child_fails = 1.0 - share_going_out(view, 1, None);
    let mut shares = Vec::new();
    for (goes, nodes) in CHILD_GOES.into_iter().zip(GREEDY_NODES) {
        shares.push(1.0 - child_fails.powi(goes));
        shares.push(share_going_out(view, 2, Some(nodes)));
    }
    let trials: Vec<Trial> = (1..).zip(shares).map(|(rung, solved)| Trial { strength: STEP * rung, solved }).collect();
    estimate(&trials).saturating_add_signed(crowding(view)).clamp(MIN_PUZZLE_RATING, MAX_PUZZLE_RATING)
}

/// The computer is handed the legal steps, but a person must look through the cube for them. Ten times the usual number
/// of pegs to look through makes the odds ten times worse, which is 400 points by Elo's formula. To the nearest ten.
fn crowding(view: &SeatView) -> i16 {
    let pegs_for_each = view.cube().len() as f64 / view.rack().len() as f64;
    10 * (40.0 * (pegs_for_each / USUAL_PEGS_FOR_EACH).log10()).round() as i16
}

fn share_going_out(view: &SeatView, level: u8, nodes: Option<u64>) -> f64 {
    // Only the child leaves it to chance whether it goes out.
    let tries = if level == 1 { TRIES } else { 1 };
    let goes_out = |&seed: &u64| {
        let turn = player::choose(view, &[], level, Limits { nodes, seed, ..Limits::default() }, &NEVER);
        matches!(turn, Turn::Place(pegs) if pegs.counts() == view.rack())
    };
    (0..tries).filter(goes_out).count() as f64 / tries as f64
}
