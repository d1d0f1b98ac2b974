//! Every exercise is solved as a learner would solve it, and its par is checked by search.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use culica::app::board::BoardInput;
use culica::app::lessons::{ExerciseController, ExerciseIndex, LessonProgress, par, search};
use culica::app::players::PlayerList;
use culica::app::{Phase, Tone, Waker};
use culica::content::{Aim, Challenge, Exercise, ExerciseStep};
use culica::record::{AnyMove, AnyPosition, GameKind, Record, Status};
use culica::scene::{Mark, Net, Orientation, Pointing, Scene};
use culica::storage::{Folders, Persisted};
use culica_core::cubar::{Budget, Turn, solver};
use culica_core::cuchess::Move;
use culica_core::cuchess::solver::Solver;
use culica_core::geometry::Square;

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    [GameKind::CuChess, GameKind::CuBar].into_iter().flat_map(ExerciseIndex::all).map(ExerciseIndex::exercise)
}

fn exercise(id: &str) -> &'static Exercise {
    exercises().find(|exercise| exercise.id == id).unwrap()
}

fn start(exercise: &'static Exercise) -> ExerciseController {
    ExerciseController::new(exercise, &Waker::new(|| {}))
}

fn picture(attempt: &ExerciseController) -> (Scene, culica::app::StatusMessage) {
    let picture =
        attempt.picture(Pointing::default(), &Net::new(attempt.board().position().solid(), Orientation::default()));
    (picture.scene, picture.status)
}

fn wait(attempt: &mut ExerciseController, is_over: impl Fn(&ExerciseController) -> bool) {
    for tick in 0..60_000 {
        if is_over(attempt) {
            return;
        }
        attempt.tick(Duration::from_secs(tick));
        std::thread::sleep(Duration::from_micros(500));
    }
    panic!("{} is stuck: {}", attempt.exercise().id, picture(attempt).1.text);
}

