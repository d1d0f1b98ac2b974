//! Setting positions up, solving them, and making puzzles of them.

use std::fs;

use culica::ui::board::View;
use egui::{Event, Key, PointerButton};

use crate::driver::{Driver, game};
use crate::layout::{SIZES, assert_nothing_is_clipped_or_overlaps};

/// The one key is Ki3-h4+, and after Ki6-h6 the queen mates on f6 or j6.
const MATE_IN_2: &str = "3/3/3/8k3/12/12/8K3/12/12/3/3/Q2 w - 0 1";
const TWO_KEYS: &str = "3/3/3/8k3/12/8K3/12/12/12/3/3/1R1 w - 0 1";

fn editor() -> Driver {
    let mut driver = Driver::first_start();
    driver.tab("Editor");
    driver
}

/// Presses a control of the first page, which may have scrolled out of sight.
pub fn reach(driver: &mut Driver, name: &str) {
    driver.scroll_to(name);
    driver.press(name);
}

pub fn open_more(driver: &mut Driver) {
    if !driver.shows("Position text") {
        reach(driver, "More");
        driver.frames(3);
    }
}

fn type_position(driver: &mut Driver, text: &str) {
    open_more(driver);
    driver.scroll_to("Position text");
    driver.fill("Position text", text);
}

pub fn editor_with(position: &str) -> Driver {
    let mut driver = editor();
    type_position(&mut driver, position);
    driver.key(Key::Escape);
    driver
}

fn position(driver: &mut Driver) -> String {
    driver.menu("Edit", "Copy position");
    driver.clipboard.clone()
}

fn paint(driver: &mut Driver, peg: &str, squares: &str) {
    driver.press(&format!("Paint a {peg}"));
    driver.click(squares);
}

/// Sends the book to a friend, who opens it in another installation, where it gets this title.
fn send(mut driver: Driver, title: &str) -> Driver {
    let path = driver.path("for a friend.json");
    driver.press("Open it in Puzzles");
    driver.press("More");
    driver.press("Save a copy of this book");
    driver.choose_file(&path);
    driver.wait_until("the copy", |_| path.exists());
    let mut driver = driver.restart();
    driver.tab("Puzzles");
    driver.expect("Collection: My puzzles");
    let mut friend = Driver::first_start();
    friend.shortcut(Key::O);
    friend.choose_file(&path);
    friend.wait_for(&format!("Collection: {title}"));
    friend
}

#[test]
fn a_mate_is_composed_saved_reopened_and_solved() {
    let mut driver = editor();
    driver.press("Clear the board");
    paint(&mut driver, "black king", "i6");
    paint(&mut driver, "white king", "i3");
    paint(&mut driver, "white queen", "x1");
    open_more(&mut driver);
    driver.expect(MATE_IN_2);
    driver.tab("Puzzle");
    driver.fill("Title", "A step <closer>");
    driver.fill("Author", "Zoë");
    driver.fill("Note for the solver", "Use the king.");
    driver.press("Save the puzzle");
    driver.wait_for("It has a dual: after 1. Ki3-h4+ Ki6-h6, White has Qx1-f6# or Qx1-j6#");
    driver.press("Save anyway");
    driver.wait_for("Saved as puzzle 1 in “My puzzles”");

    let mut friend = send(driver, "Puzzles by Zoë");
    ["White mates in 2", "A step <closer> · by Zoë", "Use the king."].iter().for_each(|words| friend.expect(words));
    friend.click("i3 h4");
    friend.wait_for("h6, black king");
    friend.drag("x1", "j6");
    friend.wait_for("Checkmate. Solved!");
    friend.expect("1 of 1 solved");
}

#[test]
fn a_way_out_is_composed_saved_reopened_and_solved() {
    let mut driver = editor();
    driver.press("Game: ");
    driver.press("CuBar");
    reach(&mut driver, "Clear the cube");
    paint(&mut driver, "red peg", "a1 b1");
    paint(&mut driver, "yellow peg", "d1 l1");
    driver.press("Add red to seat 1");
    open_more(&mut driver);
    driver.expect("3/3/3/12/12/rr1y7y/3/3/3 r,rygb 1");
    driver.tab("Solver");
    driver.press("Solve");
    driver.wait_for("The rack can go out in one way only: red on c1");
    driver.tab("Puzzle");
    driver.press("Save the puzzle");
    driver.wait_for("Saved as puzzle 1");

    let mut friend = send(driver, "Received puzzles");
    friend.expect("Go out in one turn");
    friend.key(Key::Num1);
    friend.click("c1");
    friend.wait_for("The rack is empty. Solved!");
}

