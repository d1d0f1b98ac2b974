//! CuChess at the table.

use std::time::Duration;

use culica::app::Mode;
use culica::record::{NodeId, SeatInfo, Status, TimeControl};
use culica::scene::{Net, Orientation};
use culica::ui::board::{View, paint};
use culica_core::cuchess::Position;
use culica_core::geometry::{Edge, Face, Solid};
use egui::{Key, PointerButton};

use crate::driver::{Driver, game, square};

const PROMOTING: &str = "3/3/k2/6P5/12/12/12/12/11p/3/3/1K1 w - 0 1";

/// The recorded games from the start that end in checkmate, the shortest first.
fn mating_games() -> Vec<Vec<&'static str>> {
    let start = Position::start().to_string();
    let fields = include_str!("../../crates/culica-core/tests/data/cuchess-games.txt")
        .lines()
        .map(|line| line.split(';').collect::<Vec<_>>());
    let mates = fields.filter(|fields| fields[0] == start && fields[2] == "checkmate");
    let mut games: Vec<Vec<&str>> = mates.map(|fields| fields[1].split(' ').collect()).collect();
    games.sort_by_key(Vec::len);
    games
}

fn against_the_computer() -> Driver {
    let mut game = game("cuchess", "");
    game.header_mut().seats[1] = SeatInfo::computer("Computer", 1);
    Driver::with(game)
}

fn with_clocks(seconds: u64) -> Driver {
    let mut game = game("cuchess", "");
    game.header_mut().time_control =
        Some(TimeControl { base: Duration::from_secs(seconds), increment: Duration::from_secs(2) });
    Driver::with(game)
}

fn clocks(driver: &Driver) -> Vec<String> {
    driver.controller().seat_cards().into_iter().map(|card| card.clock.unwrap().reading).collect()
}

#[test]
fn a_whole_game_is_played_by_clicks_across_cut_edges() {
    let (mut driver, moves) = (Driver::first_start(), &mating_games()[0]);
    driver.press("Play CuChess against a friend");
    let cuts = Net::new(Solid::Tower, Orientation::default()).cuts().map(|cut| Some(cut.edge));
    let mut crossings = 0;
    for text in moves {
        let mv = driver.position().unwrap().read_move(text).unwrap();
        crossings += usize::from(cuts.contains(&Edge::between(mv.from().face(), mv.to().face())));
        driver.click(&format!("{} {}", mv.from(), mv.to()));
        mv.promotion().into_iter().for_each(|role| driver.press(&format!("Promote to a {role}")));
    }
    assert_eq!(&driver.moves(), moves);
    assert!(crossings >= 2, "{crossings}");
    assert_eq!(driver.controller().state().outcome().status, Status::Checkmate);
    driver.expect("Checkmate: the king is in check");
    let (escape, why) = driver.position().unwrap().barred_escapes().remove(0);
    driver.point_at(&escape.to_string());
    driver.expect(&format!("No escape to {escape}: {why}"));
    driver.press("Rematch");
    assert!(driver.moves().is_empty());
}

#[test]
fn a_whole_game_is_played_by_keyboard() {
    let mut driver = Driver::open("1k1/3/3/12/12/12/12/12/12/1Q1/3/1K1 w - 0 1");
    driver.key(Key::Tab);
    assert!(driver.harness.state_mut().board().unwrap().has_focus());
    let (up, down, right, left) = (Key::ArrowUp, Key::ArrowDown, Key::ArrowRight, Key::ArrowLeft);
    let walk = |driver: &mut Driver, keys: &[Key], to: &str| {
        keys.iter().for_each(|&key| driver.key(key));
        assert_eq!(driver.harness.state_mut().board().unwrap().pointing().square, Some(square(to)));
        driver.key(Key::Space);
    };
    walk(&mut driver, &[down], "y3");
    walk(&mut driver, &[right, right, up, up, up, up, up], "d6");
    walk(&mut driver, &[up, up, up, left], "t1");
    walk(&mut driver, &[down], "t2");
    walk(&mut driver, &[down, right, right], "d6");
    walk(&mut driver, &[up], "u3");
    walk(&mut driver, &[up, left], "t2");
    walk(&mut driver, &[down, right], "u3");
    assert_eq!(driver.moves(), ["Qy3-d6+", "Kt1-t2", "Qd6-u3+", "Kt2xu3"]);
    driver.expect("Black's king from t2 to u3, taking a queen. Draw.");
}

