//! Which puzzles each player has solved or missed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::CollectionId;
use crate::app::players::Person;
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
        ["New", "Missed", "Solved"][self as usize]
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

    pub fn record(&mut self, player: &Person, id: &str, is_solved: bool) {
        let results = self.players.entry(player.id.clone()).or_default();
        results.played = results.played.saturating_add(1);
        results.streak = if is_solved { results.streak.saturating_add(1) } else { 0 };
        if is_solved {
            results.missed.remove(id);
            results.solved.insert(id.to_owned());
        } else {
            results.solved.remove(id);
            results.missed.insert(id.to_owned(), results.played);
        }
    }
}
