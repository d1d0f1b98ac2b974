//! Everyone's results and ratings, worked out by going through the finished games in order.

use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

use super::directory::Directory;
use super::saved::SavedGame;
use super::{Experience, PlayerList, Rating, SavedResults};
use crate::app::levels;
use crate::locale::tr;
use crate::record::{GameKind, Outcome, Summary};

/// How a game ended for one seat. A shared win of CuBar is a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

/// A count of results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: usize,
    pub drawn: usize,
    pub lost: usize,
}

/// What one game did to a rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RatingChange {
    pub before: u16,
    pub after: u16,
}

/// A finished game, from one player's seat.
#[derive(Clone, Debug)]
pub(super) struct PlayedGame {
    pub game: Arc<SavedGame>,
    pub seat: usize,
    pub result: GameResult,
    /// None in a game that is not rated.
    pub change: Option<RatingChange>,
}

/// One player's games and rating.
#[derive(Clone, Debug, Default)]
pub struct Standing {
    /// The oldest first.
    pub(super) games: Vec<PlayedGame>,
    /// None until the newcomer's question is answered or a rated game is finished.
    pub(super) rating: Option<Rating>,
}

impl GameResult {
    fn of(outcome: &Outcome, seat: usize) -> GameResult {
        if outcome.winners.is_empty() {
            GameResult::Drawn
        } else if outcome.winners.contains(&seat) {
            GameResult::Won
        } else {
            GameResult::Lost
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            GameResult::Won => tr!("players-won"),
            GameResult::Drawn => tr!("players-drawn"),
            GameResult::Lost => tr!("players-lost"),
        }
    }
}

impl Tally {
    pub fn games(self) -> usize {
        self.won + self.drawn + self.lost
    }

    pub(super) fn add(&mut self, result: GameResult) {
        match result {
            GameResult::Won => self.won += 1,
            GameResult::Drawn => self.drawn += 1,
            GameResult::Lost => self.lost += 1,
        }
    }
}

impl RatingChange {
    pub fn gain(self) -> i32 {
        i32::from(self.after) - i32::from(self.before)
    }
}

impl Standing {
    /// None before the first rated game.
    pub fn rating(&self) -> Option<Rating> {
        self.rating.filter(|rating| rating.games() > 0)
    }

    pub fn tally(&self, kind: GameKind) -> Tally {
        let mut tally = Tally::default();
        for played in self.games_of(kind) {
            tally.add(played.result);
        }
        tally
    }

    /// What the game in this file did to the rating.
    pub(super) fn rating_change(&self, path: &Path) -> Option<RatingChange> {
        self.games.iter().rfind(|played| played.game.path.as_os_str() == path.as_os_str())?.change
    }

    pub(super) fn games_of(&self, kind: GameKind) -> impl DoubleEndedIterator<Item = &PlayedGame> {
        self.games.iter().filter(move |played| played.game.summary.kind == kind)
    }

    pub(super) fn rating_or_first(&self) -> Rating {
        self.rating.unwrap_or_else(|| Rating::newcomer(Experience::KnowsTheMoves.rating()))
    }
}

/// Each player's standing, by id.
pub(super) fn standings(list: &PlayerList, directory: &Directory, saved: &SavedResults) -> HashMap<String, Standing> {
    let mut standings: HashMap<String, Standing> = HashMap::new();
    for (id, player) in &list.players {
        let standing = standings.entry(list.resolve(id).to_owned()).or_default();
        if let Some(first) = player.first_rating
            && (standing.rating.is_none() || player.merged_into.is_none())
        {
            standing.rating = Some(Rating::newcomer(first));
        }
    }
    for game in saved.finished() {
        let summary = &game.summary;
        let ids: Vec<Option<&str>> = summary.seats.iter().map(|seat| directory.id_of_seat(seat)).collect();
        let ratings = ratings_before(summary, &ids, &standings);
        for (seat, &id) in ids.iter().enumerate() {
            // A game against oneself has no result.
            let Some(id) = id.filter(|_| ids.iter().filter(|&&other| other == id).count() == 1) else { continue };
            let (standing, result) =
                (standings.entry(id.to_owned()).or_default(), GameResult::of(&summary.outcome, seat));
            let mut change = None;
            if let Some(ratings) = ratings {
                let after = ratings[seat].after(ratings[1 - seat], result);
                standing.rating = Some(after);
                change = Some(RatingChange { before: ratings[seat].value(), after: after.value() });
            }
            standing.games.push(PlayedGame { game: Arc::clone(game), seat, result, change });
        }
    }
    standings
}

/// White's and Black's ratings, if the game is rated and both are known.
fn ratings_before(
    summary: &Summary,
    ids: &[Option<&str>],
    standings: &HashMap<String, Standing>,
) -> Option<[Rating; 2]> {
    if !summary.rated || summary.kind != GameKind::CuChess || ids.len() != 2 {
        return None;
    }
    let rating = |seat: usize| match ids[seat] {
        Some(id) => Some(standings.get(id).unwrap_or(&Standing::default()).rating_or_first()),
        None => levels::rating_of(&summary.seats[seat]).map(Rating::computer),
    };
    Some([rating(0)?, rating(1)?])
}