#[test]
fn dragging_the_other_sides_piece_says_why_not_and_takes_nothing() {
    let mut driver = Driver::with(game("cuchess", "d1-d3 e6-e4"));
    driver.click("d3");
    driver.drag("e4", "e3");
    assert_eq!((driver.moves().len(), driver.notes("e4").contains("at fault")), (2, true));
}

#[test]
fn a_selected_piece_shows_its_moves_and_their_routes() {
    let mut driver = Driver::with(game("cuchess", "e1-e3 e6-e5 d1-d3 e5-e4"));
    driver.expect("e3, white pawn");
    driver.click("d3");
    assert_eq!([driver.notes("d3"), driver.notes("d4")], ["picked up", "can move here"]);
    assert!(driver.notes("e4").contains("can capture here"));
    driver.click("z2");
    driver.point_at("d1");
    driver.expect("over edge 6");
}

#[test]
fn a_piece_moves_by_dragging_on_a_ghost_and_on_the_solid() {
    let mut driver = Driver::open("1k1/3/3/12/12/12/12/4R7/12/3/3/1K1 w - 0 1");
    driver.click("e2");
    let net = driver.harness.state_mut().board().unwrap().projection(View::Net).unwrap().clone();
    let ghost = net.panels.iter().find(|panel| panel.ghost && panel.face == square("y2").face()).unwrap();
    driver.click_at(paint::to_pos(ghost.point(Solid::Tower.local_centre(square("x2")))));
    driver.drag("t1", "t2");
    assert_eq!(driver.moves(), ["Re2-x2", "Kt1-t2"]);

    let mut driver = Driver::open("cuchess");
    for name in ["b1", "b3"] {
        let pos = driver.place_in(View::Solid, name);
        driver.click_at(pos);
    }
    // The solid swings to show the move.
    driver.frames(30);
    let (from, to) = (driver.place_in(View::Solid, "b6"), driver.place_in(View::Solid, "b4"));
    driver.drag_between(from, to, PointerButton::Primary);
    assert_eq!(driver.moves(), ["b1-b3", "b6-b4"]);
    let before = driver.place_in(View::Solid, "c3");
    driver.drag_between(before, before - egui::vec2(20.0, 0.0), PointerButton::Primary);
    assert!(driver.place_in(View::Solid, "c3").x < before.x - 5.0, "the solid turns");
}

#[test]
fn a_refused_click_or_typed_move_changes_nothing_and_says_why() {
    let mut driver = Driver::open("cuchess");
    let before = driver.controller().game().revision();
    driver.click("x3 a3");
    driver.expect(&Position::start().why_not(square("x3"), square("a3")).unwrap().to_string()[1..]);
    assert_eq!(driver.notes("a1"), "at fault");
    driver.type_moves("b1b5");
    driver.expect("“b1b5”: ");
    assert_eq!(driver.controller().game().revision(), before);
    driver.type_moves("b3");
    assert_eq!(driver.moves(), ["b1-b3"]);
}

