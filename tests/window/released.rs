//! The window on a whole folder that version 0.1 wrote.

use std::fs;
use std::path::Path;

use culica::app::{Settings, ThemeChoice};
use culica::storage::{Folders, Persisted};

use crate::driver::Driver;
use crate::editor::open_more;

fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().map(Result::unwrap) {
        let copy = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &copy);
        } else {
            fs::copy(entry.path(), copy).unwrap();
        }
    }
}

/// Starts on a folder under `tests/data`, as if this version had never run there.
pub fn start_on(fixture: &str) -> Driver {
    Driver::first_start().restart_after(|home| {
        fs::remove_file(home.join("players.json")).unwrap();
        copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(fixture), home);
    })
}

#[test]
fn games_progress_books_editor_work_and_settings_are_all_there() {
    let mut driver = start_on("release-1");
    // The second start reads whatever the first one wrote back.
    for _ in 0..2 {
        driver.tab("Games");
        for words in ["Mia – Computer", "CuBar, 2 turns", "White – Computer", "CuChess, 1 move"] {
            driver.wait_for(words);
        }

        driver.tab("Learn");
        driver.press("CuChess");
        driver.expect("The rook: 1 of 5 solved");

        driver.tab("Puzzles");
        for (collection, words) in [("CuChess puzzles", "1 of "), ("My puzzles", "Pawn mate")] {
            driver.wait_for(" solved");
            driver.press("Collection");
            driver.wait_for(collection);
            driver.press(collection);
            driver.wait_until(words, |driver| driver.texts().iter().any(|text| text.starts_with(words)));
        }

        driver.tab("Editor");
        open_more(&mut driver);
        driver.expect("k2/2Q/3/12/1N8P1/P1K7n1/4P2P4/3P8/12/3/3/3 w - 0 94");
        driver.tab("Puzzle");
        driver.expect("Half done");

        driver = driver.restart();
        let (settings, notice) = Persisted::<Settings>::load(&Folders::at(driver.path("")));
        assert_eq!(notice, None);
        assert_eq!((settings.theme, settings.muted, settings.reduced_motion), (ThemeChoice::Light, true, true));
    }
}