#[test]
fn pegs_are_painted_swept_dragged_and_erased_and_each_step_is_undone() {
    let mut driver = editor_with(MATE_IN_2);
    let mut steps = vec![position(&mut driver)];
    let mut expect_row_3 = |driver: &mut Driver, row: &str| {
        steps.push(position(driver));
        assert_eq!(steps[steps.len() - 1], MATE_IN_2.replace("8K3", row));
    };
    driver.press("Paint a white pawn");
    driver.drag("a3", "e3");
    expect_row_3(&mut driver, "PPPPP3K3");
    driver.click("b3");
    expect_row_3(&mut driver, "P1PPP3K3");
    driver.drag("a3", "g3");
    expect_row_3(&mut driver, "2PPP1P1K3");
    let (from, to) = (driver.find("Paint a black rook").rect().center(), driver.place("a3"));
    driver.drag_between(from, to, PointerButton::Primary);
    expect_row_3(&mut driver, "r1PPP1P1K3");
    let place = driver.place("g3");
    driver.drag_between(place, place, PointerButton::Secondary);
    expect_row_3(&mut driver, "r1PPP3K3");
    driver.press("Erase pegs");
    driver.drag("c3", "e3");
    expect_row_3(&mut driver, "r7K3");
    driver.press("Move pegs");
    driver.click("a3");
    driver.frames(8);
    let on_the_solid = driver.place_in(View::Solid, "b3");
    driver.click_at(on_the_solid);
    expect_row_3(&mut driver, "1r6K3");
    for step in steps.iter().rev().skip(1) {
        driver.shortcut(Key::Z);
        driver.expect(step);
    }
    driver.press("Redo");
    driver.expect(&steps[1]);
}

#[test]
fn a_large_window_clears_and_restarts_from_the_bar_but_only_while_setting_up() {
    let mut driver = editor();
    driver.resize(1280.0, 800.0);
    assert_eq!(driver.find("Clear the board").rect().y_range(), driver.find("Undo").rect().y_range());
    driver.press("Clear the board");
    assert!(!driver.shows("a1, white pawn"));
    driver.press("Starting position");
    driver.expect("a1, white pawn");
    driver.tab("Solver");
    assert!(!driver.is_enabled("Clear the board"));
}

#[test]
fn a_position_is_mirrored_recoloured_and_given_its_en_passant_square() {
    let mut driver = editor_with("3/3/3/8k3/12/pP10/8K3/12/12/3/3/Q2 w - 0 1");
    reach(&mut driver, "En passant square");
    driver.press("a5");
    driver.expect("3/3/Q2 w a5 0 1");
    reach(&mut driver, "Mirror left and right");
    driver.expect("3/3/3/6k5/12/1Pp9/6K5/12/12/3/3/2Q w c5 0 1");
    reach(&mut driver, "Swap colours");
    driver.expect("2q/3/3/12/12/6k5/1pP9/12/6K5/3/3/3 b c2 0 1");
    type_position(&mut driver, "3/3/3/12/12/rb10/3/3/3 ry,b 2");
    reach(&mut driver, "Swap colours");
    reach(&mut driver, "3 players");
    reach(&mut driver, "Seat 1 to move");
    driver.expect("3/3/3/12/12/yr10/3/3/3 yg,r,b 1");
}

#[test]
fn every_fault_is_listed_and_lit_and_a_typing_mistake_is_named() {
    let mut driver = editor_with("P2/3/3/12/12/12/K1K9/12/12/3/3/3 w a5");
    for fault in ["more than one king: a3 and c3", "Black has no king", "may not stand on a base: s1", "a5 cannot be"] {
        driver.expect(fault);
    }
    assert_eq!(
        ["a3", "c3", "s1", "a5", "b3"].map(|name| driver.notes(name).contains("at fault")),
        [true, true, true, true, false]
    );
    assert!(!driver.is_enabled("Play…"));
    type_position(&mut driver, &MATE_IN_2.replace("8K3", "8K4"));
    driver.expect("group 7 (a3–l3) needs 12 squares, and has 13");
    driver.expect("c3, white king");
    driver.key(Key::Escape);
    driver.send(Event::Paste(format!("Try this one: {MATE_IN_2}.")));
    assert_eq!(position(&mut driver), MATE_IN_2);
}

