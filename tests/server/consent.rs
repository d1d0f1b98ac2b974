//! What needs the other players' consent, and what they are told.

use culica::app::board::BoardInput;
use culica::record::{NodeId, SeatInfo};
use serde_json::json;

use crate::client::{Device, try_to_join};
use crate::play::CUBAR;
use crate::table::{Table, game};

#[test]
fn undo_needs_every_other_person() {
    let table = Table::new(game("3/3/3/12/12/12/3/3/3 rrrb,yyyb,gggb 1", 1), &[0, 1]);
    let (first, second) = (table.seat(0), table.seat(1));
    let start = first.view();
    first.play("r:a1,b1,c1").ok();
    let mut page = first.listen();

    first.act(json!("undo")).ok();
    first.act(json!({ "answer": true })).ok();
    second.act(json!({ "answer": false })).ok();
    page.page_saying("Seat 2 does not want to go back");

    first.act(json!("undo")).ok();
    assert_eq!(second.act(json!({ "answer": true })).ok()["moves"], json!(["r:a1,b1,c1"]));
    table.at_screen(|controller, _| {
        assert!(
            controller
                .question()
                .unwrap()
                .in_words(|seat| controller.seat_name(seat))
                .text
                .contains("Seat 1 asks to take back the last move")
        );
        controller.answer(true);
    });
    assert_eq!((&first.view()["moves"], &first.view()["rack"]), (&json!([]), &start["rack"]));
    assert_eq!(first.play_at(&start["revision"], "r:a1,b1,c1").status, 409, "no revision comes twice");
}

#[test]
fn the_screen_cannot_go_back_or_show_racks_by_itself() {
    let table = Table::new(game("cuchess", 1), &[1]);
    let black = table.seat(1);
    table.at_screen(|controller, _| controller.input(&BoardInput::Typed("b3".to_owned())));
    table.at_screen(|controller, _| {
        controller.view(NodeId::START);
        assert!(!controller.input(&BoardInput::Typed("e3".to_owned())));
        controller.undo();
        assert_eq!(controller.awaited_answers(), [1]);
    });
    assert_eq!(black.view()["moves"], json!(["b1-b3"]));
    assert_eq!(black.act(json!({ "answer": true })).ok()["moves"], json!([]));

    let table = Table::new(game(CUBAR, 1), &[1]);
    let device = table.seat(1);
    let has_secrets = || table.at_screen(|controller, _| controller.state().has_secrets());
    table.at_screen(|controller, _| controller.reveal());
    assert!(has_secrets());
    device.act(json!({ "answer": true })).ok();
    assert!(!has_secrets());
}

#[test]
fn a_draw_offer_outlasts_its_makers_move_but_not_the_reply() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let (white, black) = (table.seat(0), table.seat(1));
    white.act(json!("offer-draw")).ok();
    white.play("b3").ok();
    black.play("b4").ok();
    assert_eq!(black.act(json!({ "answer": true })).ok()["status"], "playing");
    white.act(json!("offer-draw")).ok();
    white.play("e3").ok();
    assert_eq!(black.act(json!({ "answer": true })).ok()["status"], "agreed");
}

#[test]
fn the_next_round_keeps_each_key_with_its_player() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let (white, black) = (table.seat(0), table.seat(1));
    let (mut page, mut other_page) = (white.listen(), black.listen());
    other_page.read().unwrap();
    let end = black.act(json!("resign")).ok();
    assert_eq!((&end["status"], &end["winners"]), (&json!("resigned"), &json!([1])));
    assert_eq!(white.act(json!("next-round")).ok()["status"], "resigned");
    page.page_saying("Waiting for Black");
    black.act(json!({ "answer": true })).ok();
    let next = page.view_where(|view| view["status"] == "playing");
    assert_eq!((&next["seat"], &black.view()["seat"]), (&json!(2), &json!(1)));
    assert!(next["revision"].as_u64() > end["revision"].as_u64());
}

#[test]
fn a_seat_that_changes_hands_shuts_its_device_out_and_tells_everyone() {
    let table = Table::new(game(CUBAR, 1), &[0, 1]);
    let (old_invitation, first, second) = (table.invitation(1), table.seat(0), table.seat(1));
    let (mut page, mut old_page) = (first.listen(), second.listen());
    old_page.read().unwrap();
    table.at_screen(|controller, devices| devices.give_new_code(controller, 1));
    assert_eq!(page.page_saying("the seat of Seat 2 a new code")["disclosures"].as_array().unwrap().len(), 1);
    assert!((0..20).any(|_| old_page.read().is_err()));
    assert_eq!(second.send("GET /api/view", "").status, 401);
    assert_eq!(try_to_join(table.address, &old_invitation).status, 403);
    let newcomer = Device::join(table.address, &table.invitation(1));
    assert_eq!(newcomer.view()["rack"], "ygb");

    table.at_screen(|controller, _| {
        let seats = vec![SeatInfo::person(""), SeatInfo::computer("", 1)];
        controller.set_seats(seats, &[0]);
    });
    page.page_saying("now played by the computer");
    assert_eq!(newcomer.send("GET /api/view", "").status, 401);
}
