//! Making a sentence of a reason or an error.

use std::fmt::Display;

use crate::locale::{capitalised, tr};

const SENTENCE_ENDS: [char; 7] = ['.', '!', '?', '…', '。', '！', '？'];

/// With a capital and the language's full stop. A square or a file's name at the start stays as it is.
pub fn sentence(text: impl Display) -> String {
    let mut text = text.to_string();
    let first_word = text.split(|letter: char| letter.is_whitespace() || letter == ',').next().unwrap_or_default();
    // French joins a short word to the next with an apostrophe.
    if first_word.chars().all(|letter| letter.is_alphabetic() || matches!(letter, '\'' | '’')) {
        text = capitalised(&text);
    }
    if !text.is_empty() && !text.ends_with(SENTENCE_ENDS) {
        text.push_str(tr!("board-full-stop"));
    }
    text
}
