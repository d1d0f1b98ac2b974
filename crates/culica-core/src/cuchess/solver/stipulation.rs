//! What a problem asks: a kind of mate, and its length.

use std::fmt;
use std::str::FromStr;

/// Who is mated, and whether the other side resists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub enum MateKind {
    /// The side to move mates, against any defence.
    #[default]
    Direct,
    /// The side to move is mated, and both sides work for that.
    Helpmate,
    /// The side to move forces the other side to mate it.
    Selfmate,
}

impl MateKind {
    pub const ALL: [MateKind; 3] = [MateKind::Direct, MateKind::Helpmate, MateKind::Selfmate];

    /// As files and the command line spell it.
    pub fn word(self) -> &'static str {
        match self {
            MateKind::Direct => "mate",
            MateKind::Helpmate => "helpmate",
            MateKind::Selfmate => "selfmate",
        }
    }

    /// As composers write it, before the number of moves.
    fn sign(self) -> &'static str {
        match self {
            MateKind::Direct => "#",
            MateKind::Helpmate => "h#",
            MateKind::Selfmate => "s#",
        }
    }
}

/// A kind of mate in so many moves. It displays as `helpmate in 2`, and is parsed from that or from `h#2`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[doc(hidden)]
pub struct Stipulation {
    pub kind: MateKind,
    /// The moves of the side that starts.
    pub moves: u32,
}

impl fmt::Display for Stipulation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", self.kind.word(), self.moves)
    }
}

/// The text is no stipulation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a stipulation is \"mate in N\", \"helpmate in N\" or \"selfmate in N\"")]
#[doc(hidden)]
pub struct ParseStipulationError;

impl FromStr for Stipulation {
    type Err = ParseStipulationError;

    fn from_str(text: &str) -> Result<Stipulation, ParseStipulationError> {
        let text = text.to_lowercase().replace(char::is_whitespace, "");
        let read = |kind: MateKind| {
            let number = text.strip_prefix(kind.sign()).or_else(|| text.strip_prefix(kind.word())?.strip_prefix("in"));
            Some(Stipulation { kind, moves: number?.parse().ok()? })
        };
        MateKind::ALL.into_iter().find_map(read).ok_or(ParseStipulationError)
    }
}
