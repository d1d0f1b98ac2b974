//! Cuts PGN or a plain list of moves into tokens. It never fails: what it cannot read becomes a token too.

use super::result::Marker;
use super::row::Row;
use super::tag::{self, Tag};
use super::words;
use crate::record::text::{is_blank, skip_spaces, split_line};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    UnclosedTag(&'a str),
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    /// A move number, and whether its dots make it Black's.
    Number {
        digits: &'a str,
        is_black: bool,
    },
    /// Moves that are kept as text, with the braces of their comments.
    Aside(&'a str),
    DrawOffer,
    /// The digits after a `$`.
    Glyph(&'a str),
    Signs(&'a str),
    Result(Marker),
    /// A move, or else something that has no place here.
    Word(&'a str),
}

impl Token<'_> {
    pub fn is_tag(self) -> bool {
        matches!(self, Token::Tag(_) | Token::UnclosedTag(_))
    }

    pub fn is_comment(self) -> bool {
        matches!(self, Token::Comment(_) | Token::UnclosedComment)
    }

    pub fn is_prose(self) -> bool {
        matches!(self, Token::Word(_)) && !self.is_move()
    }

    pub fn is_move(self) -> bool {
        matches!(self, Token::Word(word) if words::is_move_shaped(word))
    }
}

/// Yields each token with its offset in the text, whose lines must end in line feeds.
#[derive(Clone)]
pub(super) struct Lexer<'a> {
    text: &'a str,
    at: usize,
    /// How many variations are open.
    depth: usize,
    tagged: bool,
    among_moves: bool,
    /// None where a word that is no move must be an error, and not a note in a table.
    row: Option<Row>,
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer { text, at, depth: 0, tagged: false, among_moves: false, row: Some(Row::default()) }
    }

    /// For text that is no table.
    pub fn without_notes(text: &'a str) -> Lexer<'a> {
        Lexer { row: None, ..Lexer::new(text, 0) }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Goes on until the bracket that closes the open variation is next. False if `gives_up` holds for a token first.
    pub fn skip_variation(&mut self, gives_up: fn(Token) -> bool) -> bool {
        let (depth, mut ahead) = (self.depth, self.clone());
        while ahead.next().is_some_and(|(_, token)| !gives_up(token)) {
            if ahead.depth < depth {
                return true;
            }
            self.clone_from(&ahead);
        }
        false
    }

    /// Reads the token that opens `text`, if that is more than punctuation, and gives what follows it.
    fn read(&mut self, text: &'a str, first: char) -> (Option<Token<'a>>, &'a str) {
        let after_first = &text[first.len_utf8()..];
        let token = |(token, rest)| (Some(token), rest);
        match first {
            '{' => token(comment(after_first)),
            ';' if self.parts_cells(after_first) => {
                if let Some(row) = &mut self.row {
                    row.pass(";");
                }
                (None, after_first)
            }
            ';' => {
                let (line, rest) = split_line(after_first);
                (Some(Token::Comment(line)), rest)
            }
            '%' if self.opens_line() => (None, split_line(text).1),
            '[' => token(self.tag(text)),
            '(' => self.open(text),
            ')' => {
                self.depth = self.depth.saturating_sub(1);
                (Some(Token::Close), after_first)
            }
            '}' => (Some(Token::Word("}")), after_first),
            '$' => {
                let (digits, rest) = split_digits(after_first);
                (Some(Token::Glyph(digits)), rest)
            }
            '.' | '…' => (None, after_first),
            '*' if after_first.starts_with('*') => (None, text.trim_start_matches('*')),
            '*' if self.is_bullet(after_first) => (None, after_first),
            _ => self.word(text, first),
        }
    }

    fn word(&self, text: &'a str, first: char) -> (Option<Token<'a>>, &'a str) {
        // Nearly every word is a move that opens with its square or its piece and square, and is none of the rest.
        if let [b'A'..=b'Z' | b'a'..=b'z', b'1'..=b'6', ..] | [b'A'..=b'Z', b'a'..=b'z', b'1'..=b'6', ..] =
            text.as_bytes()
        {
            let (word, rest) = words::split_move(text);
            return (Some(Token::Word(word)), rest);
        }
        // Whether `0-0` is a result or castling depends on what stands round it.
        let is_move = text.starts_with("0-0") && !text[3..].starts_with(['.', ',']) || text.starts_with("0000");
        if !is_move && let Some((marker, rest)) = Marker::read(text) {
            return (Some(Token::Result(marker)), rest);
        }
        if !is_move && first.is_ascii_digit() {
            let (digits, rest) = split_digits(text);
            let mark = |c| c == ':' || (c == ')' && self.depth == 0);
            let dots = rest.chars().take(6).take_while(|&c| matches!(c, '.' | '…' | ' '));
            let is_black = dots
                .map(|c| match c {
                    '.' => 1,
                    '…' => 3,
                    _ => 0,
                })
                .sum::<u8>()
                > 1;
            return (Some(Token::Number { digits, is_black }), rest.strip_prefix(mark).unwrap_or(rest));
        }
        if let Some(rest) = words::after_remark(text) {
            return (None, rest);
        }
        if !first.is_alphanumeric() {
            let (word, rest) = words::split_word(text);
            // A result may follow a mate with no space between.
            let signs = &word[..word.find(['0', '1', '½']).unwrap_or(word.len())];
            if words::is_ornament(word) {
                return (None, rest);
            } else if !words::is_null_move(word) && words::read_signs(signs, drop) {
                return (Some(Token::Signs(signs)), &text[signs.len()..]);
            }
        }
        let (word, rest) = words::split_move(text);
        (Some(if matches!(word, "N" | "TN") { Token::Signs(word) } else { Token::Word(word) }), rest)
    }

    fn open(&mut self, text: &'a str) -> (Option<Token<'a>>, &'a str) {
        if let Some(rest) = words::after_remark(text) {
            return (None, rest);
        }
        if let Some(rest) = text.strip_prefix("(=)") {
            return (Some(Token::DrawOffer), rest);
        }
        if let Some((marker, rest)) = Marker::read(&text[1..])
            && let Some(rest) = rest.strip_prefix(')')
        {
            return (Some(Token::Result(marker)), rest);
        }
        self.depth += 1;
        (Some(Token::Open), &text[1..])
    }

    fn tag(&mut self, text: &'a str) -> (Token<'a>, &'a str) {
        let (token, rest) = if tag::opens(text) {
            tag::quoted(text).map(|(tag, rest)| (Token::Tag(tag), rest)).unwrap_or_else(|| {
                let (line, rest) = split_line(text);
                (Token::UnclosedTag(line), rest)
            })
        } else if let Some((tag, rest)) = tag::unquoted(text).filter(|_| !self.among_moves) {
            // Among moves this would end the game unnoticed, and is more likely a remark.
            (Token::Tag(tag), rest)
        } else {
            let (word, rest) = words::split_word(&text[1..]);
            return (Token::Word(&text[..=word.len()]), rest);
        };
        self.tagged = true;
        self.row = None;
        (token, rest)
    }

    fn opens_line(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches(|c| c != '\n' && is_blank(c));
        before.is_empty() || before.ends_with('\n')
    }

    /// Whether a star opens a line of a list, as a bullet or for emphasis, rather than ending an unfinished game.
    fn is_bullet(&self, after: &str) -> bool {
        let next = skip_spaces(after);
        let goes_on =
            next.starts_with(|c: char| c.is_ascii_digit()) || words::is_move_shaped(words::split_move(next).0);
        !self.tagged && goes_on && self.opens_line()
    }

    /// Whether a semicolon parts two cells of a spreadsheet or items of a list, rather than opening a comment.
    fn parts_cells(&self, after: &str) -> bool {
        let attached = self.text[..self.at].ends_with(|c| !is_blank(c));
        let next = after.trim_start_matches(|c| c != '\n' && words::is_separator(c));
        let goes_on = next.starts_with(|c: char| c.is_ascii_digit() || matches!(c, ';' | '½' | '.' | '…'));
        let is_game_tab = self.row.is_some_and(|row| row.separator == Some(';'));
        is_game_tab || (!self.tagged && attached && (goes_on || words::is_move_shaped(words::split_move(next).0)))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<(usize, Token<'a>)> {
        loop {
            let text = self.text[self.at..].trim_start_matches(words::is_separator);
            let (start, first) = (self.text.len() - text.len(), text.chars().next()?);
            let gap = &self.text[std::mem::replace(&mut self.at, start)..start];
            let note = self.row.as_mut().filter(|_| self.depth == 0).and_then(|row| row.note(gap, text));
            let (token, rest) = match note {
                Some(note) => (Some(Token::Comment(note)), &text[note.len()..]),
                None => self.read(text, first),
            };
            self.at = self.text.len() - rest.len();
            if let Some(token) = token {
                self.among_moves |= !token.is_tag() && !token.is_comment();
                if let Some(row) = &mut self.row {
                    row.count(token);
                }
                return Some((start, token));
            }
        }
    }
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// Reads a comment from just after its opening brace.
///
/// A comment may quote a line of tags. But if another comment opens after that line, or none closes, then the brace
/// was forgotten and the tags begin the next game. A brace inside a comment is text, whether it is closed or not.
fn comment(text: &str) -> (Token<'_>, &str) {
    let (mut next_game, mut inner, mut end) = (None, 0, None);
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'}' if inner == 0 => return (Token::Comment(&text[..at]), &text[at + 1..]),
            b'}' => {
                inner -= 1;
                end = Some(at);
            }
            b'{' if next_game.is_some() || end.is_some() => break,
            b'{' => inner += 1,
            b'\n' if next_game.is_none() && tag::opens_line(&text[at + 1..]) => next_game = Some(at),
            _ => {}
        }
        if next_game.is_some() && end.is_some() {
            break;
        }
    }
    match end {
        Some(end) => (Token::Comment(&text[..end]), &text[end + 1..]),
        None => (Token::UnclosedComment, &text[next_game.unwrap_or(text.len())..]),
    }
}
