//! Players in the window: a newcomer's first games, the files of version 0.1, and the Players screen.

use std::fs;

use culica::record::{Game, SeatKind};
use culica_core::NEVER;
use culica_core::cuchess::engine::{Engine, Limits};
use egui::Key;

use crate::driver::{Driver, game};
use crate::released::start_on;

const QUESTION: &str = "How well do you know chess?";

fn open_page(driver: &mut Driver, name: &str) {
    driver.tab("Players");
    driver.press(&format!("Page of {name}"));
}

fn opponent_rating(driver: &Driver) -> u16 {
    driver.controller().game().header().seats[1].rating.expect("an even opponent has a rating")
}

/// Starts a game with the remembered choices, and gives the opponent's rating.
fn next_game(driver: &mut Driver) -> u16 {
    driver.shortcut(Key::N);
    driver.press("Start");
    assert!(!driver.shows(QUESTION));
    opponent_rating(driver)
}

fn lose(driver: &mut Driver) {
    driver.type_moves("b3");
    driver.wait_until("a reply", |driver| driver.moves().len() == 2);
    driver.menu("Game", "Resign…");
    driver.press("Yes, resign");
}

/// Types the engine's moves, until the opponent is mated or gives up.
fn win(driver: &mut Driver) {
    let mut engine = Engine::new();
    while !driver.controller().state().outcome().is_over() {
        let Game::CuChess(record) = driver.controller().game() else { unreachable!() };
        let earlier = record.earlier_keys(record.current());
        let best = engine.search(&record.position(), &earlier, &Limits::level(10, 1), &NEVER, |_| {}).best.unwrap();
        driver.type_moves(&best.to_string());
        driver.wait_until("a reply", |driver| {
            let controller = driver.controller();
            controller.state().mover() == 0 || controller.state().outcome().is_over() || controller.question().is_some()
        });
        if driver.controller().question().is_some() {
            driver.frames(2);
            driver.press("Take the win");
        }
    }
    assert_eq!(driver.controller().state().outcome().winners, [0]);
}

#[test]
fn a_new_players_first_five_games() {
    let mut driver = Driver::first_start();
    driver.tab("Players");
    driver.press("Add a player");
    driver.type_text("Ann");
    driver.key(Key::Enter);
    driver.shortcut(Key::N);
    driver.press("Start");
    driver.expect(QUESTION);
    driver.press("I know how the pieces move");
    let first = opponent_rating(&driver);
    assert_eq!((driver.controller().game().seat_name(0).as_str(), first), ("Ann", 600));
    lose(&mut driver);
    driver.expect("rating 600 → ");

    let second = next_game(&mut driver);
    assert!(second < first);
    driver.expect("· rated game");
    driver.menu("Game", "Hint");
    driver.expect("· unrated game");
    lose(&mut driver);

    assert_eq!(next_game(&mut driver), second, "a game with a hint moved the rating");
    lose(&mut driver);

    let mut driver = driver.restart();
    let fourth = next_game(&mut driver);
    assert!(fourth < second);
    win(&mut driver);

    driver.press("Next opponent");
    assert!(driver.controller().game().header().seats[0].rating.unwrap() > fourth);
    driver.wait_until("its first move", |driver| driver.moves().len() == 1);
    driver.menu("Game", "Resign…");
    driver.press("Yes, resign");

    open_page(&mut driver, "Ann");
    for words in ["5 games played, 1 won", "after 4 rated games", "The rating went from 600 to", "Culica's own scale"] {
        driver.expect(words);
    }
    driver.press("Play the computer");
    assert!(driver.moves().is_empty() && driver.controller().game().header().rated);
}

#[test]
fn the_files_of_release_1_become_players_who_keep_all_through_a_change_of_name() {
    let mut driver = start_on("players/release-1");
    driver.tab("Players");
    let pages: Vec<String> = driver.texts().into_iter().filter(|text| text.starts_with("Page of")).collect();
    assert_eq!(pages, ["Page of Ada", "Page of Cy", "Page of Bo", "Page of Zo"]);
    driver.press("Page of Ada");
    for words in ["2 games played, 1 won", "Computer, level 2", "CuChess: 1 of", "★ 3"] {
        driver.expect(words);
    }
    driver.press("Name and picture");
    driver.fill("Name", "Mum");
    driver.press("Keep");

    let mut driver = driver.restart();
    open_page(&mut driver, "Mum");
    driver.expect("2 games played, 1 won");
    driver.tab("Learn");
    driver.expect("Player: Mum");
    driver.expect("The rook: 1 of 5 solved");
    driver.press("Play as Bo");
    driver.expect("The rook: 0 of 5 solved");
    driver.tab("Puzzles");
    driver.expect("1 to retry");
    driver.shortcut(Key::N);
    driver.press("CuBar");
    driver.press("Start");
    let seats = &driver.controller().game().header().seats;
    assert_eq!((seats[0].name.as_str(), seats[1].player), ("Bo", SeatKind::Computer { level: 2 }));
}