#[test]
fn the_solver_gives_the_key_the_replies_and_why_a_try_fails() {
    let mut driver = editor_with(MATE_IN_2);
    driver.tab("Solver");
    driver.press("Solve");
    driver.wait_for("Mate in 2, with one key: Ki3-h4+. But it has a dual");
    driver.wait_for("Every piece is needed");
    driver.expect("1. Qx1-j4 fails to Ki6-h5");
    driver.press("If Ki6-h6, then Qx1-f6# or Qx1-j6#");
    driver.expect("f6, white queen");
    driver.press("One move fewer");
    driver.click("a1 x1 y1");
    driver.wait_for("No mate in 2: 1. Qx1-y1 fails to");
    assert_eq!(position(&mut driver), MATE_IN_2);
}

#[test]
fn a_mate_that_the_solver_finds_becomes_a_puzzle_of_that_length() {
    let mut driver = editor_with(MATE_IN_2);
    driver.tab("Puzzle");
    driver.press("One move more");
    driver.tab("Solver");
    driver.press("Solve");
    driver.wait_for("Every piece is needed");
    driver.expect("Make it a puzzle: mate in 2");
    driver.press("Make it a puzzle");
    driver.expect("The goal: White mates in 2");
}

#[test]
fn a_long_search_shows_its_progress_and_can_be_cancelled() {
    let mut driver = editor();
    driver.tab("Solver");
    (0..9).for_each(|_| driver.press("One move more"));
    driver.press("Solve");
    driver.wait_for(": move ");
    driver.press("Cancel");
    driver.expect("The solver was stopped");
}

#[test]
fn saving_warns_of_a_second_solution_a_shorter_one_or_none() {
    let mut driver = editor();
    for (position, step, warning) in [
        (TWO_KEYS, None, "a shorter solution: mate in 1"),
        (TWO_KEYS, Some("One move fewer"), "more than one solution: the first move can be Ry1-f6# or Ry1-j6#"),
        (MATE_IN_2, None, "no solution: there is no mate in 1"),
        ("3/3/3/12/12/rr10/3/3/3 r,g 1", None, "a second solution"),
        ("3/3/3/12/12/rr10/3/3/3 rb,g 1", None, "no solution: the rack cannot go out; at most 1 of its 2"),
    ] {
        driver.tab("Set up");
        type_position(&mut driver, position);
        driver.tab("Puzzle");
        step.into_iter().for_each(|step| driver.press(step));
        driver.press("Save the puzzle");
        driver.wait_for(warning);
        driver.press("Cancel");
    }
    assert!(!driver.path("puzzles").exists());
    driver.press("Save the puzzle");
    driver.wait_for("Save anyway");
    driver.press("Save anyway");
    driver.press("Open it in Puzzles");
    driver.press("Solution");
    driver.wait_for("The solver finds no solution");
}

#[test]
fn the_authors_line_is_played_on_the_board_and_a_saved_puzzle_can_be_changed() {
    let mut driver = editor();
    driver.tab("Puzzle");
    driver.press("Author's line");
    driver.click("b1 b3 b6 b5 a1 a2");
    driver.press("Take back");
    driver.click("c1 c2");
    driver.expect("1. b1-b3 b6-b5 2. c1-c2");
    driver.fill("Title", "An opening");
    driver.press("Save the puzzle");
    driver.wait_for("Open it in Puzzles");
    driver.press("Open it in Puzzles");
    driver.shortcut(Key::E);
    driver.fill("The moves", "b3 b5 d2");
    driver.press("Save the puzzle");
    driver.wait_for("Replace");
    driver.press("Replace");
    let book = fs::read_to_string(driver.path("puzzles/my-puzzles.json")).unwrap();
    assert!(book.contains("\"line\": \"1. b1-b3 b6-b5 2. d1-d2\"") && !book.contains("c1-c2"), "{book}");
}

