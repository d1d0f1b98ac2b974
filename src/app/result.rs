//! How a game or a match ended, in words.

use super::words::listed;
use crate::record::{Game, Outcome, Series, Status, shortened};

/// As in `White wins` or `Draw`.
pub fn headline(outcome: &Outcome, name: impl Fn(usize) -> String) -> String {
    match outcome.winners.as_slice() {
        [] if outcome.points().is_some_and(|points| !points.is_regular()) => "No winner".to_owned(),
        [] if outcome.is_over() => "Draw".to_owned(),
        [] => "Unfinished".to_owned(),
        &[winner] => format!("{} wins", name(winner)),
        winners => format!("{} tie", listed(winners.iter().map(|&seat| name(seat)), "and")),
    }
}

/// As [`headline`], for a narrow place: a long name is cut, so that the verb is not.
pub fn short_headline(outcome: &Outcome, name: impl Fn(usize) -> String) -> String {
    headline(outcome, |seat| shortened(&name(seat), 15).into_owned())
}

/// The headline and the reason.
pub fn summary(game: &Game, outcome: &Outcome) -> String {
    format!("{}. {}", headline(outcome, |seat| game.seat_name(seat)), reason(game, outcome))
}

/// Why it ended, as a sentence.
pub fn reason(game: &Game, outcome: &Outcome) -> String {
    let loser = || game.seat_name(usize::from(outcome.winners.first() == Some(&0)));
    match outcome.status {
        Status::Resigned => format!("{} resigned.", loser()),
        Status::Timeout if !outcome.winners.is_empty() => format!("{} ran out of time.", loser()),
        Status::Adjudicated => format!("It was adjudicated {score}.", score = outcome.score()),
        status => plain_reason(status).unwrap_or_default().to_owned(),
    }
}

/// The reasons that name nobody.
pub fn plain_reason(status: Status) -> Option<&'static str> {
    Some(match status {
        Status::Playing | Status::Resigned | Status::Adjudicated => return None,
        Status::Timeout => "Time ran out, but a lone king cannot win.",
        Status::Checkmate => "Checkmate: the king is in check, with no way out.",
        Status::Stalemate => "Stalemate: the side to move is not in check, and has no move.",
        Status::InsufficientMaterial => "Too few pieces are left for any checkmate.",
        Status::FiftyMoves => "The count of fifty moves ran out.",
        Status::Repetition => "The same position stood for the third time.",
        Status::Agreed => "Both players agreed to it.",
        Status::Out => "The first to empty a rack wins.",
        Status::Blocked => "Nobody can place and the bag is empty, so the fewest pegs win.",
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
    format!("{points:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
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

/// None for a game that is not part of a match.
pub fn standings(game: &Game, outcome: &Outcome) -> Option<Standings> {
    // Thirds of a point do not add up exactly.
    const MARGIN: f32 = 0.01;
    let series = game.header().series.as_ref()?;
    let all = points(series, outcome);
    let placing = |(seat, &points): (usize, &f32)| {
        let ahead = all.iter().filter(|&&other| other > points + MARGIN).count();
        Placing { seat, place: ahead + 1, points }
    };
    let mut rows: Vec<Placing> = all.iter().enumerate().map(placing).collect();
    rows.sort_by_key(|row| row.place);
    let is_final = series.round >= series.rounds && outcome.is_over();
    let leaders: Vec<String> = rows.iter().filter(|row| row.place == 1).map(|row| short_name(game, row.seat)).collect();
    let names = listed(&leaders, "and");
    let headline = match leaders.len() {
        1 if is_final => format!("{names} wins the match"),
        1 => format!("{names} leads the match"),
        count if count == rows.len() && is_final => "The match is a tie".to_owned(),
        count if count == rows.len() => "The match is level".to_owned(),
        _ if is_final => format!("{names} tie for the match"),
        _ => format!("{names} share the lead"),
    };
    Some(Standings { rows, is_final, headline })
}

/// A seat's name, cut so that it leaves room for a headline's verb.
pub fn short_name(game: &Game, seat: usize) -> String {
    shortened(&game.seat_name(seat), 15).into_owned()
}
