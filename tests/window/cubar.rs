//! CuBar at the table.

use std::cell::RefCell;

use culica::record::{Game, Privacy, Record, SeatInfo, Series, Status};
use culica::scene::{Net, Orientation};
use culica_core::cubar::{HouseRules, State, Turn};
use culica_core::geometry::{Edge, Solid};
use egui::{Key, PointerButton};

use crate::driver::{Driver, game};

/// A recorded game at its start, with the bag in the order that its turns need, and those turns.
fn recorded(line: usize) -> (Game, Vec<&'static str>) {
    let fields: Vec<&str> = include_str!("../../crates/culica-core/tests/data/cubar-games.txt")
        .lines()
        .nth(line)
        .unwrap()
        .split(';')
        .collect();
    let Game::CuBar(played) = game(fields[0], fields[1]) else { panic!("not CuBar") };
    (Record::new(played.start().clone()).into(), fields[1].split(' ').collect())
}

fn alone_with(position: &str) -> Driver {
    let mut game = game(position, "");
    game.header_mut().seats = vec![SeatInfo::person("Me"), SeatInfo::computer("Computer", 2)];
    Driver::with(game)
}

#[test]
fn a_whole_game_is_played_by_clicks_across_cut_edges() {
    let (game, turns) = recorded(1);
    let mut driver = Driver::with(game);
    for (index, text) in turns.iter().enumerate() {
        if let Turn::Place(pegs) = text.parse().unwrap() {
            driver.press("Show my rack");
            for (slot, colour) in pegs.pegs() {
                driver.press(&format!("Take {colour}"));
                driver.click(&slot.to_string());
            }
            driver.press("End turn");
        } else {
            driver.wait_until("a forced turn", |driver| driver.moves().len() > index);
        }
    }
    assert_eq!(driver.moves(), turns);
    assert_eq!(driver.controller().state().outcome().status, Status::Out);
    driver.expect("Seat 1 wins");
    driver.expect("Seat 2 holds 2 green pegs");
    let Game::CuBar(record) = driver.controller().game() else { panic!("not CuBar") };
    let cuts = Net::new(Solid::Cube, Orientation::default()).cuts().map(|cut| Some(cut.edge));
    let crosses = |run: &culica_core::cubar::Run| {
        run.slots.windows(2).any(|pair| cuts.contains(&Edge::between(pair[0].face(), pair[1].face())))
    };
    assert!(record.position().cube().runs().iter().filter(|run| crosses(run)).count() >= 2);
}

#[test]
fn pegs_stay_provisional_until_the_turn_is_whole() {
    let mut driver = alone_with("3/3/3/12/12/ggg9/3/3/3 rrrgb,yyyyb 1");
    driver.press("Take green");
    assert_eq!([driver.notes("d1"), driver.notes("e1")], ["finishes a row", ""]);
    driver.key(Key::Num1);
    assert_eq!(driver.notes("e2"), "can start a row");
    driver.click("i2 j2");
    assert!(!driver.is_enabled("End turn"));
    driver.press("End turn");
    driver.expect("i2 and j2 would be in no row of three");
    driver.click("a1");
    driver.expect("The slot a1 is taken");
    driver.click("j2");
    driver.expect("j2, empty");
    driver.click("h2");
    let (peg, slot) = (driver.find("Take red").rect().center(), driver.place("b3"));
    driver.drag_between(peg, slot, PointerButton::Primary);
    driver.drag("b3", "j2");
    assert!(driver.moves().is_empty() && driver.is_enabled("End turn"));
    driver.key(Key::Enter);
    assert_eq!(driver.moves()[0], "r:h2,i2,j2");
}

#[test]
fn a_turn_can_be_typed_but_a_draw_may_not_name_its_colour() {
    let setup = "3/3/3/12/12/12/3/3/3 ry,gb 1".parse().unwrap();
    let rules = HouseRules { may_draw_freely: true, ..HouseRules::default() };
    let mut game: Game = Record::new(State::from_setup(&setup, rules, &mut rand::rng()).unwrap()).into();
    game.header_mut().seats = vec![SeatInfo::person("Me"), SeatInfo::computer("Computer", 2)];
    let mut driver = Driver::with(game);
    // All in one frame, as from a fast typist: the 1 must not also take red in hand.
    let key =
        |key| egui::Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers: Default::default() };
    driver.harness.input_mut().events.extend([egui::Event::Text("r:a1".into()), key(Key::Num1), key(Key::Enter)]);
    driver.frames(3);
    driver.expect("a1 would be in no row");
    driver.type_moves("draw:r");
    driver.expect("you cannot choose what you draw");
    driver.type_moves("draw");
    let first = driver.moves()[0].clone();
    driver.expect("1 newly drawn");
    driver.press("Undo");
    driver.press("Draw");
    assert_eq!(driver.moves()[0], first, "undoing a draw must not shuffle the bag");
}

#[test]
fn the_computer_lays_its_pegs_one_by_one_and_they_stay_marked() {
    let mut driver = alone_with("3/3/3/12/12/12/3/3/3 ry,gggb 1");
    let greens_by_frame = RefCell::new(Vec::new());
    driver.wait_until("its turn's end", |driver| {
        greens_by_frame.borrow_mut().push(driver.texts().iter().filter(|text| text.ends_with(", green peg")).count());
        driver.moves().len() == 2
    });
    let mut greens = greens_by_frame.into_inner();
    greens.dedup();
    assert_eq!(greens, [0, 1, 2, 3]);
    assert_eq!(driver.texts().iter().filter(|text| *text == "newly placed, laid by C").count(), 3);
}