/// Makes a move with the gestures and buttons that a learner has, and waits for the reply.
fn make(attempt: &mut ExerciseController, play: AnyMove) {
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

fn make_all(attempt: &mut ExerciseController, moves: &str) {
    moves.split(' ').for_each(|text| make(attempt, text.to_owned().try_into().unwrap()));
}

fn solve_by_hints(exercise: &'static Exercise) -> ExerciseController {
    let mut attempt = start(exercise);
    attempt.hint();
    while attempt.phase() == Phase::Solving && attempt.moves() < 9 {
        attempt.hint();
        let before = attempt.moves();
        match exercise.task {
            Challenge::Fold => [false, true].into_iter().for_each(|is_flat| attempt.follow_net(is_flat)),
            Challenge::Find(_) | Challenge::Reach(_) => {
                let stars = picture(&attempt).0.marks.into_iter().filter(|(_, mark)| *mark == Mark::Star);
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

#[test]
fn there_are_enough_exercises_and_each_has_its_words() {
    assert!(ExerciseIndex::all(GameKind::CuChess).count() >= 60 && ExerciseIndex::all(GameKind::CuBar).count() >= 20);
    let mut ids = HashSet::new();
    for exercise in exercises() {
        assert!(ids.insert(&exercise.id), "{} is there twice", exercise.id);
        assert!([&exercise.goal, &exercise.hint, &exercise.done].iter().all(|words| words.ends_with(['.', '?', '!'])));
        assert!(exercise.goal.len() <= 140, "the goal of {} is too long for a small window", exercise.id);
        let needs_words = match &exercise.task {
            Challenge::Find(_) => true,
            Challenge::Steps(steps) => steps.iter().any(|step| matches!(step.aim, Aim::Answer | Aim::To(_))),
            _ => false,
        };
        assert!(!needs_words || !exercise.wrong.is_empty(), "{} says nothing to a wrong try", exercise.id);
    }
}

#[test]
fn following_the_hints_solves_every_exercise_in_par() {
    let faults = exercises().map(solve_by_hints).filter_map(|attempt| {
        let is_right = attempt.phase() == Phase::Solved && attempt.moves() == par(attempt.exercise());
        (!is_right)
            .then(|| format!("{}: {} moves, {}", attempt.exercise().id, attempt.moves(), picture(&attempt).1.text))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

#[test]
fn no_search_beats_a_par() {
    let stop = AtomicBool::new(false);
    let faults = exercises().filter_map(|exercise| {
        let least = match (&exercise.task, &exercise.board.position) {
            (Challenge::Collect { stars, .. }, AnyPosition::Drill(setup)) => {
                search::shortest_tour(setup, stars.0.iter().copied().collect()).map(|tour| tour.len())
            }
            (Challenge::Mate(_), AnyPosition::CuChess(position)) => {
                Solver::new(&stop).solve(position, 3).unwrap().map(|mate| mate.moves as usize)
            }
            (Challenge::Steps(steps), position @ (AnyPosition::CuChess(_) | AnyPosition::CuBar(_))) => {
                Some(least_steps(steps, position))
            }
            (Challenge::Fold | Challenge::Find(_) | Challenge::Reach(_), _) => return None,
            _ => None,
        };
        (least != Some(par(exercise))).then(|| format!("{}: {least:?}", exercise.id))
    });
    assert_eq!(faults.collect::<Vec<_>>(), [""; 0]);
}

/// The first step at which the game could be won, where that is the aim. Also checks any count of pegs.
fn least_steps(steps: &[ExerciseStep], start: &AnyPosition) -> usize {
    let (mut position, last) = (start.clone(), &steps[steps.len() - 1].aim);
    for (index, step) in steps.iter().enumerate() {
        let can_win = match &position {
            AnyPosition::CuBar(state) => {
                let most = solver::most_pegs(&state.view(state.to_move()), &mut Budget::of(10_000_000));
                if let Aim::Pegs(pegs) = step.aim {
                    assert_eq!((most.found.len(), most.is_proved), (pegs, true), "{state}");
                }
                most.found.len() == state.rack(state.to_move()).len()
            }
            AnyPosition::CuChess(position) => {
                Solver::new(&AtomicBool::new(false)).solve(position, 1).unwrap().is_some()
            }
            AnyPosition::Drill(_) => false,
        };
        if can_win && matches!(last, Aim::Win | Aim::Mate) {
            return index + 1;
        }
        for play in [step.answer].into_iter().chain(step.reply) {
            position = position.after(play).unwrap_or_else(|| panic!("{play:?} is not legal in {position:?}"));
        }
    }
    steps.len()
}

#[test]
fn the_counts_and_ends_that_the_words_promise_are_true() {
    for (id, squares) in [("knight/corner", 6), ("king/corner", 7), ("check/escapes", 3), ("check/kings", 5)] {
        assert_eq!(par(exercise(&format!("cuchess/{id}"))), squares, "{id}");
    }
    for (id, status) in [
        ("repetition", Status::Repetition),
        ("stalemate", Status::Stalemate),
        ("material", Status::InsufficientMaterial),
        ("fifty", Status::FiftyMoves),
    ] {
        let Exercise { board, task: Challenge::Steps(steps), .. } = exercise(&format!("cuchess/draws/{id}")) else {
            panic!("{id} has steps")
        };
        let AnyPosition::CuChess(position) = &board.position else { panic!("{id} is a position") };
        let mut record = Record::new(position.clone());
        for play in steps.iter().flat_map(|step| [step.answer].into_iter().chain(step.reply)) {
            let AnyMove::CuChess(mv): AnyMove = play else { panic!("{id} is CuChess") };
            assert_eq!(record.outcome().status, Status::Playing);
            record.play(mv).unwrap();
        }
        assert_eq!(record.outcome().status, status);
    }
}

#[test]
fn any_right_answer_counts_and_more_moves_earn_fewer_stars() {
    for (id, moves, stars) in [
        ("cuchess/rook/limit", "b3k3 k3h3", 3),
        ("cuchess/rook/limit", "b3e3 e3f3 f3h3", 2),
        ("cuchess/rook/limit", "b3c3 c3d3 d3e3 e3f3 f3h3", 1),
        ("cuchess/check/give", "d2d5", 3),
        ("cuchess/pawn/corner", "a6t3n", 3),
        ("cubar/rows/column", "g:x1,y1,z1", 3),
        ("cubar/turns/cross", "b:a1,a2,a3,b1,c1", 3),
    ] {
        let mut attempt = start(exercise(id));
        make_all(&mut attempt, moves);
        assert_eq!(attempt.stars(), Some(stars), "{id}: {moves}");
    }
    assert_eq!(solve_by_hints(exercise("cuchess/rook/limit")).stars(), Some(2));
}

#[test]
fn a_wrong_try_is_answered_and_can_be_taken_back() {
    for (id, wrong, words, right) in [
        ("cuchess/mate/rooks", "e2e5", "Black gets out of it", "e2a2"),
        ("cuchess/draws/avoid", "l2l1", "stalemate", "l2l6"),
        ("cuchess/ideas/danger", "j3h5", "Black takes your queen: g6 to h5", "j3j2"),
        ("cuchess/ideas/band", "e1e2", "does not reach row 3", "k1k3"),
        ("cubar/ahead/close", "b:a1,b1,c1", "The next player can now place blue", "b:a1,b1,c1,d1"),
        ("cubar/winning/room", "y:d2", "you still hold 1 red peg", "r:d2+y:h2"),
    ] {
        let mut attempt = start(exercise(id));
        make_all(&mut attempt, wrong);
        let status = picture(&attempt).1;
        assert!(status.text.contains(words) && status.tone == Tone::Error, "{id}: {}", status.text);
        attempt.try_again();
        make_all(&mut attempt, right);
        assert_eq!(attempt.stars(), Some(2), "{id}");
    }
}

#[test]
fn a_refused_move_costs_nothing_and_a_slower_mate_counts() {
    let mut attempt = start(exercise("cuchess/rook/limit"));
    make_all(&mut attempt, "b3h3");
    assert!(picture(&attempt).1.text.contains("two edges") && attempt.moves() == 0);
    let mut attempt = start(exercise("cuchess/mate/ladder"));
    make_all(&mut attempt, "e2e5");
    while attempt.phase() == Phase::Solving {
        let AnyPosition::CuChess(position) = attempt.board().position() else { unreachable!() };
        let key: Move = Solver::new(&AtomicBool::new(false)).solve(position, 3).unwrap().unwrap().keys[0];
        make(&mut attempt, AnyMove::CuChess(key));
    }
    assert!(attempt.moves() > 2 && attempt.stars() == Some(2), "{}", picture(&attempt).1.text);
}

#[test]
fn a_wrong_square_is_explained_by_its_rule() {
    let mut attempt = start(exercise("cuchess/check/escapes"));
    attempt.input(&BoardInput::click("l3".parse::<Square>().unwrap()));
    assert_eq!(picture(&attempt).1.rule, Some(culica::content::Rule::FaceRule));
}

#[test]
fn format_1_of_the_progress_opens_and_each_player_has_their_own() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join("lessons.json"), include_str!("../data/format-1/lessons.json")).unwrap();
    let (mut progress, notice) = Persisted::<LessonProgress>::load(&Folders::at(home.path()));
    let [limit, face, row] = ["cuchess/rook/limit", "cuchess/rook/face", "cubar/rows/three"].map(exercise);
    assert_eq!(notice, None);
    let mut list = PlayerList::default();
    let id = list.add("Ada", list.free_avatar()).unwrap();
    let ada = list.person(&id);
    progress.record(&ada, limit, 1);
    assert_eq!([limit, face, row].map(|exercise| progress.stars(&ada, exercise)), [2, 0, 3]);
    progress.reset(&ada, GameKind::CuChess);
    assert_eq!(
        [progress.stars(&ada, limit), progress.stars(&ada, row), progress.stars(&list.guest(), face)],
        [0, 3, 1]
    );
}
