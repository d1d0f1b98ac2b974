//! The sentence in the status line.

use std::fmt::Display;

use culica_core::geometry::Evidence;
use culica_core::{cubar, cuchess};

use super::words::sentence;
use crate::content::Rule;
use crate::locale::{Describe, tr};
use crate::record::printable;

/// A sentence for the status line, with what to light on the board.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct StatusMessage {
    pub text: String,
    pub evidence: Box<Evidence>,
    pub tone: Tone,
    /// The page of the rules that an illegal move breaks.
    pub rule: Option<Rule>,
    /// Whether it may tell what the mover's rack holds.
    pub reveals_rack: bool,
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
    pub fn mistyped(text: &str, why: &impl Describe) -> StatusMessage {
        StatusMessage::error(tr!("board-mistyped", text = printable(text), reason = why.describe()))
    }

    pub fn with_rule(self, rule: impl Into<Rule>) -> StatusMessage {
        StatusMessage { rule: Some(rule.into()), ..self }
    }

    pub fn with_evidence(self, evidence: Evidence) -> StatusMessage {
        StatusMessage { evidence: Box::new(evidence), ..self }
    }
}

impl From<&cuchess::IllegalMove> for StatusMessage {
    fn from(why: &cuchess::IllegalMove) -> StatusMessage {
        StatusMessage::error(why.describe()).with_evidence(why.evidence()).with_rule(why)
    }
}

impl From<&cubar::IllegalMove> for StatusMessage {
    fn from(why: &cubar::IllegalMove) -> StatusMessage {
        // Even a reason about the cube can tell of the rack, by being given in place of "you lack that colour".
        let reveals_rack = !matches!(why, cubar::IllegalMove::SlotTaken(_));
        let message = StatusMessage::error(why.describe()).with_evidence(why.evidence()).with_rule(why);
        StatusMessage { reveals_rack, ..message }
    }
}