#[test]
fn a_hint_gives_a_turn_with_its_reason_and_the_tracker_what_draws_gave_away() {
    let mut game = game("3/3/3/12/12/ggg9/3/3/3 rrry,yb 2", "draw");
    game.header_mut().seats[1] = SeatInfo::computer("Computer", 2);
    let mut driver = Driver::with(game);
    driver.press("Hint");
    driver.wait_for("Hint: place red on");
    assert_eq!(driver.texts().iter().filter(|text| *text == "hint").count(), 3);
    driver.press("Hint");
    assert_eq!(driver.texts().iter().filter(|text| text.ends_with(", red peg")).count(), 3);
    driver.press("Undo");
    driver.unfold_turns();
    driver.press("Tracker");
    driver.expect("Unseen: 11 red, 13 yellow, 11 green and 14 blue.");
    driver.expect("Turn 1: Computer drew, so held no green");
    assert!(driver.is_enabled("Computer drew a peg"), "the list of turns stays beside the tracker");
}

#[test]
fn a_match_keeps_the_score_while_the_seats_rotate() {
    let mut game = game("3/3/3/12/12/12/3/3/3 rrr,y,b 1", "");
    game.header_mut().seats = ["A", "B", "C"].map(SeatInfo::person).into();
    game.header_mut().series = Some(Series { id: None, rounds: 3, round: 2, points: vec![0.0, 0.5, 0.5] });
    let mut driver = Driver::with(game);
    driver.press("Show my rack");
    driver.type_moves("r:a1,b1,c1");
    driver.expect("After round 2 of 3: A leads the match");
    driver.expect("Place 2, tied: C with 0.5");
    driver.press("Next round");
    let header = driver.controller().game().header();
    assert_eq!(header.seats, ["B", "C", "A"].map(SeatInfo::person));
    assert_eq!(header.series, Some(Series { id: None, rounds: 3, round: 3, points: vec![0.5, 0.5, 1.0] }));
    driver.expect("B holds 7 pegs");
}

#[test]
fn a_player_who_leaves_hands_his_seat_to_the_computer() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 yyyb,rrrg 2");
    driver.menu("Game", "Change seats…");
    driver.press("Computer for Seat 2");
    driver.press("Nibbles");
    driver.press("Change");
    driver.wait_until("its turn", |driver| driver.moves().len() == 1);
    driver.expect("Hand over to Seat 1");
}

#[test]
fn the_list_of_turns_waits_until_it_is_wanted_and_moves_no_slot() {
    let mut driver = Driver::with(game("3/3/3/12/12/12/3/3/3 rrry,gggy 1", "r:a1,b1,c1"));
    driver.resize(1280.0, 800.0);
    let (slot, more) = (driver.place("b2"), driver.find("Show the turns").rect().center());
    assert!(driver.shows("laid 3") && !driver.shows("Notation"));
    driver.click_at(more);
    driver.frames(2);
    assert!(driver.shows("Notation") && driver.place("b2") == slot);
    driver.click_at(more);
    driver.frames(2);
    assert!(!driver.shows("Notation"));
    driver.key(Key::ArrowLeft);
    driver.frames(2);
    driver.expect("Notation");
}

#[test]
fn turns_are_told_in_words_until_notation_is_asked_for() {
    let mut driver = Driver::with(game("3/3/3/12/12/12/3/3/3 rrry,gggy 1", "r:a1,b1,c1"));
    driver.unfold_turns();
    assert!(driver.is_enabled("Seat 1 laid 3 red") && !driver.shows("r:a1"));
    driver.press("Show my rack");
    driver.expect("can be played");
    driver.expect("fits nowhere");
    driver.press("Notation");
    assert!(driver.is_enabled("r:a1,b1,c1"));
}

#[test]
fn the_rack_setting_changes_mid_game_and_opening_asks_first() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrry,gggy 1");
    driver.unfold_turns();
    let choose = |driver: &mut Driver, setting: &str| {
        driver.press("Racks: ");
        driver.press(setting);
    };
    choose(&mut driver, "Hold to peek");
    driver.expect("Rack hidden");
    choose(&mut driver, "Open racks");
    driver.press("Keep them hidden");
    assert_eq!(driver.controller().game().header().privacy, Privacy::Peek);
    choose(&mut driver, "Open racks");
    driver.press("Open them");
    driver.expect("Seat 2 holds 1 yellow peg and 3 green pegs");
    choose(&mut driver, "Covered between turns");
    driver.expect("Hand over to Seat 1");
    driver.expect("All racks were open to view at turn 1.");
}

#[test]
fn a_row_that_can_start_nearly_anywhere_is_told_in_words() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrry,ggg 1");
    driver.press("Show my rack");
    driver.expect("A row of red can start in nearly any free slot");
    assert!(!driver.notes("b2").is_empty(), "a screen reader is still told of each slot");
}

#[test]
fn no_card_covers_the_bag_beside_the_large_solid() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrr,ggg,bbb,yyy 1");
    driver.press("Swap the net and the solid");
    let bag = driver.find("Bag: ").rect();
    for seat in 1..=4 {
        let pegs = driver.find(&format!("Seat {seat} holds")).rect();
        assert!(!pegs.y_range().intersects(bag.y_range()), "{pegs:?} and {bag:?}");
    }
}
