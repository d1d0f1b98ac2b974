//! Finds position text in what was typed or pasted, and tells whose it is.

use std::ops::Range;

use culica_core::geometry::Square;
use culica_core::{cubar, cuchess};

use super::Error;
use super::error::invalid;
use super::text::{is_blank, is_dash, is_quote};

/// Far more than any position needs, however it is spaced.
const LONGEST: usize = 1000;
const CUBAR_GROUPS: usize = 9;
/// UCI's words for the usual start.
const UCI_START: &str = "position startpos";

/// The one house rule that changes what a problem allows, as a book or a problem's line names it.
pub(crate) const LIMIT_RULE: &str = "limit_counts_any_colour";

/// A position of either game, which may be unplayable.
#[derive(Clone, Debug)]
pub enum AnySetup {
    CuChess(Box<cuchess::Setup>),
    CuBar(cubar::Setup),
}

/// What ends a cell of a table, or a quotation.
fn ends_cell(c: char) -> bool {
    is_quote(c) || matches!(c, ',' | ';' | '|' | '`' | '*')
}

/// The house rules of a problem's line, from what follows its position.
pub(super) fn house_rules(rest: &str) -> cubar::HouseRules {
    let is_named = rest.split(ends_cell).any(|cell| cell.trim().eq_ignore_ascii_case(LIMIT_RULE));
    cubar::HouseRules { limit_counts_any_colour: is_named, ..cubar::HouseRules::default() }
}

fn ends_word(c: char) -> bool {
    is_blank(c) || ends_cell(c) || matches!(c, ':' | '=' | '.' | '(' | ')' | '{' | '}')
}

