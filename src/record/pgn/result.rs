//! Results, in figures and in words, and the reason that is given for one.

use super::words::{after_word, is_move_shaped};
use crate::record::text::{is_dash, skip_spaces};
use crate::record::{Declared, Header, Points};

/// How many comments and lines at each end of a game's tail are read for its reason.
const TAIL_PARTS: usize = 100;
pub(super) const TERMINATION: &str = "Termination";

const HALVES: [&str; 5] = ["1/2", "½", "0.5", "0,5", "1⁄2"];
const WINS: [&str; 2] = ["wins", "won"];
const LOSES: [&str; 6] = ["resigns", "resigned", "loses", "lost", "forfeits", "flagged"];

#[rustfmt::skip]
const ON_TIME: [&str; 18] = [
    "won on time", "wins on time", "win on time", "lost on time", "loses on time", "loss on time", "forfeits on time",
    "forfeit on time", "out of time", "time forfeit", "timeout", "time out", "flag fell", "flagged",
    "zeitüberschreitung", "auf zeit", "au temps", "por tiempo",
];
/// How the words for a ruling begin.
const RULINGS: [&str; 7] = ["abandon", "adjudicat", "infraction", "illegal", "forfeit", "default", "ff"];

/// What ends a game's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Marker {
    Points(Points),
    Unfinished,
    /// A bare `resigns`, which stands in the place of the loser's move.
    MoverResigns,
    /// As in `Ann won on time`, which does not say whose side that is.
    FlagFell,
}

impl Marker {
    /// The marker that the text opens with, and the rest.
    pub fn read(text: &str) -> Option<(Marker, &str)> {
        match text.chars().next()? {
            '*' => Some((Marker::Unfinished, &text[1..])),
            '0' | '1' | '½' => figures(text).map(|(points, rest)| (Marker::Points(points), rest)),
            first if first.is_alphabetic() => phrase(text),
            _ => None,
        }
    }

    /// The points, given those of the `Result` tag and the seat that is to move.
    pub fn points(self, tagged: Option<Points>, mover: usize) -> Option<Points> {
        let mover_loses = Points::from_winner(Some(1 - mover));
        match self {
            // After the moves, `1-0` may stand for the `+/-` of a forfeit, which PGN does not allow there.
            Marker::Points(points)
                if points.winner().is_some() && tagged.and_then(Points::winner) == points.winner() =>
            {
                tagged
            }
            Marker::Points(points) => Some(points),
            Marker::Unfinished => tagged,
            Marker::MoverResigns => Some(mover_loses),
            Marker::FlagFell => tagged.or(Some(mover_loses)),
        }
    }
}

/// The points that a `Result` tag gives, and any words after them.
pub(super) fn read_tag(value: &str) -> Option<(Points, &str)> {
    let plain: String =
        value.chars().filter(|c| !c.is_whitespace()).map(|c| if is_dash(c) { '-' } else { c }).collect();
    match (Points::from_text(&plain), Marker::read(value)) {
        (Some(points), _) => Some((points, "")),
        (None, Some((Marker::Points(points), rest))) => Some((points, rest)),
        (None, _) => None,
    }
}

fn figures(text: &str) -> Option<(Points, &str)> {
    fn side(text: &str) -> Option<(&'static str, &str)> {
        let half = HALVES.iter().find_map(|half| after_word(text, half)).map(|rest| ("1/2", rest));
        half.or_else(|| ["1", "0"].into_iter().find_map(|whole| Some((whole, after_word(text, whole)?))))
    }
    let (white, rest) = side(text)?;
    match skip_spaces(rest).strip_prefix(|c| is_dash(c) || c == ':').map(skip_spaces).and_then(side) {
        Some((black, rest)) => Some((Points::from_text(&format!("{white}-{black}"))?, rest)),
        None => (white == "1/2").then_some((Points::from_winner(None), rest)),
    }
}

