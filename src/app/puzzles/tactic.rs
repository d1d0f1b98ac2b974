//! Judges a move in a puzzle that wins material, defends or mends a mistake.

use std::sync::atomic::{AtomicBool, Ordering};

use culica_core::cuchess::engine::{Engine, Limits, Score};
use culica_core::cuchess::solver::Stopped;
use culica_core::cuchess::tactics::{capture_gain, material_lead};
use culica_core::cuchess::{CHESS_VALUES, Move, Position, Role, Side};

use super::cuchess_attempt::SolverAnswer;
use super::mistakes;
use crate::content::{Tactic, TacticAim};
use crate::locale::tr;

/// Enough to find why a move fails, and too few to keep the player waiting.
const REFUTATION_NODES: u64 = 30_000;

/// The move of the line is right. Any other gets the engine's answer, unless it wins too or mends a mistake as well.
pub(super) fn judge(before: &Position, mv: Move, tactic: &Tactic, stop: &AtomicBool) -> Result<SolverAnswer, Stopped> {
    if tactic.line.first() == Some(&mv) {
        return Ok(SolverAnswer::Right(tactic.line.get(1).copied()));
    }
    if tactic.also_wins.get(&0).is_some_and(|moves| moves.contains(&mv)) {
        return Ok(SolverAnswer::Lesser(tr!("puzzle-also-wins")));
    }
    let written = before.written(mv);
    if tactic.aim == TacticAim::Improve {
        return Ok(match mistakes::refute(before, mv, stop)? {
            Some(refutation) => SolverAnswer::Wrong(refutation.reply, refutation.why),
            // A shorter search, or one without the rest of the game, may find no fault in it.
            None if tactic.mistake == Some(mv) => {
                SolverAnswer::Wrong(None, tr!("mistakes-same-move", played = written))
            }
            None => SolverAnswer::Right(None),
        });
    }
    let after = before.after(mv);
    let answer = Engine::with_memory(1).search(&after, &[], &Limits::nodes(REFUTATION_NODES), stop, |_| ()).lines.pop();
    if stop.load(Ordering::Relaxed) {
        return Err(Stopped);
    }
    let Some(answer) = answer else {
        return Ok(SolverAnswer::Wrong(None, tr!("puzzle-wrong-stalemate", played = written)));
    };
    let side = after.side_to_move();
    let reply = after.written(answer.moves[0]);
    let why = match (answer.score, tactic.aim) {
        (Score::Mate(1), _) => tr!("puzzle-wrong-mate", played = written, side = side, reply = reply),
        (Score::Mate(moves @ 2..), _) => {
            tr!("puzzle-wrong-mate-in", played = written, side = side, reply = reply, moves = moves)
        }
        (_, TacticAim::Defend) => tr!("puzzle-wrong-defence", played = written, side = side, reply = reply),
        _ => tr!("puzzle-wrong-win", played = written, side = side, reply = reply),
    };
    Ok(SolverAnswer::Wrong(Some(answer.moves[0]), why))
}

/// What to look for after so many right half-moves. It names no theme and no piece.
pub(super) fn prompt(side: Side, tactic: &Tactic, played: usize) -> String {
    match tactic.aim {
        _ if played > 0 => tr!("puzzle-prompt-next", side = side),
        TacticAim::Win if tactic.also_wins.contains_key(&0) => tr!("puzzle-prompt-win-most").to_owned(),
        TacticAim::Win => tr!("puzzle-prompt-win").to_owned(),
        TacticAim::Defend => tr!("puzzle-prompt-defend").to_owned(),
        TacticAim::Improve => tr!("puzzle-prompt-improve").to_owned(),
    }
}

/// What the solved line has achieved.
pub(super) fn achievement(start: &Position, tactic: &Tactic) -> String {
    match tactic.aim {
        TacticAim::Win => match piece_won(start, &tactic.line) {
            Some(role) => tr!("puzzle-wins-piece", piece = role),
            None => tr!("puzzle-wins-material").to_owned(),
        },
        TacticAim::Defend => tr!("puzzle-only-defence").to_owned(),
        TacticAim::Improve => tr!("puzzle-better").to_owned(),
    }
}

/// The best piece that the solver takes, if it costs no more than a pawn.
fn piece_won(start: &Position, line: &[Move]) -> Option<Role> {
    let mut position = start.clone();
    let mut best = None;
    for &mv in line {
        if position.side_to_move() == start.side_to_move() {
            best = best.max(position.captured(mv).map(|(_, piece)| piece.role));
        }
        position = position.after(mv);
    }
    let gain = -material_lead(&position) - capture_gain(&position) - material_lead(start);
    best.filter(|&role| role > Role::Pawn && gain >= CHESS_VALUES[role.index()] - CHESS_VALUES[Role::Pawn.index()])
}
