//! Tells the notes of a score sheet from its moves, by the cells of a row.

use super::lexer::{Lexer, Token};
use super::words::{is_move_shaped, split_move};
use crate::record::text::{is_blank, split_line};

/// A note in quotes may hold line ends, so a quote that is never closed must not take all that follows.
const LONGEST_QUOTE: usize = 2000;

/// One line of a list of moves, as far as it has been read.
#[derive(Clone, Copy, Default)]
pub(super) struct Row {
    /// What parts its cells.
    pub separator: Option<char>,
    /// The next token is the first of a cell.
    opens_cell: bool,
    /// Its number stands in a column of its own.
    is_numbered: bool,
    /// How many stand after its number.
    moves: usize,
    /// A move stands in this row or above it, so this is no title.
    follows_move: bool,
    /// The last token was a number, so a move after it is the next of the game.
    follows_number: bool,
}

impl Row {
    /// Takes account of what stands between two tokens.
    pub fn pass(&mut self, mut gap: &str) {
        if let Some((_, indent)) = gap.rsplit_once('\n') {
            *self = Row { follows_move: self.follows_move, ..Row::default() };
            gap = indent.trim_start_matches(is_blank);
        }
        // In a run such as `1. b3, a4, c3`, a slip must not turn the moves round it into a note.
        self.is_numbered &= self.moves == 0 || self.separator.is_some() || !gap.contains(',');
        self.separator = self
            .separator
            .or_else(|| gap.chars().find(|c| matches!(c, ',' | ';' | '|')).or(gap.contains('\t').then_some('\t')));
        self.opens_cell |= self.separator.is_some_and(|separator| gap.contains(separator));
    }

    pub fn count(&mut self, token: Token) {
        self.opens_cell = false;
        self.follows_number = matches!(token, Token::Number { .. });
        if token.is_move() {
            self.moves += 1;
            self.follows_move = true;
        } else if self.follows_number && (self.moves == 0 || self.separator.is_none()) {
            self.is_numbered = true;
            self.moves = 0;
        }
    }

    /// The cell that opens `text`, if it is a note: words where a move is due, or nearly anything after both moves.
    pub fn note<'a>(&mut self, gap: &str, text: &'a str) -> Option<&'a str> {
        self.pass(gap);
        let is_after_moves = self.is_numbered && self.moves == 2;
        let is_spaced = is_after_moves
            && self.separator.is_none()
            && !gap.is_empty()
            && text.starts_with(char::is_alphabetic)
            && (gap.len() > 1 || !is_move_shaped(split_move(text).0));
        if !self.follows_move || !(self.opens_cell || is_spaced) || text.starts_with(['{', '[', ';']) {
            return None;
        }
        let cell = self.cell(gap.ends_with('"'), text);
        let (later_cells, below) = split_line(&text[cell.len()..text.floor_char_boundary(cell.len() + LONGEST_QUOTE)]);
        let goes_on =
            matches!(Lexer::without_notes(below).next(), Some((_, Token::Number { digits, .. })) if digits != "1");
        let has_words = Lexer::without_notes(cell).any(|(_, token)| token.is_prose());
        let is_note = match Lexer::without_notes(cell).next()?.1 {
            // One space makes no column, unless the row is plainly whole.
            _ if is_spaced && gap.chars().count() == 1 => {
                has_words && goes_on && !cell.contains(|c: char| c.is_ascii_digit())
            }
            Token::Result(_) => (is_after_moves && goes_on) || (has_words && cell.starts_with(char::is_alphabetic)),
            first if first.is_move() && !has_words => {
                is_after_moves
                    && self.opens_cell
                    && !self.follows_number
                    && !later_cells.contains(char::is_alphanumeric)
            }
            _ => {
                has_words
                    && (is_after_moves
                        || (cell.starts_with(char::is_alphabetic)
                            && !split_move(cell).0.contains(|c: char| c.is_ascii_digit() || c == '-')))
            }
        };
        is_note.then_some(cell)
    }

    fn cell<'a>(&self, is_quoted: bool, text: &'a str) -> &'a str {
        let is_end = |c: char| c == '\n' || Some(c) == self.separator;
        let mut quotes = text[..text.floor_char_boundary(LONGEST_QUOTE)].match_indices('"').map(|(at, _)| at);
        let closing = if is_quoted { quotes.find(|at| text[at + 1..].chars().next().is_none_or(is_end)) } else { None };
        let mut ends = text.char_indices().filter(|&(at, c)| {
            is_end(c) || (self.separator.is_none() && is_blank(c) && text[at + c.len_utf8()..].starts_with(is_blank))
        });
        &text[..closing.or_else(|| ends.next().map(|(at, _)| at)).unwrap_or(text.len())]
    }
}
