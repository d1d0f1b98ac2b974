//! Taking an exercise as a learner would.

use std::time::Duration;

use culica::app::board::{BoardInput, Picture};
use culica::app::lessons::{ExerciseController, ExerciseIndex};
use culica::app::{Phase, Waker};
use culica::content::{Challenge, Exercise};
use culica::record::{AnyMove, GameKind};
use culica::scene::{Mark, Net, Orientation, Pointing};
use culica_core::cubar::Turn;
use culica_core::geometry::Square;

pub fn exercises() -> impl Iterator<Item = &'static Exercise> {
    [GameKind::CuChess, GameKind::CuBar].into_iter().flat_map(ExerciseIndex::all).map(ExerciseIndex::exercise)
}

pub fn exercise(id: &str) -> &'static Exercise {
    exercises().find(|exercise| exercise.id == id).unwrap()
}

pub fn start(exercise: &'static Exercise) -> ExerciseController {
    ExerciseController::new(exercise, &Waker::new(|| {}))
}

pub fn click(attempt: &mut ExerciseController, square: &str) {
    attempt.input(&BoardInput::click(square.parse().unwrap()));
}

pub fn picture_at(attempt: &ExerciseController, square: Option<Square>) -> Picture {
    let net = Net::new(attempt.board().position().solid(), Orientation::default());
    attempt.picture(Pointing { square, face: None }, &net)
}

pub fn picture(attempt: &ExerciseController) -> Picture {
    picture_at(attempt, None)
}

pub fn wait(attempt: &mut ExerciseController, is_over: impl Fn(&ExerciseController) -> bool) {
    for tick in 0..60_000 {
        if is_over(attempt) {
            return;
        }
        attempt.tick(Duration::from_secs(tick));
        std::thread::sleep(Duration::from_micros(500));
    }
    panic!("{} is stuck: {}", attempt.exercise().id, picture(attempt).status.text);
}

/// Makes a move with the gestures and buttons that a learner has, and waits for the reply.
pub fn make(attempt: &mut ExerciseController, play: AnyMove) {
    for (slot, _) in attempt.board().placed().pegs() {
        attempt.input(&BoardInput::click(slot));
    }
    let inputs: Vec<BoardInput> = match play {
        AnyMove::CuChess(mv) if attempt.exercise().typed => vec![BoardInput::Typed(mv.to_string())],
        AnyMove::CuChess(mv) => [mv.from(), mv.to()]
            .map(BoardInput::click)
            .into_iter()
            .chain(mv.promotion().map(BoardInput::Promote))
            .collect(),
        AnyMove::CuBar(Turn::Place(pegs)) => pegs
            .pegs()
            .flat_map(|(slot, colour)| [BoardInput::ChooseColour(colour), BoardInput::click(slot)])
            .chain([BoardInput::EndTurn])
            .collect(),
        AnyMove::CuBar(_) => vec![BoardInput::DrawOrPass],
    };
    for input in &inputs {
        attempt.input(input);
    }
    wait(attempt, |attempt| attempt.phase() != Phase::Waiting);
}

pub fn make_all(attempt: &mut ExerciseController, moves: &str) {
    moves.split(' ').for_each(|text| make(attempt, text.to_owned().try_into().unwrap()));
}

pub fn solve_by_hints(exercise: &'static Exercise) -> ExerciseController {
    let mut attempt = start(exercise);
    attempt.hint();
    while attempt.phase() == Phase::Solving && attempt.moves() < 30 {
        attempt.hint();
        let before = attempt.moves();
        match exercise.task {
            Challenge::Fold => [false, true].into_iter().for_each(|is_flat| attempt.follow_net(is_flat)),
            Challenge::Find(_) | Challenge::Reach(_) | Challenge::Spot(_) => {
                let stars = picture(&attempt).scene.marks.into_iter().filter(|(_, mark)| *mark == Mark::Star);
                for (square, _) in stars {
                    attempt.input(&BoardInput::click(square));
                }
            }
            _ => {
                wait(&mut attempt, |attempt| attempt.shown().is_some());
                let shown = attempt.shown().unwrap();
                make(&mut attempt, shown);
            }
        }
        if attempt.moves() == before {
            break;
        }
    }
    attempt
}
