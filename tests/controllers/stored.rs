//! What two windows, a crash and a match's earlier rounds do to what is stored.

use culica::app::editor::EditorWork;
use culica::app::listing::{Listed, Listing};
use culica::app::players::{Person, PlayerList};
use culica::app::puzzles::{PuzzleProgress, PuzzleStatus};
use culica::app::{Settings, later_round, rematch};
use culica::record::{Game, SeatInfo, Series};
use culica::storage::{Folders, GameStore, Persisted, Saver, Stored};

use crate::support::game;

/// What is stored after two windows, both opened before either saved, have each made a change.
fn after_two_windows<T: Stored>(changes: [fn(&mut T); 2]) -> T {
    let home = tempfile::tempdir().unwrap();
    let load = || Persisted::<T>::load(&Folders::at(home.path())).0;
    for (mut window, change) in [load(), load()].into_iter().zip(changes) {
        change(&mut window);
        window.save(&Saver::new(|| {}));
    }
    T::clone(&load())
}

fn ann() -> Person {
    let mut list = PlayerList::default();
    let id = list.add("Ann", list.free_avatar()).unwrap();
    list.person(&id)
}

fn store(games: &GameStore, game: &Game) -> std::path::PathBuf {
    let file = games.create(game);
    file.save(&Saver::new(|| {}), game);
    file.path().into()
}

#[test]
fn two_windows_keep_each_others_settings_progress_and_editor_work() {
    let settings = after_two_windows::<Settings>([|settings| settings.muted = true, |settings| settings.coach = true]);
    assert!(settings.muted && settings.coach);

    let progress = after_two_windows::<PuzzleProgress>([
        |progress| progress.record(&ann(), "one", true),
        |progress| progress.record(&ann(), "two", true),
    ]);
    assert_eq!(["one", "two"].map(|id| progress.status(&ann(), id)), [PuzzleStatus::Solved; 2]);

    let work = after_two_windows::<EditorWork>([|work| work.draft.clear(), |work| work.puzzle.title = "Mine".into()]);
    assert_eq!((work.draft.cuchess.pieces().count(), work.puzzle.title.as_str()), (0, "Mine"));
}

#[test]
fn a_game_whose_opening_never_finished_is_not_resumed_until_it_has_been_opened_by_hand() {
    let home = tempfile::tempdir().unwrap();
    let start = || GameStore::new(&Folders::at(home.path()));
    let path = store(&start(), &game("b3"));
    // A crash runs no destructor.
    std::mem::forget(start().resume().unwrap().unwrap().marker);
    for _ in 0..2 {
        assert!(start().resume().unwrap().unwrap_err().contains("stopped while opening it"));
    }
    start().open(&path).unwrap();
    for _ in 0..2 {
        assert!(start().resume().unwrap().is_ok());
    }
}

#[test]
fn the_round_after_an_earlier_one_is_found_and_not_dealt_again() {
    for id in [Some(7), None] {
        let home = tempfile::tempdir().unwrap();
        let games = GameStore::new(&Folders::at(home.path()));
        let mut first = game("3/3/3/12/12/rrr9/3/3/3 -,yb 2");
        first.header_mut().seats = ["Ann", "Bo"].map(SeatInfo::person).into();
        first.header_mut().series = Some(Series { id, rounds: 2, round: 1, points: vec![0.0; 2] });
        let next = || rematch(&first, &mut rand::rng());
        store(&games, &first);
        assert_eq!(later_round(&games, &first, &next()), None);
        let second = store(&games, &next());
        assert_eq!(later_round(&games, &first, &next()), Some(second));
    }
}

#[test]
fn a_search_for_a_level_finds_only_that_level() {
    let home = tempfile::tempdir().unwrap();
    let games = GameStore::new(&Folders::at(home.path()));
    for level in [1, 2, 5, 10] {
        let mut game = game("a2 a5 b2 b5 c2 c5 d2 d5 e2 e5");
        game.header_mut().seats[1] = SeatInfo::computer("Computer", level);
        store(&games, &game);
    }
    let mut listing = Listing::default();
    listing.replace(games.list().into_iter().map(Listed::from).collect());
    for level in ["level 5", "Level 1"] {
        listing.search(level);
        assert_eq!(listing.len(), 1);
        assert!(listing.get(0).players.text.ends_with(&format!("({})", level.to_lowercase())));
    }
}
