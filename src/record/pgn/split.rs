//! Finds where each game of a text begins and ends, without playing a move.

use std::collections::HashSet;

use super::lexer::{Lexer, Token};
use super::tag;
use super::words::is_separator;
use crate::record::error::MAX_TAGS;
use crate::record::position_text;
use crate::record::text::is_blank;

/// Where a game begins. The offsets are small types, since a file may hold millions of games.
#[derive(Clone, Copy, Debug)]
pub(in crate::record) struct Span {
    title: u32,
    start: u32,
    /// The line of `start`, from 1.
    line: u32,
}

impl Span {
    /// The lines above move 1 of a numbered list.
    pub(super) fn title(self, text: &str) -> &str {
        text[self.title as usize..self.start as usize].trim()
    }

    pub(super) fn line_of(self, text: &str, offset: usize) -> usize {
        self.line as usize + count_lines(&text[self.start as usize..offset])
    }

    pub(super) fn tokens(self, text: &str) -> GameTokens<'_> {
        let lexer = Lexer::new(text, self.start as usize);
        GameTokens { text, lexer, tags: HashSet::new(), stage: Stage::Tags }
    }
}

fn count_lines(text: &str) -> usize {
    text.bytes().filter(|&byte| byte == b'\n').count()
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Tags,
    Moves,
    AfterResult,
    /// Nothing but comments is left of the text.
    Postscript,
}

/// The tokens of one game. It ends at its result, at a tag after its moves, or at a repeated tag name.
pub(super) struct GameTokens<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    tags: HashSet<&'a str>,
    stage: Stage,
}

impl<'a> GameTokens<'a> {
    /// Whether a comment after the result is still this game's: on its line, or on the next with a gap below.
    fn keeps_comment(&self, start: usize, end: usize) -> bool {
        let below = &self.text[end..];
        let gap = &below[..below.len() - below.trim_start_matches(is_blank).len()];
        match count_lines(&self.text[self.lexer.offset()..start]) {
            0 => true,
            1 => count_lines(gap) > 1,
            _ => false,
        }
    }

    /// What a result in words stands for, going by what follows it. Words are easily a remark, as in `draw offered`,
    /// so if play goes on they are no result, and a result in figures on their line outranks them.
    fn weigh_words(&self, start: usize, token: Token<'a>, ahead: &mut Lexer<'a>) -> Token<'a> {
        let (mut later, mut end) = (ahead.clone(), ahead.offset());
        let (mut same_line, mut opens_line) = (true, false);
        while let Some((at, next)) = later.next() {
            opens_line |= self.text[end..at].contains('\n');
            same_line &= !opens_line;
            end = later.offset();
            match next {
                Token::Score(_) if same_line && !self.is_in_words(at) => {
                    *ahead = later;
                    return next;
                }
                Token::Number("1") if self.text[end..].starts_with("..") => {}
                Token::Score(_) | Token::Tag(_) | Token::UnclosedTag(_) | Token::Number("1") => break,
                _ if next.is_move() && (same_line || opens_line) => {
                    return Token::Word(&self.text[start..ahead.offset()]);
                }
                Token::Word(_) => opens_line = false,
                _ => {}
            }
        }
        token
    }

    fn is_in_words(&self, result: usize) -> bool {
        self.text[result..].trim_start_matches('(').starts_with(char::is_alphabetic)
    }
}

impl<'a> Iterator for GameTokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<(usize, Token<'a>)> {
        let mut ahead = self.lexer.clone();
        let (at, mut token) = ahead.next()?;
        if matches!(token, Token::Score(_)) && ahead.depth() == 0 && self.is_in_words(at) {
            token = self.weigh_words(at, token, &mut ahead);
        }
        match (self.stage, token) {
            (Stage::AfterResult, _) if token.is_comment() && self.keeps_comment(at, ahead.offset()) => {}
            (Stage::AfterResult, Token::Comment(_))
                if ahead.clone().all(|(_, next)| matches!(next, Token::Comment(_))) =>
            {
                self.stage = Stage::Postscript;
            }
            (Stage::AfterResult, _) | (Stage::Moves, Token::Tag(_) | Token::UnclosedTag(_)) => return None,
            (_, Token::Tag(tag)) if self.tags.len() <= MAX_TAGS && !self.tags.insert(tag.name) => return None,
            (_, Token::Score(_)) if ahead.depth() == 0 => self.stage = Stage::AfterResult,
            _ if token.is_tag() || token.is_comment() => {}
            _ => self.stage = Stage::Moves,
        }
        self.lexer = ahead;
        Some((at, token))
    }
}

/// The first line, from some place on, that shows a game to be there.
#[derive(Clone, Copy, PartialEq)]
enum Landmark {
    Tag(usize),
    MoveOne(usize),
    /// A numbered move other than the first, so that all above it are moves too.
    LaterMove(usize),
    End,
}

impl Landmark {
    fn find(text: &str, from: usize) -> Landmark {
        let (mut at, mut doubtful) = (from, None);
        for line in text[from..].split_inclusive('\n') {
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
            at += line.len();
        }
        doubtful.unwrap_or(Landmark::End)
    }

