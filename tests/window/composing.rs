//! Helpmates and selfmates from the editor to the trainer, and one problem sent by itself.

use std::fs;

use culica::content::{Book, ProblemText};
use egui::{Event, Key};

use crate::books::{BOOK, opened};
use crate::driver::Driver;
use crate::editor::{editor_with, reach};

const PROBLEMS: &str = include_str!("../data/book-1-problems.json");
const HELPMATE: &str = "3/3/3/12/B11/12/4n7/12/1k9K/3/3/3 b - 0 1";
const SELFMATE: &str = "3/3/3/12/12/3k7R/12/QqPKQ7/3P8/3/3/3 w - 0 1";

#[test]
fn a_helpmate_is_checked_copied_and_saved_alone() {
    let mut driver = editor_with(HELPMATE);
    driver.tab("Solver");
    driver.press("Helpmate");
    driver.press("Solve");
    driver.wait_for("Every piece is needed");
    driver.expect("Helpmate in 2, with one solution. It is sound");
    driver.expect("1. Kb1-c1 Kl1-a2 2. Ne3-c2 Ba5-d2#");
    driver.press("Make it a puzzle");
    driver.press("Send this puzzle");
    driver.press("Copy as text");
    assert_eq!(driver.clipboard, format!("{HELPMATE}; helpmate in 2"));
    let path = driver.path("alone.json");
    driver.press("Send this puzzle");
    driver.press("Save alone");
    driver.choose_file(&path);
    driver.wait_until("the file", |_| path.exists());
    let book = Book::read(&fs::read(path).unwrap()).unwrap();
    let saved = Vec::from_iter(book.puzzles().map(|(_, puzzle)| ProblemText::from(&puzzle.task).to_string()));
    assert_eq!(saved, [driver.clipboard.clone()]);
}

#[test]
fn the_player_moves_for_both_sides_of_a_helpmate() {
    let mut driver = opened(PROBLEMS);
    driver.click("b1 c1");
    driver.wait_for("Move for White, so that Black is mated in 2 moves");
    driver.click("l1 k1");
    driver.wait_for("the mate cannot come in time");
    driver.key(Key::Enter);
    driver.click("l1 a2");
    driver.wait_for("Move for Black, so that Black is mated in 1 move");
    driver.press("Hint");
    driver.wait_for("move the knight on e3");
    driver.click("e3 c2");
    driver.wait_for("Now mate Black");
    driver.click("a5 d2");
    driver.point_at("h5");
    driver.wait_for("Checkmate. Solved!");
}

#[test]
fn a_pasted_selfmate_opens_in_the_trainer_or_in_the_editor() {
    let mut driver = Driver::first_start();
    driver.send(Event::Paste(format!("{SELFMATE}; s#0")));
    driver.wait_for("a mate takes 1 to 100 moves, not 0");
    driver.send(Event::Paste(format!("{SELFMATE}; s#2\n")));
    driver.wait_for("force Black to give mate in 2 moves");
    driver.click("l4 b4");
    driver.wait_for("force Black to give mate in 1 move");
    driver.click("c2 c3");
    driver.point_at("h5");
    driver.wait_for("Checkmate, as you forced it. Solved!");
    driver.tab("Editor");
    driver.send(Event::Paste(format!("{SELFMATE}; Selfmate in 2")));
    driver.tab("Puzzle");
    driver.expect("The goal: Selfmate in 2: White forces Black");
}

#[test]
fn every_goal_survives_its_book_and_its_line_of_text() {
    for text in [BOOK, PROBLEMS] {
        let book = Book::read(text.as_bytes()).unwrap();
        let mut rewritten = Book::new(&book.title);
        for (_, puzzle) in book.puzzles() {
            let line = ProblemText::from(&puzzle.task).to_string();
            assert_eq!(ProblemText::read(&line).unwrap().task().unwrap(), puzzle.task, "{line}");
            rewritten.put(puzzle.clone(), None);
        }
        assert_eq!(rewritten.write().unwrap(), text);
    }
}

#[test]
fn the_editors_file_keeps_the_kind_of_mate() {
    let text = include_str!("../data/editor-1-helpmate.json");
    let mut driver = Driver::first_start().restart_after(|home| fs::write(home.join("editor.json"), text).unwrap());
    driver.tab("Editor");
    driver.tab("Puzzle");
    driver.expect("The goal: Helpmate in 4");
}

#[test]
fn a_position_is_shifted_and_rolled_round_the_solid() {
    let mut driver = editor_with("3/3/3/8k3/12/pP10/8K3/12/12/3/3/Q2 w a5 0 1");
    assert!(!driver.is_enabled("Shift one row up"));
    reach(&mut driver, "Shift one column left");
    driver.expect("3/3/3/7k4/12/P10p/7K4/12/12/3/3/Q2 w l5 0 1");
    reach(&mut driver, "Roll the position");
    driver.expect("3/3/3/10k1/12/2pP8/10K1/12/12/Q2/3/3 w c5 0 1");
    reach(&mut driver, "Shift one row down");
    driver.expect("3/3/3/12/10k1/12/2pP8/10K1/12/Q2/3/3 w - 0 1");
}
