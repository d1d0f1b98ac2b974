//! Which puzzles each named player has solved or missed.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::CollectionId;
use crate::storage::{Folders, Stored};

/// A missed puzzle comes back after so many others.
const REST: u64 = 5;

/// The file `puzzle-progress.json`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleProgress {
    /// The collection that was last open.
    pub collection: CollectionId,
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

impl PuzzleProgress {
    pub fn status(&self, player: &str, id: &str) -> PuzzleStatus {
        match self.players.get(player) {
            Some(results) if results.missed.contains_key(id) => PuzzleStatus::Missed,
            Some(results) if results.solved.contains(id) => PuzzleStatus::Solved,
            _ => PuzzleStatus::New,
        }
    }

    pub fn streak(&self, player: &str) -> u64 {
        self.players.get(player).map_or(0, |results| results.streak)
    }

    /// When a puzzle was missed, if it is time for it to come back.
    pub fn due(&self, player: &str, id: &str) -> Option<u64> {
        let results = self.players.get(player)?;
        results.missed.get(id).copied().filter(|&missed| results.played.saturating_sub(missed) >= REST)
    }

    pub fn record(&mut self, player: &str, id: &str, is_solved: bool) {
        let results = self.players.entry(player.to_owned()).or_default();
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
