//! Games and settings on their way in and out of the window.

use std::fs;
use std::time::Duration;

use culica::app::Settings;
use culica::record::{self, SeatInfo, TimeControl};
use culica::storage::{Folders, Persisted};
use egui::{Event, Key};
use serde_json::Value;

use crate::driver::{Driver, game};

const THREE_GAMES: &str = "[White \"One\"]\n1. b3 *\n\n[White \"Two\"]\n1. b5 *\n\n[White \"Three\"]\n1. e3 e5 *\n";

fn game_store(driver: &Driver) -> Vec<std::path::PathBuf> {
    let entries = fs::read_dir(driver.path("games")).into_iter().flatten().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.extension().is_some_and(|extension| extension == "culica")).collect()
}

#[test]
fn each_move_is_saved_and_the_next_start_resumes_with_the_clocks_paused() {
    let mut game = game("cuchess", "");
    game.header_mut().seats[0] = SeatInfo::person("Zoë");
    game.header_mut().time_control = Some(TimeControl { base: Duration::from_secs(60), increment: Duration::ZERO });
    let mut driver = Driver::with(game);
    driver.type_moves("b3 b4");
    let saved_moves =
        |driver: &Driver| game_store(driver).first().map(|path| record::read_culica(path).unwrap().move_count());
    driver.wait_until("the save", |driver| saved_moves(driver) == Some(2));
    driver.frames(15);
    let cards = driver.controller().seat_cards();

    let mut driver = driver.restart();
    driver.frames(15);
    let resumed = driver.controller().seat_cards();
    assert_eq!(
        (&resumed[0].name, &resumed[0].clock.as_ref().unwrap().reading),
        (&cards[0].name, &cards[0].clock.as_ref().unwrap().reading)
    );
    driver.type_moves("e3");
    assert_eq!(driver.moves(), ["b1-b3", "b6-b4", "e1-e3"]);
    assert!(!driver.controller().is_paused());
}

#[test]
fn a_second_window_plays_on_in_a_copy() {
    let mut first = Driver::with(game("cuchess", "b3"));
    first.wait_until("the save", |driver| game_store(driver).len() == 1);
    let mut second = first.second_window();
    second.expect("Another window has this game");
    first.type_moves("b4");
    second.type_moves("e5");
    drop(second);
    let driver = first.restart();
    let last_move = |path: &std::path::PathBuf| {
        record::read_culica(path).map(|game| game.node(game.current()).text().to_owned()).unwrap()
    };
    let mut moves: Vec<String> = game_store(&driver).iter().map(last_move).collect();
    moves.sort();
    assert_eq!(moves, ["b6-b4", "e6-e5"]);
}

#[test]
fn save_as_save_and_open_go_through_the_path_box() {
    let mut driver = Driver::with(game("cuchess", "b3"));
    let path = driver.path("mine.culica");
    driver.shortcut(Key::S);
    driver.expect(&driver.path("").display().to_string());
    driver.choose_file("mine".as_ref());
    driver.wait_for("Saved");
    driver.type_moves("b4");
    driver.shortcut(Key::S);
    driver.wait_until("the second save", |_| record::read_culica(&path).unwrap().move_count() == 2);
    driver.menu("File", "Save as…");
    driver.choose_file(&path);
    driver.wait_for("is there already");
    driver.press("Cancel");

    let mut other = Driver::first_start();
    other.shortcut(Key::O);
    other.choose_file(&path);
    other.wait_for("b4, black pawn");
    assert_eq!(other.moves(), ["b1-b3", "b6-b4"]);
}

#[test]
fn a_bad_file_or_paste_names_its_fault_and_leaves_the_game() {
    let mut driver = Driver::with(game("cuchess", "b3"));
    fs::write(driver.path("bad.pgn"), "[Variant \"CuChess\"]\n\n1. e3 e5 2. e3-e6 *").unwrap();
    driver.drop_file(&driver.path("bad.pgn"));
    driver.wait_for("move 2, e3-e6: ");
    driver.expect("bad.pgn");
    driver.send(Event::Paste("3/3/3/12/12/rrrrr7/3/3/3 y,g 1".into()));
    driver.wait_for("The pasted text: ");
    assert_eq!(driver.moves(), ["b1-b3"]);
}

#[test]
fn a_game_goes_through_the_clipboard_whole() {
    let mut driver = Driver::with(game("cuchess", "b3 b4"));
    driver.send(Event::Copy);
    assert_eq!(driver.clipboard, driver.controller().game().position_text());
    driver.menu("Edit", "Copy PGN");
    let mut other = Driver::open("cubar");
    other.send(Event::Paste(driver.clipboard.clone()));
    other.wait_for("b4, black pawn");
    assert_eq!(other.moves(), driver.moves());
}

#[test]
fn a_file_of_many_games_has_a_picker_in_which_a_bad_one_bars_no_other() {
    let mut driver = Driver::first_start();
    fs::write(driver.path("three.pgn"), THREE_GAMES).unwrap();
    driver.drop_file(&driver.path("three.pgn"));
    driver.wait_for("There are 3 games here");
    driver.press("Game 2");
    driver.wait_for("game 2, ");
    driver.press("Game 3");
    driver.wait_for("e5, black pawn");
    assert_eq!(driver.controller().game().seat_name(0), "Three");
}

