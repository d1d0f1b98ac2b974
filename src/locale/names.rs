//! The names that Culica gives to seats and players, which are stored in English.

use std::borrow::Cow;

use super::tr;

/// A name that Culica stores in English, in the current language. Any other name is unchanged.
pub fn shown_name(stored: &str) -> Cow<'_, str> {
    let stem = stored.trim_end_matches(|c: char| c.is_ascii_digit());
    // As text, so that it keeps its digits as they were written.
    let number = &stored[stem.len()..];
    match (stem, number) {
        ("White", "") => tr!("name-white").into(),
        ("Black", "") => tr!("name-black").into(),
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
