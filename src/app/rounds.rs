//! Finding the other rounds of a match among the stored games.

use std::path::PathBuf;

use crate::record::{Game, read_culica};
use crate::storage::{GameEntry, GameStore};

/// The stored round that follows `game` in its match, where `next` is that round as it would be dealt now.
///
/// It reads the folder. A match from format 1 has no id, so its round is known by its players and their points.
pub fn later_round(games: &GameStore, game: &Game, next: &Game) -> Option<PathBuf> {
    let wanted = next.header().series.as_ref().filter(|series| series.round > 1)?;
    let round_of = |entry: GameEntry| {
        let summary = entry.summary.ok().filter(|summary| summary.started >= game.header().started)?;
        let series = match summary.series {
            Some(series) => Some(series).filter(|series| series.id == wanted.id && series.round >= wanted.round)?,
            None if summary.seats == next.header().seats => {
                read_culica(&entry.path).ok()?.header().series.clone().filter(|series| series == wanted)?
            }
            None => return None,
        };
        Some((series.round, summary.started, entry.path))
    };
    games.list().into_iter().filter_map(round_of).min().map(|(.., path)| path)
}
