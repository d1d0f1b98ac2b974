//! The library's games as lines of a table, sorted and searched.

use jiff::tz::TimeZone;

use super::result;
use super::words::counted;
use crate::record::{GameKind, SeatKind, Status, Summary, printable};
use crate::storage::GameEntry;

/// A game with its cells, each a text and a detail under it.
#[derive(Clone, Debug)]
pub struct Listed {
    pub entry: GameEntry,
    pub players: (String, String),
    pub result: (String, String),
    pub date: (String, String),
    /// All its words, in small letters.
    words: String,
}

impl From<GameEntry> for Listed {
    fn from(entry: GameEntry) -> Listed {
        let (players, result) = match &entry.summary {
            Ok(summary) => (players(summary), outcome(summary)),
            Err(error) => {
                let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
                ((printable(&name).into_owned(), error.to_string()), ("Cannot be read".to_owned(), String::new()))
            }
        };
        let time = entry.modified.to_zoned_datetime(TimeZone::system());
        let date = (time.date().to_string(), time.strftime("%H:%M").to_string());
        let words = [&players.0, &players.1, &result.0, &result.1, &date.0].map(|text| text.to_lowercase()).join(" ");
        Listed { entry, players, result, date, words }
    }
}

fn players(summary: &Summary) -> (String, String) {
    let named = |(index, seat): (usize, &crate::record::SeatInfo)| match seat.player {
        SeatKind::Person => summary.seat_name(index),
        SeatKind::Computer { level } => {
            format!("{} ({})", summary.seat_name(index), super::levels::name(summary.kind, level))
        }
    };
    let names: Vec<String> = summary.seats.iter().enumerate().map(named).collect();
    let length = match summary.kind {
        GameKind::CuChess => counted(summary.moves.div_ceil(2), "move"),
        GameKind::CuBar => counted(summary.moves, "turn"),
    };
    (printable(&names.join(" – ")).into_owned(), format!("{}, {length}", summary.kind.name()))
}

fn outcome(summary: &Summary) -> (String, String) {
    let headline = result::short_headline(&summary.outcome, |seat| summary.seat_name(seat));
    let how = match summary.outcome.status {
        Status::Playing => String::new(),
        Status::Resigned => "by resignation".to_owned(),
        Status::Agreed => "by agreement".to_owned(),
        Status::Timeout => "on time".to_owned(),
        Status::Adjudicated => format!("adjudicated {score}", score = summary.outcome.score()),
        Status::Out => "by going out".to_owned(),
        Status::Blocked => "with the fewest pegs".to_owned(),
        other => format!("by {}", other.word().replace('-', " ")),
    };
    (printable(&headline).into_owned(), if summary.rewound { how + ", then rewound" } else { how })
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortBy {
    Game,
    Players,
    Result,
    #[default]
    Date,
}

/// The list of games, as it is sorted and searched.
#[derive(Debug, Default)]
pub struct Listing {
    games: Vec<Listed>,
    /// The places of those that fit the search, in order.
    shown: Vec<usize>,
    by: SortBy,
    rising: bool,
    search: String,
}

impl Listing {
    pub fn replace(&mut self, games: Vec<Listed>) {
        self.games = games;
        self.arrange();
    }

    pub fn len(&self) -> usize {
        self.shown.len()
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn get(&self, line: usize) -> &Listed {
        &self.games[self.shown[line]]
    }

    /// Whether a column rises, if it is the one sorted by.
    pub fn direction(&self, by: SortBy) -> Option<bool> {
        (by == self.by).then_some(self.rising)
    }

    /// Sorting by the same column again turns the order round.
    pub fn sort(&mut self, by: SortBy) {
        self.rising = self.direction(by).map_or(by != SortBy::Date, |rising| !rising);
        self.by = by;
        self.arrange();
    }

    /// Keeps the games that have every word.
    pub fn search(&mut self, words: &str) {
        if words != self.search {
            words.clone_into(&mut self.search);
            self.arrange();
        }
    }

    fn arrange(&mut self) {
        let search = self.search.to_lowercase();
        let terms = search_terms(&search);
        let fits = |&place: &usize| terms.iter().all(|term| has_term(&self.games[place].words, term));
        self.shown = (0..self.games.len()).filter(fits).collect();
        self.shown.sort_by_cached_key(|&place| {
            let game = &self.games[place];
            let text = match self.by {
                SortBy::Game => game.entry.summary.as_ref().map_or("", |summary| summary.kind.name()),
                SortBy::Players => &game.players.0,
                SortBy::Result => &game.result.0,
                SortBy::Date => "",
            };
            (text.to_lowercase(), game.entry.modified)
        });
        if !self.rising {
            self.shown.reverse();
        }
    }
}

/// The words of a search. A number stays with the word "level" before it.
fn search_terms(search: &str) -> Vec<String> {
    let mut terms: Vec<String> = Vec::new();
    for word in search.split_whitespace() {
        match terms.last_mut() {
            Some(last) if last == "level" && word.parse::<u32>().is_ok() => *last = format!("level {word}"),
            _ => terms.push(word.to_owned()),
        }
    }
    terms
}

/// A term may be part of a word but not of a number, so that level 1 is not level 10.
fn has_term(text: &str, term: &str) -> bool {
    let is_digit = |c: char| c.is_ascii_digit();
    text.match_indices(term).any(|(at, _)| {
        let starts_inside = term.starts_with(is_digit) && text[..at].ends_with(is_digit);
        let ends_inside = term.ends_with(is_digit) && text[at + term.len()..].starts_with(is_digit);
        !starts_inside && !ends_inside
    })
}
