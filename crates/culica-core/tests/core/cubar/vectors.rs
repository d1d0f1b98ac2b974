//! The recorded cases in `tests/data`: steps, turns and whole games.

use culica_core::cubar::{IllegalMove, ParseTurnError, Turn};

use super::support::state;

fn cases(file: &str) -> Vec<Vec<&str>> {
    let cases: Vec<Vec<&str>> = file.lines().skip(1).map(|line| line.split(';').collect()).collect();
    assert!(cases.len() > 20);
    cases
}

#[test]
fn steps() {
    for case in cases(include_str!("../../data/cubar-steps.txt")) {
        let state = state(case[0]);
        let mut steps: Vec<String> = state.steps().into_iter().map(|step| Turn::Place(step).to_string()).collect();
        steps.sort();
        assert_eq!(steps.join(" "), case[1], "{}", case[0]);
        assert_eq!(state.to_string(), case[0]);
    }
}

#[test]
fn turns() {
    for case in cases(include_str!("../../data/cubar-turns.txt")) {
        let expected = match case[1].parse().map(|turn| state(case[0]).play(&turn)) {
            Ok(Ok(_)) => "legal",
            Err(ParseTurnError::SlotTwice(_)) => "is named twice",
            Ok(Err(IllegalMove::SlotTaken(_))) => "is not empty",
            Ok(Err(IllegalMove::RackLacks { .. })) => "the rack holds only",
            Ok(Err(IllegalMove::RowTooLong { .. })) => "longer than 4",
            Ok(Err(IllegalMove::NoRow(_) | IllegalMove::Diagonal(_))) => "would not be in a run",
            Ok(Err(IllegalMove::MayNotDraw(_))) => "must place",
            Ok(Err(IllegalMove::MayNotPass(_) | IllegalMove::BagNotEmpty)) => "may pass only",
            other => panic!("{case:?}: {other:?}"),
        };
        assert!(case[2].contains(expected), "{case:?}: {expected}");
    }
}

#[test]
fn games() {
    for case in cases(include_str!("../../data/cubar-games.txt")) {
        let start = state(case[0]);
        let turns: Vec<Turn> = case[1].split(' ').map(|text| text.parse().unwrap()).collect();
        let end = turns.iter().fold(start.clone(), |state, turn| state.play(turn).unwrap().0);
        let ending = end.ending().unwrap();
        let winners: Vec<String> = ending.winners.iter().map(|seat| seat.number().to_string()).collect();
        assert_eq!([ending.kind.name(), &winners.join(" "), &end.to_string()], case[2..]);
        assert_eq!(end.play(&Turn::Pass), Err(IllegalMove::GameOver));

        // Under the order that the named draws imply, bare draws replay the same game.
        let mut state = start.with_order_implied_by(turns.iter().copied()).unwrap();
        for (turn, text) in turns.iter().zip(case[1].split(' ')) {
            let (next, played) = state.play(if let Turn::Draw(_) = turn { &Turn::Draw(None) } else { turn }).unwrap();
            assert_eq!(played.to_string(), text);
            state = next;
        }
        assert_eq!(state.bag(), end.bag());
    }
}
