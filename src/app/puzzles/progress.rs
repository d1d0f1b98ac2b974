//! Which puzzles each player has solved or missed, and their ratings and best runs.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{CollectionId, PuzzleRating};
use crate::app::players::Person;
use crate::locale::tr;
use crate::record::GameKind;
use crate::storage::{Folders, Stored};

/// A missed puzzle comes back after so many others.
const RETRY_AFTER_PUZZLES: u64 = 5;

/// The file `puzzle-progress.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    /// The collection that was last open.
    pub collection: CollectionId,
    /// By the player's id.
    players: BTreeMap<String, Results>,
}

impl Stored for PuzzleProgress {
    const KEEPS_HIGHEST: bool = true;

    fn path(folders: &Folders) -> PathBuf {
        folders.data("puzzle-progress.json")
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Results {
    played: u64,
    /// How many in a row have been solved.
    streak: u64,
    solved: BTreeSet<String>,
    /// Each with the count of puzzles played when it was missed.
    missed: BTreeMap<String, u64>,
    /// Those that were missed before they were solved.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    retried: BTreeSet<String>,
    /// By the game's word.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    ratings: BTreeMap<String, PuzzleRating>,
    /// The most puzzles solved in a three-minute run, by the game's word.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    best_runs: BTreeMap<String, usize>,
}

/// How a player's last go at a puzzle ended. A wrong move, a hint or a look at the solution is a miss.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleStatus {
    New,
    Missed,
    Solved,
}

impl PuzzleStatus {
    pub fn name(self) -> &'static str {
        match self {
            PuzzleStatus::New => tr!("puzzle-status-new"),
            PuzzleStatus::Missed => tr!("puzzle-status-missed"),
            PuzzleStatus::Solved => tr!("puzzle-status-solved"),
        }
    }
}

/// How many puzzles a player has solved, and how many wait for another try.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleTally {
    pub solved: usize,
    pub missed: usize,
}

impl Results {
    fn status(&self, id: &str) -> PuzzleStatus {
        if self.missed.contains_key(id) {
            PuzzleStatus::Missed
        } else if self.solved.contains(id) {
            PuzzleStatus::Solved
        } else {
            PuzzleStatus::New
        }
    }
}

impl PuzzleProgress {
    /// The player's own result, or else that of someone who was merged into the player.
    pub fn status(&self, player: &Person, id: &str) -> PuzzleStatus {
        let mut statuses = self.results(player).map(|results| results.status(id));
        statuses.find(|&status| status != PuzzleStatus::New).unwrap_or(PuzzleStatus::New)
    }

    pub fn tally(&self, player: &Person) -> PuzzleTally {
        let tried: BTreeSet<&String> =
            self.results(player).flat_map(|results| results.solved.iter().chain(results.missed.keys())).collect();
        let solved = tried.iter().filter(|id| self.status(player, id) == PuzzleStatus::Solved).count();
        PuzzleTally { solved, missed: tried.len() - solved }
    }

    /// Whether the player missed a puzzle before solving it.
    pub fn took_another_try(&self, player: &Person, id: &str) -> bool {
        self.results(player).any(|results| results.retried.contains(id))
    }

    /// The player's own rating, or else that of someone who was merged into the player.
    pub fn rating(&self, player: &Person, game: GameKind) -> PuzzleRating {
        let stored = self.results(player).find_map(|results| results.ratings.get(game.word()));
        stored.copied().unwrap_or(PuzzleRating::first(game))
    }

    /// Counts a first try at a puzzle with this rating. Gives the change to the player's.
    pub fn rate(&mut self, player: &Person, game: GameKind, puzzle: u16, is_solved: bool) -> i32 {
        let before = self.rating(player, game);
        let after = before.after(puzzle, is_solved);
        self.own_results(player).ratings.insert(game.word().to_owned(), after);
        i32::from(after.value()) - i32::from(before.value())
    }

    pub fn best_run(&self, player: &Person, game: GameKind) -> usize {
        self.results(player).filter_map(|results| results.best_runs.get(game.word())).copied().max().unwrap_or(0)
    }

    pub fn record_run(&mut self, player: &Person, game: GameKind, solved: usize) {
        if solved > self.best_run(player, game) {
            self.own_results(player).best_runs.insert(game.word().to_owned(), solved);
        }
    }

    pub fn streak(&self, player: &Person) -> u64 {
        self.players.get(&player.id).map_or(0, |results| results.streak)
    }

    /// When a puzzle was missed, if it is time for it to come back.
    pub fn due(&self, player: &Person, id: &str) -> Option<u64> {
        let results = self.players.get(&player.id)?;
        results.missed.get(id).copied().filter(|&missed| results.played.saturating_sub(missed) >= RETRY_AFTER_PUZZLES)
    }

    pub fn player_ids(&self) -> impl Iterator<Item = &str> {
        self.players.keys().map(String::as_str)
    }

    fn results(&self, player: &Person) -> impl Iterator<Item = &Results> {
        player.ids().filter_map(|id| self.players.get(id))
    }

    fn own_results(&mut self, player: &Person) -> &mut Results {
        self.players.entry(player.id.clone()).or_default()
    }

    pub fn record(&mut self, player: &Person, id: &str, is_solved: bool) {
        let results = self.own_results(player);
        results.played = results.played.saturating_add(1);
        results.streak = if is_solved { results.streak.saturating_add(1) } else { 0 };
        if is_solved {
            if results.missed.remove(id).is_some() {
                results.retried.insert(id.to_owned());
            }
            results.solved.insert(id.to_owned());
        } else {
            results.solved.remove(id);
            results.missed.insert(id.to_owned(), results.played);
        }
    }
}
