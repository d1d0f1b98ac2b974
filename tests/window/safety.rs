//! Held keys, hidden windows and quitting lose nothing and show nothing.

use std::fs;
use std::time::Duration;

use culica::record::{SeatInfo, TimeControl};
use eframe::App as _;
use egui::{Event, Key, Modifiers, RawInput};

use crate::driver::{Driver, game};

fn two_people() -> Driver {
    let mut game = game("3/3/3/12/12/12/3/3/3 rrrg,yyyb 1", "");
    game.header_mut().seats = ["Ann", "Bo"].map(SeatInfo::person).into();
    Driver::with(game)
}

fn press(key: Key, physical_key: Key) -> Event {
    Event::Key { key, physical_key: Some(physical_key), pressed: true, repeat: false, modifiers: Modifiers::NONE }
}

/// As eframe runs a hidden window: the hook and the logic, and no frame. Gives the input that is left unused.
fn tick_hidden(driver: &mut Driver, mut input: RawInput) -> RawInput {
    let (ctx, app) = (driver.harness.ctx.clone(), driver.harness.state_mut());
    app.raw_input_hook(&ctx, &mut input);
    _ = ctx.run_logic(&input, |ctx| app.logic(ctx, &mut eframe::Frame::_new_kittest()));
    input
}

#[test]
fn enter_that_is_held_after_a_turn_uncovers_nothing() {
    let mut driver = two_people();
    driver.press("Show my rack");
    driver.type_text("r:a1,b1,c1");
    for _ in 0..8 {
        driver.send(press(Key::Enter, Key::Enter));
    }
    assert_eq!(driver.moves(), ["r:a1,b1,c1"]);
    assert!(driver.shows("Show my rack") && !driver.shows("Take yellow"));
}

#[test]
fn a_peek_key_that_is_held_through_a_question_shows_no_rack_after_it() {
    let mut game = game("3/3/3/12/12/12/3/3/3 rrrg,yyyb 1", "r:a1,b1,c1");
    game.header_mut().privacy = culica::record::Privacy::Peek;
    let mut driver = Driver::with(game);
    driver.send(press(Key::Num0, Key::Num0));
    assert!(driver.controller().is_peeking());
    driver.press("Undo");
    driver.press("Yes, we agree");
    driver.send(press(Key::Num0, Key::Num0));
    assert!(driver.moves().is_empty() && !driver.controller().is_peeking());
}

#[test]
fn a_comment_that_is_being_typed_outlasts_the_window() {
    let mut driver = Driver::with(game("cuchess", "b3"));
    driver.shortcut(Key::D);
    driver.frames(2);
    driver.type_text("Half a thought");
    let driver = driver.restart();
    let game = driver.controller().game();
    assert_eq!(game.node(game.current()).notes().comment, "Half a thought");
}

#[test]
fn saving_or_exporting_hidden_racks_asks_first() {
    let mut driver = two_people();
    driver.shortcut(Key::S);
    driver.expect("holds every rack");
    driver.press("Cancel");
    assert!(!driver.shows("Path of the file"));
    driver.tab("Games");
    driver.wait_for("More for this game");
    driver.press("More for this game");
    driver.press("Export");
    driver.press("Write it");
    driver.expect("Path of the file");
}

#[test]
fn a_hidden_window_lets_the_computer_move_and_keeps_its_input_in_order() {
    let mut game = game("cuchess", "b3");
    game.header_mut().seats[1] = SeatInfo::computer("Computer", 1);
    let mut driver = Driver::with(game);
    let events = [Key::F6, Key::F7, Key::F9].map(|key| press(key, key));
    let mut input = RawInput { events: events.to_vec(), ..RawInput::default() };
    for tick in 10..30_000 {
        input = tick_hidden(&mut driver, RawInput { time: Some(f64::from(tick) / 10.0), ..input });
        if driver.moves().len() == 2 && tick > 12 {
            break;
        }
        std::thread::sleep(Duration::from_millis(2));
    }
    assert_eq!((driver.moves().len(), &input.events[..]), (2, &events[..1]));
}

#[test]
fn on_azerty_a_digit_key_takes_a_colour_and_starts_no_move() {
    let mut driver = two_people();
    driver.press("Show my rack");
    let typed =
        RawInput { events: vec![press(Key::Quote, Key::Num3), Event::Text("é".into())], ..RawInput::default() };
    let input = tick_hidden(&mut driver, typed);
    assert_eq!(input.events[0], press(Key::Num3, Key::Num3));
    driver.type_text("é");
    assert!(!driver.shows("é"));
}

#[test]
fn quitting_while_a_save_fails_asks_first() {
    let mut driver = Driver::open("cuchess");
    driver = driver.restart_after(|home| {
        fs::remove_dir_all(home.join("games")).unwrap();
        fs::write(home.join("games"), "in the way").unwrap();
    });
    driver.shortcut(Key::N);
    driver.press("Guest for Player 2");
    driver.key(Key::Enter);
    driver.shortcut(Key::Q);
    driver.wait_for("Quit without saving?");
    driver.press("Stay");
    assert!(!driver.shows("Quit without saving?"));
}

#[test]
fn a_game_whose_file_was_deleted_is_written_again_on_quitting_with_its_clocks() {
    let mut game = game("cuchess", "");
    game.header_mut().time_control = Some(TimeControl { base: Duration::from_secs(60), increment: Duration::ZERO });
    let mut driver = Driver::with(game);
    driver.type_moves("b3");
    driver.tab("Games");
    driver.wait_for("More for this game");
    fs::remove_dir_all(driver.path("games")).unwrap();
    let millis = |driver: &Driver| driver.controller().game().header().clocks.unwrap().map(|left| left.as_millis());
    let clocks = millis(&driver);
    let driver = driver.restart();
    assert_eq!((driver.moves(), millis(&driver)), (vec!["b1-b3".into()], clocks));
}
