//! A typed list of CuBar turns.

use culica_core::cubar::{State, Turn};

use super::text::is_blank;

/// Splits a list of CuBar turns at its blanks, but not at those beside a comma, a plus or a colon.
pub(super) fn split(list: &str) -> Vec<&str> {
    const JOINTS: [char; 3] = [',', '+', ':'];
    let (mut turns, mut start, mut end) = (Vec::new(), 0, 0);
    for piece in list.split_inclusive(is_blank) {
        let (word, so_far) = (piece.trim_matches(is_blank), &list[start..end]);
        let opens_turn =
            word.contains(':') || ["draw", "pass"].iter().any(|turn| word.to_lowercase().starts_with(turn));
        let last = so_far.trim_end_matches(is_blank).chars().last().filter(|last| JOINTS.contains(last));
        if !word.is_empty() && !word.starts_with(JOINTS) && last.is_none_or(|last| last == ',' && opens_turn) {
            turns.push(so_far);
            start = end;
        }
        end += piece.len();
    }
    turns.push(&list[start..]);
    let is_number = |turn: &str| turn.chars().all(|c| c.is_ascii_digit() || matches!(c, '.' | '…'));
    let trimmed = turns.into_iter().map(|turn| turn.trim_matches(|c| is_blank(c) || c == ','));
    let unnumbered = |turn: &str| turn.len() - turn.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.').len();
    trimmed.filter(|turn| !is_number(turn)).map(|turn| &turn[unnumbered(turn)..]).collect()
}

/// The state with its bag in the order that the turns draw from it, as far as they are legal.
pub(super) fn with_bag_for(start: &State, turns: &[&str]) -> State {
    let legal = turns.iter().scan(start.clone(), |state, text| {
        let turn: Turn;
        (*state, turn) = state.play(&text.parse().ok()?).ok()?;
        Some(turn)
    });
    start.with_order_implied_by(legal).unwrap_or_else(|_| start.clone())
}