#[test]
fn a_promotion_asks_for_its_piece_and_can_be_called_off() {
    let mut driver = Driver::open(PROMOTING);
    driver.click("g6 u1");
    driver.key(Key::Escape);
    assert!(driver.moves().is_empty() && !driver.shows("Promote to"));
    driver.click("g6 u1");
    driver.press("Promote to a knight");
    assert_eq!(driver.moves(), ["g6-u1=N"]);

    let mut driver = Driver::open(PROMOTING);
    driver.click("g6 u1");
    driver.expect("Choose what the pawn becomes");
    driver.key(Key::B);
    assert_eq!(driver.moves(), ["g6-u1=B+"]);

    let mut driver = Driver::open(PROMOTING);
    driver.find("Board").focus();
    driver.frames(2);
    let (up, right) = (Key::ArrowUp, Key::ArrowRight);
    let keys = [right, right, right, right, right, up, up, up, up, up, Key::Space, up, Key::Space, right, Key::Space];
    keys.into_iter().for_each(|key| driver.key(key));
    assert!(driver.moves()[0].starts_with("g6-u1=R"), "{:?}", driver.moves());
    assert!(driver.harness.state_mut().board().unwrap().has_focus());
}

#[test]
fn looking_back_leaves_the_game_and_undo_keeps_the_old_line() {
    let mut driver = Driver::open("cuchess");
    driver.type_moves("b3 b4 e3");
    driver.key(Key::ArrowLeft);
    driver.expect("e1, white pawn");
    driver.press("b1-b3");
    driver.expect("b6, black pawn");
    driver.key(Key::End);
    assert_eq!(driver.moves().len(), 3);
    driver.press("Undo");
    driver.shortcut(Key::Z);
    driver.press("Redo");
    driver.type_moves("h3");
    assert_eq!(driver.moves(), ["b1-b3", "b6-b4", "h1-h3"]);
    let game = driver.controller().game();
    let third: Vec<&str> = game
        .node(game.node(game.current()).parent().unwrap())
        .children()
        .iter()
        .map(|&id| game.node(id).text())
        .collect();
    assert_eq!(third, ["h1-h3", "e1-e3"]);
}

#[test]
fn in_analysis_a_move_is_a_variation_that_can_be_promoted_or_deleted_undoably() {
    let mut driver = Driver::with(game("cuchess", "b3 b4"));
    let main_line = |driver: &Driver| {
        let game = driver.controller().game();
        (game.node(game.end_of_line(NodeId::START)).text().to_owned(), game.move_count())
    };
    driver.tab("Analysis");
    assert_eq!(driver.controller().state().mode(), Mode::Analysis);
    driver.key(Key::ArrowLeft);
    driver.type_moves("e5");
    assert_eq!(main_line(&driver), ("b6-b4".into(), 3));
    driver.menu("Edit", "Promote variation");
    assert_eq!(main_line(&driver), ("e6-e5".into(), 3));
    driver.menu("Edit", "Delete from here");
    assert_eq!(main_line(&driver), ("b6-b4".into(), 2));
    driver.shortcut(Key::Z);
    assert_eq!(main_line(&driver), ("e6-e5".into(), 3));
    driver.shortcut(Key::Z);
    assert_eq!(main_line(&driver), ("b6-b4".into(), 3));
    driver.press("e6-e5");
    driver.press("More");
    driver.press("Comment");
    driver.type_text("A quiet {try}");
    driver.press("Keep");
    driver.expect("A quiet {try}");
    driver.tab("Play");
    assert_eq!(driver.moves(), ["b1-b3", "b6-b4"]);
}

#[test]
fn the_computer_answers_and_undo_returns_to_the_persons_turn() {
    let mut driver = against_the_computer();
    driver.type_moves("b3");
    driver.wait_until("a reply", |driver| driver.moves().len() == 2);
    driver.press("Undo");
    assert!(driver.moves().is_empty());
    driver.type_text("e3");
    driver.harness.key_press(Key::Enter);
    driver.frames(1);
    driver.shortcut(Key::Z);
    std::thread::sleep(Duration::from_millis(100));
    driver.frames(10);
    assert!(driver.moves().is_empty(), "a cancelled search played {:?}", driver.moves());
}

