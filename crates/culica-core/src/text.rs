//! Pieces of the messages of both games.

/// Joins items as a sentence does: `a1, b1 and c1`.
pub(crate) fn join_with(items: impl IntoIterator<Item: ToString>, conjunction: &str) -> String {
    let words: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match words.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} {conjunction} {last}", rest.join(", ")),
        _ => words.concat(),
    }
}

/// [`join_with`] "and".
pub(crate) fn join(items: impl IntoIterator<Item: ToString>) -> String {
    join_with(items, "and")
}