fn is_number(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_cubar(board: &str, fields: &str) -> bool {
    let has_racks = fields.split_once(',').is_some_and(|(rack, _)| !rack.trim_matches(is_blank).contains(is_blank));
    !board.contains(['k', 'K']) && (has_racks || board.split('/').count() == CUBAR_GROUPS)
}

/// The first position that begins within a part of the text. It may be wrapped, and so end beyond that part.
pub(super) fn find(text: &str, within: Range<usize>) -> Option<Range<usize>> {
    let (mut at, part) = (within.start, &text[within]);
    if let Some(start) = part.find(UCI_START) {
        return Some(at + start..at + start + UCI_START.len());
    }
    if !part.contains('/') {
        return None;
    }
    for word in part.split_inclusive(ends_word) {
        if word.contains('/')
            && let Some(length) = length(&text[at..text.floor_char_boundary(at + LONGEST)])
        {
            return Some(at..at + length);
        }
        at += word.len();
    }
    None
}

/// The length of the position that opens some text. A web address or a date is none.
fn length(text: &str) -> Option<usize> {
    let mut end = 0;
    loop {
        end += text[end..].find(ends_word).unwrap_or(text.len() - end);
        let next = text[end..].trim_start_matches(is_blank);
        let is_wrapped = text[..end].ends_with('/') || next.starts_with('/');
        if !is_wrapped || next.starts_with(ends_word) || next.is_empty() {
            break;
        }
        end = text.len() - next.len();
    }
    let (board, fields) = text.split_at(end);
    let has_fields = is_cubar(board, fields) || matches!(fields.split_whitespace().next(), Some("w" | "b"));
    let has_squares =
        board.contains(|c: char| c.is_ascii_digit()) || board.chars().all(|c| "rygb/".contains(c) || is_blank(c));
    if board.split('/').count() < if has_fields { 4 } else { 8 } || board.contains("//") || !has_squares {
        return None;
    }
    Some(end + if is_cubar(board, fields) { cubar_fields(fields) } else { cuchess_fields(fields) }.len())
}

/// The racks and the seat's number.
fn cubar_fields(text: &str) -> &str {
    let seat = text.find(|c: char| c.is_ascii_digit()).unwrap_or(text.len());
    let rest = text[seat..].trim_start_matches(|c: char| c.is_ascii_digit());
    &text[..text.len() - rest.len()]
}

/// The side, the en passant square and the counts, as many as there are before moves, opcodes or the next cell.
fn cuchess_fields(text: &str) -> &str {
    let is_wrapped = |line: &str| {
        let mut words = line.lines().next().unwrap_or_default().split_whitespace();
        words.all(|word| is_number(word) || matches!(word, "w" | "b") || word.chars().all(is_dash))
    };
    let is_end = |&(at, c): &(usize, char)| match c {
        '\t' => !text.starts_with('\t'),
        '\n' => !is_wrapped(&text[at + 1..]),
        _ => ends_cell(c),
    };
    let (cell, after) = text.split_at(text.char_indices().find(is_end).map_or(text.len(), |(at, _)| at));
    let (mut rest, mut words, mut numbers) = (cell, 0, 0);
    loop {
        let next = rest.trim_start_matches(is_blank);
        let (word, later) = next.split_at(next.find(is_blank).unwrap_or(next.len()));
        let is_last = later.trim_matches(is_blank).is_empty();
        let is_count = is_number(if is_last { word.trim_end_matches(['.', ')']) } else { word });
        // A square may also be the first of the moves, or an opcode of EPD such as `c1 "Text"` or `D1 20`.
        let is_square = word.starts_with(char::is_lowercase)
            && word.parse::<Square>().is_ok()
            && match later.split_whitespace().next() {
                Some(next) => is_number(next) || after.starts_with([';', '"']),
                None => later.is_empty() || !after.starts_with('"'),
            };
        let fits =
            words == 0 || (is_count && numbers < 2) || (numbers == 0 && (word.chars().all(is_dash) || is_square));
        if word.is_empty() || !fits {
            break;
        }
        numbers += usize::from(is_count);
        words += 1;
        rest = later;
    }
    // If counts stand beyond a word that fits no field, that word is a mistake for the parser to name.
    let has_mistake = numbers < 2 && !after.starts_with(';') && rest.split_whitespace().last().is_some_and(is_number);
    if has_mistake { cell } else { &cell[..cell.len() - rest.len()] }
}

pub fn holds_position(text: &str) -> bool {
    find(text, 0..text.len()).is_some()
}

/// Reads position text of either game, as it was typed or pasted. Nothing may follow it.
pub fn read_setup(text: &str) -> Result<AnySetup, Error> {
    let text = normalised(&text[find(text, 0..text.len()).map_or(0, |found| found.start)..])?;
    let (board, fields) = text.split_once(' ').unwrap_or((&text, ""));
    if text == UCI_START {
        Ok(AnySetup::CuChess(Box::new(cuchess::Position::start().to_setup())))
    } else if is_cubar(board, fields) {
        text.parse().map(AnySetup::CuBar).map_err(Error::from_reason)
    } else {
        text.parse().map(Box::new).map(AnySetup::CuChess).map_err(Error::from_reason)
    }
}

/// Reads a position with the rest of its line, where EPD keeps the two counts as opcodes.
pub(super) fn read_with_opcodes(position: &str, rest: &str) -> Result<AnySetup, Error> {
    let opcode = |name| rest.split(';').find_map(|opcode| opcode.trim().strip_prefix(name)).map(str::trim);
    match (opcode("hmvc "), opcode("fmvn ")) {
        (None, None) => read_setup(position),
        _ if position.split_whitespace().last().is_some_and(is_number) => read_setup(position),
        (fifty, number) => read_setup(&format!("{position} {} {}", fifty.unwrap_or("0"), number.unwrap_or("1"))),
    }
}

/// The text with single spaces, whole again where it was wrapped at a slash, and without a sentence's last marks.
fn normalised(text: &str) -> Result<String, Error> {
    let mut tidy = String::new();
    for word in text.split(is_blank).filter(|word| !word.is_empty()) {
        if tidy.len() + word.len() > LONGEST {
            return Err(invalid!("file-position-too-long"));
        }
        if !tidy.is_empty() && !tidy.ends_with('/') && !word.starts_with('/') {
            tidy.push(' ');
        }
        tidy.push_str(word);
    }
    Ok(tidy.trim_end_matches(['.', ',', ';', ')']).trim_matches(['«', '»', '*', ' ']).to_owned())
}
