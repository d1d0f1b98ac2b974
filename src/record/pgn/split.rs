//! Finds where each game of a text begins, without playing a move.

use std::ops::Range;

use super::landmark::{self, Landmark, TITLE_LINES};
use super::lexer::{Lexer, Token};
use super::result::Marker;
use super::tag;
use super::tokens::{GameTokens, count_lines};
use super::words::after_word;
use crate::record::text::{is_blank, split_line};

/// Where a game begins. The offsets are small types, since a file may hold millions of games.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::record) struct Span {
    title: u32,
    start: u32,
    /// How many lines stand above `start`.
    lines_above: u32,
    /// The game is a position in its title, and nothing more.
    pub is_position: bool,
}

impl Span {
    /// The text above the moves of a list, without its position.
    pub fn title(self, text: &str) -> String {
        let (title, start) = (self.title as usize, self.start as usize);
        let Some(position) = self.position(text) else { return text[title..start].trim().to_owned() };
        let is_padding = |c: char| is_blank(c) || (!c.is_alphanumeric() && !"#!?+()".contains(c));
        let parts =
            [&text[title..position.start], &text[position.end..start]].map(|part| part.trim_matches(is_padding));
        let is_label = |part: &str| {
            part.split(is_blank).all(|word| ["", "fen", "position", "moves"].contains(&&*word.to_lowercase()))
        };
        let parts = parts.into_iter().filter(|part| !is_label(part) && part.contains(char::is_alphanumeric));
        // Trimming may have taken one quote of a pair, as from EPD's `id "first";`.
        let unquoted =
            |part: &str| if part.matches('"').count() % 2 == 1 { part.replace('"', "") } else { part.to_owned() };
        parts.map(unquoted).collect::<Vec<_>>().join("\n")
    }

    /// The position that the game starts from, if its title has one.
    pub fn position(self, text: &str) -> Option<Range<usize>> {
        let (title, start) = (self.title as usize, self.start as usize);
        landmark::lines(text, title..start).find_map(|line| line.position).filter(|position| position.end <= start)
    }

    pub fn line_of(self, text: &str, offset: usize) -> usize {
        let start = self.start as usize;
        self.lines_above as usize + 1 + count_lines(&text[start..offset.max(start)])
            - count_lines(&text[offset.min(start)..start])
    }

    pub(super) fn tokens(self, text: &str) -> GameTokens<'_> {
        let start = self.start as usize;
        GameTokens::new(if self.is_position { &text[..start] } else { text }, start)
    }
}

/// A game whose title runs from one offset to the other.
fn span(title: usize, start: usize) -> Span {
    Span { title: title as u32, start: start as u32, ..Span::default() }
}

fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    Lexer::new(text, 0).map(|(_, token)| token).filter(|token| !token.is_comment())
}

/// Whether a text opens with a move, after any number.
fn opens_with_moves(text: &str) -> bool {
    tokens(text).take(3).find(|token| !matches!(token, Token::Number { .. })).is_some_and(Token::is_move)
}

