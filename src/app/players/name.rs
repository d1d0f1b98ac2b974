//! What a player may be called, and when two names are the same.

use std::borrow::Cow;

use culica_core::cuchess::Side;

use crate::locale::{Word, tr};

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

/// A name that Culica stores in English, in the current language. Any other name is unchanged.
pub fn shown_name(stored: &str) -> Cow<'_, str> {
    let stem = stored.trim_end_matches(|c: char| c.is_ascii_digit());
    // As text, so that it keeps its digits as they were written.
    let number = &stored[stem.len()..];
    match (stem, number) {
        ("White", "") => Side::White.label().into(),
        ("Black", "") => Side::Black.label().into(),
        ("Guest", "") => tr!("name-guest").into(),
        ("Computer", "") => tr!("name-computer").into(),
        ("Computer, full strength", "") => tr!("name-computer-at-full-strength").into(),
        (_, "") => stored.into(),
        ("Player ", _) => tr!("name-player", number = number).into(),
        ("Seat ", _) => tr!("name-seat", number = number).into(),
        ("Computer ", _) => tr!("name-numbered-computer", number = number).into(),
        ("Computer, level ", _) => tr!("name-computer-at-level", level = number).into(),
        ("Computer, rating ", _) => tr!("name-computer-at-rating", rating = number).into(),
        _ => stored.into(),
    }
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

#[cfg(test)]
mod tests {
    use super::shown_name;
    use crate::locale::Language;

    #[test]
    fn only_the_names_that_culica_gives_are_translated() {
        for name in ["White", "Guest", "Computer", "Computer 2", "Computer, level 3", "Player 1", "Seat 4"] {
            assert_eq!(shown_name(name), name);
            assert_ne!(Language::pseudo().scope(|| shown_name(name)), name);
        }
        for name in ["Ann", "Dot 2", "Player ", "White2", "Guest (2)", "7", ""] {
            assert_eq!(Language::pseudo().scope(|| shown_name(name)), name);
        }
    }
}
