//! The games folder: resuming, listing, deleting, damaged and newer files, and two windows at once.

use std::fs;
use std::path::{Path, PathBuf};

use culica::record::{SeatInfo, read_culica};
use culica::storage::{Folders, GameStore, Persisted, Saver, Stored, file_stem};
use serde::{Deserialize, Serialize};
use tempfile::{TempDir, tempdir};

use crate::common::{assert_says, game, moves};

/// What one window has. It is a new window, as far as another is concerned, even in the same process.
struct Window {
    game_store: GameStore,
    saver: Saver,
}

impl Window {
    fn at(home: &TempDir) -> Window {
        Window { game_store: GameStore::new(&Folders::at(home.path())), saver: Saver::new(|| {}) }
    }

    /// Plays a game and leaves it.
    fn played(&self, text: &str) -> PathBuf {
        let file = self.game_store.create(&game(text));
        file.save(&self.saver, &game(text));
        self.saver.flush();
        file.path().into()
    }

    fn listed(&self) -> Vec<PathBuf> {
        self.game_store.list().into_iter().map(|entry| entry.path).collect()
    }
}

fn moves_in(path: &Path) -> String {
    moves(&read_culica(path).unwrap())
}

#[test]
fn the_next_start_resumes_the_game_last_saved_or_opened() {
    let home = tempdir().unwrap();
    let resumed = || Window::at(&home).game_store.resume().map(|opened| moves(&opened.unwrap().game));
    assert_eq!(resumed(), None);
    let [first, _] = ["b3", "c3"].map(|text| Window::at(&home).played(text));
    assert_eq!((first.parent(), resumed().as_deref()), (Some(&*home.path().join("games")), Some("c1-c3")));
    Window::at(&home).game_store.open(&first).unwrap();
    assert_eq!(resumed().as_deref(), Some("b1-b3"));
}

#[test]
fn the_list_has_the_latest_first_and_shows_a_damaged_file_untouched() {
    let home = tempdir().unwrap();
    let window = Window::at(&home);
    let [damaged, older, newer] = ["b3", "b3 a4", "[White \"Ann\"] b3 a4 c3 1-0"].map(|text| window.played(text));
    fs::write(&damaged, "{").unwrap();
    for stranger in ["notes.txt", "._twin.culica"] {
        fs::write(damaged.with_file_name(stranger), "").unwrap();
    }
    let (sound, faulty): (Vec<_>, Vec<_>) =
        window.game_store.list().into_iter().partition(|entry| entry.summary.is_ok());
    assert_eq!(sound.iter().map(|entry| &entry.path).collect::<Vec<_>>(), [&newer, &older]);
    let summary = sound[0].summary.as_ref().unwrap();
    assert_eq!((summary.seat_name(0).as_str(), summary.moves, summary.outcome.score()), ("Ann", 3, "1-0"));
    assert_eq!((faulty.len(), fs::read_to_string(damaged).unwrap().as_str()), (1, "{"));
}

#[test]
fn a_deleted_game_has_a_way_back() {
    let home = tempdir().unwrap();
    let window = Window::at(&home);
    let path = window.played("b3");
    let trashed = window.game_store.delete(&path, &window.saver).unwrap();
    assert!(window.listed().is_empty());
    assert_eq!(window.game_store.restore(&trashed).as_ref(), Ok(&path));
    assert_eq!(moves_in(&path), "b1-b3");
}

#[test]
fn a_damaged_game_is_kept_aside_and_named_each_time() {
    let home = tempdir().unwrap();
    let window = Window::at(&home);
    let path = window.played("b3");
    let damages = [("{\"format\": 1, \"ga", "culica.damaged"), ("", "culica-2.damaged")];
    for (contents, extension) in damages {
        fs::write(&path, contents).unwrap();
        let notice = window.game_store.resume().unwrap().unwrap_err();
        assert_says(&notice, &format!("It is kept as {}", path.with_extension(extension).display()));
    }
    for (contents, extension) in damages {
        assert_eq!(fs::read_to_string(path.with_extension(extension)).unwrap(), contents);
    }
    assert!(window.game_store.resume().is_none());
}

