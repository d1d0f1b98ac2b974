//! The lessons, the rules, the explorer and the coach.

use culica::content::pages;
use culica::record::GameKind;
use egui::Key;

use crate::driver::{Driver, game};

fn lesson(game: &str, title: &str) -> Driver {
    let mut driver = Driver::first_start();
    driver.tab("Learn");
    driver.press(game);
    driver.press(&format!("{title}: "));
    driver
}

#[test]
fn a_first_start_offers_the_lessons_and_the_next_is_one_click_away() {
    let mut driver = Driver::first_start();
    driver.press("New to it? Learn CuChess");
    driver.press("Start: The board");
    let flat = driver.place("h3");
    driver.press("Fold the net");
    driver.frames(14);
    assert!(driver.place("h3").distance(flat) > 100.0);
    driver.press("Open the net");
    driver.wait_for("3 of 3 stars");
    driver.press("Next");
    driver.click("h4");
    driver.expect("Not h4. Look beside the other edge 1");
    driver.click("j4");
    driver.expect("2 of 3 stars");
    driver.key(Key::Enter);
    driver.expect("touches e1");
}

#[test]
fn the_first_player_keeps_the_stars_won_as_guest() {
    let mut driver = lesson("CuChess", "The rook");
    driver.click("a2 a5 a5 c5");
    driver.press("← Lessons");
    for (name, solved) in [("Ada", 1), ("Bo", 0)] {
        driver.press("Player: Guest");
        driver.fill("New player", name);
        driver.key(Key::Enter);
        driver.expect(&format!("The rook: {solved} of 5 solved"));
        driver.press(&format!("Player: {name}"));
        driver.press("Guest");
        driver.expect("The rook: 0 of 5 solved");
    }
}

#[test]
fn stars_are_kept_for_each_player_and_can_be_reset() {
    let mut driver = lesson("CuChess", "The rook");
    assert_eq!(driver.notes("a5"), "star");
    driver.drag("a2", "a5");
    driver.click("a5 c5");
    let mut driver = driver.restart();
    driver.tab("Learn");
    driver.expect("The rook: 1 of 5 solved");
    driver.press("Player: Guest");
    driver.press("Keep what I did as Guest");
    driver.fill("New player", "Ada");
    driver.key(Key::Enter);
    driver.expect("The rook: 0 of 5 solved");
    driver.press("Player: Ada");
    driver.press("Guest");
    driver.expect("★ 3 of");
    driver.press("Reset progress");
    driver.press("Reset");
    let mut driver = driver.restart();
    driver.tab("Learn");
    driver.expect("The rook: 0 of 5 solved");
}

#[test]
fn a_child_lays_a_row_and_takes_a_stray_peg_back() {
    let mut driver = Driver::first_start();
    driver.press("New to it? Learn CuBar");
    driver.click("a2 b1");
    driver.expect("click it to lift it");
    driver.click("b1 b2 c2");
    driver.press("End turn");
    driver.expect("3 of 3 stars");
    driver.frames(30);
    let delay = driver.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert_eq!(delay, std::time::Duration::MAX, "the hand comes to rest");
}

#[test]
fn a_chess_player_is_offered_the_short_course_and_comes_back_to_it() {
    let mut driver = Driver::first_start();
    driver.press("New to it? Learn CuChess");
    driver.press("I know chess");
    driver.press("Skip");
    driver.click("k4 y2");
    driver.tab("Home");
    driver.press("New to it? Learn CuChess");
    driver.expect("The board is the outside of two joined cubes");
}

#[test]
fn the_timed_drill_keeps_the_best_score() {
    let mut driver = Driver::first_start();
    driver.tab("Learn");
    driver.press("Player: Guest");
    driver.press("Keep what I did as Guest");
    driver.fill("New player", "Ada");
    driver.key(Key::Enter);
    driver.press("Player: Ada");
    driver.press("Guest");
    driver.press("Course: Seeing round an edge");
    // A run opens by asking which of three white pieces is attacked, so a guess is soon right.
    for _ in 0..60 {
        driver.press("Timed drill");
        driver.press("Start");
        let piece = driver.texts().into_iter().find(|text| text.contains(", white ")).unwrap();
        driver.click(&piece[..2]);
        if driver.shows("Score: 1") {
            break;
        }
        driver.expect("That cost 5 seconds");
        driver.press("← Lessons");
    }
    // The open run is not handed to the next player.
    driver.tab("Home");
    driver.press("Play as Ada");
    driver.tab("Learn");
    driver.expect("Score: 0");
    driver.press("← Lessons");
    driver.expect("Timed drill: best score 0");
    driver.press("Player: Ada");
    driver.press("Guest");
    let mut driver = driver.restart();
    driver.tab("Learn");
    driver.press("Course: Seeing round an edge");
    driver.expect("Timed drill: best score 1");
}

#[test]
fn the_guided_game_replies_and_hints_and_a_move_can_be_typed() {
    let mut driver = lesson("CuChess", "Notation");
    driver.press("Exercise 4");
    driver.type_moves("e1-e3");
    driver.expect("3 of 3 stars");
    driver.press("← Lessons");
    driver.resize(1200.0, 1000.0);
    driver.press("A guided game");
    driver.click("b1 b3");
    driver.wait_for("Black does the same");
    driver.expect("b4, black pawn");
    driver.key(Key::F2);
    driver.press("Show me");
    driver.expect("Go from d1 to d3");
}

