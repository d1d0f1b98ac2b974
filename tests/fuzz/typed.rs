//! Fuzzes position text, a problem's line and move text of both games. The input is a position or a problem, and on
//! further lines moves from it.

#![no_main]

#[path = "../files/faithful.rs"]
mod faithful;

use culica::content::ProblemText;
use culica::record::read;
use culica_core::cubar::{self, Turn};
use culica_core::cuchess::{self, Position};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (position, moves) = text.split_once('\n').unwrap_or((text, ""));
    if let Ok(setup) = position.parse::<cuchess::Setup>() {
        assert_eq!(setup.to_string().parse(), Ok(setup));
    }
    if let Ok(setup) = position.parse::<cubar::Setup>() {
        assert_eq!(setup.to_string().parse(), Ok(setup));
    }
    if let Some(problem) = ProblemText::read(position) {
        match problem.task() {
            Ok(task) => {
                // A set-up has no fifty-move count while pawns keep it from running, so the task is made from that.
                let problem = ProblemText::from(&task);
                let (written, task) = (problem.to_string(), problem.task().unwrap());
                assert_eq!(ProblemText::read(&written).and_then(|again| again.task().ok()), Some(task), "{written}");
            }
            Err(error) => faithful::assert_plain_refusal(&error),
        }
    }
    let board = position.parse().unwrap_or_else(|_| Position::start());
    for line in moves.lines() {
        match board.read_move(line) {
            Ok(mv) => assert!(board.is_legal(mv) && board.read_move(&board.written(mv)) == Ok(mv)),
            Err(refusal) => drop((refusal.to_string(), refusal.evidence())),
        }
        if let Ok(turn) = line.parse::<Turn>() {
            assert_eq!(turn.to_string().parse(), Ok(turn));
        }
    }
    faithful::assert_refused_or_kept(position.as_bytes());
    match read(position.as_bytes(), &faithful::SEEDED).and_then(|games| games.game_after(0, moves)) {
        Ok(game) => faithful::assert_culica_keeps(&game),
        Err(error) => faithful::assert_plain_refusal(&error),
    }
});