#[test]
fn a_newer_game_is_refused_by_name_and_left_untouched() {
    let home = tempdir().unwrap();
    let window = Window::at(&home);
    let path = window.played("b3");
    fs::write(&path, "{\"format\": 2}").unwrap();
    let modified = || path.metadata().unwrap().modified().unwrap();
    let before = modified();
    let notice = window.game_store.resume().unwrap().unwrap_err();
    assert_says(&notice, &format!("{} could not be read: this is format 2", path.display()));
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), modified()), ("{\"format\": 2}", before));
}

#[test]
fn two_windows_never_write_to_one_file() {
    let home = tempdir().unwrap();
    let windows = [Window::at(&home), Window::at(&home)];
    assert_ne!(windows[0].played("b3"), windows[1].played("b3"));

    let opened = windows.each_ref().map(|window| window.game_store.resume().unwrap().unwrap());
    assert_eq!(opened.each_ref().map(|opened| opened.is_copy), [false, true]);
    for ((window, opened), text) in windows.iter().zip(&opened).zip(["b3 a4", "b3 a5"]) {
        opened.file.save(&window.saver, &game(text));
        window.saver.flush();
    }
    assert_eq!(opened.each_ref().map(|opened| moves_in(opened.file.path())), ["b1-b3 a6-a4", "b1-b3 a6-a5"]);

    let first = opened[0].file.path().to_owned();
    assert_says(&windows[1].game_store.delete(&first, &windows[1].saver).unwrap_err(), "open in another window");
    drop(opened);
    assert!(!windows[1].game_store.open(&first).unwrap().is_copy);
}

#[test]
fn a_game_from_outside_is_listed_once_however_often_it_is_opened() {
    let home = tempdir().unwrap();
    let window = Window::at(&home);
    let [own, _same_size] = ["b3", "c3"].map(|text| window.played(text));
    let adopted = window.game_store.adopt(&game("b3"));
    assert_eq!(adopted.path(), own);
    assert_ne!(Window::at(&home).game_store.adopt(&game("b3")).path(), own);
    adopted.save(&window.saver, &game("d3"));
    assert_ne!(window.game_store.adopt(&game("b3")).path(), own);
}

#[test]
fn no_name_can_steer_a_file_name() {
    let mut played = game("b3");
    played.header_mut().seats = vec![SeatInfo::person("../../Zoë\\:*?\"<&>|\n\0"), SeatInfo::person("王".repeat(500))];
    assert!(file_stem(&played).ends_with(&format!("-cuchess-Zoë-{}", "王".repeat(8))));
    let home = tempdir().unwrap();
    let window = Window::at(&home);
    window.game_store.create(&played).save(&window.saver, &played);
    window.saver.flush();
    assert_eq!(window.game_store.list()[0].summary.as_ref().unwrap().seats, played.header().seats);
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Volume {
    percent: u8,
}

impl Stored for Volume {
    fn path(folders: &Folders) -> PathBuf {
        folders.settings()
    }
}

/// Loads a file of settings, changes them, and gives the message and what the file then holds.
fn load_and_save(path: &Path, contents: &str) -> (Option<String>, String) {
    fs::write(path, contents).unwrap();
    let (mut volume, notice) = Persisted::<Volume>::load(&Folders::at(path.parent().unwrap()));
    volume.percent += 1;
    volume.save(&Saver::new(|| {}));
    (notice, fs::read_to_string(path).unwrap().split_whitespace().collect())
}

#[test]
fn damaged_settings_are_kept_aside_and_newer_ones_are_never_written_to() {
    let home = tempdir().unwrap();
    let path = Folders::at(home.path()).settings();
    let sound = "\u{feff}{\"format\": 1, \"percent\": 7, \"later\": true}\r\n";
    assert_eq!(load_and_save(&path, sound), (None, r#"{"format":1,"percent":8,"later":true}"#.into()));

    let (notice, saved) = load_and_save(&path, "{\"format\": 1, \"perc");
    assert_says(&notice.unwrap(), "settings.json.damaged");
    assert_eq!(saved, r#"{"format":1,"percent":1}"#);
    assert_eq!(fs::read_to_string(path.with_extension("json.damaged")).unwrap(), "{\"format\": 1, \"perc");

    let (notice, saved) = load_and_save(&path, r#"{"format":2}"#);
    assert_says(&notice.unwrap(), "format 2");
    assert_eq!(saved, r#"{"format":2}"#);
}
