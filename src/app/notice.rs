//! What the game has to say or show after something was done.

use std::fmt::Display;

use culica_core::geometry::{Evidence, Square};

use crate::content::Rule;
use crate::record::printable;
use crate::scene::Peg;

/// A sentence for the status line, with what to light on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatusMessage {
    pub text: String,
    pub evidence: Box<Evidence>,
    pub tone: Tone,
    /// The page of the rules that a refusal rests on.
    pub rule: Option<Rule>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tone {
    #[default]
    Plain,
    Good,
    Error,
}

impl StatusMessage {
    pub fn plain(text: impl Display) -> StatusMessage {
        StatusMessage { text: sentence(text), ..StatusMessage::default() }
    }

    pub fn good(text: impl Display) -> StatusMessage {
        StatusMessage { tone: Tone::Good, ..StatusMessage::plain(text) }
    }

    pub fn error(text: impl Display) -> StatusMessage {
        StatusMessage { tone: Tone::Error, ..StatusMessage::plain(text) }
    }

    /// Quotes a typed move, and says why it is none.
    pub fn mistyped(text: &str, why: &dyn Display) -> StatusMessage {
        StatusMessage::error(format!("“{}”: {why}", printable(text)))
    }

    pub fn under(self, rule: impl Into<Rule>) -> StatusMessage {
        StatusMessage { rule: Some(rule.into()), ..self }
    }

    pub fn with(self, evidence: Evidence) -> StatusMessage {
        StatusMessage { evidence: Box::new(evidence), ..self }
    }
}

/// With a capital and a full stop. A square or a file's name at the start stays as it is.
pub fn sentence(text: impl Display) -> String {
    let mut text = text.to_string();
    let first_word = text.split([' ', ',']).next().unwrap_or_default();
    if first_word.chars().all(|letter| letter.is_ascii_alphabetic())
        && let Some(first) = text.get_mut(..1)
    {
        first.make_ascii_uppercase();
    }
    if !text.is_empty() && !text.ends_with(['.', '!', '?', '…']) {
        text.push('.');
    }
    text
}

/// As in `a1, b1 or c1`.
pub fn listed(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// As in `1 peg` and `2 pegs`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What came of a gesture on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum Attempt<Move> {
    Nothing,
    Play(Move),
    Refused(StatusMessage),
}

/// Something for the window to act out, once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The position changed, so any slide or drag is out of date.
    Settle,
    Slide {
        from: Square,
        to: Square,
        taken: Option<Peg>,
    },
    /// Turn the solid to these squares.
    Show(Vec<Square>),
    Sound(Sound),
    /// For a screen reader.
    Announce(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Capture,
    Check,
    End,
}
