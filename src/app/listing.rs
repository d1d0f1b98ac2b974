//! The stored games as lines of a table, sorted and searched.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::OnceLock;

use jiff::tz::TimeZone;

use super::{levels, result};
use crate::locale::{self, tr};
use crate::record::{GameKind, SeatInfo, Series, Status, Summary, printable};
use crate::storage::GameEntry;

/// A text, and a detail under it that may be empty.
#[derive(Clone, Debug)]
pub struct TwoLines {
    pub text: String,
    pub detail: String,
}

/// A game or a whole match with its cells, in the language in which it was made.
#[derive(Clone, Debug)]
pub struct Listed {
    /// For a match, its latest round.
    pub entry: GameEntry,
    pub players: TwoLines,
    pub result: TwoLines,
    /// It is written when first shown or searched, since that takes longer than all the other cells together.
    date: OnceLock<String>,
    /// The stored rounds of a match, in order. Empty for a game.
    pub rounds: Vec<Listed>,
    /// All its words but the date, in small letters.
    words: String,
}

impl From<GameEntry> for Listed {
    fn from(entry: GameEntry) -> Listed {
        let (players, result) = match &entry.summary {
            Ok(summary) => (players(summary), outcome(summary)),
            Err(error) => {
                let name = entry.path.file_name().unwrap_or_default().to_string_lossy();
                (
                    TwoLines { text: printable(&name).into_owned(), detail: error.to_string() },
                    TwoLines { text: tr!("games-unreadable").to_owned(), detail: String::new() },
                )
            }
        };
        Listed::new(entry, players, result)
    }
}

impl Listed {
    fn new(entry: GameEntry, players: TwoLines, result: TwoLines) -> Listed {
        let cells = [&players.text, &players.detail, &result.text, &result.detail];
        let words = cells.map(|text| text.to_lowercase()).join(" ");
        Listed { entry, players, result, date: OnceLock::new(), rounds: Vec::new(), words }
    }

    pub fn date(&self) -> &str {
        self.date
            .get_or_init(|| locale::date_and_time(self.entry.modified.to_zoned_datetime(TimeZone::system()).datetime()))
    }

    /// `term` is in small letters.
    fn has_term(&self, term: &str) -> bool {
        has_term(&self.words, term) || has_term(&self.date().to_lowercase(), term)
    }

    /// One line for the stored rounds of a match. A lone round stays as it is.
    fn of_match(mut rounds: Vec<Listed>) -> Option<Listed> {
        rounds.sort_by_key(|round| (round.series().map(|series| series.round), round.entry.modified));
        if rounds.len() == 1 {
            return rounds.pop();
        }
        let (latest, newest) = (rounds.last()?, rounds.iter().max_by_key(|round| round.entry.modified)?);
        let (summary, series) = (latest.entry.summary.as_ref().ok()?, latest.series()?);
        let detail = tr!("games-match-length", game = summary.kind.name(), count = series.rounds);
        let entry = GameEntry { modified: newest.entry.modified, ..latest.entry.clone() };
        let line =
            Listed::new(entry, TwoLines { text: latest.players.text.clone(), detail }, match_outcome(summary, series));
        Some(Listed { rounds, ..line })
    }

    fn series(&self) -> Option<&Series> {
        let summary = self.entry.summary.as_ref().ok()?;
        summary.series.as_ref().filter(|series| series.points.len() == summary.seats.len())
    }

    fn match_id(&self) -> Option<u64> {
        self.series()?.id
    }
}

fn players(summary: &Summary) -> TwoLines {
    let named = |(index, seat): (usize, &SeatInfo)| match levels::strength(summary.kind, seat) {
        Some(strength) => tr!("games-computer-seat", name = summary.seat_name(index), strength = strength),
        None => summary.seat_name(index),
    };
    let names: Vec<String> = summary.seats.iter().enumerate().map(named).collect();
    let (turns, moves) = (summary.moves, summary.moves.div_ceil(2));
    let detail = match (summary.kind, &summary.series) {
        (GameKind::CuChess, None) => tr!("games-cuchess-length", count = moves),
        (GameKind::CuBar, None) => tr!("games-cubar-length", count = turns),
        (GameKind::CuChess, Some(series)) => {
            tr!("games-cuchess-round-length", round = series.round, rounds = series.rounds, count = moves)
        }
        (GameKind::CuBar, Some(series)) => {
            tr!("games-cubar-round-length", round = series.round, rounds = series.rounds, count = turns)
        }
    };
    TwoLines { text: printable(&names.join(" – ")).into_owned(), detail }
}

/// Who leads or has won, and each seat's points. `summary` is the latest round's.
fn match_outcome(summary: &Summary, series: &Series) -> TwoLines {
    let points = result::points(series, &summary.outcome);
    let played = series.round.saturating_sub(u32::from(!summary.outcome.is_over()));
    let leaders: Vec<_> = result::placings(&points).into_iter().filter(|row| row.place == 1).collect();
    let names = locale::and_list(leaders.iter().map(|row| result::cut_name(&summary.seat_name(row.seat))));
    let headline = match (played >= series.rounds, leaders.len()) {
        (true, 1) => tr!("games-match-won", name = names),
        (true, _) => tr!("games-match-shared", names = names),
        (false, 1) => tr!("games-match-led", name = names),
        (false, _) => tr!("games-match-level", names = names),
    };
    let score = points.into_iter().map(result::points_in_words).collect::<Vec<_>>().join(" – ");
    TwoLines {
        text: printable(&headline).into_owned(),
        detail: tr!("games-match-score", score = score, count = played),
    }
}

