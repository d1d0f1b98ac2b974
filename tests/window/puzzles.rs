//! The trainer: right and wrong moves, hints, filters and progress.

use std::fs;
use std::sync::atomic::AtomicBool;

use culica::content::{cubar_puzzles, cuchess_puzzles};
use culica_core::cubar::Turn;
use culica_core::cuchess::puzzle::Theme;
use culica_core::cuchess::solver::Solver;
use egui::Key;

use crate::books::{BOOK, opened};
use crate::driver::Driver;
use crate::layout::{SIZES, assert_nothing_is_clipped_or_overlaps};

fn shipped() -> Driver {
    let mut driver = Driver::first_start();
    driver.tab("Puzzles");
    driver
}

fn choose(driver: &mut Driver, list: &str, item: &str) {
    driver.press(list);
    driver.press(item);
}

#[test]
fn any_move_that_mates_in_time_is_right() {
    let mut driver = opened(BOOK);
    for mate in ["Qf6", "Qj6"] {
        driver.press("Puzzle 1,");
        driver.type_moves("Kh4");
        driver.wait_for("Right. White to move, and mate in 1");
        driver.type_moves(mate);
        driver.wait_for("Checkmate. Solved!");
    }
    driver.key(Key::Home);
    driver.key(Key::ArrowRight);
    driver.expect("h4, white king");
    driver.expect("i6, black king");
    driver.press("Analyse");
    assert_eq!(driver.moves(), ["Ki3-h4+", "Ki6-h6", "Qx1-j6#"]);
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_hints_come_in_steps() {
    let mut driver = opened(BOOK);
    driver.type_moves("Qj4");
    driver.wait_for("Not Qx1-j4: Black answers Ki6-h5, and no mate in 1 is left");
    driver.expect("h5, black king");
    driver.expect("Puzzle 1, missed");
    driver.press("Try again");
    driver.expect("x1, white queen");
    driver.press("Hint");
    driver.wait_for("Hint: move the king on i3");
    assert_eq!([driver.notes("i3"), driver.notes("h4")], ["hint", ""]);
    driver.press("Hint");
    driver.expect("Hint: play Ki3-h4+");
    driver.press("Solution");
    driver.wait_for("The solution is 1. Ki3-h4+ Ki6-h6 2. Qx1-f6#");
    driver.expect("0 of 4 solved · 1 to retry");
}

#[test]
fn after_a_wrong_move_one_click_takes_it_back_and_picks_up_a_piece() {
    let mut driver = opened(BOOK);
    driver.type_moves("Qj4");
    driver.wait_for("Not Qx1-j4");
    driver.click("i3 h4");
    driver.wait_for("h6, black king");
}

#[test]
fn the_authors_line_and_turn_are_the_only_right_ones() {
    let mut driver = opened(BOOK);
    driver.press("Puzzle 2,");
    driver.type_moves("b3");
    driver.wait_for("Right.");
    driver.type_moves("c3");
    driver.wait_for("The author's move is not c1-c3");
    driver.type_moves("c2");
    driver.wait_for("That is the author's line. Solved! Since it took help");
    driver.press("Puzzle 4,");
    driver.expect("The limit of four counts any colour");
    driver.key(Key::Num1);
    driver.click("c1");
    driver.press("End turn");
    driver.expect("a legal turn, but not the author's");
    driver.type_moves("r:l1,c1");
    driver.expect("That is the author's turn. Solved!");
}

#[test]
fn the_trainer_plays_the_toughest_defence_in_a_shipped_mate_in_3() {
    let (mut driver, never) = (shipped(), AtomicBool::new(false));
    choose(&mut driver, "Theme", "Mate in 3");
    let mut position = cuchess_puzzles().iter().find(|puzzle| puzzle.moves == 3).unwrap().position.clone();
    let mut solver = Solver::new(&never);
    for left in [3, 2, 1] {
        let mate = solver.solve(&position, left).unwrap().unwrap();
        assert_eq!(mate.moves, left);
        driver.type_moves(&mate.keys[0].to_string());
        driver.wait_for(&if left > 1 { format!("to move, and mate in {} move", left - 1) } else { "Solved!".into() });
        let line = driver.texts().into_iter().find(|text| text.starts_with("1.")).unwrap();
        position = position.after(mate.keys[0]);
        if left > 1 {
            position = position.after(position.read_move(line.rsplit(' ').next().unwrap()).unwrap());
        }
    }
}

#[test]
fn filters_pick_by_theme_grade_and_result() {
    let mut driver = shipped();
    let index = cuchess_puzzles().iter().rposition(|puzzle| puzzle.themes.contains(&Theme::Edge)).unwrap();
    let grade = cuchess_puzzles()[index].grade;
    let fits =
        |puzzle: &&culica_core::cuchess::puzzle::Puzzle| puzzle.grade == grade && puzzle.themes.contains(&Theme::Edge);
    choose(&mut driver, "Grade", &format!("Grade {grade}"));
    choose(&mut driver, "Theme", Theme::Edge.title());
    let first = cuchess_puzzles().iter().position(|puzzle| fits(&puzzle)).unwrap();
    driver.expect(&format!("Puzzle {} · grade {grade}", first + 1));

    choose(&mut driver, "Result", "Solved");
    driver.expect("No puzzle fits the filter");
}

#[test]
fn a_missed_puzzle_comes_back_and_progress_is_kept_for_each_player() {
    let mut driver = shipped();
    choose(&mut driver, "Collection", "CuBar: go out");
    driver.press("Hint");
    driver.wait_for("peg goes on");
    let solve = |driver: &mut Driver, index: usize| {
        driver.expect(&format!("Puzzle {} · grade", index + 1));
        driver.type_moves(&Turn::Place(cubar_puzzles()[index].solution).to_string());
        driver.expect("Solved!");
        driver.key(Key::Enter);
    };
    [0, 1, 2, 3, 4, 5, 0, 6].into_iter().for_each(|index| solve(&mut driver, index));
    let total = cubar_puzzles().len();
    driver.expect(&format!("7 of {total} solved · 7 in a row"));
    driver.press("Player: Guest");
    driver.fill("New player", "Zoë");
    driver.key(Key::Enter);
    solve(&mut driver, 0);
    let mut driver = driver.restart();
    driver.tab("Puzzles");
    driver.expect(&format!("1 of {total} solved"));
    choose(&mut driver, "Player: Zoë", "Guest");
    driver.expect(&format!("7 of {total} solved"));
    driver.expect("Puzzle 8 · grade");
}

#[test]
fn a_turn_that_leaves_pegs_is_a_miss() {
    let mut driver = opened(&BOOK.replace("rr1y7y/3/3/3 r,", "rr10/3/3/3 rr,"));
    driver.press("Puzzle 3,");
    driver.type_moves("r:l1");
    driver.expect("a legal turn, but it leaves 1 red peg in the rack");
    driver.expect("Puzzle 3, missed");
}

#[test]
fn two_windows_keep_each_others_progress() {
    let mut one = opened(BOOK);
    let mut other = one.second_window();
    other.tab("Puzzles");
    choose(&mut other, "Collection", "Zoë's first four");
    one.press("Puzzle 3,");
    one.type_moves("r:c1");
    let one = one.restart();
    other.press("Puzzle 4,");
    other.type_moves("r:c1,l1");
    drop(other);
    let mut one = one.restart();
    one.tab("Puzzles");
    one.expect("2 of 4 solved");
}

#[test]
fn format_1_of_the_progress_opens_whole() {
    let text = include_str!("../data/puzzle-progress-1.json");
    let mut driver = opened(BOOK).restart_after(|home| fs::write(home.join("puzzle-progress.json"), text).unwrap());
    driver.tab("Puzzles");
    for words in ["1 of 4 solved · 2 in a row", "Puzzle 1, solved", "Puzzle 3, missed", "Puzzle 3 · by Юра"] {
        driver.expect(words);
    }
}

#[test]
fn the_trainer_fits_every_size_of_window_and_rests() {
    let mut driver = opened(&BOOK.replace("Zoë", &"Александра-Θεοδώρα ".repeat(6)));
    for puzzle in ["Puzzle 1,", "Puzzle 4,"] {
        driver.press(puzzle);
        for (width, height) in SIZES {
            driver.resize(width, height);
            assert_nothing_is_clipped_or_overlaps(&driver);
        }
    }
    driver.send(egui::Event::PointerGone);
    driver.frames(12);
    let delay = driver.harness.output().viewport_output[&egui::ViewportId::ROOT].repaint_delay;
    assert_eq!(delay, std::time::Duration::MAX, "{:?}", driver.harness.ctx.repaint_causes());
}
