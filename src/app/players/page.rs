//! All that one player's page shows.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::path::PathBuf;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::standings::PlayedGame;
use super::{GameResult, Participant, Person, Players, Rating, RatingChange, Suggestion, Tally};
use crate::app::lessons::{ExerciseIndex, LessonProgress};
use crate::app::puzzles::PuzzleTally;
use crate::record::{GameKind, SeatInfo};

const RECENT_GAMES: usize = 8;

/// A player's ratings, results and progress.
#[derive(Clone, Debug)]
pub struct PlayerPage {
    pub person: Person,
    pub rating: Option<Rating>,
    /// The rating before the first rated game, and after each.
    pub ratings: Vec<u16>,
    /// The days of the first and the last of those games.
    pub rated_days: Option<[Date; 2]>,
    pub cuchess: Tally,
    pub cubar: Tally,
    /// The most often met first.
    pub opponents: Vec<OpponentRow>,
    pub lessons: [LessonTally; 2],
    pub puzzles: PuzzleTally,
    /// The latest first.
    pub recent: Vec<RecentGame>,
    pub suggestion: Suggestion,
}

/// The results of the games of one kind that had this opponent in them.
#[derive(Clone, Debug, PartialEq)]
pub struct OpponentRow {
    pub opponent: Participant,
    pub kind: GameKind,
    pub tally: Tally,
}

/// How far a player is in one game's course.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LessonTally {
    pub kind: GameKind,
    pub solved: usize,
    pub exercises: usize,
    pub stars: usize,
}

/// A line of the list of recent games.
#[derive(Clone, Debug)]
pub struct RecentGame {
    pub path: PathBuf,
    pub day: Date,
    pub kind: GameKind,
    pub opponents: Vec<Participant>,
    pub result: GameResult,
    pub change: Option<RatingChange>,
}

impl LessonTally {
    pub(super) fn both(progress: &LessonProgress, person: &Person) -> [LessonTally; 2] {
        [GameKind::CuChess, GameKind::CuBar].map(|kind| {
            let stars = ExerciseIndex::all(kind).map(|index| usize::from(progress.stars(person, index.exercise())));
            LessonTally {
                kind,
                solved: stars.clone().filter(|&stars| stars > 0).count(),
                exercises: stars.clone().count(),
                stars: stars.sum(),
            }
        })
    }
}

impl PlayerPage {
    pub fn new(players: &Players, person: Person) -> PlayerPage {
        let standing = players.standing(&person);
        let rated: Vec<_> = standing.games.iter().filter_map(|played| Some((played, played.change?))).collect();
        let first_rating = rated.first().map(|(_, change)| change.before);
        let recent = standing.games.iter().rev().take(RECENT_GAMES).map(|played| RecentGame {
            path: played.game.path.clone(),
            day: day(played),
            kind: played.game.summary.kind,
            opponents: opponents(players, played).collect(),
            result: played.result,
            change: played.change,
        });
        let recent: Vec<RecentGame> = recent.collect();
        let lessons = LessonTally::both(&players.saved.lessons, &person);
        let puzzles = players.saved.puzzles.tally(&person);
        PlayerPage {
            rating: standing.rating(),
            ratings: first_rating.into_iter().chain(rated.iter().map(|(_, change)| change.after)).collect(),
            rated_days: rated.first().zip(rated.last()).map(|(first, last)| [day(first.0), day(last.0)]),
            cuchess: standing.tally(GameKind::CuChess),
            cubar: standing.tally(GameKind::CuBar),
            opponents: by_opponent(players, &standing.games),
            suggestion: Suggestion::choose(&recent, &lessons, puzzles),
            lessons,
            puzzles,
            recent,
            person,
        }
    }
}

fn day(played: &PlayedGame) -> Date {
    played.game.time.to_zoned_datetime(TimeZone::system()).date()
}

fn opponents<'a>(players: &'a Players, played: &'a PlayedGame) -> impl Iterator<Item = Participant> + 'a {
    let summary = &played.game.summary;
    let others = summary.seats.iter().enumerate().filter(|&(seat, _)| seat != played.seat);
    others.map(|(_, seat): (usize, &SeatInfo)| players.participant(summary.kind, seat))
}

fn by_opponent(players: &Players, games: &[PlayedGame]) -> Vec<OpponentRow> {
    let mut tallies: HashMap<(Participant, GameKind), Tally> = HashMap::new();
    for played in games {
        let met: Vec<Participant> = opponents(players, played).collect();
        for (index, opponent) in met.iter().enumerate() {
            if !met[..index].contains(opponent) {
                tallies.entry((opponent.clone(), played.game.summary.kind)).or_default().add(played.result);
            }
        }
    }
    let mut rows: Vec<_> =
        tallies.into_iter().map(|((opponent, kind), tally)| OpponentRow { opponent, kind, tally }).collect();
    rows.sort_by_cached_key(|row| (Reverse(row.tally.games()), row.opponent.name.clone(), row.kind));
    rows
}
