//! The exact solver, against the recorded mates and a plain search of every move.

use std::sync::atomic::AtomicBool;

use culica_core::cuchess::engine::NEVER;
use culica_core::cuchess::solver::{MateKind, Refutation, Solver, SolverProgress, Stopped};
use culica_core::cuchess::{Ending, Move, Position, Role, Side};
use culica_core::geometry::Square;

use super::common::{placed, random_positions, recorded_mates, sorted};

fn plainly_mates(position: &Position, mv: Move, within: u32) -> bool {
    let after = position.after(mv);
    let fails = |defence| {
        let next = after.after(defence);
        within > 1 && next.legal_moves().into_iter().any(|mv| plainly_mates(&next, mv, within - 1))
    };
    after.ending() != Some(Ending::Stalemate) && after.legal_moves().into_iter().all(fails)
}

#[test]
fn the_recorded_mates() {
    for (position, moves, key) in recorded_mates() {
        let mut solver = Solver::new(&NEVER);
        let mate = solver.solve(&position, 3).unwrap().unwrap();
        assert_eq!((mate.moves, mate.keys), (moves, vec![key]), "{position}");
        assert_eq!(solver.solve(&position, moves - 1), Ok(None), "{position}");
    }
}

#[test]
fn it_agrees_with_a_plain_search() {
    let mut mates = 0;
    for position in random_positions(11, 300) {
        let keys = |within| {
            Vec::from_iter(position.legal_moves().into_iter().filter(|&mv| plainly_mates(&position, mv, within)))
        };
        let plain = [1, 2].into_iter().map(|moves| (moves, sorted(keys(moves)))).find(|(_, keys)| !keys.is_empty());
        let solved = Solver::new(&NEVER).solve(&position, 2).unwrap();
        assert_eq!(solved.map(|mate| (mate.moves, sorted(mate.keys))), plain, "{position}");
        mates += usize::from(plain.is_some());
    }
    assert!(mates > 20, "{mates}");
}

#[test]
fn checks_and_single_moves_are_found_without_trying_them() {
    for (number, position) in random_positions(12, 10_000).into_iter().enumerate() {
        let moves = position.legal_moves();
        let checks = moves.iter().copied().filter(|&mv| position.after(mv).in_check());
        assert_eq!(sorted(position.checking_moves()), sorted(checks), "{position}");
        if number % 20 == 0 || position.en_passant().is_some() {
            let routes = position
                .pieces()
                .flat_map(|(from, _)| (0..Square::COUNT).map(move |to| (from, Square::from_index(to))));
            let promotions = [None].into_iter().chain(Role::ALL.map(Some));
            let all = routes.flat_map(|(from, to)| promotions.clone().map(move |role| Move::new(from, to, role)));
            assert_eq!(sorted(all.filter(|&mv| position.is_legal(mv))), sorted(moves), "{position}");
        }
    }
}

#[test]
fn every_defence_has_its_reply_and_every_try_its_refutation() {
    let mut tries = 0;
    for (position, _, key) in recorded_mates().filter(|&(_, moves, _)| moves == 2) {
        let mut solver = Solver::new(&NEVER);
        let after = position.after(key);
        let defences = solver.defences(&after, 1).unwrap();
        assert_eq!(sorted(defences.iter().map(|defence| defence.mv)), sorted(after.legal_moves()));
        for defence in defences {
            let keys = &defence.reply.as_ref().unwrap().keys;
            assert!(keys.iter().all(|&mv| plainly_mates(&after.after(defence.mv), mv, 1)));
        }
        assert_eq!(solver.refute(&position, key, 2), Ok(None));
        for attempt in solver.tries(&position, 2).unwrap() {
            let after = position.after(attempt.mv);
            let holding =
                Vec::from_iter(after.legal_moves().into_iter().filter(|&mv| after.after(mv).mating_move().is_none()));
            assert!(holding.len() <= 1);
            assert_eq!(
                attempt.refutation,
                holding.first().map_or(Refutation::Stalemate, |&mv| Refutation::Defence(mv))
            );
            assert_eq!(solver.refute(&position, attempt.mv, 2), Ok(Some(attempt.refutation)));
            tries += 1;
        }
    }
    assert!(tries > 10);
}