#[test]
fn a_promotion_asks_the_author_and_the_solver_for_its_piece() {
    let mut driver = editor_with("3/3/3/P7k3/12/12/8K3/12/12/3/3/3 w");
    driver.tab("Puzzle");
    driver.press("Author's line");
    driver.click("a6 s3");
    driver.press("Promote to a rook");
    driver.press("Save the puzzle");
    driver.wait_for("Find the line for White: saved in “My puzzles”");
    driver.press("Open it in Puzzles");
    driver.click("a6 s3");
    driver.press("Promote to a rook");
    driver.wait_for("That is the author's line. Solved!");
}

#[test]
fn editing_and_playing_on_leave_the_game_alone_and_the_work_survives_a_restart() {
    let mut driver = Driver::with(game("cuchess", "b3 b5"));
    driver.key(Key::ArrowLeft);
    driver.menu("Edit", "Edit this position");
    driver.drag("b3", "b4");
    let edited = position(&mut driver);
    assert_eq!(edited, "nkr/b1b/rqn/pppppppppppp/12/1P10/12/12/P1PPPPPPPPPP/RQN/B1B/NKR b - 0 1");
    let mut driver = driver.restart();
    assert_eq!(driver.moves(), ["b1-b3", "b6-b5"]);
    driver.tab("Editor");
    driver.press("Play…");
    driver.key(Key::Enter);
    driver.press("I am new to chess");
    assert_eq!(driver.controller().game().position_at(culica::record::NodeId::START).to_string(), edited);
    let driver = driver.restart();
    let is_game = |file: &fs::DirEntry| file.path().extension().is_some_and(|extension| extension == "culica");
    assert_eq!(fs::read_dir(driver.path("games")).unwrap().flatten().filter(is_game).count(), 2);
}

#[test]
fn hidden_racks_reach_the_editor_only_once_the_players_agree() {
    let mut driver = Driver::open("3/3/3/12/12/12/3/3/3 rrr,ggby 1");
    driver.shortcut(Key::E);
    driver.press("Keep them hidden");
    driver.tab("Editor");
    open_more(&mut driver);
    assert!(!driver.shows("rrr,"));
    driver.tab("Play");
    driver.shortcut(Key::E);
    driver.press("Show them");
    driver.expect("rrr,yggb 1");
    driver.press("Analyse");
    assert_eq!(driver.controller().state().mode(), culica::app::Mode::Analysis);
}

#[test]
fn format_1_of_the_editors_file_opens_whole() {
    let text = include_str!("../data/editor-1.json");
    let mut driver = Driver::first_start().restart_after(|home| fs::write(home.join("editor.json"), text).unwrap());
    driver.tab("Editor");
    open_more(&mut driver);
    reach(&mut driver, "Mirror left and right");
    driver.press("Undo");
    let driver = driver.restart();
    assert_eq!(fs::read_to_string(driver.path("editor.json")).unwrap(), text);
}

#[test]
fn the_editor_fits_every_size_of_window() {
    let mut driver = editor();
    for game in ["CuChess", "CuBar"] {
        driver.tab("Set up");
        driver.press("Game: ");
        driver.press(game);
        for page in ["Set up", "Solver", "Puzzle"] {
            driver.tab(page);
            for (width, height) in SIZES {
                driver.resize(width, height);
                assert_nothing_is_clipped_or_overlaps(&driver);
            }
        }
    }
}

#[test]
fn a_report_goes_when_the_goal_changes() {
    let mut driver = editor_with(MATE_IN_2);
    driver.tab("Solver");
    driver.press("Solve");
    driver.wait_for("with one key");
    driver.tab("Puzzle");
    driver.press("Helpmate");
    driver.tab("Solver");
    // The kind of mate is explained only where there is no report.
    driver.expect("both sides work together");
}

#[test]
fn a_problems_line_in_the_position_text_sets_its_goal() {
    let mut driver = editor_with(&format!("{MATE_IN_2}; selfmate in 4"));
    assert_eq!(position(&mut driver), MATE_IN_2);
    driver.tab("Puzzle");
    driver.expect("The goal: Selfmate in 4");
}
