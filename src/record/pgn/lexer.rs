//! Cuts PGN or a plain list of moves into tokens. It never fails: what it cannot read becomes a token too.

use super::tag::{self, Tag};
use super::words::{self, Score};
use crate::record::text::is_blank;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    Tag(Tag<'a>),
    UnclosedTag(&'a str),
    Comment(&'a str),
    UnclosedComment,
    Open,
    Close,
    Number(&'a str),
    /// The digits after a `$`.
    Glyph(&'a str),
    Signs(&'a str),
    Score(Score),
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

    /// Numbers, signs and comments alone could be any text at all.
    pub fn makes_a_game(self) -> bool {
        matches!(self, Token::Tag(_) | Token::Word(_) | Token::Score(_))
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
}

impl<'a> Lexer<'a> {
    pub fn new(text: &'a str, at: usize) -> Lexer<'a> {
        Lexer { text, at, depth: 0, tagged: false, among_moves: false }
    }

    pub fn offset(&self) -> usize {
        self.at
    }

    pub fn depth(&self) -> usize {
        self.depth
    }

    /// Reads the token that opens `text`, if that is more than punctuation, and gives what follows it.
    fn read(&mut self, text: &'a str, first: char) -> (Option<Token<'a>>, &'a str) {
        let after_first = &text[first.len_utf8()..];
        let token = |(token, rest)| (Some(token), rest);
        match first {
            '{' => token(comment(after_first)),
            ';' if self.parts_cells(after_first) => (None, after_first),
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
        if let Some((score, rest)) = words::score(text) {
            return (Some(Token::Score(score)), rest);
        }
        if first.is_ascii_digit() && !text.starts_with("0-0") && !text.starts_with("0000") {
            let (digits, rest) = split_digits(text);
            let mark = |c| c == ':' || (c == ')' && self.depth == 0);
            return (Some(Token::Number(digits)), rest.strip_prefix(mark).unwrap_or(rest));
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
        let bracketed = words::score(&text[1..]).and_then(|(score, rest)| Some((score, rest.strip_prefix(')')?)));
        if let Some((score, rest)) = bracketed {
            return (Some(Token::Score(score)), rest);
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
        (token, rest)
    }

    fn opens_line(&self) -> bool {
        let before = self.text[..self.at].trim_end_matches(|c| c != '\n' && is_blank(c));
        before.is_empty() || before.ends_with('\n')
    }

    /// Whether a star opens a line of a list, as a bullet or for emphasis, rather than ending an unfinished game.
    fn is_bullet(&self, after: &str) -> bool {
        let next = after.trim_start_matches(|c| c != '\n' && is_blank(c));
        let goes_on =
            next.starts_with(|c: char| c.is_ascii_digit()) || words::is_move_shaped(words::split_move(next).0);
        !self.tagged && goes_on && self.opens_line()
    }

    /// Whether a semicolon parts two cells of a spreadsheet or items of a list, rather than opening a comment.
    fn parts_cells(&self, after: &str) -> bool {
        let attached = self.text[..self.at].ends_with(|c| !is_blank(c));
        let next = after.trim_start_matches(|c| c != '\n' && words::is_separator(c));
        let goes_on = next.starts_with(|c: char| c.is_ascii_digit() || matches!(c, ';' | '½' | '.' | '…'));
        !self.tagged && attached && (goes_on || words::is_move_shaped(words::split_move(next).0))
    }
}

impl<'a> Iterator for Lexer<'a> {
    type Item = (usize, Token<'a>);

    fn next(&mut self) -> Option<(usize, Token<'a>)> {
        loop {
            let text = self.text[self.at..].trim_start_matches(words::is_separator);
            self.at = self.text.len() - text.len();
            let start = self.at;
            let (token, rest) = self.read(text, text.chars().next()?);
            self.at = self.text.len() - rest.len();
            if let Some(token) = token {
                self.among_moves |= !token.is_tag() && !token.is_comment();
                return Some((start, token));
            }
        }
    }
}

fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

fn ends_with_a_move(text: &str) -> bool {
    let last = text.trim_end_matches(is_blank).rsplit(|c| is_blank(c) || matches!(c, '{' | '.')).next();
    last.is_some_and(words::is_move_shaped)
}

/// Reads a comment from just after its opening brace.
///
/// A comment may quote a line of tags. But if another comment opens after that line, or none closes, then the brace
/// was forgotten and the tags begin the next game. It was forgotten too if another comment opens just after a move.
fn comment(text: &str) -> (Token<'_>, &str) {
    let mut next_game = None;
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            b'}' => return (Token::Comment(&text[..at]), &text[at + 1..]),
            b'{' if next_game.is_some() => break,
            b'{' if ends_with_a_move(&text[..at]) => return (Token::UnclosedComment, &text[at..]),
            b'\n' if next_game.is_none() && tag::opens_line(&text[at + 1..]) => next_game = Some(at),
            _ => {}
        }
    }
    (Token::UnclosedComment, &text[next_game.unwrap_or(text.len())..])
}