#[test]
fn a_bad_name_gets_its_message_and_starts_no_game() {
    let mut driver = start_on("players/release-1");
    driver.shortcut(Key::N);
    driver.press("Someone else for Player 1");
    driver.key(Key::Enter);
    driver.expect("Type a name first.");
    for (name, message) in
        [("ADA", "already a player called Ada"), (&"x".repeat(41), "41 characters, and the most is 40")]
    {
        driver.fill("New player", name);
        driver.key(Key::Enter);
        driver.expect(message);
    }
    driver.expect("Start a new game");
}

#[test]
fn players_are_merged_deleted_brought_back_and_exported() {
    let mut driver = start_on("players/release-1");
    open_page(&mut driver, "Cy");
    driver.press("Merge");
    driver.press("Merge into Zo");
    open_page(&mut driver, "Ada");
    driver.press("Delete");
    driver.expect("Cy was merged into Zo.");
    assert!(!driver.shows("Page of Ada"));
    driver.press("Bring back Ada");
    driver.wait_until("the banner to go", |driver| !driver.shows("Deleted Ada"));
    driver.press("Export as CSV");
    let path = driver.path("class.csv");
    driver.choose_file(&path);
    driver.wait_for("Saved");
    let text = fs::read_to_string(path).unwrap();
    assert_eq!(
        text.lines().skip(1).collect::<Vec<_>>(),
        ["Ada,,0,1,0,1,0,0,3,1", "Zo,,0,1,0,1,0,0,0,0", "Bo,,0,0,0,0,0,0,0,0"]
    );
}

#[test]
fn a_damaged_players_file_is_told_of_and_no_game_is_lost() {
    let mut driver =
        start_on("players/release-1").restart_after(|home| fs::write(home.join("players.json"), "[oops").unwrap());
    driver.expect("players.json could not be read");
    driver.press("Dismiss");
    open_page(&mut driver, "Ada");
    driver.expect("2 games played, 1 won");
}

#[test]
fn threats_and_the_coachs_warning_end_the_rating_of_a_game() {
    let start = || {
        let mut game = game("3/1k1/3/6p5/7b4/12/9Q2/12/1P10/3/3/1K1 w", "");
        game.header_mut().rated = true;
        Driver::with(game)
    };
    let is_rated = |driver: &Driver| driver.controller().game().header().rated;
    let mut driver = start();
    driver.shortcut(Key::T);
    assert!(!is_rated(&driver));

    let mut driver = start();
    driver.menu("View", "Coach: warn before a bad move");
    assert!(is_rated(&driver));
    driver.type_moves("b1b2");
    driver.wait_until("the warning", |driver| driver.controller().is_warned());
    assert!(!is_rated(&driver));
}

#[test]
fn a_match_with_odds_is_chosen_in_the_dialog_and_listed_as_one() {
    let mut driver = start_on("players/release-1");
    driver.shortcut(Key::N);
    for choice in
        ["CuChess", "More choices", "Match: One game", "2 games", "Piece odds for Player 1", "No queen", "Start"]
    {
        driver.press(choice);
    }
    driver.expect("house rule: no queen");
    driver.menu("Game", "Resign…");
    driver.press("Yes, resign");
    driver.press("Next round");
    driver.wait_until("the second game", |driver| driver.controller().game().seat_name(1) == "Zo");
    assert!(!driver.controller().game().header().seats[1].odds.is_none());
    driver.tab("Games");
    driver.wait_for("CuChess, match of 2 games");
    driver.expect("Ada leads");
    assert!(!driver.shows("game 1 of 2"));
    driver.press("Rounds");
    driver.expect("game 1 of 2");
}

#[test]
fn new_game_says_who_the_even_opponent_is_and_whether_the_game_counts() {
    let mut driver = Driver::first_start();
    driver.shortcut(Key::N);
    driver.expect("The computer, at your strength");
    driver.expect("This game counts");
    driver.press("Guest for Player 2");
    driver.expect("This game does not count");
}
