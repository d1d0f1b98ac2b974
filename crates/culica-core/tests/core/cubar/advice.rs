//! What is told to a person: the tracker's facts, a hint's reason and a review's marks.

use std::sync::atomic::AtomicBool;

use culica_core::cubar::player::{self, Hint, HintReason, Holding, Limits};
use culica_core::cubar::review::{Miss, Reason, review};
use culica_core::cubar::tracker::Tracker;
use culica_core::cubar::{Colour, HouseRules, IllegalMove, PublicTurn, Rack, Seat, Setup, State, Turn};

use super::support::{FREE_DRAW, arranged, moments, mover, placement, rng, state};

fn hint(state: &State, history: &[PublicTurn]) -> Hint {
    player::hint(&mover(state), history, Limits::default(), &AtomicBool::new(false))
}

fn turns(text: &str) -> Vec<Turn> {
    text.split(' ').map(|turn| turn.parse().unwrap()).collect()
}

fn seen_by_seat_2(start: &State, played: &str) -> Tracker {
    let (turns, seat) = (turns(played), Seat::from_index(1));
    let state = turns.iter().fold(start.clone(), |state, turn| state.play(turn).unwrap().0);
    Tracker::new(&state.view(seat), &PublicTurn::history(start, turns, Some(seat)))
}

#[test]
fn the_tracker_says_what_a_draw_gave_away() {
    let tracker = seen_by_seat_2(&arranged("r:a1,b1,c1+g:g3", "yygbb,rb", HouseRules::default()), "draw:b");
    assert_eq!(Colour::ALL.map(|colour| tracker.unseen[colour]), [10, 14, 13, 13]);
    let (clue, bounds) = (tracker.clues[0], tracker.racks[0]);
    assert_eq!((clue.turn_number, clue.passed), (1, false));
    assert_eq!(clue.at_most, Some([0, 2, 1, 2].map(Some)));
    let ranges = Colour::ALL.map(|colour| bounds.at_least[colour]..=bounds.at_most[colour]);
    assert_eq!(ranges, [0..=1, 2..=3, 1..=2, 2..=3]);

    let free = seen_by_seat_2(&arranged("r:a1,b1,c1", "rrr,b", FREE_DRAW), "draw:b");
    assert_eq!(free.clues[0].at_most, None);
    assert_eq!((free.racks[0].at_least, free.racks[0].at_most), (Rack::EMPTY, Rack::from_fn(|_| 4)));
}

#[test]
fn the_tracker_is_never_wrong() {
    let mut narrowed = 0;
    for moment in (0..24).flat_map(moments) {
        let tracker = Tracker::new(&mover(&moment.state), &moment.history());
        for bounds in tracker.racks {
            let rack = moment.state.rack(bounds.seat);
            assert!((bounds.at_least - rack).is_empty() && (rack - bounds.at_most).is_empty(), "{}", moment.state);
            narrowed += usize::from(!bounds.at_least.is_empty());
        }
    }
    assert!(narrowed > 20, "{narrowed}");
}

#[test]
fn a_hint_gives_its_reason() {
    for (pegs, racks, reason) in [
        ("r:a1,c1", "r,b", HintReason::GoesOut),
        ("r:a1,c1", "g,b", HintReason::MustDraw),
        ("r:a1,c1", "rg,b", HintReason::OnlyPegs),
        // Red on l1 takes green's one place.
        ("r:a1,b1+g:l2,l3+y:s3+b:d1", "ryb,g", HintReason::Blocks(Holding { colour: Colour::Green, pegs: 1 })),
    ] {
        assert_eq!(hint(&arranged(pegs, racks, HouseRules::default()), &[]).reason, reason);
    }
}

#[test]
fn a_hint_is_legal_and_its_denials_are_true() {
    let mut denials = 0;
    for moment in (0..12).flat_map(moments) {
        let Hint { turn, reason } = hint(&moment.state, &moment.history());
        let after = moment.state.play(&turn).unwrap().0;
        if let HintReason::Blocks(holding) | HintReason::Saves { blocks: Some(holding), .. } = reason {
            let racks = vec![Rack::EMPTY.with(holding.colour, holding.pegs), Rack::EMPTY];
            let setup = Setup { cube: *after.cube(), racks, to_move: Seat::FIRST };
            assert!(!mover(&State::from_setup(&setup, after.rules(), &mut rng(0)).unwrap()).can_place(), "{holding:?}");
            denials += 1;
        }
    }
    assert!(denials > 5, "{denials}");
}

fn misses(start: &State, played: &str) -> Vec<Option<Miss>> {
    review(start, &turns(played)).map(|turn| turn.unwrap().miss).collect()
}

#[test]
fn a_review_marks_a_missed_way_out() {
    let start = arranged("r:a1,c1+g:g3,i3", "rg,b", HouseRules::default());
    let missed = Miss::WayOut(placement("r:b1+g:h3"));
    assert_eq!(misses(&start, "r:b1 draw:y g:h3"), [Some(missed), None, None]);
    assert_eq!(missed.to_string(), "could have gone out with red on b1; green on h3");
}

#[test]
fn a_review_marks_a_clearly_worse_turn_whatever_the_other_rack_held() {
    let marks =
        ["rrrrrrggy,b", "rrrrrrggy,y"].map(|racks| misses(&arranged("g:a1", racks, HouseRules::default()), "g:b1,c1"));
    assert_eq!(marks[0], marks[1]);
    assert!(
        matches!(marks[0][0], Some(Miss::BetterTurn { better, .. }) if better[Colour::Red].len() >= 3),
        "{marks:?}"
    );
}

#[test]
fn a_review_ends_at_a_refused_turn() {
    let (start, turns) = (arranged("", "r,b", HouseRules::default()), turns("pass draw"));
    assert_eq!(review(&start, &turns).collect::<Vec<_>>(), [Err(IllegalMove::BagNotEmpty)]);
}

#[test]
fn a_review_gives_the_plainest_reason_for_a_better_turn() {
    let reason = |position: &str, played: &str, better: &str| {
        let state = state(position);
        Reason::of(&state.view(state.to_move()), &played.parse().unwrap(), &placement(better))
    };
    let empty = |rack: &str| format!("3/3/3/12/12/12/3/3/3 {rack},ggg 1");
    assert_eq!(reason(&empty("rrrr"), "r:a1,b1,c1", "r:a1,b1,c1,d1"), Reason::MissesWayOut);
    assert_eq!(reason(&empty("rrrbbby"), "r:a1,b1,c1", "r:a1,b1,c1+b:a3,b3,c3"), Reason::PlacesTooFew { more: 3 });
    assert_eq!(reason(&empty("rrrrry"), "r:a1,b1,c1,d1", "r:a1,b1,c1"), Reason::Strands { colour: Colour::Red });
    assert_eq!(reason(&empty("rrrbbby"), "r:a1,b1,c1", "b:a1,b1,c1"), Reason::Opens { colour: Colour::Red });
}
