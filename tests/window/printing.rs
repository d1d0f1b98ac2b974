//! The worksheet's dialog, and a game's way to a PDF file.

use std::fs;

use egui::Key;

use crate::books::{BOOK, opened};
use crate::driver::Driver;

fn dialog() -> Driver {
    let mut driver = opened(BOOK);
    driver.press("More");
    driver.press("Print a worksheet");
    driver.frames(3);
    driver
}

#[test]
fn ticks_outlast_a_search_another_collection_and_a_cancelled_file_dialog() {
    let mut driver = dialog();
    driver.expect("4 puzzles on 1 page");
    driver.fill("Search the puzzles", "mate ZOË");
    driver.expect("1 puzzle on 1 page");
    driver.press("Untick all");
    assert!(!driver.is_enabled("Save as PDF"));
    driver.fill("Search the puzzles", "юра");
    driver.press("Tick all 1");
    driver.press("Puzzles from");
    driver.press("CuChess");
    driver.wait_for("Puzzles from: CuChess puzzles");
    driver.frames(2);
    driver.press("Puzzle 2: ");
    driver.press("Save as PDF");
    driver.wait_for("Path of the file");
    driver.key(Key::Escape);
    driver.wait_for("2 puzzles on 1 page");
    driver.frames(2);
    driver.press("Puzzles from");
    driver.press("The ticked puzzles");
    driver.expect("Tick all 2");
}

#[test]
fn a_worksheet_and_then_a_game_are_saved_on_the_chosen_paper() {
    let mut driver = dialog();
    driver.press("A4");
    driver.press("Letter");
    driver.press("Save as PDF");
    driver.wait_for("Path of the file");
    driver.choose_file(&driver.path("club.pdf"));
    driver.wait_for("the solutions beside it as club-solutions.pdf");
    assert!(!driver.shows("Untick all"));

    fs::write(driver.path("game.pgn"), "1. b3 {A start.} *").unwrap();
    driver.drop_file(&driver.path("game.pgn"));
    driver.wait_for("A start.");
    driver.menu("File", "Export the game as PDF…");
    driver.choose_file(&driver.path("game.pdf"));
    driver.wait_until("the file", |driver| driver.path("game.pdf").exists());
    for name in ["club.pdf", "club-solutions.pdf", "game.pdf"] {
        let pdf = fs::read(driver.path(name)).unwrap();
        assert!(String::from_utf8_lossy(&pdf).contains("MediaBox[0 0 612 792]"), "{name}");
    }
}