#[test]
fn a_refusal_links_to_its_rule_and_the_game_is_one_click_back() {
    let mut driver = Driver::open("1k1/3/3/12/12/12/12/12/R11/3/3/1K1 w");
    driver.click("a1 g1");
    driver.press("Read the rule: One edge a move");
    driver.expect("Our ruling");
    driver.click("f1");
    driver.expect("f1, white rook");
    driver.press("← Back to the game");
    driver.expect("a1, white rook");
    let mut driver = Driver::open("3/3/3/12/12/rrrr8/3/3/3 rggg,bb 1");
    driver.press("Show my rack");
    driver.type_moves("r:e1");
    driver.press("Read the rule: The limit of four");
    driver.expect("No row may be longer than four");
    driver.press("Practise it: Never five");
    driver.expect("One of these rows is full");
}

#[test]
fn the_window_and_the_command_line_give_the_same_reason() {
    for (position, moves) in [
        ("3/1k1/2n/2P1p7/12/12/n11/1B5P4/R11/3/3/1K1 w", "a1g1 b2y2 a1a4 a1b3 c6u3 h2i3 e6e5"),
        ("1k1/3/3/2r9/12/12/2K9/12/12/3/3/3 w", "c3d3 c3c2"),
        ("1k1/3/3/12/12/12/2p9/2P9/B10n/3/3/1K1 w", "c2c3 a1l1"),
        ("3/3/3/12/12/rrrr8/3/3/3 rggg,bb 1", "r:a1 y:a3,b3,c3 g:h2 r:l1 g:g1,h2,i3 draw"),
    ] {
        let mut driver = Driver::open(position);
        if position.contains(',') {
            driver.press("Show my rack");
        }
        for text in moves.split(' ') {
            let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_culica-cli"));
            let message = String::from_utf8(command.args(["show", position, "--after", text]).output().unwrap().stderr);
            driver.type_moves(text);
            driver.expect(message.unwrap().split_once(&format!("{text}: ")).unwrap().1.trim());
            driver.expect("Read the rule");
        }
    }
}

#[test]
fn every_page_of_the_rules_can_be_read() {
    for game in [GameKind::CuChess, GameKind::CuBar] {
        let mut driver = Driver::first_start();
        driver.tab("Learn");
        driver.press(game.name());
        driver.press("Rules");
        for page in pages(game) {
            driver.expect(page.text.get());
            driver.press("Next");
        }
    }
}

#[test]
fn the_explorer_shows_a_reach_that_blockers_cut_short() {
    let mut driver = Driver::first_start();
    driver.tab("Learn");
    driver.press("Explorer");
    driver.press("Study the rook");
    driver.click("a1");
    assert!(driver.notes("f1").contains("can move here") && !driver.notes("g1").contains("can move here"));
    let (blocker, e1) = (driver.find("Blocker of Black's").rect().center(), driver.place("e1"));
    driver.drag_between(blocker, e1, egui::PointerButton::Primary);
    assert!(driver.notes("e1").contains("can capture here") && !driver.notes("f1").contains("can move here"));
    driver.drag("e1", "e2");
    assert!(driver.notes("f1").contains("can move here"));
}

#[test]
fn the_coach_holds_back_a_move_that_loses_a_piece_and_a_hint_says_why() {
    let start = "3/1k1/3/6p5/7b4/12/9Q2/12/1P10/3/3/1K1 w";
    let mut driver = Driver::open(start);
    driver.menu("View", "Coach: warn before a bad move");
    for (answer, moves) in [("Take it back", 0), ("Play it anyway", 1)] {
        driver.type_moves("b1b2");
        driver.wait_for("Coach: are you sure?");
        driver.expect("That loses your queen on j3: look at h5 to j3");
        driver.press(answer);
        assert_eq!(driver.moves().len(), moves);
    }
    driver.key(Key::F2);
    driver.wait_for("has a move that wins a queen");
    driver.type_moves("h5j3");
    driver.wait_until("a good move is played", |driver| driver.moves().len() == 2);

    let mut strict = game(start, "");
    strict.header_mut().hints_allowed = false;
    let mut driver = Driver::with(strict);
    driver.menu("View", "Coach: warn before a bad move");
    driver.type_moves("b1b2");
    assert_eq!(driver.moves().len(), 1);
}

#[test]
fn the_question_before_a_reset_names_the_guest_in_the_windows_language() {
    let mut driver = lesson("CuChess", "The rook");
    driver.drag("a2", "a5");
    driver.click("a5 c5");
    let mut driver = driver.in_language(culica::locale::pseudo::TAG);
    driver.tab("Learn");
    driver.press("Reset progress");
    driver.expect("will be forgotten");
    assert_eq!(driver.texts_as_shown().into_iter().find(|text| text.contains("Guest")), None);
}

#[test]
fn an_exercise_names_its_pieces_unless_that_is_the_question() {
    for (title, has_legend) in [("Draws", true), ("Pegs and stickers", false)] {
        let mut driver = lesson("CuChess", title);
        driver.resize(1280.0, 800.0);
        assert_eq!(["One step, any way", "In straight lines"].map(|words| driver.shows(words)), [has_legend; 2]);
    }
}
