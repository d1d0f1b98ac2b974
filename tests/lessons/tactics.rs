//! Search confirms that each move of a tactic is the only good one.

use culica::content::Aim;
use culica::record::AnyMove;
use culica_core::cuchess::engine::{Engine, Limits, Score};

use crate::support::exercises;

fn centipawns(score: Score) -> i32 {
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves) => 10_000 * moves.signum(),
    }
}

/// The steps whose answer does not beat every other move by `margin` centipawns.
fn doubtful_steps(nodes: u64, margin: i32) -> Vec<String> {
    let (mut engine, mut doubtful, mut checked) = (Engine::with_memory(1), Vec::new(), 0);
    for exercise in exercises() {
        let Some(mut position) = exercise.board.position.cuchess().cloned() else { continue };
        for step in exercise.task.steps() {
            if let Aim::Best = step.aim {
                engine.clear();
                let lines = engine.think(&position, &[], &Limits { lines: 2, ..Limits::nodes(nodes) }).lines;
                let lead = centipawns(lines[0].score) - centipawns(lines[1].score);
                if AnyMove::CuChess(lines[0].moves[0]) != step.answer || lead < margin {
                    let [best, second] = [0, 1].map(|line| lines[line].moves[0]);
                    doubtful.push(format!("{}: {best} leads {second} by {lead}", exercise.id));
                }
                checked += 1;
            }
            for mv in [step.answer].into_iter().chain(step.reply) {
                position = position.play(mv.cuchess().unwrap()).unwrap();
            }
        }
    }
    assert!(checked > 40, "{checked}");
    doubtful
}

#[test]
fn a_short_search_finds_each_tactic() {
    assert_eq!(doubtful_steps(15_000, 1), [""; 0]);
}

#[test]
#[ignore = "searches for about half a minute"]
fn a_deep_search_finds_no_other_move_within_a_pawn() {
    assert_eq!(doubtful_steps(300_000, 100), [""; 0]);
}
