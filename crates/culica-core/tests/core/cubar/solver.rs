//! The solver, against a plain listing of every turn.

use std::collections::BTreeSet;
use std::sync::atomic::AtomicBool;

use culica_core::cubar::{Budget, HouseRules, Placement, solver};

use super::plain;
use super::support::{FULL_RACK, arranged, mover, state, varied};

#[test]
fn the_solver_agrees_with_a_listing_of_every_turn() {
    let (mut tried, mut out) = (0, 0);
    for state in varied(40) {
        let view = mover(&state);
        let Some(turns) = plain::turns(&view, 400) else { continue };
        let most = turns.iter().map(Placement::len).max().unwrap_or(0);
        let ways: BTreeSet<Placement> = turns.iter().copied().filter(|turn| turn.len() == view.rack().len()).collect();

        let found = solver::ways_out(&view, usize::MAX, &mut Budget::of(u64::MAX));
        assert!(found.is_proved);
        assert_eq!(found.found.len(), ways.len(), "{state} {:?}", state.rules());
        assert_eq!(BTreeSet::from_iter(found.found), ways);
        assert_eq!(solver::most_pegs(&view, &mut Budget::of(u64::MAX)).found.len(), most, "{state}");

        let verdict = solver::solve(&view, &AtomicBool::new(false));
        assert!(verdict.is_proved && (most == 0 || turns.contains(&verdict.best)));
        assert_eq!((verdict.best.len(), verdict.goes_out()), (most, !ways.is_empty()));
        assert_eq!(verdict.other_way_out.is_some(), ways.len() > 1);
        (tried, out) = (tried + 1, out + usize::from(verdict.goes_out()));
    }
    assert!(tried > 300 && out > 40, "{tried} tried, {out} out");
}

#[test]
fn a_verdict_reads_as_a_clause() {
    for (pegs, racks, words) in [
        ("r:a1,c1", "r,b", "the rack can go out in one way only: red on b1"),
        ("r:a1,b1", "r,b", "the rack can go out in more than one way, such as red on "),
        ("r:a1,c1", "rg,b", "the rack cannot go out; at most 1 of its 2 pegs can be shed: red on b1"),
        ("r:a1,c1", "gg,b", "no peg of the rack can be placed"),
    ] {
        let verdict = solver::solve(&mover(&arranged(pegs, racks, HouseRules::default())), &AtomicBool::new(false));
        assert!(verdict.to_string().starts_with(words), "{verdict}");
    }
}

#[test]
fn a_rack_of_28_is_solved() {
    let view = mover(&state(FULL_RACK));
    let verdict = solver::solve(&view, &AtomicBool::new(false));
    assert!(verdict.is_proved && plain::is_legal(&view, &verdict.best));
    assert_eq!(verdict.best.len(), 27);
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let view = mover(&arranged("", "rrryyygggbbb,b", HouseRules::default()));
    let stopped = AtomicBool::new(true);
    for mut budget in [Budget::of(1000), Budget::new(u64::MAX, None, &stopped)] {
        let ways = solver::ways_out(&view, usize::MAX, &mut budget);
        assert!(!ways.is_proved && budget.spent() <= 1001);
        assert!(!ways.found.is_empty() && ways.found.iter().all(|way| plain::is_legal(&view, way)));
    }
}