#[test]
fn the_engine_plays_at_full_strength_and_resumes_so() {
    let mut driver = Driver::open("cuchess");
    driver.menu("Game", "Change seats…");
    driver.press("Computer for Black");
    driver.press("Full strength");
    driver.press("Change");
    driver.type_moves("b3");
    driver.wait_until("a reply", |driver| driver.moves().len() == 2);
    driver.restart().expect("full strength");
}

#[test]
fn computers_in_both_seats_can_be_paused_and_stepped() {
    let mut game = game("cuchess", "");
    game.header_mut().seats = vec![SeatInfo::computer("One", 1), SeatInfo::computer("Two", 1)];
    let mut driver = Driver::with(game);
    driver.click("b1");
    driver.expect("It is not your turn: One is to move");
    assert!(driver.is_enabled("Read the rule"));
    driver.press("Step");
    driver.wait_until("a move", |driver| driver.moves().len() == 1);
    driver.frames(12);
    assert_eq!(driver.moves().len(), 1);
    driver.press("Resume");
    driver.wait_until("more moves", |driver| driver.moves().len() >= 3);
    driver.press("Pause");
    let count = driver.moves().len();
    driver.frames(12);
    assert_eq!(driver.moves().len(), count);
}

#[test]
fn a_hint_shows_the_piece_and_then_the_move() {
    let mut driver = Driver::open("1k1/3/3/12/12/4q7/12/4R7/12/3/3/1K1 w - 0 1");
    driver.press("Hint");
    driver.wait_for("Hint: the rook on e2");
    assert!(!driver.shows("to e4"));
    driver.key(Key::F2);
    driver.expect("Hint: rook e2 to e4");
}

#[test]
fn clocks_pause_are_restored_by_undo_and_end_the_game() {
    let mut driver = with_clocks(30);
    driver.frames(10);
    assert_eq!(clocks(&driver), ["0:30", "0:30"]);
    driver.type_moves("b3");
    driver.frames(20);
    driver.press("Pause");
    let paused = clocks(&driver);
    assert!(paused[0] == "0:32" && paused[1].as_str() < "0:27", "{paused:?}");
    driver.frames(20);
    assert_eq!(clocks(&driver), paused);
    driver.type_moves("b4");
    driver.press("Pause");
    driver.press("Undo");
    assert_eq!(clocks(&driver), ["0:32", "0:30"]);
    driver.press("Resume");
    driver.frames(152);
    driver.expect("Black ran out of time");
    assert_eq!(driver.controller().state().outcome().winners, [0]);
}

#[test]
fn resigning_and_a_draw_each_ask_first_and_a_rematch_changes_sides() {
    let mut driver = Driver::with(game("cuchess", "b3"));
    driver.press("Offer a draw");
    driver.press("Decline");
    assert!(!driver.controller().state().outcome().is_over());
    driver.press("Offer a draw");
    driver.press("Accept");
    assert_eq!(driver.controller().state().outcome().status, Status::Agreed);

    let mut driver = against_the_computer();
    driver.press("Resign");
    driver.press("Yes, resign");
    driver.expect("White resigned.");
    driver.press("Rematch");
    driver.wait_until("White's move", |driver| driver.moves().len() == 1);
    assert!(driver.harness.state_mut().board().unwrap().orientation().turned);
}

#[test]
fn the_computer_takes_a_draw_only_when_it_is_not_winning() {
    for (position, answer) in [
        ("1k1/3/3/12/12/4q7/12/12/12/3/3/1K1 w", "declines"),
        ("1k1/3/3/12/12/12/12/3Q8/12/3/3/1K1 w", "Both players agreed"),
    ] {
        let mut game = game(position, "");
        game.header_mut().seats[1] = SeatInfo::computer("Computer", 5);
        let mut driver = Driver::with(game);
        driver.press("Offer a draw");
        driver.wait_for(answer);
    }
}

