//! Fuzzes the reading of every stored file but a game. Each input is tried as each kind of file.

#![no_main]

#[path = "../files/faithful.rs"]
#[allow(dead_code, reason = "the rest is about games")]
mod faithful;

use std::time::Duration;

use culica::app::editor::EditorWork;
use culica::app::game::remote::DeviceSeats;
use culica::app::lessons::LessonProgress;
use culica::app::players::PlayerList;
use culica::app::puzzles::PuzzleProgress;
use culica::app::puzzles::mistakes::Mistakes;
use culica::app::{GameController, Mode, Settings, Waker};
use culica::content::Book;
use culica::record::{json, read};
use culica::storage::{DeviceFile, Stored};

libfuzzer_sys::fuzz_target!(|input: &[u8]| {
    check_book(input);
    check_devices(input);
    check::<Settings>(input);
    check::<PlayerList>(input);
    check::<LessonProgress>(input);
    check::<PuzzleProgress>(input);
    check::<Mistakes>(input);
    check::<EditorWork>(input);
});

/// The file is refused in plain words, or what is saved of it can be read, and saves the same again.
fn check<T: Stored>(input: &[u8]) {
    let value: T = match json::read(input, T::FORMAT) {
        Ok(value) => value,
        Err(error) => return faithful::assert_plain_refusal(&error),
    };
    let saved = json::write(&value, T::FORMAT).unwrap();
    let again: T = json::read(saved.as_bytes(), T::FORMAT).unwrap_or_else(|error| panic!("{error}\n{saved}"));
    assert_eq!(serde_json::to_value(again).unwrap(), serde_json::to_value(value).unwrap());
}

fn check_book(input: &[u8]) {
    let book = match Book::read(input) {
        Ok(book) => book,
        Err(error) => return faithful::assert_plain_refusal(&error),
    };
    for fault in book.faults() {
        faithful::assert_plain_refusal(&fault);
    }
    let again = Book::read(book.write().unwrap().as_bytes()).unwrap();
    assert_eq!(again.pages.len(), book.pages.len());
    assert!(again.puzzles().eq(book.puzzles()));
}

/// A file that is accepted seats its devices, and they are shown the game.
fn check_devices(input: &[u8]) {
    let access: DeviceFile = match json::read(input, 1) {
        Ok(access) => access,
        Err(error) => return faithful::assert_plain_refusal(&error),
    };
    assert_eq!(json::read::<DeviceFile>(json::write(&access, 1).unwrap().as_bytes(), 1).unwrap(), access);
    let game = read(b"1. b1-b3", &faithful::SEEDED).unwrap().game(0).unwrap();
    let game_started = game.header().started.map(|time| time.as_second());
    let mut controller = GameController::new(game, Mode::Play, &Waker::new(|| {}));
    if let Some(mut devices) = DeviceSeats::resume(&mut controller, DeviceFile { game_started, ..access }) {
        controller.tick(Duration::ZERO);
        devices.tick(&mut controller);
    }
}