fn outcome(summary: &Summary) -> TwoLines {
    let headline = result::short_headline(&summary.outcome, |seat| summary.seat_name(seat));
    let ending = match summary.outcome.status {
        Status::Playing => String::new(),
        Status::Checkmate => tr!("games-ending-checkmate").to_owned(),
        Status::Stalemate => tr!("games-ending-stalemate").to_owned(),
        Status::InsufficientMaterial => tr!("games-ending-insufficient-material").to_owned(),
        Status::FiftyMoves => tr!("games-ending-fifty-moves").to_owned(),
        Status::Repetition => tr!("games-ending-repetition").to_owned(),
        Status::Agreed => tr!("games-ending-agreed").to_owned(),
        Status::Resigned => tr!("games-ending-resigned").to_owned(),
        Status::Timeout => tr!("games-ending-timeout").to_owned(),
        Status::Out => tr!("games-ending-out").to_owned(),
        Status::Blocked => tr!("games-ending-blocked").to_owned(),
        Status::Adjudicated => tr!("games-ending-adjudicated", score = summary.outcome.score().to_string()),
    };
    let detail = if summary.rewound { tr!("games-ending-rewound", ending = ending) } else { ending };
    TwoLines { text: printable(&headline).into_owned(), detail }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SortBy {
    Game,
    Players,
    Result,
    #[default]
    Date,
}

/// Which game or match a line shows, or which round of a match.
#[derive(Clone, Copy, Debug)]
struct LineIndex {
    game: usize,
    round: Option<usize>,
}

/// The list of games, as it is sorted and searched.
#[derive(Debug, Default)]
pub struct Listing {
    games: Vec<Listed>,
    /// Those that fit the search, in order.
    shown: Vec<LineIndex>,
    /// The ids of the matches whose rounds are shown.
    unfolded: BTreeSet<u64>,
    by: SortBy,
    rising: bool,
    search: String,
}

impl Listing {
    /// The rounds of a match become one line.
    pub fn replace(&mut self, games: Vec<Listed>) {
        let mut matches: BTreeMap<u64, Vec<Listed>> = BTreeMap::new();
        self.games.clear();
        for game in games {
            match game.match_id() {
                Some(id) => matches.entry(id).or_default().push(game),
                None => self.games.push(game),
            }
        }
        self.games.extend(matches.into_values().filter_map(Listed::of_match));
        self.arrange();
    }

    pub fn len(&self) -> usize {
        self.shown.len()
    }

    pub fn is_empty(&self) -> bool {
        self.shown.is_empty()
    }

    pub fn get(&self, line: usize) -> &Listed {
        let LineIndex { game, round } = self.shown[line];
        round.map_or(&self.games[game], |round| &self.games[game].rounds[round])
    }

    /// How many stored games the lines stand for.
    pub fn game_count(&self) -> usize {
        let lines = self.shown.iter().filter(|line| line.round.is_none());
        lines.map(|line| self.games[line.game].rounds.len().max(1)).sum()
    }

    /// Whether a line is a round that is shown under its match.
    pub fn is_round(&self, line: usize) -> bool {
        self.shown[line].round.is_some()
    }

    /// Shows the rounds of a match under its line, or hides them again.
    pub fn toggle_rounds(&mut self, line: usize) {
        if let Some(id) = self.get(line).match_id()
            && !self.unfolded.remove(&id)
        {
            self.unfolded.insert(id);
        }
        self.arrange();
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
        let fits = |&place: &usize| terms.iter().all(|term| self.games[place].has_term(term));
        let mut order: Vec<usize> = (0..self.games.len()).filter(fits).collect();
        order.sort_by_cached_key(|&place| {
            let game = &self.games[place];
            let text = match self.by {
                SortBy::Game => game.entry.summary.as_ref().map_or("", |summary| summary.kind.name()),
                SortBy::Players => &game.players.text,
                SortBy::Result => &game.result.text,
                SortBy::Date => "",
            };
            (text.to_lowercase(), game.entry.modified)
        });
        if !self.rising {
            order.reverse();
        }
        self.shown.clear();
        for game in order {
            self.shown.push(LineIndex { game, round: None });
            if self.games[game].match_id().is_some_and(|id| self.unfolded.contains(&id)) {
                self.shown
                    .extend((0..self.games[game].rounds.len()).map(|round| LineIndex { game, round: Some(round) }));
            }
        }
    }
}

/// The words of a search. The two words of a level, such as "level 5", stay together.
fn search_terms(search: &str) -> Vec<String> {
    let mut terms: Vec<String> = Vec::new();
    for word in search.split_whitespace() {
        match terms.last_mut() {
            Some(last) if is_level(last, word) => *last = format!("{last} {word}"),
            _ => terms.push(word.to_owned()),
        }
    }
    terms
}

/// A language may put the number first.
fn is_level(first: &str, second: &str) -> bool {
    let Ok(level) = first.parse::<u32>().or(second.parse()) else { return false };
    tr!("level-note", level = level).to_lowercase().split_whitespace().eq([first, second])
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