#[test]
fn a_new_game_takes_the_dialogs_choices_and_remembers_them() {
    let mut driver = Driver::first_start();
    driver.shortcut(Key::N);
    driver.press("Someone else for Player 1");
    driver.press("Keep what I did as Guest");
    driver.fill("New player", "Žofia Ωμέγα Жанна");
    driver.key(Key::Enter);
    driver.press("Computer for Player 2");
    driver.press("Level 2");
    for choice in ["Black", "10 minutes each", "More choices", "Shuffled bases", "Allow undo", "Allow hints", "Start"] {
        driver.press(choice);
    }
    let header = driver.controller().game().header().clone();
    let person = SeatInfo {
        player_id: Some("Žofia Ωμέγα Жанна".into()), ..SeatInfo::person("Žofia Ωμέγα Жанна")
    };
    assert_eq!(header.seats, [SeatInfo::computer("Computer", 2), person]);
    assert!(header.shuffled && header.time_control.is_some() && !header.undo_allowed && !header.hints_allowed);
    driver.wait_until("White's move", |driver| driver.moves().len() == 1);
    assert!(!driver.shows("Undo") && !driver.shows("Hint"));
    driver.tab("Analysis");
    assert_eq!(driver.controller().state().mode(), Mode::Play);

    let mut driver = driver.restart();
    driver.shortcut(Key::N);
    driver.press("Start");
    assert_eq!(driver.controller().game().header().seats, header.seats);
}

#[test]
fn threats_name_the_attackers_and_a_right_drag_draws() {
    let mut driver = Driver::open("1k1/3/3/12/12/12/12/1r2R7/12/3/3/2K w - 0 1");
    driver.shortcut(Key::T);
    assert_eq!(driver.notes("e2"), "in danger");
    driver.expect("In danger: White's rook on e2.");
    driver.point_at("e2");
    driver.expect("attacked by Black's rook on b2, and defended by nothing");
    let (from, to) = (driver.place("e2"), driver.place("x2"));
    driver.drag_between(from, to, PointerButton::Secondary);
    driver.drag_between(to, to, PointerButton::Secondary);
    let drawn = |driver: &Driver| driver.controller().game().node(NodeId::START).notes().clone();
    assert_eq!(
        (drawn(&driver).arrows[0].to_string(), drawn(&driver).rings[0].to_string()),
        ("Ge2x2".into(), "Gx2".into())
    );
    driver.drag_between(from, to, PointerButton::Secondary);
    assert!(drawn(&driver).arrows.is_empty());
}

#[test]
fn the_net_rolls_and_turns_and_still_takes_moves() {
    let mut driver = Driver::open("cuchess");
    driver.key(Key::CloseBracket);
    driver.press("Slide the net right");
    driver.press("Flip the board");
    let orientation = driver.harness.state_mut().board().unwrap().orientation();
    assert_eq!(orientation, Orientation { middle: Face::Ghi, turned: true });
    driver.click("z3 e2");
    assert_eq!(driver.moves(), ["Nz3-e2"]);

    driver.shortcut(Key::Comma);
    driver.press("Turn the board for whoever is to move");
    driver.press("Close");
    driver.type_moves("b4");
    driver.frames(4);
    assert!(!driver.harness.state_mut().board().unwrap().orientation().turned);
}

#[test]
fn the_keyboard_button_opens_the_move_box() {
    let mut driver = Driver::open("cuchess");
    driver.press("Type a move");
    assert!(driver.harness.ctx.text_edit_focused());
    driver.type_moves("b3");
    assert_eq!(driver.moves().len(), 1);
}

#[test]
fn a_second_click_on_undo_after_a_mate_undoes_again() {
    let mut driver = Driver::with(game("cuchess", &mating_games()[0].join(" ")));
    let undo = driver.find("Undo").rect().center();
    let played = driver.moves().len();
    driver.click_at(undo);
    driver.click_at(undo);
    assert_eq!(driver.moves().len(), played - 2);
}
