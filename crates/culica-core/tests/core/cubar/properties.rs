//! What holds in every position, tried on seeded ones under each house rule.

use std::collections::BTreeSet;

use culica_core::cubar::{Colour, Placement, PublicTurn, Rack, Seat, Setup, Slots, State, Turn};
use culica_core::geometry::{Solid, Symmetry};
use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};

use super::plain;
use super::support::{mover, random_game, rng, varied};

#[test]
fn steps_agree_with_the_plain_rules() {
    for state in varied(60) {
        let expected = plain::steps(&mover(&state));
        assert_eq!(state.steps(), Vec::from_iter(expected.clone()), "{state} {:?}", state.rules());
        assert_eq!(mover(&state).can_place(), !expected.is_empty());
    }
}

#[test]
fn checking_agrees_with_the_plain_rules() {
    let (mut rng, mut verdicts) = (rng(1), [0, 0]);
    for state in varied(60) {
        let (view, steps) = (mover(&state), state.steps());
        for _ in 0..12 {
            let count = rng.random_range(1..4);
            let mut turn = steps.sample(&mut rng, count).fold(Placement::NONE, |turn, &step| turn | step);
            let slot = Solid::Cube.squares().choose(&mut rng).unwrap();
            match rng.random_range(0..3) {
                0 => turn.insert(slot, *Colour::ALL.choose(&mut rng).unwrap()),
                1 => _ = turn.remove(turn.occupied().iter().choose(&mut rng).unwrap_or(slot)),
                _ => {}
            }
            let is_legal = plain::is_legal(&view, &turn);
            assert_eq!(view.check(&turn).is_ok(), is_legal, "{state} {turn:?}");
            verdicts[usize::from(is_legal)] += 1;
        }
    }
    assert!(verdicts.iter().all(|&count| count > 1000), "{verdicts:?}");
}

#[test]
fn options_are_the_slots_of_the_turns_still_possible() {
    let (mut rng, mut tried) = (rng(2), 0);
    for state in varied(16) {
        let view = mover(&state);
        let Some(turns) = plain::turns(&view, 300) else { continue };
        let Some(aim) = turns.iter().choose(&mut rng) else { continue };
        let so_far: Placement = aim.pegs().filter(|_| rng.random_bool(0.4)).collect();
        for colour in Colour::ALL {
            let possible = turns.iter().filter(|&&turn| (so_far - turn).is_empty());
            let expected = possible.fold(Slots::NONE, |slots, turn| slots | turn[colour]) - so_far[colour];
            let options = view.options(&so_far, colour);
            assert_eq!(options.all(), expected, "{state} {so_far:?} {colour}");
            for slot in expected.iter() {
                let with_peg = so_far | Placement::of(colour, Slots::of(slot));
                assert_eq!(options.starts.contains(slot), view.loose_pegs(&with_peg).contains(slot));
            }
            assert_eq!(options.mends.is_empty(), !view.loose_pegs(&so_far).intersects(so_far[colour]));
        }
        let mut laid = Placement::NONE;
        for step in aim.in_steps(view.cube()) {
            laid = laid | step.into_iter().collect();
            assert!(turns.contains(&laid));
        }
        assert_eq!(laid, *aim);
        tried += 1;
    }
    assert!(tried > 80, "{tried}");
}

#[test]
fn turning_the_cube_turns_the_steps() {
    for state in varied(8) {
        for symmetry in Symmetry::all(Solid::Cube) {
            let setup = Setup { cube: state.cube().turned(symmetry), ..state.to_setup() };
            let turned = State::from_setup(&setup, state.rules(), &mut rng(0)).unwrap();
            let expected: BTreeSet<Placement> = state.steps().iter().map(|step| step.turned(symmetry)).collect();
            assert_eq!(BTreeSet::from_iter(turned.steps()), expected);
        }
    }
}

#[test]
fn text_round_trips_and_pegs_are_conserved() {
    for (state, turn) in (0..100).flat_map(random_game) {
        assert_eq!(turn.to_string().parse(), Ok(turn));
        assert_eq!(turn.to_string().to_uppercase().parse(), Ok(turn));
        assert_eq!(state.to_string().parse(), Ok(state.to_setup()));
        let elsewhere = state.cube().counts() + state.bag().iter().copied().collect();
        assert_eq!(state.racks().iter().fold(elsewhere, |all, &rack| all + rack), Rack::ALL);
    }
}

#[test]
fn history_shows_only_the_viewers_draws() {
    let game = random_game(4);
    let history = PublicTurn::history(&game[0].0, game.iter().map(|&(_, turn)| turn), Some(Seat::FIRST));
    let mut hidden = 0;
    for ((state, turn), seen) in game.iter().zip(history) {
        let is_hidden = matches!(turn, Turn::Draw(_)) && state.to_move() != Seat::FIRST;
        assert_eq!((seen.seat(), *seen.turn()), (state.to_move(), if is_hidden { Turn::Draw(None) } else { *turn }));
        hidden += usize::from(is_hidden);
    }
    assert!(hidden > 0);
}
