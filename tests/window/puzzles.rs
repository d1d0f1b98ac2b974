//! The trainer: right and wrong moves, hints, filters and progress.

use std::fs;
use std::sync::atomic::AtomicBool;

use culica::app::puzzles::ThemeLabel;
use culica::content::{RatedGoal, RatedPuzzle, shipped_puzzles};
use culica::record::GameKind;
use culica_core::cuchess::Position;
use culica_core::cuchess::solver::Solver;
use culica_core::cuchess::tactics::Theme;
use egui::Key;

use crate::books::{BOOK, opened};
use crate::driver::Driver;
use crate::layout::{SIZES, assert_nothing_is_clipped_or_overlaps};

fn shipped() -> Driver {
    let mut driver = Driver::first_start();
    driver.tab("Puzzles");
    driver.wait_for("You play");
    driver
}

fn shipped_cubar() -> Driver {
    let mut driver = shipped();
    choose(&mut driver, "Collection", "CuBar puzzles");
    driver.wait_for("Place your last peg");
    driver
}

/// The shipped puzzle whose number is on the screen.
fn on_board(driver: &Driver, game: GameKind) -> &'static RatedPuzzle {
    let number = |text: &String| text.strip_prefix("Puzzle ")?.split_once(" · rated")?.0.parse::<usize>().ok();
    &shipped_puzzles(game)[driver.texts().iter().find_map(number).unwrap() - 1]
}

fn filter(driver: &mut Driver, theme: &str) {
    driver.press("More");
    driver.press("List all puzzles");
    driver.frames(2);
    driver.press("Theme: ");
    driver.find(theme).scroll_to_me();
    driver.frames(30);
    driver.press(theme);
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
    let puzzles = shipped_puzzles(GameKind::CuChess);
    let index = puzzles.iter().position(|puzzle| puzzle.goal == RatedGoal::Mate(3)).unwrap();
    filter(&mut driver, "Mate in 3");
    driver.press(&format!("Puzzle {}, new", index + 1));
    let mut position: Position = puzzles[index].position.parse().unwrap();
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
fn the_list_filters_by_theme_rating_and_result() {
    let mut driver = shipped();
    filter(&mut driver, &ThemeLabel::CuChess(Theme::BentDiagonal).title());
    choose(&mut driver, "Rating: ", "800 to 1199");
    let fits = |puzzle: &RatedPuzzle| puzzle.rating >= 800 && puzzle.themes.iter().any(|word| word == "bent-diagonal");
    let first = shipped_puzzles(GameKind::CuChess).iter().position(fits).unwrap();
    driver.expect(&format!("Puzzle {}, new", first + 1));
    assert!(!driver.shows(&format!("Puzzle {first}, new")));
    choose(&mut driver, "Result: ", "Solved");
    driver.expect("No puzzle fits the filter");
}

#[test]
fn it_opens_on_a_task_whose_themes_wait_until_it_is_solved() {
    let mut driver = shipped();
    let puzzle = on_board(&driver, GameKind::CuChess);
    let theme = ThemeLabel::CuChess(Theme::from_word(&puzzle.themes[0]).unwrap());
    driver.expect("Puzzle rating 500");
    assert!(!driver.shows(&theme.title()) && !driver.shows("Type a move") && !driver.shows("Puzzle 1,"));
    for mv in puzzle.line.iter().step_by(2) {
        driver.type_moves(mv);
        driver.wait_until("the answer", |driver| driver.shows("Solved!") || driver.is_enabled("Hint"));
    }
    driver.expect(theme.meaning());
    assert!(!driver.shows("Puzzle rating 500"));
    driver.expect("1 right of the last 1");
}

#[test]
fn a_colour_in_hand_does_not_show_where_it_fits() {
    let mut driver = shipped_cubar();
    let slot = &on_board(&driver, GameKind::CuBar).line[0][2..];
    driver.point_at(slot);
    assert_eq!(driver.notes(slot), "");
    driver.click(slot);
    driver.expect("Solved!");
}

#[test]
fn a_last_peg_in_no_row_is_a_miss_and_moves_to_the_next_slot_clicked() {
    let mut driver = opened(BOOK);
    driver.press("Puzzle 3,");
    driver.click("t2");
    driver.expect("Your peg makes no row there. Click another slot.");
    driver.click("c1");
    driver.expect("Solved!");
    driver.expect("Puzzle 3, missed");
}

#[test]
fn a_solution_that_is_laid_out_asks_for_no_peg() {
    let mut driver = shipped_cubar();
    driver.press("Solution");
    driver.wait_for("The solution is to place");
    assert!(!driver.shows("Place your last peg"));
}

#[test]
fn the_tiles_start_the_day_s_puzzle_a_run_and_the_weakest_theme() {
    let mut driver = shipped_cubar();
    for _ in 0..3 {
        driver.press("Hint");
        driver.press("Skip");
    }
    driver.press("More");
    driver.press("Results by theme: Weakest: Filling a gap");
    driver.frames(2);
    driver.press("Practise the weakest");
    driver.expect("A peg fills a gap");
    driver.press("More");
    driver.press("Puzzle of the day: New today");
    driver.expect("Puzzle of the day · rated");
    driver.press("More");
    driver.press("My mistakes");
    driver.expect("Review one of your games");
    driver.press("More");
    driver.press("Three-minute run");
    driver.expect("0 of 3 misses");
    driver.key(Key::F2);
    driver.type_moves(&on_board(&driver, GameKind::CuBar).line[0]);
    driver.expect("1 solved");
    driver.press("Stop the run");
    driver.press("More");
    driver.expect("Three-minute run: Your best: 1");
}

#[test]
fn a_missed_puzzle_comes_back_and_progress_is_kept_for_each_player() {
    let mut driver = shipped_cubar();
    driver.expect("A hint counts as a miss");
    driver.press("Hint");
    driver.wait_for("peg goes on");
    assert!(!driver.shows("A hint counts as a miss"));
    let solve = |driver: &mut Driver| {
        let puzzle = on_board(driver, GameKind::CuBar);
        driver.type_moves(&puzzle.line[0]);
        driver.expect("Solved!");
        driver.key(Key::Enter);
        puzzle
    };
    let solved: Vec<_> = (0..8).map(|_| solve(&mut driver)).collect();
    assert_eq!(solved[0], solved[6]);
    let total = shipped_puzzles(GameKind::CuBar).len();
    driver.expect(&format!("7 of {total} solved · 7 in a row"));
    let next = on_board(&driver, GameKind::CuBar);
    driver.press("Player: Guest");
    driver.press("Keep what I did as Guest");
    driver.fill("New player", "Zoë");
    driver.key(Key::Enter);
    assert_eq!(solve(&mut driver), solved[0]);
    let mut driver = driver.restart();
    driver.tab("Puzzles");
    driver.wait_for(&format!("1 of {total} solved"));
    choose(&mut driver, "Player: Zoë", "Guest");
    driver.expect(&format!("7 of {total} solved"));
    assert_eq!(on_board(&driver, GameKind::CuBar), next);
}

#[test]
fn the_shipped_puzzles_and_a_run_fit_every_size_of_window() {
    for mut driver in [shipped(), shipped_cubar()] {
        for is_run in [false, true] {
            if is_run {
                driver.press("More");
                driver.press("Three-minute run");
            }
            for (width, height) in SIZES {
                driver.resize(width, height);
                assert_nothing_is_clipped_or_overlaps(&driver);
            }
        }
    }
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
