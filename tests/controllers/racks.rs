//! Who sees a rack, and when.

use culica::app::GameController;
use culica::app::board::BoardInput;
use culica::app::game::{LineEdit, RackCard, TurnButton};
use culica::record::{NodeId, Privacy, SeatInfo};

use crate::support::*;

fn three_people(privacy: Privacy) -> GameController {
    let mut game = game("3/3/3/12/12/12/3/3/3 rrrg,yyyb,gggb 1");
    game.header_mut().seats = ["Ann", "Bo", "Cy"].map(SeatInfo::person).into();
    game.header_mut().privacy = privacy;
    controller(game)
}

/// Ann has played, and the rack is covered for Bo.
fn at_a_hand_over() -> GameController {
    let mut controller = three_people(Privacy::Covered);
    controller.press(TurnButton::ShowRack);
    play(&mut controller, "r:a1,b1,c1");
    controller
}

fn shows_a_rack(controller: &GameController) -> bool {
    matches!(controller.rack_card(), RackCard::Open(_))
}

#[test]
fn a_typed_turn_is_not_played_through_the_cover() {
    let mut controller = at_a_hand_over();
    for text in ["y:a3,b3,c3", "g:a3,b3,c3", "draw"] {
        assert!(!controller.input(&BoardInput::Typed(text.into())));
        assert_eq!(status(&controller), "First show the rack of Bo.");
    }
}

#[test]
fn peek_that_is_held_over_a_turn_shows_nothing_until_it_is_pressed_again() {
    let mut controller = three_people(Privacy::Peek);
    controller.set_peeking(true);
    assert!(shows_a_rack(&controller));
    play(&mut controller, "r:a1,b1,c1");
    controller.set_peeking(true);
    assert!(!shows_a_rack(&controller));
    controller.set_peeking(false);
    controller.set_peeking(true);
    assert!(shows_a_rack(&controller));
}

#[test]
fn every_way_back_to_anothers_turn_asks_and_leaves_a_trace() {
    let ways: [fn(&mut GameController); 3] = [
        GameController::undo,
        |controller| controller.edit_line(controller.game().current(), LineEdit::Delete),
        |controller| {
            controller.view(NodeId::START);
            controller.play_from_here();
        },
    ];
    for go_back in ways {
        let mut controller = at_a_hand_over();
        go_back(&mut controller);
        assert!(controller.question().unwrap().is_irreversible());
        controller.answer(false);
        assert_eq!((controller.state().mover(), controller.disclosures().len()), (1, 0));
        go_back(&mut controller);
        controller.answer(true);
        assert_eq!(controller.state().mover(), 0);
        controller.undo();
        controller.redo();
        assert_eq!(controller.disclosures(), ["The rack of Ann was shown out of turn, at turn 1."]);
    }
}

#[test]
fn a_move_from_ones_own_earlier_turn_is_refused_if_it_would_offer_anothers_rack() {
    let mut game = game("3/3/3/12/12/12/3/3/3 rrrgggb,yyyb 1");
    game.header_mut().seats = ["Ann", "Bo"].map(SeatInfo::person).into();
    let mut controller = controller(game);
    for turn in ["r:a1,b1,c1", "y:a3,b3,c3"] {
        controller.press(TurnButton::ShowRack);
        play(&mut controller, turn);
    }
    controller.press(TurnButton::ShowRack);
    controller.view(NodeId::START);
    assert!(!controller.input(&BoardInput::Typed("r:a1,b1,c1".into())));
    controller.play_from_here();
    assert!(controller.question().is_some());
}

#[test]
fn a_person_on_another_device_is_an_onlooker_and_moves_only_in_turn() {
    let mut controller = three_people(Privacy::Covered);
    controller.set_seats(controller.game().header().seats.clone(), &[1, 2]);
    assert!(!shows_a_rack(&controller));
    let turn = "y:a3,b3,c3".to_owned().try_into().unwrap();
    assert!(controller.play_remote(1, turn).is_err());
    controller.press(TurnButton::ShowRack);
    play(&mut controller, "r:a1,b1,c1");
    controller.press(TurnButton::ShowRack);
    assert!(!shows_a_rack(&controller));
    controller.play_remote(1, turn).unwrap();
    assert_eq!(controller.state().mover(), 2);
}
