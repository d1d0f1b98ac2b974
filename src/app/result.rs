//! How a game or a match ended, in words.

use crate::locale::{and_list, decimal, tr};
use crate::record::{Game, Outcome, Series, Status, shortened};

/// As in `White wins` or `Draw`.
pub fn headline(outcome: &Outcome, name: impl Fn(usize) -> String) -> String {
    match outcome.winners.as_slice() {
        [] if outcome.points().is_some_and(|points| !points.is_regular()) => tr!("result-no-winner").to_owned(),
        [] if outcome.is_over() => tr!("result-draw").to_owned(),
        [] => tr!("result-unfinished").to_owned(),
        &[winner] => tr!("result-wins", name = name(winner)),
        winners => tr!("result-tie", names = and_list(winners.iter().map(|&seat| name(seat)))),
    }
}

/// As [`headline`], for a narrow place: a long name is cut, so that the verb is not.
pub fn short_headline(outcome: &Outcome, name: impl Fn(usize) -> String) -> String {
    headline(outcome, |seat| cut_name(&name(seat)))
}

/// The headline and the reason.
pub fn summary(game: &Game, outcome: &Outcome) -> String {
    tr!("result-summary", result = headline(outcome, |seat| game.seat_name(seat)), reason = reason(game, outcome))
}

/// Why it ended, as a sentence.
pub fn reason(game: &Game, outcome: &Outcome) -> String {
    let loser = || game.seat_name(usize::from(outcome.winners.first() == Some(&0)));
    match outcome.status {
        Status::Resigned => tr!("result-resigned", name = loser()),
        Status::Timeout if !outcome.winners.is_empty() => tr!("result-out-of-time", name = loser()),
        Status::Adjudicated => tr!("result-adjudicated", score = outcome.score().to_string()),
        status => plain_reason(status).unwrap_or_default().to_owned(),
    }
}

/// The reasons that name nobody.
pub fn plain_reason(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Playing | Status::Resigned | Status::Adjudicated => return None,
        Status::Timeout => tr!("result-lone-king"),
        Status::Checkmate => tr!("result-checkmate"),
        Status::Stalemate => tr!("result-stalemate"),
        Status::InsufficientMaterial => tr!("result-insufficient-material"),
        Status::FiftyMoves => tr!("result-fifty-moves"),
        Status::Repetition => tr!("result-repetition"),
        Status::Agreed => tr!("result-agreed"),
        Status::Out => tr!("result-out"),
        Status::Blocked => tr!("result-blocked"),
    })
}

/// Each seat's points in a match, with this round's share of one point once it is over. A draw is shared by all.
pub fn points(series: &Series, outcome: &Outcome) -> Vec<f32> {
    let share = |seat| match outcome.winners.len() {
        0 if outcome.points().is_some_and(|points| points.is_regular()) => 1.0 / series.points.len() as f32,
        winners if outcome.winners.contains(&seat) => 1.0 / winners as f32,
        _ => 0.0,
    };
    series.points.iter().enumerate().map(|(seat, earlier)| earlier + share(seat)).collect()
}

/// As in `2` or `1.33`.
pub fn points_in_words(points: f32) -> String {
    let digits = match (points * 100.0).round() as i64 {
        hundredths if hundredths % 100 == 0 => 0,
        hundredths if hundredths % 10 == 0 => 1,
        _ => 2,
    };
    decimal(points.into(), digits)
}

/// The table of a match.
#[derive(Clone, Debug, PartialEq)]
pub struct Standings {
    /// The best first.
    pub rows: Vec<Placing>,
    /// Whether the last round is over.
    pub is_final: bool,
    /// As in `Ada leads the match` or `The match is a tie`.
    pub headline: String,
}

/// One player's row in the [`Standings`].
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub seat: usize,
    /// From 1. Players with equal points share a place.
    pub place: usize,
    pub points: f32,
}

/// The best first.
pub(super) fn placings(points: &[f32]) -> Vec<Placing> {
    // Thirds of a point do not add up exactly.
    const MARGIN: f32 = 0.01;
    let placing = |(seat, &own): (usize, &f32)| {
        let ahead = points.iter().filter(|&&other| other > own + MARGIN).count();
        Placing { seat, place: ahead + 1, points: own }
    };
    let mut rows: Vec<Placing> = points.iter().enumerate().map(placing).collect();
    rows.sort_by_key(|row| row.place);
    rows
}

/// None for a game that is not part of a match.
pub fn standings(game: &Game, outcome: &Outcome) -> Option<Standings> {
    let series = game.header().series.as_ref()?;
    let rows = placings(&points(series, outcome));
    let is_final = series.round >= series.rounds && outcome.is_over();
    let leaders: Vec<String> = rows.iter().filter(|row| row.place == 1).map(|row| short_name(game, row.seat)).collect();
    let headline = match leaders.as_slice() {
        [name] if is_final => tr!("result-wins-match", name = name),
        [name] => tr!("result-leads-match", name = name),
        all if all.len() == rows.len() && is_final => tr!("result-match-tied").to_owned(),
        all if all.len() == rows.len() => tr!("result-match-level").to_owned(),
        names if is_final => tr!("result-tie-for-match", names = and_list(names)),
        names => tr!("result-share-lead", names = and_list(names)),
    };
    Some(Standings { rows, is_final, headline })
}

/// A seat's name, cut so that it leaves room for a headline's verb.
pub fn short_name(game: &Game, seat: usize) -> String {
    cut_name(&game.seat_name(seat))
}

pub(super) fn cut_name(name: &str) -> String {
    shortened(name, 15).into_owned()
}
