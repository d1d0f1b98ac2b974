//! Finds the lines that show where a game is: a tag, a position or a numbered move.

use std::ops::Range;

use super::lexer::{Lexer, Token};
use super::tag;
use super::words::is_separator;
use crate::record::position_text;

/// How long a title may be, where no move number shows its end.
pub(super) const TITLE_LINES: usize = 8;

/// A line of a text.
pub(super) struct TextLine<'a> {
    pub start: usize,
    pub text: &'a str,
    /// The first position that begins on it, outside a comment.
    pub position: Option<Range<usize>>,
}

/// The lines of a part of a text.
pub(super) fn lines(text: &str, part: Range<usize>) -> impl Iterator<Item = TextLine<'_>> {
    /// A brace before a quote opens a line of JSON, as `puzzles --json` prints it.
    fn is_in_comment(was: bool, text: &str) -> bool {
        text.rfind(['{', '}']).map_or(was, |at| text[at..].starts_with('{') && !text[at + 1..].starts_with('"'))
    }
    let (mut next, mut in_comment) = (part.start, false);
    text[part].split_inclusive('\n').map(move |line| {
        let start = next;
        next += line.len();
        let position = position_text::find(text, start..next).filter(|position| {
            let before = &text[start..position.start];
            !is_in_comment(in_comment, before)
                && !before.starts_with("; ")
                && !before.contains(" ; ")
                && !tag::opens_line(line)
        });
        in_comment = is_in_comment(in_comment, line);
        TextLine { start, text: line, position }
    })
}

/// Whether a position stands on a line or just below it, with no move or result above it.
pub(super) fn position_is_next(text: &str, line: usize) -> bool {
    let found = lines(text, line..text.len()).take(TITLE_LINES).find(|line| line.position.is_some());
    found.is_some_and(|found| {
        !Lexer::without_notes(&text[line..found.start])
            .any(|(_, token)| token.is_move() || matches!(token, Token::Result(_) | Token::Close))
    })
}

/// The first line, from some place on, that shows a game to be there.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Landmark {
    Tag(usize),
    Position(usize),
    MoveOne(usize),
    /// A numbered move other than the first, so that all above it are moves too.
    LaterMove(usize),
    End,
}

impl Landmark {
    pub fn find(text: &str, from: usize) -> Landmark {
        let mut doubtful = None;
        for TextLine { start: at, text: line, position } in lines(text, from..text.len()) {
            if position.is_some() {
                return doubtful.unwrap_or(Landmark::Position(at));
            }
            let opening = line.trim_start_matches(is_separator);
            let numbered = opening.starts_with(|c: char| c.is_ascii_digit()).then(|| numbered_move(text, at));
            match numbered.flatten() {
                Some(Numbered::One) => return Landmark::MoveOne(at),
                // A title may open as a move does: `1. b3 opening, second try`.
                Some(Numbered::OneAmongWords) => doubtful = doubtful.or(Some(Landmark::MoveOne(at))),
                Some(Numbered::Later) => return doubtful.unwrap_or(Landmark::LaterMove(at)),
                None if opening.starts_with('[') && tag::opens(&text[at + line.len() - opening.len()..]) => {
                    return doubtful.unwrap_or(Landmark::Tag(at));
                }
                None => {}
            }
        }
        doubtful.unwrap_or(Landmark::End)
    }

    /// Where its line begins.
    pub fn offset(self) -> Option<usize> {
        match self {
            Landmark::Tag(at) | Landmark::Position(at) | Landmark::MoveOne(at) | Landmark::LaterMove(at) => Some(at),
            Landmark::End => None,
        }
    }
}

enum Numbered {
    One,
    OneAmongWords,
    Later,
}

/// Whether a line opens with a move number and a move, going by its first few tokens.
fn numbered_move(text: &str, line: usize) -> Option<Numbered> {
    const GLANCE: usize = 400;
    let text = &text[line..text.floor_char_boundary(line + GLANCE)];
    let mut tokens = Lexer::new(text, 0).filter(|(_, token)| !token.is_comment());
    let (_, Token::Number { digits: number, .. }) = tokens.next()? else { return None };
    let (first, token @ Token::Word(word)) = tokens.next()? else { return None };
    // With nothing after its number, `1K1` is no move.
    if text[..first].ends_with(number) {
        return None;
    }
    let number_is_dotted = text[..first].contains('.');
    if !token.is_move() {
        // A mistyped first move, as in `1. m1-m3`, should take the blame rather than the title above it.
        let is_mistyped = number == "1" && number_is_dotted && word.contains(|c: char| c.is_ascii_digit());
        return is_mistyped.then_some(Numbered::OneAmongWords);
    }
    let end = text[first..].find('\n').map_or(text.len(), |end| first + end);

    match number.trim_start_matches('0') {
        "1" if tokens.take_while(|&(at, _)| at < end).take(2).any(|(_, token)| token.is_prose()) => {
            Some(Numbered::OneAmongWords)
        }
        "1" => Some(Numbered::One),
        // A year or a day, as in `2025 b3 cup`, is no move number.
        _ => number_is_dotted.then_some(Numbered::Later),
    }
}