fn phrase(text: &str) -> Option<(Marker, &str)> {
    fn after_any<'a>(text: &'a str, words: &[&str]) -> Option<&'a str> {
        words.iter().find_map(|word| after_word(text, word))
    }
    let win = |seat| Marker::Points(Points::from_winner(seat));
    for (seat, side) in ["white", "black"].into_iter().enumerate() {
        let Some(verb) = after_word(text, side).map(skip_spaces) else { continue };
        if let Some(rest) = after_any(verb, &WINS) {
            return Some((win(Some(seat)), rest));
        } else if let Some(rest) = after_any(verb, &LOSES) {
            return Some((win(Some(1 - seat)), rest));
        }
    }
    (after_any(text, &["resigns", "resigned"]).map(|rest| (Marker::MoverResigns, rest)))
        .or_else(|| after_any(text, &["draw agreed", "draw"]).map(|rest| (win(None), rest)))
        .or_else(|| after_flag_fall(text).map(|rest| (Marker::FlagFell, rest)))
}

/// What follows a few words, such as a name, that end in `on time` or its like.
fn after_flag_fall(text: &str) -> Option<&str> {
    let line = text[..text.floor_char_boundary(80)].split(['\n', '{', '(', ')', '[']).next()?;
    let end = line.to_ascii_lowercase().find("time")? + "time".len();
    let end = end + line[end..].find(|c: char| !c.is_alphabetic()).unwrap_or(line.len() - end);
    (Reason::from_words(&line[..end]) == Some(Reason::Time) && !line[..end].split(' ').any(is_move_shaped))
        .then(|| &text[end..])
}

/// Why a game ended, where the board does not show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Reason {
    /// A resignation or an agreed draw.
    Normal,
    Time,
    Ruling,
}

impl Reason {
    pub fn from_words(text: &str) -> Option<Reason> {
        let text = text[..text.floor_char_boundary(1000)].to_lowercase();
        let words: Vec<&str> = text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
        let has = |start: &str| words.iter().any(|word| word.starts_with(start));
        let padded = format!(" {} ", words.join(" "));
        if words == ["normal"] || has("resign") || has("agree") || has("checkmate") {
            Some(Reason::Normal)
        } else if words == ["time"]
            || words == ["on", "time"]
            || ON_TIME.iter().any(|phrase| padded.contains(&format!(" {phrase} ")))
        {
            Some(Reason::Time)
        } else {
            RULINGS.into_iter().any(has).then_some(Reason::Ruling)
        }
    }

    /// What the `Termination` tag says, or else the text after the last move. That is believed only about time.
    pub fn of(header: &Header, tail: &str) -> Reason {
        let tag = header.tags.iter().find(|(name, _)| name.eq_ignore_ascii_case(TERMINATION));
        // The reason stands next to the last move or at the very end, so the middle of a long tail is not searched.
        let parts = tail.split(['{', '}', '\n']);
        let says_time = parts
            .clone()
            .take(TAIL_PARTS)
            .chain(parts.rev().take(TAIL_PARTS))
            .any(|part| Reason::from_words(part) == Some(Reason::Time));
        tag.and_then(|(_, value)| Reason::from_words(value)).unwrap_or(if says_time {
            Reason::Time
        } else {
            Reason::Normal
        })
    }

    /// The reason that must be given for a result, if its points do not tell it.
    pub fn needed_for(declared: Declared) -> Option<Reason> {
        match declared {
            Declared::Resigned { .. } | Declared::Agreed => Some(Reason::Normal),
            Declared::Timeout { .. } => Some(Reason::Time),
            Declared::Adjudicated(points) => points.is_regular().then_some(Reason::Ruling),
        }
    }

    /// The PGN standard's value of the `Termination` tag.
    pub fn tag_value(self) -> &'static str {
        ["normal", "time forfeit", "adjudication"][self as usize]
    }

    pub fn declare(self, points: Points) -> Declared {
        match (self, points.winner()) {
            _ if self == Reason::Ruling || !points.is_regular() => Declared::Adjudicated(points),
            (Reason::Time, winner) => Declared::Timeout { winner },
            (_, Some(winner)) => Declared::Resigned { winner },
            (_, None) => Declared::Agreed,
        }
    }
}