    fn lies_ahead_of(self, offset: usize) -> bool {
        match self {
            Landmark::Tag(at) | Landmark::MoveOne(at) | Landmark::LaterMove(at) => at >= offset,
            Landmark::End => true,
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
    let (_, Token::Number(number)) = tokens.next()? else { return None };
    let (first, token @ Token::Word(word)) = tokens.next()? else { return None };
    let number_is_dotted = text[..first].contains('.');
    if !token.is_move() {
        // A mistyped first move, as in `1. m1-m3`, should take the blame rather than the title above it.
        let is_mistyped = number == "1" && number_is_dotted && word.contains(|c: char| c.is_ascii_digit());
        return is_mistyped.then_some(Numbered::OneAmongWords);
    }
    // With nothing after the number, this is the last group of a wrapped position: `1K1 w`.
    if text[..first].ends_with(number) {
        return None;
    }
    let end = text[first..].find('\n').map_or(text.len(), |end| first + end);
    let is_prose = |(_, token): (usize, Token)| matches!(token, Token::Word(_)) && !token.is_move();
    match number.trim_start_matches('0') {
        "1" if tokens.take_while(|&(at, _)| at < end).take(2).any(is_prose) => Some(Numbered::OneAmongWords),
        "1" => Some(Numbered::One),
        // A year or a day, as in `2025 b3 cup`, is no move number.
        _ => number_is_dotted.then_some(Numbered::Later),
    }
}

/// Yields each game's beginning. A game is scanned to its end only when the next is asked for.
pub(in crate::record) struct Splitter<'a> {
    text: &'a str,
    last: Option<Span>,
    /// Remembered, or many games with no landmark of their own would each search the rest of the text.
    landmark: Option<Landmark>,
}

impl<'a> Splitter<'a> {
    pub fn new(text: &'a str) -> Splitter<'a> {
        Splitter { text, last: None, landmark: None }
    }

    /// Whether the text opens as a game does, or has tags or numbered moves further down.
    pub fn holds_games(text: &str) -> bool {
        let first = Lexer::new(text, 0).find(|(_, token)| !token.is_comment());
        first.is_some_and(|(at, token)| token.is_tag() || token.is_move() || Landmark::find(text, at) != Landmark::End)
    }

    /// The title's offset and the game's, for the first game from `from` on. Prose between games is passed over.
    fn beginning(&mut self, from: usize) -> Option<(usize, usize)> {
        let mut tokens = Lexer::new(self.text, from).filter(|(_, token)| !token.is_comment());
        let is_first = self.last.is_none();
        let Some((at, first)) = tokens.next() else {
            let cut_off = Lexer::new(self.text, from).any(|(_, token)| token == Token::UnclosedComment);
            return cut_off.then_some((from, from));
        };
        let mut is_next = |wanted: fn(Token) -> bool| tokens.next().is_some_and(|(_, token)| wanted(token));
        // `[Club night]` may be a tag without quotes, or the first line of a title.
        let goes_on = |token: Token| token.is_tag() || token.is_move();
        if first.is_tag() && (tag::opens(&self.text[at..]) || is_next(goes_on)) {
            return Some((from, from));
        }
        let moves_at_once = first.is_move() || (matches!(first, Token::Number(_)) && is_next(|token| token.is_move()));
        // A heading may open with a square: `A1 league`.
        let is_heading = first.is_move()
            && is_next(|token| matches!(token, Token::Word(_)) && !token.is_move())
            && tokens
                .find(|&(_, token)| !matches!(token, Token::Word(_)) || token.is_move())
                .is_some_and(|(_, token)| token.is_tag());
        let holds_position = |title| position_text::find(title).is_some_and(position_text::is_whole);
        let known = self.landmark.filter(|landmark| landmark.lies_ahead_of(at));
        match *self.landmark.insert(known.unwrap_or_else(|| Landmark::find(self.text, at))) {
            Landmark::MoveOne(line) if line > at => Some((from, line)),
            Landmark::LaterMove(line) if is_first && line > at && holds_position(&self.text[at..line]) => {
                Some((from, line))
            }
            Landmark::MoveOne(_) | Landmark::LaterMove(_) => Some((from, from)),
            Landmark::Tag(line) if is_heading => Some((line, line)),
            _ if moves_at_once => Some((from, from)),
            Landmark::Tag(line) => Some((line, line)),
            Landmark::End => is_first.then_some((from, from)),
        }
    }
}

impl Iterator for Splitter<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let from = self.last.map_or(0, |last| {
            let mut tokens = last.tokens(self.text);
            tokens.by_ref().for_each(drop);
            tokens.lexer.offset()
        });
        let (title, start) = self.beginning(from)?;
        let line = self.last.unwrap_or(Span { title: 0, start: 0, line: 1 }).line_of(self.text, start);
        Some(*self.last.insert(Span { title: title as u32, start: start as u32, line: line as u32 }))
    }
}
