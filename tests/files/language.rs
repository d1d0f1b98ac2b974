//! Refusals follow the language in which they are shown, and files follow none.

use culica::app::puzzles::{Collection, CollectionId};
use culica::content::Book;
use culica::locale::Language;
use culica::record::{Game, ReadOptions, read, write_culica, write_pgn};
use culica::storage::Saver;

use crate::common::{assert_says, data, game};

#[test]
fn a_refusal_is_worded_when_it_is_shown() {
    let games = read(b"1. b3 *\n\n1. c3 {open", &ReadOptions::default()).unwrap();
    let error = Language::pseudo().scope(|| games.game(1)).unwrap_err();
    assert_eq!(error.to_string(), "game 2, line 3: a comment is opened with { and never closed");
    let translated = Language::pseudo().scope(|| error.to_string());
    for english in ["game", "line", "comment"] {
        assert!(!translated.contains(english), "{translated}");
    }
    assert_says(&translated, " 3:");
}

#[test]
fn a_failure_to_save_is_in_the_language_of_whoever_asks() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let saver = Saver::new(|| {});
    saver.save(not_a_folder.path().join("game"), || Ok(String::new()));
    saver.flush();
    assert_says(&saver.failure().unwrap(), "could not be saved");
    assert!(!Language::pseudo().scope(|| saver.failure()).unwrap().contains("could not be saved"));
}

#[test]
fn a_game_is_read_and_written_alike_in_every_language() {
    for name in ["reviewed.pgn", "reviewed.culica", "cuchess.pgn"] {
        let text = std::fs::read_to_string(data("format-1").join(name)).unwrap();
        let rewrite = || {
            let game = game(&text);
            let Game::CuChess(record) = &game else { panic!("{name} is not CuChess") };
            [write_culica(&game).unwrap(), write_pgn(record).unwrap()]
        };
        for language in Language::all().chain([Language::pseudo()]) {
            assert_eq!(language.scope(rewrite), rewrite(), "{name} in {language:?}");
        }
    }
}

#[test]
fn the_faults_of_a_book_follow_a_change_of_language() {
    let start = culica_core::cuchess::Position::start().to_string();
    let pages = serde_json::json!([
        7,
        { "title": "T" },
        { "position": start, "goal": "go out" },
        { "position": start, "goal": "dance" },
    ]);
    let text = serde_json::json!({ "format": 1, "title": "B", "puzzles": pages }).to_string();
    let collection = || Collection::of_book(&Book::read(text.as_bytes()).unwrap());
    let faults = |collection: Collection| Vec::from_iter(collection.errors.iter().map(ToString::to_string));
    assert_eq!(faults(collection()).len(), 4);
    assert_eq!(faults(Language::pseudo().scope(collection)), faults(collection()));
}

#[test]
fn the_titles_that_culica_gives_are_translated_with_or_without_a_number() {
    let shown = |title: &str| Language::negotiate(["de"]).scope(|| CollectionId::Book(title.to_owned()).shown_title());
    assert_ne!(shown(Book::NEW_TITLE), Book::NEW_TITLE);
    assert_eq!(shown("New book (2)"), shown(Book::NEW_TITLE) + " (2)");
    assert_eq!(shown("New book (old)"), "New book (old)");
}
