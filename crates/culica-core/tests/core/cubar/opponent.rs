//! The computer's three levels: legal, honest, repeatable, and bounded.

use std::collections::BTreeMap;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use culica_core::cubar::characters::Character;
use culica_core::cubar::manner::thinking_time;
use culica_core::cubar::player::{self, LEVELS, Limits};
use culica_core::cubar::{Budget, Colour, HouseRules, PublicTurn, Seat, SeatView, Setup, State, Turn, solver};
use rand::seq::SliceRandom;

use super::plain;
use super::support::{FULL_RACK, arranged, house_rules, moments, mover, rng, scattered, state};

fn choose(view: &SeatView, history: &[PublicTurn], level: u8, seed: u64) -> Turn {
    player::choose(view, history, level, Limits { seed, ..Limits::default() }, &AtomicBool::new(false))
}

#[test]
fn every_level_finishes_games_under_every_house_rule() {
    for (seed, level) in (0..12).flat_map(|seed| (1..=LEVELS).map(move |level| (seed, level))) {
        let start = State::deal(2 + seed as usize % 3, house_rules(seed), &mut rng(seed));
        let (mut state, mut turns) = (start.clone(), Vec::new());
        while state.ending().is_none() {
            let history = PublicTurn::history(&start, turns.iter().copied(), Some(state.to_move()));
            let turn = choose(&mover(&state), &history, level, seed);
            assert_eq!(mover(&state).check_turn(&turn), Ok(()), "level {level} in {state}");
            state = state.play(&turn).unwrap().0;
            turns.push(turn);
        }
    }
}

#[test]
fn other_racks_their_draws_and_the_bag_change_nothing() {
    let (mut rng, mut changed_draws) = (rng(3), 0);
    for moment in (0..9).flat_map(moments).filter(|moment| mover(&moment.state).can_place()) {
        let (state, own) = (&moment.state, moment.state.to_move());
        let mut hidden: Vec<Colour> = mover(state).unseen().pegs().collect();
        hidden.shuffle(&mut rng);
        let redeal = |seat| match state.rack(seat) {
            rack if seat == own => rack,
            rack => hidden.drain(..rack.len()).collect(),
        };
        let setup = Setup { racks: Seat::all(state.players()).map(redeal).collect(), ..state.to_setup() };
        let other = State::from_setup_with_bag(&setup, state.rules(), hidden).unwrap();
        if other.ending().is_some() {
            continue;
        }
        let redraw = |(index, &turn): (usize, &Turn)| match turn {
            Turn::Draw(Some(colour)) if index % state.players() != own.index() => {
                changed_draws += 1;
                Turn::Draw(Some(Colour::ALL[(colour.index() + 1) % 4]))
            }
            _ => turn,
        };
        let other_history = PublicTurn::history(&moment.start, moment.turns.iter().enumerate().map(redraw), Some(own));
        for level in 1..=LEVELS {
            let turn = choose(&mover(state), &moment.history(), level, 7);
            assert_eq!(choose(&mover(&other), &other_history, level, 7), turn, "level {level} in {state}");
        }
    }
    assert!(changed_draws > 100, "{changed_draws}");
}

#[test]
fn any_budget_gives_a_legal_turn_in_any_set_up() {
    let widest = arranged("", &format!("{},b", "ryg".repeat(14) + &"b".repeat(13)), HouseRules::default());
    let against_many = arranged("", &format!("rrrygg,{}", "rygb".repeat(11)), HouseRules::default());
    let states = [state(FULL_RACK), widest, against_many].into_iter().chain((0..12).map(|seed| scattered(seed, 14)));
    for (state, level) in states.flat_map(|state| (1..=LEVELS).map(move |level| (state.clone(), level))) {
        let view = mover(&state);
        let cases = [(None, Some(2000), false), (None, Some(0), false), (Some(Duration::ZERO), None, false)];
        for (time, nodes, stop) in cases.into_iter().chain([(None, Some(u64::MAX), true)]) {
            let turn = player::choose(&view, &[], level, Limits { time, nodes, seed: 1 }, &AtomicBool::new(stop));
            assert_eq!(view.check_turn(&turn), Ok(()), "level {level} in {state}");
        }
    }
}

#[test]
fn the_top_level_goes_out_however_tight_its_limits() {
    // The hardest that a search for hard racks of twelve found.
    let hard = state("1bb/y1b/g2/rb2g1r1yyy1/y1b1bgr1y1y1/1r1gyg1b1b1b/rr1/r1r/bb1 rryyyyyyggbb,b 1");
    let can_go_out = |state: &State| solver::way_out(&mover(state), &mut Budget::of(u64::MAX)).found.is_some();
    let others: Vec<State> = (0..200).map(|seed| scattered(seed, 12)).filter(can_go_out).collect();
    assert!(others.len() > 50);
    for state in others.into_iter().chain([hard]) {
        let (view, limits) = (mover(&state), Limits { time: Some(Duration::ZERO), nodes: Some(1), seed: 0 });
        let Turn::Place(turn) = player::choose(&view, &[], LEVELS, limits, &AtomicBool::new(false)) else { panic!() };
        assert!(turn.len() == view.rack().len() && plain::is_legal(&view, &turn), "{state}");
    }
}

#[test]
fn the_greedy_level_chooses_evenly_among_the_largest_turns() {
    let view = mover(&arranged("r:a1,b1+g:a3,b3", "rgy,b", HouseRules::default()));
    let mut counts = BTreeMap::new();
    for seed in 0..2000 {
        *counts.entry(choose(&view, &[], 2, seed).to_string()).or_insert(0) += 1;
    }
    assert_eq!(Vec::from_iter(counts.keys()), ["r:c1+g:c3", "r:c1+g:l3", "r:l1+g:c3", "r:l1+g:l3"]);
    assert!(counts.values().all(|count| (430..570).contains(count)), "{counts:?}");
}

#[test]
fn the_child_sees_plain_rows_and_overlooks_some_round_an_edge() {
    let view = mover(&arranged("r:a1,c1+g:c3,e3", "rgy,b", HouseRules::default()));
    let turns: Vec<String> = (0..200).map(|seed| choose(&view, &[], 1, seed).to_string()).collect();
    let round_the_edge = turns.iter().filter(|turn| *turn == "r:b1+g:d3").count();
    assert_eq!(turns.iter().filter(|turn| *turn == "r:b1").count(), 200 - round_the_edge);
    assert!((30..100).contains(&round_the_edge), "{round_the_edge}");
}

#[test]
fn each_level_has_a_character() {
    assert_eq!([1, 2, 3].map(|level| Character::of_level(level).id), ["dot", "nibbles", "ink"]);
    assert!((1..=LEVELS).all(|level| Character::by_id(Character::of_level(level).id).unwrap().level == level));
}

#[test]
fn thinking_time_grows_with_the_turn_and_tells_nothing_of_the_rack() {
    let time = |racks, turn: &str| {
        let view = mover(&arranged("r:a1,c1", racks, HouseRules::default()));
        thinking_time(&view, &turn.parse().unwrap(), 1)
    };
    assert!(time("rggg,b", "r:b1+g:a3,b3,c3") > time("rggg,b", "r:b1"));
    assert_eq!(time("rggg,b", "r:b1"), time("rygb,b", "r:b1"));
}
