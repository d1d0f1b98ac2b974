//! Every exercise is solved as a learner would solve it, and its par is checked by search.

use std::collections::HashSet;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use culica::app::learn::{Phase, Place, Progress, Run, par, search};
use culica::app::{Attempt, Tone, Waker};
use culica::content::{Aim, Challenge, Exercise, Step};
use culica::record::{AnyMove, AnyPosition, GameKind, Record, Status};
use culica::scene::{Gesture, Mark, Net, Orientation, Pointing, Scene};
use culica::storage::Store;
use culica_core::cubar::{Budget, Turn, solver};
use culica_core::cuchess::Move;
use culica_core::cuchess::solver::Solver;
use culica_core::geometry::Square;

fn exercises() -> impl Iterator<Item = &'static Exercise> {
    [GameKind::CuChess, GameKind::CuBar].into_iter().flat_map(Place::all).map(Place::exercise)
}

fn exercise(id: &str) -> &'static Exercise {
    exercises().find(|exercise| exercise.id == id).unwrap()
}

fn start(exercise: &'static Exercise) -> Run {
    Run::new(exercise, &Waker::new(|| {}))
}

fn picture(run: &Run) -> (Scene, culica::app::StatusMessage) {
    run.picture(Pointing::default(), &Net::new(run.bench().position().solid(), Orientation::default()))
}

fn wait(run: &mut Run, is_over: impl Fn(&Run) -> bool) {
    for tick in 0..60_000 {
        if is_over(run) {
            return;
        }
        run.tick(Duration::from_secs(tick));
        std::thread::sleep(Duration::from_micros(500));
    }
    panic!("{} is stuck: {}", run.exercise().id, picture(run).1.text);
}

/// Makes a move with the gestures and buttons that a learner has, and waits for the reply.
fn make(run: &mut Run, play: AnyMove) {
    match play {
        AnyMove::CuChess(mv) if run.exercise().typed => run.attempt(true, |bench| bench.read(&mv.to_string())),
        AnyMove::CuChess(mv) => {
            [mv.from(), mv.to()].into_iter().for_each(|square| run.gesture(Gesture::Click(square)));
            mv.promotion().into_iter().for_each(|role| run.attempt(true, |bench| bench.promote(role)));
        }
        AnyMove::CuBar(Turn::Place(pegs)) => {
            for (slot, colour) in pegs.pegs() {
                run.attempt(false, |bench| {
                    bench.choose_colour(colour);
                    Attempt::Nothing
                });
                run.gesture(Gesture::Click(slot));
            }
            run.attempt(false, |bench| bench.end_turn());
        }
        AnyMove::CuBar(_) => run.attempt(false, |bench| bench.draw()),
    }
    wait(run, |run| run.phase() != Phase::Replying);
}

fn make_all(run: &mut Run, moves: &str) {
    moves.split(' ').for_each(|text| make(run, text.to_owned().try_into().unwrap()));
}

fn solve_by_hints(exercise: &'static Exercise) -> Run {
    let mut run = start(exercise);
    run.hint();
    while run.phase() == Phase::Trying && run.moves() < 9 {
        run.hint();
        let before = run.moves();
        match exercise.task {
            Challenge::Fold => [false, true].into_iter().for_each(|is_flat| run.follow_net(is_flat)),
            Challenge::Find(_) | Challenge::Reach(_) => {
                let stars = picture(&run).0.marks.into_iter().filter(|(_, mark)| *mark == Mark::Star);
                stars.for_each(|(square, _)| run.gesture(Gesture::Click(square)));
            }
            _ => {
                wait(&mut run, |run| run.shown().is_some());
                let shown = run.shown().unwrap();
                make(&mut run, shown);
            }
        }
        if run.moves() == before {
            break;
        }
    }
    run
}

#[test]
fn there_are_enough_exercises_and_each_has_its_words() {
    assert!(Place::all(GameKind::CuChess).count() >= 60 && Place::all(GameKind::CuBar).count() >= 20);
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
    let faults = exercises().map(solve_by_hints).filter_map(|run| {
        let is_right = run.phase() == Phase::Solved && run.moves() == par(run.exercise());
        (!is_right).then(|| format!("{}: {} moves, {}", run.exercise().id, run.moves(), picture(&run).1.text))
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
fn least_steps(steps: &[Step], start: &AnyPosition) -> usize {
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
        let mut run = start(exercise(id));
        make_all(&mut run, moves);
        assert_eq!(run.stars(), Some(stars), "{id}: {moves}");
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
        let mut run = start(exercise(id));
        make_all(&mut run, wrong);
        let status = picture(&run).1;
        assert!(status.text.contains(words) && status.tone == Tone::Error, "{id}: {}", status.text);
        run.try_again();
        make_all(&mut run, right);
        assert_eq!(run.stars(), Some(2), "{id}");
    }
}

#[test]
fn a_refused_move_costs_nothing_and_a_slower_mate_counts() {
    let mut run = start(exercise("cuchess/rook/limit"));
    make_all(&mut run, "b3h3");
    assert!(picture(&run).1.text.contains("two edges") && run.moves() == 0);
    let mut run = start(exercise("cuchess/mate/ladder"));
    make_all(&mut run, "e2e5");
    while run.phase() == Phase::Trying {
        let AnyPosition::CuChess(position) = run.bench().position() else { unreachable!() };
        let key: Move = Solver::new(&AtomicBool::new(false)).solve(position, 3).unwrap().unwrap().keys[0];
        make(&mut run, AnyMove::CuChess(key));
    }
    assert!(run.moves() > 2 && run.stars() == Some(2), "{}", picture(&run).1.text);
}

#[test]
fn a_wrong_square_is_explained_by_its_rule() {
    let mut run = start(exercise("cuchess/check/escapes"));
    run.gesture(Gesture::Click("l3".parse::<Square>().unwrap()));
    assert_eq!(picture(&run).1.rule, Some(culica::content::Rule::FaceRule));
}

#[test]
fn format_1_of_the_progress_opens_and_each_player_has_their_own() {
    let home = tempfile::TempDir::new().unwrap();
    std::fs::write(home.path().join(Progress::FILE), include_str!("../data/format-1/lessons.json")).unwrap();
    let loaded = Store::<Progress>::load(home.path().join(Progress::FILE));
    let (mut progress, [limit, face, row]) =
        (loaded.value, ["cuchess/rook/limit", "cuchess/rook/face", "cubar/rows/three"].map(exercise));
    assert_eq!(loaded.notice, None);
    progress.record("Ada", limit, 1);
    assert_eq!([limit, face, row].map(|exercise| progress.stars("Ada", exercise)), [2, 0, 3]);
    progress.reset("Ada", GameKind::CuChess);
    assert_eq!([progress.stars("Ada", limit), progress.stars("Ada", row), progress.stars("Guest", face)], [0, 3, 1]);
}
