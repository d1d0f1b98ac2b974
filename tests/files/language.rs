//! Refusals follow the language in which they are shown, and files follow none.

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