#[test]
fn the_games_screen_searches_sorts_exports_deletes_and_resumes() {
    let mut driver = Driver::first_start();
    for (name, moves) in [("Berta", "b3"), ("Anton", "e3 e5"), ("Cäsar", "h3")] {
        driver.send(Event::Paste(format!("[White \"{name}\"]\n{moves} *")));
        driver.wait_for(name);
    }
    let listed = |driver: &Driver| -> Vec<String> {
        let mut names: Vec<_> =
            driver.texts().iter().filter_map(|text| text.strip_suffix(" – Black")).map(str::to_owned).collect();
        names.dedup();
        names
    };
    driver.tab("Games");
    driver.wait_for("3 games");
    driver.press("Sort by players");
    assert_eq!(listed(&driver), ["Anton", "Berta", "Cäsar"]);
    driver.fill("Search the games", "CÄS");
    assert_eq!(listed(&driver), ["Cäsar"]);
    driver.press("More for this game");
    driver.press("Delete");
    driver.wait_for("No game fits");
    assert_eq!(game_store(&driver).len(), 2);
    driver.press("Bring back the deleted game");
    driver.wait_for("Cäsar");
    driver.fill("Search the games", "anton");
    driver.press("More for this game");
    driver.press("Export");
    driver.choose_file(&driver.path("out.pgn"));
    driver.wait_for("Saved");
    assert!(fs::read_to_string(driver.path("out.pgn")).unwrap().contains("1. e1-e3 e6-e5"));
    driver.press("More for this game");
    driver.press("Replay");
    driver.wait_for("e1, white pawn");
    driver.key(Key::ArrowRight);
    driver.expect("e3, white pawn");
    driver.tab("Games");
    driver.press("Resume");
    driver.wait_for("e5, black pawn");
    assert_eq!(game_store(&driver).len(), 3);
}

#[test]
fn a_finished_game_that_was_rewound_is_listed_to_resume() {
    let mut mated = game("cuchess", "c3 c4 f2 f5 Qc1 k5 Qd2 j4 Qxh6#");
    mated.header_mut().seats[0].name = "Alexandria Montgomery-Smythe".into();
    let mut driver = Driver::with(mated);
    driver.expect("Alexandria Mont… wins");
    driver.press("Undo");
    driver.tab("Games");
    driver.wait_for("by checkmate, then rewound");
    assert!(driver.is_enabled("Resume"));
}

#[test]
fn a_save_that_fails_shows_a_notice_until_it_succeeds() {
    let driver = Driver::first_start();
    // A file in the folder's place refuses even a user whom permissions do not stop.
    let mut driver = driver.restart_after(|home| fs::write(home.join("games"), "").unwrap());
    driver.press("Play CuChess against a friend");
    driver.wait_for("could not be saved");
    driver.type_moves("b3");
    driver.frames(30);
    driver.expect("could not be saved");
    fs::remove_file(driver.path("games")).unwrap();
    driver.wait_until("the notice to go", |driver| !driver.shows("could not be saved"));
    assert_eq!(driver.restart().moves(), ["b1-b3"]);
}

#[test]
fn settings_persist_and_a_damaged_file_is_kept_aside_and_named() {
    let mut driver = Driver::open("cuchess");
    driver.shortcut(Key::Comma);
    for choice in ["Light", "Reduced motion", "Close"] {
        driver.press(choice);
    }
    let driver = driver.restart();
    assert_eq!(driver.harness.ctx.theme(), egui::Theme::Light);
    let driver = driver.restart_after(|home| fs::write(home.join("settings.json"), "{\"format\": 1, \"the").unwrap());
    driver.expect("settings.json could not be read");
}

#[test]
fn format_1_of_the_settings_opens_whole() {
    fn holds(now: &Value, then: &Value) -> bool {
        match then {
            Value::Object(then) => then.iter().all(|(key, value)| key == "format" || holds(&now[key], value)),
            Value::Array(then) => now
                .as_array()
                .is_some_and(|now| now.len() == then.len() && now.iter().zip(then).all(|(now, then)| holds(now, then))),
            _ => now == then,
        }
    }
    for text in
        [include_str!("../data/format-1/settings.json"), include_str!("../data/format-1/settings-language.json")]
    {
        let home = tempfile::TempDir::new().unwrap();
        fs::write(home.path().join("settings.json"), text).unwrap();
        let (settings, notice) = Persisted::<Settings>::load(&Folders::at(home.path()));
        assert_eq!(notice, None);
        assert!(holds(&serde_json::to_value(&*settings).unwrap(), &serde_json::from_str(text).unwrap()));
    }
}

#[test]
fn with_no_display_the_program_says_so_in_one_line() {
    let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_culica"));
    if cfg!(target_os = "linux") {
        let output =
            command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET").output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!((output.status.code(), message.lines().count()), (Some(1), 1));
        assert!(message.contains("no display"), "{message}");
    }
}
