//! Small pieces of English grammar.

use std::fmt::Display;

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
