//! Follows a position to the end of its tactic, as long as each of the solver's moves is the only good one.

use culica_core::cuchess::engine::{Engine, Limits, PrincipalVariation, Score};
use culica_core::cuchess::tactics::{capture_gain, material_lead};
use culica_core::cuchess::{Move, Position};

use crate::content::{RatedGoal, end_of};

/// The nodes for the best move, and as many again for the best of the others.
const FINDER_NODES: u64 = 2_200;
const CONFIRMATION_NODES: u64 = 10 * FINDER_NODES;

/// Scores and material are in hundredths of a pawn. A win gains at least two pawns, or a rook for a knight.
pub const LEAST_GAIN: i32 = 200;
/// By how much the only defence, and the only winning move, beat the next best.
const LEAST_LOSS: i32 = 250;
const MARGIN: i32 = 200;
/// The solver stands no worse than this after the right move.
pub(super) const HOLDING: i32 = -150;
/// After any other move a win is worth no more than two pawns, or than this percentage of a greater win. Nor is it ever
/// worth more than [`LEAST_GAIN`] over the solver's lead at the start, since that move would solve a puzzle too.
const BEST_MISSED_WIN: i32 = 200;
const BEST_MISSED_WIN_PERCENT: i32 = 55;
/// After any other move a defender stands no better than this.
const BEST_MISSED_DEFENCE: i32 = -120;
const MOST_SOLVER_MOVES: usize = 4;
/// With fewer moves to choose from, a guess is too good.
const FEWEST_CHOICES: usize = 4;
/// The half-moves of the engine's line after which a plain gain must still be there.
const LOOK_AHEAD: usize = 4;
const MATE: i32 = 100_000;

/// Whether to make sure of each move with a longer search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Effort {
    Find,
    Confirm,
}

/// The line that wins material or defends, if each of the solver's moves is the only good one. It ends as soon as the
/// solver is sure of a lead in material of `wanted_lead`.
pub(super) fn only_line(
    engine: &mut Engine,
    start: &Position,
    goal: RatedGoal,
    wanted_lead: i32,
    effort: Effort,
) -> Option<Vec<Move>> {
    if start.legal_moves().len() < FEWEST_CHOICES {
        return None;
    }
    let mut position = start.clone();
    let lead = material_lead(start);
    let mut line = Vec::new();
    for _ in 0..MOST_SOLVER_MOVES {
        let mut best = only_good_move(engine, &position, goal, lead, FINDER_NODES, None)?;
        if effort == Effort::Confirm {
            best = only_good_move(engine, &position, goal, lead, CONFIRMATION_NODES, Some(best[0]))?;
        }
        line.push(best[0]);
        if sure_lead(&position, &best[..1]) >= wanted_lead && expected_lead(&position, &best) >= wanted_lead - 100 {
            return Some(line);
        }
        let reply = *best.get(1)?;
        line.push(reply);
        position = position.after(best[0]).after(reply);
    }
    None
}

/// The best move with its line, if no other move is good and it is the `expected` one. Mates have their own miner.
fn only_good_move(
    engine: &mut Engine,
    position: &Position,
    goal: RatedGoal,
    lead_at_start: i32,
    nodes: u64,
    expected: Option<Move>,
) -> Option<Vec<Move>> {
    let best = engine.think(position, &[], &Limits::nodes(nodes)).lines.pop()?;
    let value = centipawns(best.score);
    if !(HOLDING..MATE).contains(&value) || expected.is_some_and(|mv| mv != best.moves[0]) {
        return None;
    }
    let ceiling = ceiling(goal, value, lead_at_start);
    let is_alone =
        second_best(engine, position, best.moves[0], nodes).is_none_or(|second| centipawns(second.score) <= ceiling);
    is_alone.then_some(best.moves)
}

/// The most that any other move may score, where the best scores `value`.
fn ceiling(goal: RatedGoal, value: i32, lead_at_start: i32) -> i32 {
    if goal == RatedGoal::Defend {
        return BEST_MISSED_DEFENCE.min(value - LEAST_LOSS);
    }
    let share = BEST_MISSED_WIN.max(value * BEST_MISSED_WIN_PERCENT / 100);
    share.min(value - MARGIN).min(lead_at_start.max(0) + LEAST_GAIN)
}

/// The best move besides `best`, if there is another.
fn second_best(engine: &mut Engine, position: &Position, best: Move, nodes: u64) -> Option<PrincipalVariation> {
    let mut among = position.legal_moves();
    among.retain(|&mv| mv != best);
    if among.is_empty() {
        return None;
    }
    engine.think(position, &[], &Limits { among, ..Limits::nodes(nodes) }).lines.pop()
}

/// As [`sure_lead`], for the first few moves of an engine's line.
pub(super) fn expected_lead(start: &Position, line: &[Move]) -> i32 {
    sure_lead(start, &line[..line.len().min(1 + LOOK_AHEAD)])
}

/// The mover's lead in material after a line, and the captures that are then open.
pub fn sure_lead(start: &Position, line: &[Move]) -> i32 {
    let end = end_of(start, line);
    let lead = material_lead(&end) + capture_gain(&end);
    if end.side_to_move() == start.side_to_move() { lead } else { -lead }
}

pub(super) fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(value) => value,
        Score::Mate(1..) => MATE,
        Score::Mate(_) => -MATE,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_other_move_may_win_however_much_the_best_does() {
        assert_eq!([-300, 0, 100].map(|lead| ceiling(RatedGoal::Win, 900, lead)), [200, 200, 300]);
        assert_eq!(ceiling(RatedGoal::Win, 300, 0), 100);
    }
}
