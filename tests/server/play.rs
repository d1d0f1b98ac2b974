//! The documented interface, and a turn made by taps.

use std::time::Duration;

use culica::app::Mode;
use culica::app::board::BoardInput;
use culica::app::game::remote::Presence;
use culica::record::ReadOptions;
use culica::record::{NodeId, SeatInfo, TimeControl};
use culica::storage::Import;
use serde_json::{Value, json};

use crate::client::{send, try_to_join};
use crate::table::{Table, game};

/// Seat 1 can lay three reds and go out with one more. Seat 2 can lay nothing.
pub const CUBAR: &str = "3/3/3/12/12/12/3/3/3 rrrr,ygb 1";

#[test]
fn a_seats_invitation_works_once_and_the_watch_link_always() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let invitation = table.invitation(0);
    assert_eq!(invitation.len(), 32);
    assert_eq!(send(table.address, "GET /", "", "").status, 200);
    assert_eq!(try_to_join(table.address, &invitation).ok()["key"].as_str().unwrap().len(), 32);
    for refused in [invitation.as_str(), "", "0123456789abcdef0123456789abcdef"] {
        let answer = try_to_join(table.address, refused);
        assert_eq!(answer.status, 403);
        assert!(answer.json()["error"].as_str().unwrap().contains("new one"));
    }
    let watchers = [table.watcher(), table.watcher()];
    assert_ne!(watchers[0].key, watchers[1].key);
    assert_eq!(watchers[0].view(), watchers[1].view());
    let with_invitation = format!("Authorization: Bearer {}\r\n", table.invitation(1));
    for route in ["GET /api/view", "POST /api/move", "POST /api/act", "GET /api/push"] {
        assert_eq!(send(table.address, route, "", "").status, 401, "{route}");
        assert_eq!(send(table.address, route, &with_invitation, "").status, 401, "{route}");
    }
}

#[test]
fn a_move_is_played_once_and_only_by_its_seat() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let (white, black, watcher) = (table.seat(0), table.seat(1), table.watcher());
    let start = white.view();
    let fields = ["game", "seat", "to_move", "status", "moves"].map(|name| &start[name]);
    assert_eq!(json!(fields), json!(["cuchess", 1, 1, "playing", []]));
    assert_eq!(watcher.view()["seat"], Value::Null);

    assert_eq!(watcher.play("b3").status, 403);
    assert_eq!(black.play("b4").status, 409);
    assert_eq!(white.send("POST /api/move", "{").status, 400);
    let illegal = white.play("b1-b5");
    assert_eq!(illegal.status, 422);
    assert!(illegal.json()["error"].as_str().unwrap().contains("pawn"), "{}", illegal.body);
    assert_eq!(white.view(), start);

    let after = white.play("b3").ok();
    assert_eq!((&after["moves"], &after["to_move"]), (&json!(["b1-b3"]), &json!(2)));
    black.play("b4").ok();
    assert_eq!(white.play_at(&start["revision"], "e3").status, 409);
    assert_eq!(watcher.view()["moves"], json!(["b1-b3", "b6-b4"]));
}

#[test]
fn a_forced_draw_waits_for_its_client_and_only_that_seat_learns_its_colour() {
    let table = Table::new(game(CUBAR, 1), &[0, 1]);
    let (first, second, watcher) = (table.seat(0), table.seat(1), table.watcher());
    assert_eq!((&first.view()["rack"], watcher.view().get("rack")), (&json!("rrrr"), Some(&Value::Null)));
    assert_eq!(first.play("draw").status, 422);
    first.play("r:a1,b1,c1").ok();
    table.at_screen(|controller, _| [100, 105, 110].map(|time| controller.tick(Duration::from_secs(time))));
    assert_eq!(second.listen().page_saying("you draw one")["is_forced"], true);
    let drawn = second.play("draw").ok();
    assert!(drawn["moves"][1].as_str().unwrap().starts_with("draw:"));
    assert_eq!(drawn["rack"].as_str().unwrap().len(), 4);
    assert_eq!((&first.view()["moves"][1], &watcher.view()["moves"][1]), (&json!("draw"), &json!("draw")));
    let end = first.play("r:d1").ok();
    assert_eq!((&end["status"], &end["winners"]), (&json!("out"), &json!([1])));
}

