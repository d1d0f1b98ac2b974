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
        winners => format!("{} share the win", listed(winners.iter().map(|&seat| name(seat)), "and")),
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

/// Each seat's points in a match, with this round's share of one point once it is over.
pub fn points(series: &Series, outcome: &Outcome) -> Vec<f32> {
    let share = |seat| if outcome.winners.contains(&seat) { 1.0 / outcome.winners.len() as f32 } else { 0.0 };
    series.points.iter().enumerate().map(|(seat, earlier)| earlier + share(seat)).collect()
}

/// As in `2` or `1.33`.
pub fn points_in_words(points: f32) -> String {
    format!("{points:.2}").trim_end_matches('0').trim_end_matches('.').to_owned()
}

/// How the match stands after a round, or who has won it after the last.
pub fn standing(game: &Game, outcome: &Outcome) -> Option<String> {
    let series = game.header().series.as_ref()?;
    let points = points(series, outcome);
    let most = points.iter().copied().fold(0.0, f32::max);
    let leaders: Vec<usize> = (0..points.len()).filter(|&seat| most - points[seat] < 0.01).collect();
    let names = listed(leaders.iter().map(|&seat| game.seat_name(seat)), "and");
    let verb = match (series.round == series.rounds, leaders.len()) {
        (true, 1) => "wins the match",
        (true, _) => "share the match",
        (false, 1) => "leads",
        (false, _) => "lead",
    };
    Some(format!("After round {} of {}, {names} {verb} with {}.", series.round, series.rounds, points_in_words(most)))
}
