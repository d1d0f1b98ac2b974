//! The list of players: its names, its changes, its file, and its making from the files of version 0.1.

use std::fs;

use culica::app::players::{Avatar, NameError, Scoreboard, Suggestion, Tally};
use culica::record::GameKind;
use culica::storage::Saver;

use crate::household::{Household, finished, fixture, open_players};

fn tally(won: usize, drawn: usize, lost: usize) -> Tally {
    Tally { won, drawn, lost }
}

fn rename(household: &mut Household, old: &str, new: &str) -> Result<(), NameError> {
    let person = household.person(old);
    household.players.edit(|list| list.change(&person.id, new, list.free_avatar()))
}

#[test]
fn an_empty_a_duplicate_or_a_very_long_name_is_refused_with_the_reason() {
    let mut household = Household::of(&["  Zoë \t B ", "Bo"]);
    let mut add = |name: &str| household.players.edit(|list| list.add(name, Avatar::GUEST)).unwrap_err().to_string();
    assert_eq!(add(" \u{200b}\n"), "Type a name first.");
    assert_eq!(add("ZOË  b"), "There is already a player called Zoë B. Add an initial or a nickname.");
    assert!(add("guest").contains("already a player called Guest"));
    assert_eq!(add(&"é".repeat(41)), "That name has 41 characters, and the most is 40.");
    assert_eq!(rename(&mut household, "Bo", "zoë b"), Err(NameError::Duplicate("Zoë B".into())));
    assert_eq!(rename(&mut household, "Bo", "BO"), Ok(()));
    assert_eq!(household.names(), ["BO", "Zoë B"]);
    assert_ne!(household.person("BO").avatar, household.person("Zoë B").avatar);
}

#[test]
fn the_names_of_release_1_become_players_with_their_games_stars_and_puzzles() {
    let household = Household::of_release_1().restart();
    assert_eq!(household.names(), ["Ada", "Bo", "Cy", "Zo"]);
    let ada = household.page("Ada");
    assert_eq!((ada.cuchess, ada.lessons[0].stars, ada.puzzles.solved, ada.rating), (tally(1, 0, 1), 3, 1, None));
    let opponents: Vec<_> = ada.opponents.iter().map(|row| (row.opponent.name.as_str(), row.tally)).collect();
    assert_eq!(opponents, [("Computer, level 2", tally(0, 0, 1)), ("Zo", tally(1, 0, 0))]);
    assert_eq!((household.page("Bo").puzzles.missed, household.page("Cy").cuchess), (1, tally(1, 0, 0)));
    for name in ["settings.json", "lessons.json", "puzzle-progress.json"] {
        let original = fs::read(fixture("release-1").join(name)).unwrap();
        assert_eq!(fs::read(household.home.path().join(name)).unwrap(), original, "{name}");
    }
}

#[test]
fn progress_under_two_spellings_or_an_odd_name_is_kept_too() {
    let long = "L".repeat(60);
    let household = Household::of(&[]).restart_after(|home| {
        fs::remove_file(home.join("players.json")).unwrap();
        let [face, fold] = ["cuchess/rook/face", "cuchess/board/fold"];
        let stars = serde_json::json!({"format": 1, "players": {
            "Ada": {face: 2}, "ada": {face: 1, fold: 3}, "Guest": {face: 1}, "guest": {fold: 1}, "Player 2": {face: 3}, &long: {face: 2},
        }});
        fs::write(home.join("lessons.json"), stars.to_string()).unwrap();
    });
    assert_eq!(household.names(), ["Ada", &long, "Player 2"]);
    assert_eq!(["Ada", "Guest", "Player 2", &long].map(|name| household.page(name).lessons[0].stars), [5, 2, 3, 2]);
}

#[test]
fn a_renamed_player_keeps_everything_and_a_newcomer_with_the_old_name_gets_none_of_it() {
    let mut household = Household::of_release_1();
    household.play(["Ada", "Bo"], Some(0));
    rename(&mut household, "Ada", "Mum").unwrap();
    household.players.edit(|list| list.add("Ada", list.free_avatar())).unwrap();
    household.play(["Ada", "Bo"], None);
    let household = household.restart();
    let (mum, ada) = (household.page("Mum"), household.page("Ada"));
    assert_eq!((mum.cuchess, mum.lessons[0].stars, mum.puzzles.solved), (tally(2, 0, 1), 3, 1));
    assert_eq!((ada.cuchess, ada.lessons[0].stars, ada.puzzles.solved), (tally(0, 1, 0), 0, 0));
    assert_eq!(household.page("Zo").recent[0].opponents[0].name, "Mum");
}

#[test]
fn a_merge_and_a_deletion_can_be_taken_back_after_a_restart() {
    let mut household = Household::of_release_1();
    household.play(["Zo", "Cy"], Some(0));
    let cy = household.page("Cy");
    household.players.edit(|list| list.merge("Ada", "Bo"));
    household.players.edit(|list| list.delete("Zo"));
    let mut household = household.restart();
    assert_eq!(household.names(), ["Bo", "Cy"]);
    let bo = household.page("Bo");
    assert_eq!((bo.cuchess, bo.lessons[0].stars), (tally(1, 0, 1), 3));
    assert_eq!((household.page("Cy").cuchess, household.page("Cy").rating), (cy.cuchess, cy.rating));
    assert!(household.players.person("Zo").is_guest);

    household.players.edit(|list| list.add("zo", list.free_avatar())).unwrap();
    for removed in household.players.list().removed() {
        household.players.edit(|list| list.restore(&removed.id));
    }
    let household = household.restart();
    assert_eq!(household.names(), ["Ada", "Bo", "Cy", "zo", "Zo (2)"]);
    assert_eq!(["Ada", "Bo", "Zo (2)"].map(|name| household.page(name).cuchess.games()), [2, 0, 2]);
    assert_eq!(household.page("Bo").lessons[0].stars, 0);
}

