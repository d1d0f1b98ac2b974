//! A folder of stored files with its players, as one window has them.

use std::fs;
use std::path::{Path, PathBuf};

use culica::app::players::{Person, PlayerPage, Players, SavedResults};
use culica::app::{NewGameOptions, SeatChoice, Settings};
use culica::record::{Declared, Game, GameKind};
use culica::storage::{Folders, GameStore, Persisted, Saver};
use tempfile::TempDir;

pub struct Household {
    pub home: TempDir,
    pub players: Players,
    /// What the last start had to say about the list's file.
    pub error: Option<String>,
}

pub fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/players").join(name)
}

pub fn open_players(home: &Path) -> (Players, Option<String>) {
    let folders = Folders::at(home);
    let (mut players, error) = Players::load(&folders, &Persisted::<Settings>::load(&folders).0);
    players.set_results(SavedResults::read(&folders, &GameStore::new(&folders)));
    (players, error)
}

/// Ends a game of CuChess by resignation, or with no winner by agreement.
pub fn finished(mut game: Game, winner: Option<usize>) -> Game {
    let Game::CuChess(record) = &mut game else { panic!("only CuChess can be given up") };
    record.declare(winner.map_or(Declared::Agreed, |winner| Declared::Resigned { winner })).unwrap();
    game
}

impl Household {
    pub fn of(names: &[&str]) -> Household {
        let mut household = Household::in_folder(TempDir::new().unwrap());
        for name in names {
            household.players.edit(|list| list.add(name, list.free_avatar())).unwrap();
        }
        household
    }

    /// With the files that version 0.1 wrote.
    pub fn of_release_1() -> Household {
        let home = TempDir::new().unwrap();
        for folder in ["", "games"] {
            fs::create_dir_all(home.path().join(folder)).unwrap();
            for entry in fs::read_dir(fixture("release-1").join(folder)).unwrap().map(Result::unwrap) {
                if entry.path().is_file() {
                    fs::copy(entry.path(), home.path().join(folder).join(entry.file_name())).unwrap();
                }
            }
        }
        Household::in_folder(home)
    }

    fn in_folder(home: TempDir) -> Household {
        let (players, error) = open_players(home.path());
        Household { home, players, error }
    }

    pub fn restart(self) -> Household {
        self.restart_after(|_| {})
    }

    pub fn restart_after(mut self, meanwhile: impl FnOnce(&Path)) -> Household {
        self.players.sync(&Saver::new(|| {}));
        meanwhile(self.home.path());
        Household::in_folder(self.home)
    }

    pub fn names(&self) -> Vec<String> {
        self.players.list().people().into_iter().map(|person| person.name).collect()
    }

    #[track_caller]
    pub fn person(&self, name: &str) -> Person {
        let mut everyone = self.players.list().people().into_iter().chain([self.players.list().guest()]);
        everyone.find(|person| person.name == name).unwrap_or_else(|| panic!("no {name} in {:?}", self.names()))
    }

    pub fn page(&self, name: &str) -> PlayerPage {
        PlayerPage::new(&self.players, self.person(name))
    }

    /// The choices for a game of either kind between two people.
    pub fn pairing(&self, names: [&str; 2]) -> NewGameOptions {
        let mut options = NewGameOptions::default();
        options.cuchess.seats = names.map(|name| SeatChoice::person(&self.person(name)));
        options.cubar.seats[..2].clone_from_slice(&options.cuchess.seats);
        options
    }

    pub fn game(&self, options: &NewGameOptions) -> Game {
        options.game(None, &self.players, &mut rand::rng())
    }

    pub fn even_game(&self, kind: GameKind, name: &str) -> Game {
        self.game(&NewGameOptions::even_game(kind, &self.person(name)))
    }

    /// Saves a game, and reads all results again.
    pub fn store(&mut self, game: &Game) -> PathBuf {
        let folders = Folders::at(self.home.path());
        let games = GameStore::new(&folders);
        let file = games.create(game);
        file.save(&Saver::new(|| {}), game);
        self.players.set_results(SavedResults::read(&folders, &games));
        file.path().into()
    }

    pub fn play(&mut self, names: [&str; 2], winner: Option<usize>) -> PathBuf {
        self.store(&finished(self.game(&self.pairing(names)), winner))
    }
}
