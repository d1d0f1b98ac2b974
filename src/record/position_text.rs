//! Finds position text in what was typed or pasted, and tells whose it is.

use culica_core::{cubar, cuchess};

use super::Error;
use super::text::is_blank;

/// Far more than any position needs, however it is spaced.
const LONGEST: usize = 1 << 16;
const CUBAR_GROUPS: usize = 9;

/// A position of either game, which may be unplayable.
#[derive(Clone, Debug)]
pub enum AnySetup {
    CuChess(Box<cuchess::Setup>),
    CuBar(cubar::Setup),
}

/// How many groups a word has, if it could be a board: not a web address, a date or a draw.
fn groups(word: &str) -> usize {
    let groups = word.split('/').count();
    if groups > 3 && !word.contains("//") && word.contains(|c: char| c.is_ascii_digit()) { groups } else { 0 }
}

/// Whether a word has as many groups as the board of either game or of ordinary chess.
fn is_board(word: &str) -> bool {
    groups(word) >= 8
}

/// Whether what [`find`] gave opens with a whole board, and not just with a word that has a few slashes.
pub(super) fn is_whole(found: &str) -> bool {
    found.split(is_blank).next().is_some_and(is_board)
}

/// The text from the board of a position on. A label or a title may stand before it.
pub(super) fn find(text: &str) -> Option<&str> {
    let mut at = 0;
    for word in text.trim_start_matches(is_blank).split_inclusive(|c| is_blank(c) || matches!(c, ':' | '=' | '"')) {
        if is_board(word) || (at == 0 && groups(word) > 0 && !word.contains('.')) {
            return Some(&text.trim_start_matches(is_blank)[at..]);
        }
        at += word.len();
    }
    None
}

pub fn holds_position(text: &str) -> bool {
    find(text).is_some()
}

/// Reads position text of either game, as it was typed or pasted.
pub fn read_setup(text: &str) -> Result<AnySetup, Error> {
    read(find(text).unwrap_or(text))
}

pub(super) fn read(text: &str) -> Result<AnySetup, Error> {
    let text = normalised(text)?;
    if text.split(' ').filter(|word| is_board(word)).count() > 1 {
        return Err(Error::invalid("there is more than one position here, and only one can be opened"));
    }
    let (board, rest) = text.split_once(' ').unwrap_or((&text, ""));
    let has_racks = rest.split_once(',').is_some_and(|(rack, _)| !rack.trim().contains(' '));
    if !board.contains(['k', 'K']) && (has_racks || groups(board) == CUBAR_GROUPS) {
        cubar_setup(&text).map(AnySetup::CuBar)
    } else {
        text.parse().map(Box::new).map(AnySetup::CuChess).map_err(Error::invalid)
    }
}

pub(super) fn cubar_setup(text: &str) -> Result<cubar::Setup, Error> {
    normalised(text)?.parse().map_err(Error::invalid)
}

/// The text with single spaces, whole again where it was wrapped at a slash, and without a sentence's last marks.
pub(super) fn normalised(text: &str) -> Result<String, Error> {
    let mut tidy = String::new();
    for word in text.split(is_blank).filter(|word| !word.is_empty()) {
        if tidy.len() + word.len() > LONGEST {
            return Err(Error::invalid("this is far too long for a position"));
        }
        if !tidy.is_empty() && !tidy.ends_with('/') && !word.starts_with('/') {
            tidy.push(' ');
        }
        tidy.push_str(word);
    }
    Ok(tidy.trim_end_matches(['.', ',', ';']).trim_matches(['«', '»', '*', ' ']).to_owned())
}
