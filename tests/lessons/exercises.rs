//! Every exercise is solved as a learner would solve it, and its par is checked by search.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;

use culica::app::lessons::{CourseIndex, par, search};
use culica::app::{Phase, Tone};
use culica::content::{Aim, Challenge, EndingGoal, Exercise, ExerciseStep};
use culica::record::{AnyMove, AnyPosition, GameKind, Record, Status};
use culica::scene::Mark;
use culica_core::cubar::{Budget, Colour, Placement, solver};
use culica_core::cuchess::Move;
use culica_core::cuchess::solver::Solver;
use culica_core::cuchess::tablebase::{Tablebases, Value};

use crate::support::{click, exercise, exercises, make, make_all, picture, picture_at, solve_by_hints, start};

#[test]
fn there_are_enough_exercises_and_each_has_its_words() {
    assert!(exercises().count() >= 180);
    assert_eq!(CourseIndex::shortcut(GameKind::CuChess).unwrap().exercises().count(), 10);
    let mut ids = HashSet::new();
    for exercise in exercises() {
        assert!(ids.insert(&exercise.id), "{} is there twice", exercise.id);
        assert!(
            [&exercise.goal, &exercise.hint, &exercise.done].iter().all(|words| words.get().ends_with(['.', '?', '!']))
        );
        assert!(exercise.goal.get().len() <= 140, "the goal of {} is too long for a small window", exercise.id);
        let needs_words = match &exercise.task {
            Challenge::Find(_) => true,
            Challenge::Steps(steps) => steps.iter().any(|step| matches!(step.aim, Aim::Answer | Aim::To(_))),
            _ => false,
        };
        assert!(!needs_words || exercise.wrong.is_some(), "{} says nothing to a wrong try", exercise.id);
    }
}

#[test]
fn following_the_hints_solves_every_exercise_in_par_and_nothing_then_looks_like_an_error() {
    let mut faults = Vec::new();
    for attempt in exercises().map(solve_by_hints) {
        let (exercise, moves) = (attempt.exercise(), attempt.moves());
        let may_end_early = matches!(exercise.task, Challenge::Ending { goal: EndingGoal::Hold, .. });
        if attempt.phase() != Phase::Solved || moves != par(exercise) && !may_end_early {
            faults.push(format!("{}: {moves} moves, {}", exercise.id, picture(&attempt).status.text));
            continue;
        }
        let escapes = attempt.board().position().cuchess().map(|position| position.barred_escapes());
        for square in escapes.into_iter().flatten().map(|(square, _)| Some(square)).chain([None]) {
            let picture = picture_at(&attempt, square);
            let is_red = picture.status.tone == Tone::Error
                || *picture.status.evidence != Default::default()
                || picture.scene.marks.iter().any(|&(_, mark)| mark == Mark::Fault);
            assert!(!is_red, "{}: {}", exercise.id, picture.status.text);
        }
    }
    assert_eq!(faults, [""; 0]);
}

#[test]
fn a_solved_mate_tells_calmly_why_the_king_cannot_escape() {
    let mut attempt = start(exercise("cuchess/mate/rooks"));
    make_all(&mut attempt, "e2a2");
    let status = picture_at(&attempt, Some("b5".parse().unwrap())).status;
    assert!(status.text.contains("No escape to b5") && status.tone == Tone::Good, "{status:?}");
}

#[test]
fn a_good_move_that_was_not_asked_for_is_not_called_an_error() {
    for (id, moves) in [("cuchess/game/opening", "e1e3"), ("cubar/limit/colours", "g:g1,h1,i1")] {
        let mut attempt = start(exercise(id));
        make_all(&mut attempt, moves);
        assert_eq!((attempt.phase(), picture(&attempt).status.tone), (Phase::Wrong, Tone::Plain), "{id}");
    }
}

#[test]
fn an_ending_takes_a_slower_win_and_refuses_a_draw() {
    let mut attempt = start(exercise("cuchess/rook-ending/fence"));
    make_all(&mut attempt, "b1b5");
    assert_eq!(attempt.phase(), Phase::Solving, "a guarded rook may stand beside the king");
    for (id, wrong, words) in [
        ("cuchess/rook-ending/drive", "b1b6", "Black takes your rook: a5 to b6"),
        ("cuchess/pawn-ending/guard", "j3j4", "Black can hold the draw"),
        ("cuchess/pawn-ending/catch", "b2c2", "Now Black wins"),
    ] {
        let mut attempt = start(exercise(id));
        make_all(&mut attempt, wrong);
        let status = picture(&attempt).status;
        assert!(attempt.phase() == Phase::Wrong && status.text.contains(words), "{id}: {}", status.text);
        attempt.try_again();
        assert_eq!(attempt.board().position(), &exercise(id).board.position);
    }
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
            (&Challenge::Ending { goal, par }, AnyPosition::CuChess(position)) => {
                match (goal, Tablebases::three_men().value(position)) {
                    (EndingGoal::Mate, Some(Value::Win(moves))) => Some(moves.into()),
                    (EndingGoal::Promote, Some(Value::Win(_))) | (EndingGoal::Hold, Some(Value::Draw)) => Some(par),
                    _ => None,
                }
            }
            (Challenge::Fold | Challenge::Find(_) | Challenge::Reach(_) | Challenge::Spot(_), _) => return None,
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
    for exercise in exercises().filter(|exercise| matches!(exercise.task, Challenge::Spot(_))) {
        assert_eq!(par(exercise), if exercise.id.ends_with("/two") { 2 } else { 1 }, "{}", exercise.id);
    }
    let Exercise { board, task: Challenge::Find(slots), .. } = exercise("cubar/reading/count") else { panic!() };
    let state = board.position.cubar().unwrap();
    let rival = state.view(state.to_move().after(1, 2));
    assert_eq!(rival.options(&Placement::NONE, Colour::Red).finishes.sorted(), slots.0);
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
        ("cuchess/hanging/edge", "h4e4", "Black takes your rook: d5 to e4", "h4k4"),
        ("cubar/blocking/weakest", "y:d1,d2,d3", "and win", "y:f1,f2,f3"),
        ("cubar/ahead/close", "b:a1,b1,c1", "Your rival can now place blue", "b:a1,b1,c1,d1"),
        ("cubar/winning/room", "y:d2", "you still hold 1 red peg", "r:d2+y:h2"),
    ] {
        let mut attempt = start(exercise(id));
        make_all(&mut attempt, wrong);
        let status = picture(&attempt).status;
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
    assert!(picture(&attempt).status.text.contains("two edges") && attempt.moves() == 0);
    let mut attempt = start(exercise("cuchess/mate/ladder"));
    make_all(&mut attempt, "e2e5");
    while attempt.phase() == Phase::Solving {
        let AnyPosition::CuChess(position) = attempt.board().position() else { unreachable!() };
        let key: Move = Solver::new(&AtomicBool::new(false)).solve(position, 3).unwrap().unwrap().keys[0];
        make(&mut attempt, AnyMove::CuChess(key));
    }
    assert!(attempt.moves() > 2 && attempt.stars() == Some(2), "{}", picture(&attempt).status.text);
}

#[test]
fn a_wrong_square_is_explained_by_its_rule() {
    let mut attempt = start(exercise("cuchess/check/escapes"));
    click(&mut attempt, "l3");
    assert_eq!(picture(&attempt).status.rule, Some(culica::content::Rule::FaceRule));
}
