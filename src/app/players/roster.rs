//! The list of players together with their standings, kept in step with each other and with the games.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::directory::Directory;
use super::standings::standings;
use super::{GameResult, Participant, Person, PlayerList, SavedResults, Standing};
use crate::app::{Settings, levels};
use crate::record::{Game, GameKind, SeatInfo, SeatKind, Summary};
use crate::storage::{Folders, Persisted, Saver};

/// What every screen asks about players. No method but [`Players::load`] waits for the disk.
pub struct Players {
    list: Persisted<PlayerList>,
    pub(super) saved: SavedResults,
    directory: Directory,
    standings: HashMap<String, Standing>,
    /// Counts the changes, so that a screen knows when to make its page again.
    revision: u64,
    synced: u64,
    has_results: bool,
    /// The file and the revision of the open game, as it was last counted.
    followed: Option<(PathBuf, u64)>,
}

static NO_GAMES: Standing = Standing { games: Vec::new(), rating: None };

impl Players {
    /// Reads the list, and may give an error to show. There are no results until [`Players::set_results`].
    pub fn load(folders: &Folders, settings: &Settings) -> (Players, Option<String>) {
        let (list, error) = Persisted::load(folders);
        let mut players = Players {
            list,
            saved: SavedResults::default(),
            directory: Directory::default(),
            standings: HashMap::new(),
            revision: 0,
            synced: 0,
            has_results: false,
            followed: None,
        };
        players.edit(|list| list.migrate_settings(settings));
        (players, error)
    }

    pub fn list(&self) -> &PlayerList {
        &self.list
    }

    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn edit<T>(&mut self, change: impl FnOnce(&mut PlayerList) -> T) -> T {
        let result = change(&mut self.list);
        self.derive();
        result
    }

    /// Saves any change to the list, and takes in what other windows had written by the last save or refresh.
    /// Says whether anything has changed since the last call.
    pub fn sync(&mut self, saver: &Saver) -> bool {
        if self.list.pull(saver) {
            self.derive();
        }
        std::mem::replace(&mut self.synced, self.revision) != self.revision
    }

    /// Has the list's file read again in the background, for [`Players::sync`].
    pub fn refresh(&self, saver: &Saver) {
        self.list.refresh(saver);
    }

    /// Whether the saved games have been read yet.
    pub fn has_results(&self) -> bool {
        self.has_results
    }

    pub fn set_results(&mut self, saved: SavedResults) {
        self.has_results = true;
        self.followed = None;
        self.list.migrate(&saved);
        self.saved = saved;
        self.derive();
    }

    /// Counts the open game as it now stands, without waiting for its file.
    pub fn follow(&mut self, path: &Path, game: &Game) {
        if !self.has_results
            || self.followed.as_ref().is_some_and(|(old, revision)| old == path && *revision == game.revision())
        {
            return;
        }
        self.followed = Some((path.to_owned(), game.revision()));
        if self.saved.update(path.to_owned(), Summary::of(game)) {
            self.derive();
        }
    }

    /// Whom an id or a name in the settings stands for: the guest, if no player.
    pub fn person(&self, id: &str) -> Person {
        self.directory.id_of_name(id).map_or_else(|| self.list.guest(), |id| self.list.person(id))
    }

    /// The player in a seat; none for a computer, and for a person who is not in the list.
    pub fn person_in(&self, seat: &SeatInfo) -> Option<Person> {
        let id = self.directory.id_of_seat(seat)?;
        Some(self.list.person(id)).filter(|person| person.id == id)
    }

    pub fn participant(&self, kind: GameKind, seat: &SeatInfo) -> Participant {
        self.directory.participant(&self.list, kind, seat)
    }

    pub fn standing(&self, person: &Person) -> &Standing {
        self.standings.get(&person.id).unwrap_or(&NO_GAMES)
    }

    /// Whether nothing is known of this person's strength at CuChess.
    pub fn is_newcomer(&self, person: &Person) -> bool {
        self.standing(person).rating.is_none()
    }

    /// Gives the players of a game that is about to start their present names.
    pub fn update_names(&self, seats: &mut [SeatInfo]) {
        for seat in seats {
            if let Some(person) = self.person_in(seat).filter(|person| !person.is_guest) {
                seat.name = person.name;
            }
        }
    }

    /// The computer that should give this person an even game.
    ///
    /// Luck hides the small steps between CuBar's levels from any rating, so there a win leads to the next stronger
    /// opponent and a loss to the next weaker.
    pub fn even_opponent(&self, kind: GameKind, person: &Person) -> SeatInfo {
        let standing = self.standing(person);
        if kind == GameKind::CuChess {
            return levels::seat_at_rating(standing.rating_or_first().even_opponent());
        }
        let next_level = standing.games_of(kind).rev().find_map(|played| {
            let levels = played.game.summary.seats.iter().filter_map(|seat| match seat.player {
                SeatKind::Computer { level } => Some(level),
                SeatKind::Person => None,
            });
            let level = levels.max()?;
            Some(if played.result == GameResult::Won { level.saturating_add(1) } else { level.saturating_sub(1) })
        });
        levels::character_near(kind, next_level.unwrap_or(1)).seat()
    }

    fn derive(&mut self) {
        self.directory = Directory::new(&self.list);
        self.standings = standings(&self.list, &self.directory, &self.saved);
        self.revision += 1;
    }
}