/// A heading may open with a square: `A1 league`.
fn is_heading(text: &str) -> bool {
    let mut tokens = tokens(text);
    tokens.next().is_some_and(Token::is_move)
        && tokens.next().is_some_and(Token::is_prose)
        && !tokens.any(Token::is_move)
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
        first.is_some_and(|(at, token)| {
            token.is_tag()
                || token.is_move()
                || !matches!(Landmark::find(text, at), Landmark::End | Landmark::Position(_))
        })
    }

    fn landmark(&mut self, from: usize) -> Landmark {
        let known = self.landmark.filter(|landmark| landmark.offset().is_none_or(|at| at >= from));
        *self.landmark.insert(known.unwrap_or_else(|| Landmark::find(self.text, from)))
    }

    /// The first game from an offset on. Prose between games is passed over.
    fn beginning(&mut self, from: usize) -> Option<Span> {
        let text = self.text;
        let next = text.len() - text[from..].trim_start_matches(is_blank).len();
        // In a long line of games, looking at the whole line for each would take quadratic time.
        if (from == 0 || text[from..next].contains('\n'))
            && let Some(position) = landmark::lines(text, next..text.len()).next()?.position
        {
            return Some(self.at_position(from, position));
        }
        let mut tokens = Lexer::new(text, from).filter(|(_, token)| !token.is_comment());
        let Some((at, first)) = tokens.next() else {
            let is_cut_off = Lexer::new(text, from).any(|(_, token)| token == Token::UnclosedComment);
            return is_cut_off.then(|| span(from, from));
        };
        // `[Club night]` may be a tag without quotes, or the first line of a title.
        if first.is_tag()
            && (tag::opens(&text[at..]) || tokens.next().is_some_and(|(_, next)| next.is_tag() || next.is_move()))
        {
            return Some(span(from, from));
        }
        let landmark = self.landmark(at);
        let above = &text[at..landmark.offset().unwrap_or(text.len())];
        match landmark {
            Landmark::MoveOne(line) if line > at => Some(span(from, line)),
            Landmark::MoveOne(_) | Landmark::LaterMove(_) => Some(span(from, from)),
            _ if opens_with_moves(above) && (landmark == Landmark::End || !is_heading(above)) => Some(span(from, from)),
            Landmark::Tag(line) => Some(span(line, line)),
            Landmark::Position(line) => {
                Some(self.at_position(from, landmark::lines(text, line..text.len()).next()?.position?))
            }
            Landmark::End if self.last.is_some() => None,
            // With no move numbers, the title ends above the first line that has a move, if that opens with it.
            Landmark::End => {
                let first = landmark::lines(text, at..text.len())
                    .take(TITLE_LINES)
                    .find(|line| self::tokens(line.text).any(Token::is_move));
                Some(span(
                    from,
                    first.filter(|line| line.start > at && opens_with_moves(line.text)).map_or(from, |line| line.start),
                ))
            }
        }
    }

    /// The game that starts from a position. Its moves follow on the same line or below, if it has any.
    fn at_position(&mut self, title: usize, position: Range<usize>) -> Span {
        let text = self.text;
        let rest = split_line(&text[position.end..]).0;
        let line_end = position.end + rest.len();
        let words = rest.trim_start_matches([' ', '\u{a0}']);
        if let Some(moves) = after_word(words, "moves") {
            return Span { is_position: moves.trim().is_empty(), ..span(title, line_end - moves.len()) };
        }
        // EPD's opcodes end in semicolons, and a move in another cell of a table is a solution.
        if words.starts_with(char::is_alphanumeric)
            && words.split_once(';').is_none_or(|(before, _)| before.ends_with(is_blank))
            && opens_with_moves(words)
        {
            return span(title, line_end - words.len());
        }
        let landmark = self.landmark(line_end);
        let is_movetext = |line: &str| match landmark {
            Landmark::End => tokens(line).any(|token| {
                token.is_move()
                    || (matches!(token, Token::Result(Marker::Points(_))) && !line.contains(char::is_alphabetic))
            }),
            _ => opens_with_moves(line) && !is_heading(line),
        };
        let moves = landmark::lines(text, line_end..landmark.offset().unwrap_or(text.len()))
            .find(|line| is_movetext(line.text));
        match (moves.map(|line| line.start), landmark) {
            (Some(line), _) | (None, Landmark::MoveOne(line) | Landmark::LaterMove(line)) => span(title, line),
            (None, Landmark::Tag(line)) => span(line, line),
            (None, Landmark::Position(_) | Landmark::End) => Span { is_position: true, ..span(title, line_end) },
        }
    }
}

impl Iterator for Splitter<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let from = self.last.map_or(0, |last| {
            let mut tokens = last.tokens(self.text);
            tokens.by_ref().for_each(drop);
            tokens.offset()
        });
        let span = self.beginning(from)?;
        let lines_above = self.last.unwrap_or_default().line_of(self.text, span.start as usize) as u32 - 1;
        Some(*self.last.insert(Span { lines_above, ..span }))
    }
}