#[test]
fn taps_show_marks_and_reasons_and_promote() {
    let table = Table::new(game("cuchess", 1), &[0, 1]);
    let (white, black) = (table.seat(0), table.seat(1));
    let mut page = white.listen();
    white.act(json!({ "tap": "b1" })).ok();
    page.page_saying("Tap a marked square");
    white.act(json!({ "tap": "b5" })).ok();
    assert!(page.page_saying(r#""tone":"error""#)["message"].as_str().unwrap().contains("pawn"));
    assert!(page.log.iter().any(|message| message.contains("b3, empty, can move here")));
    white.act(json!({ "tap": "b3" })).ok();
    for (black_move, white_move) in [("c4", "b3xc4"), ("h4", "c5"), ("h3", "c6"), ("k4", "")] {
        black.play(black_move).ok();
        if !white_move.is_empty() {
            white.play(white_move).ok();
        }
    }
    white.act(json!({ "tap": "c6" })).ok();
    white.act(json!({ "tap": "t3" })).ok();
    assert_eq!(page.page_saying("white-knight")["promotion"].as_array().unwrap().len(), 4);
    let promoted = white.act(json!({ "promote": "knight" })).ok();
    assert_eq!(promoted["moves"][8], "c6xt3=N");
}

#[test]
fn a_tap_that_arrives_twice_counts_once() {
    let table = Table::new(game(CUBAR, 1), &[0, 1]);
    let device = table.seat(0);
    let actions = json!([{ "choose": "red" }, { "tap": "a1" }, { "tap": "b1" }, { "tap": "c1" }, "end-turn"]);
    for (id, action) in actions.as_array().unwrap().iter().enumerate() {
        let body = json!({ "revision": 0, "action": action, "id": id }).to_string();
        device.send("POST /api/act", &body).ok();
        device.send("POST /api/act", &body);
    }
    assert_eq!(device.view()["moves"], json!(["r:a1,b1,c1"]));
}

#[test]
fn a_page_tells_of_drawn_pegs_and_lights_end_turn_only_for_a_legal_turn() {
    let import = Import::from_source("3/3/3/12/12/12/3/3/3 gyb,gggb 1".as_ref(), &ReadOptions::default());
    let drawn = import.and_then(Import::into_games).unwrap().game_after(0, "draw:r g:a1,b1,c1").unwrap();
    Table::new(drawn, &[0, 1]).seat(0).listen().page_saying("New in your rack: 1 red peg.");

    let table = Table::new(game(CUBAR, 1), &[0, 1]);
    let device = table.seat(0);
    let mut page = device.listen();
    for action in [json!({ "choose": "red" }), json!({ "tap": "a1" })] {
        device.act(action).ok();
    }
    let end_turn = page.page_saying("row of three")["buttons"][0].take();
    assert!(end_turn["action"] == "end-turn" && end_turn["is_enabled"] == false, "{end_turn}");
}

#[test]
fn hints_come_only_where_they_are_allowed() {
    let table = Table::new(game(CUBAR, 1), &[0, 1]);
    let device = table.seat(0);
    let mut page = device.listen();
    device.act(json!("hint")).ok();
    page.page_saying("Hint: place red");
    device.act(json!("hint")).ok();
    assert_eq!(device.act(json!("end-turn")).ok()["status"], "out");

    let mut strict = game(CUBAR, 1);
    strict.header_mut().hints_allowed = false;
    let table = Table::new(strict, &[0, 1]);
    assert_eq!(table.seat(0).act(json!("hint")).status, 422);
}

#[test]
fn no_clock_runs_against_someone_who_has_not_come_and_a_flag_falls_for_all() {
    let mut timed = game("cuchess", 1);
    timed.header_mut().time_control = Some(TimeControl { base: Duration::from_millis(300), increment: Duration::ZERO });
    let table = Table::new(timed, &[0, 1]);
    let white = table.seat(0);
    let after = white.play("b3").ok();
    assert_eq!((&after["clock_running"], &after["clocks"]), (&json!(false), &json!([300, 300])));
    table.seat(1).view();
    let end = white.listen().view_where(|view| view["status"] != "playing");
    assert_eq!((&end["status"], &end["winners"]), (&json!("timeout"), &json!([1])));
}

#[test]
fn the_game_goes_on_while_the_host_browses_or_analyses_and_none_of_that_shows() {
    let mut against_computer = game("cuchess", 1);
    against_computer.header_mut().seats[1] = SeatInfo::computer("Computer", 1);
    let table = Table::new(against_computer, &[0]);
    let white = table.seat(0);
    let before = white.view();
    table.at_screen(|controller, _| {
        controller.leave();
        controller.set_mode(Mode::Analysis);
        assert!(controller.input(&BoardInput::Typed("k3".to_owned())));
        controller.set_comments(NodeId::START, "", "a private note");
    });
    assert_eq!(white.view(), before);
    let mut page = white.listen();
    white.play("b3").ok();
    page.view_where(|view| view["moves"].as_array().unwrap().len() == 2);
    assert!(page.log.iter().all(|message| !message.contains("k1-k3") && !message.contains("private")));
}

#[test]
fn the_host_and_the_players_see_who_is_away() {
    let table = Table::new(game(CUBAR, 1), &[0, 1]);
    let presence = || table.at_screen(|_, devices| devices.presence(1));
    let mut page = table.seat(0).listen();
    page.page_saying("invited");
    assert_eq!(presence(), Presence::Invited);
    let other_page = table.seat(1).listen();
    page.view_where(|view| view["page"]["players"][1]["is_away"] == false);
    assert_eq!(presence(), Presence::Here);
    drop(other_page);
    page.page_saying(r#""note":"away""#);
    assert_eq!(presence(), Presence::Away);
}
