//! The tokens of one game, and where that ends.

use super::lexer::{Lexer, Token};
use super::result::Marker;
use super::{landmark, words};
use crate::record::Points;
use crate::record::text::is_blank;

pub(super) fn count_lines(text: &str) -> usize {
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

/// A game ends at its result, at a tag after its moves, at a tag that opens another game, or at the next position.
#[derive(Clone)]
pub(super) struct GameTokens<'a> {
    text: &'a str,
    lexer: Lexer<'a>,
    stage: Stage,
    first_tag: Option<&'a str>,
    has_event: bool,
    /// The offset of the last token, if that was a move number.
    number: Option<usize>,
}

impl<'a> GameTokens<'a> {
    pub fn new(text: &'a str, start: usize) -> GameTokens<'a> {
        GameTokens {
            text,
            lexer: Lexer::new(text, start),
            stage: Stage::Tags,
            first_tag: None,
            has_event: false,
            number: None,
        }
    }

    /// Where the last token ends.
    pub fn offset(&self) -> usize {
        self.lexer.offset()
    }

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
                Token::Result(_) if same_line && !self.is_in_words(at) => {
                    *ahead = later;
                    return next;
                }
                Token::Number { digits: "1", is_black: true } => {}
                Token::Result(_) | Token::Tag(_) | Token::UnclosedTag(_) | Token::Number { digits: "1", .. } => break,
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

    /// What a token stands for, going by those round it. `ahead` is moved on past all that it takes in.
    fn interpret(&self, at: usize, token: Token<'a>, ahead: &mut Lexer<'a>) -> Token<'a> {
        match token {
            Token::Result(_) if ahead.depth() == 0 && self.is_in_words(at) => self.weigh_words(at, token, ahead),
            Token::Word("0-0") if ahead.depth() == 0 && self.number.is_none() => {
                let goes_on = match ahead.clone().find(|(_, next)| !next.is_comment()) {
                    Some((_, Token::Number { digits, .. })) => digits != "1",
                    Some((_, next)) => next.is_move() || matches!(next, Token::Result(_)),
                    None => false,
                };
                Points::from_text("0-0")
                    .filter(|_| !goes_on)
                    .map_or(token, |points| Token::Result(Marker::Points(points)))
            }
            // The moves after a null move cannot be played, since a side cannot pass.
            Token::Word(word) if ahead.depth() > 0 && words::is_null_move(word) => {
                ahead.skip_variation(|token| token.is_tag());
                Token::Aside(&self.text[self.number.unwrap_or(at)..ahead.offset()])
            }
            Token::Open if self.stage == Stage::AfterResult => {
                let is_closed =
                    ahead.skip_variation(|token| token.is_tag() || matches!(token, Token::Result(Marker::Points(_))));
                ahead.next();
                let brackets = &self.text[at..ahead.offset()];
                let has_moves = || Lexer::new(brackets, 0).any(|(_, token)| token.is_move());
                if is_closed && (self.keeps_comment(at, ahead.offset()) || has_moves()) {
                    Token::Aside(brackets)
                } else {
                    token
                }
            }
            _ => token,
        }
    }

    /// Whether a token of a list opens a line, and that line or its title belongs to the next position.
    fn opens_next_position(&self, at: usize, token: Token) -> bool {
        let line = self.text[self.offset()..at].rfind('\n').map(|end| self.offset() + end + 1);
        self.first_tag.is_none()
            && self.stage == Stage::Moves
            && !token.is_comment()
            && line.is_some_and(|line| landmark::position_is_next(self.text, line))
    }
}

impl<'a> Iterator for GameTokens<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<(usize, Token<'a>)> {
        let mut ahead = self.lexer.clone();
        let (at, token) = ahead.next()?;
        if self.opens_next_position(at, token) {
            return None;
        }
        let token = self.interpret(at, token, &mut ahead);
        match (self.stage, token) {
            (_, Token::Aside(_)) => {}
            (Stage::AfterResult, _) if token.is_comment() && self.keeps_comment(at, ahead.offset()) => {}
            (Stage::AfterResult, Token::Comment(_))
                if ahead.clone().all(|(_, next)| matches!(next, Token::Comment(_))) =>
            {
                self.stage = Stage::Postscript;
            }
            (Stage::AfterResult, _) | (Stage::Moves, Token::Tag(_) | Token::UnclosedTag(_)) => return None,
            (_, Token::Tag(tag)) => {
                let is_event = tag.name.eq_ignore_ascii_case("Event");
                if self.first_tag.is_some_and(|first| first.eq_ignore_ascii_case(tag.name))
                    || (is_event && self.has_event)
                {
                    return None;
                }
                self.first_tag.get_or_insert(tag.name);
                self.has_event |= is_event;
            }
            (_, Token::Result(_)) if ahead.depth() == 0 => self.stage = Stage::AfterResult,
            _ if token.is_tag() || token.is_comment() => {}
            _ => self.stage = Stage::Moves,
        }
        self.number = matches!(token, Token::Number { .. }).then_some(at);
        self.lexer = ahead;
        Some((at, token))
    }
}