#[test]
fn the_toughest_defence_lasts_to_the_last_move() {
    for (position, _, key) in recorded_mates().filter(|&(_, moves, _)| moves == 3).take(10) {
        let defence = Solver::new(&NEVER).toughest_defence(&position.after(key), 2).unwrap().unwrap();
        assert_eq!(defence.reply.unwrap().moves, 2, "{position}");
    }
}

#[test]
fn it_reports_progress_and_can_be_stopped() {
    let mut last = SolverProgress::default();
    assert_eq!(Solver::new(&NEVER).with_progress(|progress| last = progress).solve(&Position::start(), 2), Ok(None));
    assert_eq!(last, SolverProgress { moves: 2, done: 30, total: 30 });
    assert_eq!(Solver::new(&AtomicBool::new(true)).solve(&Position::start(), 50), Err(Stopped));
}

#[test]
fn a_tried_move_is_judged_as_a_solve_would_judge_it_and_with_progress() {
    let position: Position = "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w".parse().unwrap();
    for kind in MateKind::ALL {
        let keys = Solver::for_kind(kind, &NEVER).solve(&position, 2).unwrap().map_or(Vec::new(), |mate| mate.keys);
        let mut longest = 0;
        let mut solver = Solver::for_kind(kind, &NEVER)
            .with_threads(2)
            .with_progress(|progress| longest = longest.max(progress.moves));
        for mv in position.legal_moves() {
            assert_eq!(solver.refute(&position, mv, 2).unwrap().is_none(), keys.contains(&mv), "{kind:?} {mv}");
        }
        drop(solver);
        assert_eq!(longest, 2, "{kind:?}");
    }
}

#[test]
fn examining_reports_progress_after_the_solution_is_found() {
    let position: Position = "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w".parse().unwrap();
    let mut solving = 0;
    let mut examining = 0;
    Solver::new(&NEVER).with_progress(|_| solving += 1).solve(&position, 2).unwrap();
    Solver::new(&NEVER).with_progress(|_| examining += 1).examine(&position, 2).unwrap();
    assert!(examining > solving);
}

#[test]
fn too_little_material_is_settled_at_once() {
    assert_eq!(Solver::new(&NEVER).solve(&placed("Ky1 kt1 Na1", Side::White), 100), Ok(None));
}

/// A search of two moves is checked above, and takes none of the shortcuts that a longer one takes.
#[test]
fn three_moves_agree_with_two_searched_after_every_defence() {
    let mut mates = 0;
    for (position, ..) in recorded_mates().step_by(2) {
        let mut solver = Solver::new(&NEVER);
        for mv in position.legal_moves() {
            let after = position.after(mv);
            let fails = |defence| Solver::new(&NEVER).solve(&after.after(defence), 2).unwrap().is_some();
            let mates_in_3 = after.ending() != Some(Ending::Stalemate) && after.legal_moves().into_iter().all(fails);
            assert_eq!(solver.refute(&position, mv, 3).unwrap().is_none(), mates_in_3, "{position} {mv}");
            mates += usize::from(mates_in_3);
        }
    }
    assert!(mates > 50, "{mates}");
}

#[test]
fn threads_change_no_answer() {
    let position: Position = "nkr/b2/3/p1p8p/3pp1pp2p1/11q/12/4P4PB1/2nP1PPPN1PP/3/K2/2R b - 0 28".parse().unwrap();
    let solve = |threads| Solver::new(&NEVER).with_threads(threads).solve(&position, 5).unwrap().unwrap();
    let alone = solve(1);
    assert!(alone.moves > 4, "the search is long enough to be shared");
    assert_eq!(solve(3), alone);
}