#[test]
fn a_guest_who_takes_a_name_keeps_the_rating_and_the_next_guest_starts_afresh() {
    let mut household = Household::of(&[]);
    household.store(&finished(household.even_game(GameKind::CuChess, "Guest"), Some(0)));
    let rating = household.page("Guest").rating.expect("a guest's game against the computer is rated");
    rename(&mut household, "Guest", "Ann").unwrap();
    let household = household.restart();
    assert_eq!((household.page("Ann").rating, household.page("Guest").rating), (Some(rating), None));
}

#[test]
fn a_damaged_list_is_kept_aside_and_made_again_from_the_games() {
    let mut household = Household::of_release_1();
    rename(&mut household, "Ada", "Mum").unwrap();
    household.play(["Mum", "Bo"], Some(0));
    let before = household.page("Mum");
    let household =
        household.restart_after(|home| fs::write(home.join("players.json"), "{\"format\": 1, \"pla").unwrap());
    assert!(household.error.as_ref().is_some_and(|error| error.contains("players.json")), "{:?}", household.error);
    let files = fs::read_dir(household.home.path()).unwrap().map(|entry| fs::read(entry.unwrap().path()));
    assert!(files.flatten().any(|bytes| bytes.ends_with(b"\"pla")));
    assert_eq!(household.names(), ["Bo", "Cy", "Mum", "Zo"]);
    let after = household.page("Mum");
    assert_eq!((after.cuchess, after.rating, after.lessons), (before.cuchess, before.rating, before.lessons));
}

#[test]
fn two_windows_keep_each_others_players_even_if_they_merge_two_into_each_other() {
    let mut household = Household::of(&["Ann", "Bo"]).restart();
    let mut other = open_players(household.home.path()).0;
    household.players.edit(|list| list.add("Cy", list.free_avatar()).map(|_| list.merge("Ann", "Bo"))).unwrap();
    other.edit(|list| list.add("Di", list.free_avatar()).map(|_| list.merge("Bo", "Ann"))).unwrap();
    let saver = Saver::new(|| {});
    household.players.sync(&saver);
    saver.flush();
    other.sync(&saver);
    saver.flush();
    other.sync(&saver);
    assert_eq!(other.list().people().len(), 4);
    assert_eq!(household.restart().names(), ["Ann", "Bo", "Cy", "Di"]);
}

#[test]
fn format_1_of_the_list_opens() {
    let household = Household::of_release_1()
        .restart_after(|home| _ = fs::copy(fixture("players-1.json"), home.join("players.json")).unwrap());
    assert_eq!((household.names(), &household.error), (vec!["Ada L.".to_owned(), "Юра".to_owned()], &None));
    let ada = household.person("Ada L.");
    assert_eq!((ada.avatar, &ada.merged), (Avatar::person("kite", "teal"), &vec!["Zo".to_owned()]));
    assert_eq!(household.even_game(GameKind::CuChess, "Ada L.").header().seats[1].rating, Some(1250));
    assert_eq!(household.players.list().removed().len(), 2);
}

#[test]
fn results_follow_the_saved_games_and_a_copy_of_a_game_counts_once() {
    let mut household = Household::of(&["Ann", "Bo"]);
    let game = finished(household.game(&household.pairing(["Ann", "Bo"])), Some(0));
    household.store(&game);
    household.store(&game);
    household.store(&household.game(&household.pairing(["Ann", "Bo"])));
    let lost = household.play(["Bo", "Ann"], Some(0));
    assert_eq!(household.page("Ann").cuchess, tally(1, 0, 1));
    let household = household.restart_after(|_| fs::remove_file(lost).unwrap());
    assert_eq!((household.page("Ann").cuchess, household.page("Ann").ratings.len()), (tally(1, 0, 0), 2));
}

#[test]
fn the_page_suggests_a_lesson_to_a_newcomer_and_after_three_losses() {
    let mut household = Household::of(&["Ann", "Bo"]);
    assert_eq!(household.page("Ann").suggestion, Suggestion::FirstLesson);
    for _ in 0..3 {
        household.play(["Ann", "Bo"], Some(1));
    }
    assert_eq!(household.page("Ann").suggestion, Suggestion::LessonAfterLosses(GameKind::CuChess));
    assert_eq!(household.page("Bo").suggestion, Suggestion::EvenGame(GameKind::CuChess));
}

#[test]
fn the_scoreboard_exports_with_names_that_stay_text() {
    let mut household = Household::of(&["=1+1", "Zoë, \"Z\"", "007", "@home", "May 5", "May", "true"]);
    household.play(["=1+1", "Zoë, \"Z\""], Some(1));
    let text = String::from_utf8(Scoreboard::new(&household.players).to_csv().unwrap()).unwrap();
    let mut reader = csv::Reader::from_reader(text.strip_prefix('\u{feff}').unwrap().as_bytes());
    let rows: Vec<_> = reader.records().map(Result::unwrap).collect();
    let names: Vec<&str> = rows.iter().map(|row| &row[0]).collect();
    assert_eq!(names, ["Zoë, \"Z\"", "'007", "'=1+1", "'@home", "May", "'May 5", "'true"]);
    let rating = household.page("Zoë, \"Z\"").rating.unwrap().value().to_string();
    assert_eq!(rows[0].iter().skip(1).collect::<Vec<_>>(), [&rating, "1", "1", "0", "0", "0", "0", "0", "0"]);
}
