//! Which puzzles each named player has solved or missed.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Source;
use crate::storage::Stored;

/// A missed puzzle comes back after so many others.
const REST: u64 = 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    /// The collection that was last open.
    pub collection: Source,
    players: BTreeMap<String, Results>,
}

impl Stored for Progress {}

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
pub enum Status {
    New,
    Missed,
    Solved,
}

impl Status {
    pub fn name(self) -> &'static str {
        ["New", "Missed", "Solved"][self as usize]
    }
}

impl Progress {
    pub fn status(&self, player: &str, id: &str) -> Status {
        match self.players.get(player) {
            Some(results) if results.missed.contains_key(id) => Status::Missed,
            Some(results) if results.solved.contains(id) => Status::Solved,
            _ => Status::New,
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

    /// Takes another window's results, for the puzzles of which this one knows nothing.
    pub fn absorb(&mut self, other: Progress) {
        for (player, mut theirs) in other.players {
            theirs.solved.retain(|id| self.status(&player, id) == Status::New);
            theirs.missed.retain(|id, _| self.status(&player, id) == Status::New);
            let results = self.players.entry(player).or_default();
            results.played = results.played.max(theirs.played);
            results.solved.append(&mut theirs.solved);
            results.missed.append(&mut theirs.missed);
        }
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
