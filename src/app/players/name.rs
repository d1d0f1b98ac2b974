//! What a player may be called, and when two names are the same.

use crate::locale::{shown_name, tr};

/// In characters.
pub const LONGEST_NAME: usize = 40;

/// Why a name cannot be a player's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("{}", tr!("name-empty"))]
    Empty,
    #[error("{}", tr!("name-duplicate", name = shown_name(.0)))]
    Duplicate(String),
    #[error("{}", tr!("name-too-long", count = *.0, most = LONGEST_NAME))]
    TooLong(usize),
}

/// The name with single blanks between its words, and nothing that cannot be seen.
pub(super) fn tidy(name: &str) -> String {
    let is_seen = |c: &char| !c.is_control() && !matches!(c, '\u{200b}' | '\u{2060}' | '\u{feff}');
    let words = name.split_whitespace().map(|word| word.chars().filter(is_seen).collect::<String>());
    words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ")
}

/// Equal for names that differ only in spacing or capitals.
pub(super) fn folded(name: &str) -> String {
    tidy(name).to_lowercase()
}

/// Whether this is what the program calls a seat that nobody has named.
pub(super) fn is_placeholder(name: &str) -> bool {
    let name = folded(name);
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end();
    matches!(stem, "player" | "seat" | "computer" | "level") || matches!(&*name, "" | "?" | "white" | "black")
}
