//! What the disk holds about the players: their games, their stars and their puzzles.

use std::path::PathBuf;
use std::sync::Arc;

use jiff::Timestamp;

use crate::app::lessons::LessonProgress;
use crate::app::puzzles::PuzzleProgress;
use crate::record::Summary;
use crate::storage::{Folders, GameStore, Persisted};

/// A stored game in brief.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct SavedGame {
    pub path: PathBuf,
    /// When it began, or for a game that does not say, when its file was changed.
    pub time: Timestamp,
    pub summary: Summary,
}

/// Everything that results are derived from.
#[derive(Clone, Debug, Default)]
pub struct SavedResults {
    /// The latest first.
    pub(super) games: Vec<Arc<SavedGame>>,
    pub(super) lessons: LessonProgress,
    pub(super) puzzles: PuzzleProgress,
}

impl SavedGame {
    pub fn is_finished(&self) -> bool {
        self.summary.outcome.is_over() && !self.summary.rewound
    }
}

impl SavedResults {
    /// Reads the head of every game, so it is for a background job.
    pub fn read(folders: &Folders, game_store: &GameStore) -> SavedResults {
        let games = game_store.list().into_iter().filter_map(|entry| {
            let summary = entry.summary.ok()?;
            Some(Arc::new(SavedGame { path: entry.path, time: summary.started.unwrap_or(entry.modified), summary }))
        });
        // Learn and Puzzles have told of any fault in their files.
        let (lessons, _) = Persisted::<LessonProgress>::load(folders);
        let (puzzles, _) = Persisted::<PuzzleProgress>::load(folders);
        let mut saved = SavedResults { games: games.collect(), lessons: lessons.clone(), puzzles: puzzles.clone() };
        saved.sort();
        saved
    }

    /// Takes in the open game, and says whether any result has changed.
    pub(super) fn update(&mut self, path: PathBuf, summary: Summary) -> bool {
        let old = self.games.iter().position(|game| game.path == path).map(|index| self.games.remove(index));
        let time = summary.started.or(old.as_ref().map(|old| old.time)).unwrap_or_else(Timestamp::now);
        let new = Arc::new(SavedGame { path, time, summary });
        let has_changed = old.as_ref() != Some(&new) && (new.is_finished() || old.is_some_and(|old| old.is_finished()));
        self.games.push(new);
        self.sort();
        has_changed
    }

    /// The finished games, the oldest first. Of a game and its copies, such as an export that was opened again, one counts.
    pub(super) fn finished(&self) -> Vec<&Arc<SavedGame>> {
        let mut games: Vec<_> = self.games.iter().filter(|game| game.is_finished()).collect();
        games.dedup_by(|copy, kept| {
            let (copy, kept) = (&copy.summary, &kept.summary);
            let names_agree = copy.seats.iter().map(|seat| &seat.name).eq(kept.seats.iter().map(|seat| &seat.name));
            copy.started.is_some() && copy.started == kept.started && copy.kind == kept.kind && names_agree
        });
        games.reverse();
        games
    }

    fn sort(&mut self) {
        self.games.sort_by(|one, other| {
            (other.time, other.summary.rated, &one.path).cmp(&(one.time, one.summary.rated, &other.path))
        });
    }
}
