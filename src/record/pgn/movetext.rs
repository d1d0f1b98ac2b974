//! Builds a record from a game's moves, variations and comments.

use culica_core::cuchess::Position;

use super::letters::Letters;
use super::lexer::{Lexer, Token};
use super::preamble::{Located, Preamble};
use super::result::{Marker, Reason, TERMINATION};
use super::tokens::GameTokens;
use super::{comment, escape, words};
use crate::locale::lazy_tr;
use crate::record::error::{ErrorKind, MAX_NESTING, invalid};
use crate::record::text::{excerpt, split_line};
use crate::record::{Declared, Error, Nag, NodeId, Notes, Points, Record};

/// The title becomes the game's first comment.
pub(super) fn read(
    text: &str,
    title: String,
    preamble: Preamble,
    mut tokens: GameTokens,
    letters: Letters,
) -> Result<Record<Position>, Located> {
    let Preamble { header, start, names_variant, points: tagged, reason, comments, .. } = preamble;
    let mut reader = MoveReader {
        record: Record::with_header(start, header),
        letters,
        names_variant,
        marker: Marker::Unfinished,
        line: OpenLine { last: NodeId::START, has_moves: false, opened_at: 0 },
        outer: Vec::new(),
        ahead: None,
        number: None,
        repeats: false,
        is_analysis: false,
    };
    reader.record.notes_mut(NodeId::START).comment = title;
    let (mut comments, mut tail) = (comments.into_iter(), tokens.offset());
    let mut skipped_to = 0;
    while let Some((at, token)) = comments.next().or_else(|| tokens.next()) {
        // An arbiter's `+/-` is an evaluation sign, but for a last one that repeats the tag.
        if let Some(points) = tagged.filter(|points| text[at..].starts_with(points.text())) {
            let end = at + points.text().len();
            let is_last = tokens
                .clone()
                .all(|(next, token)| next < end || token.is_comment() || matches!(token, Token::Result(_)));
            if is_last && tokens.offset() <= end {
                skipped_to = end;
            }
        }
        if at >= skipped_to {
            reader.read(at, token).map_err(|error| Located { at, error })?;
            if matches!(token, Token::Word(_) | Token::Close) {
                tail = tokens.offset();
            }
        }
    }
    if let Some(open) = reader.outer.last() {
        return Err(Located { at: open.opened_at, error: invalid!("pgn-unclosed-variation") });
    }
    let tail = &text[tail..tokens.offset() + postscript(&text[tokens.offset()..]).len()];
    let reason = reason.unwrap_or_else(|| Reason::of(reader.record.header(), tail));
    reader.finish(tagged, reason).map_err(|error| Located { at: tokens.offset(), error })
}

/// The words after a game, on its last line and the next.
fn postscript(text: &str) -> &str {
    let text = &text[..text.floor_char_boundary(200)];
    let (line, below) = split_line(text);
    let lines = &text[..line.len() + below.get(1..).map_or(0, |below| 1 + split_line(below).0.len())];
    lines.split(['[', '{', '.']).next().unwrap_or_default()
}

pub(super) fn move_text(word: &str, letters: Letters) -> Result<String, Error> {
    if words::is_null_move(word) {
        Err(invalid!("pgn-null-move"))
    } else if word == "}" {
        Err(invalid!("pgn-unopened-comment"))
    } else {
        Ok(letters.translate(word))
    }
}

pub(super) fn unclosed_comment() -> Error {
    invalid!("pgn-unclosed-comment")
}

/// The main line or a variation, as far as it has been read.
#[derive(Clone, Copy)]
struct OpenLine {
    /// What the next move follows.
    last: NodeId,
    has_moves: bool,
    opened_at: usize,
}

struct MoveReader {
    record: Record<Position>,
    letters: Letters,
    names_variant: bool,
    marker: Marker,
    line: OpenLine,
    /// The lines that the open variations interrupt, each with the place of its bracket.
    outer: Vec<OpenLine>,
    /// After a bracket or a move number, a comment is on the move to come, and waits here.
    ahead: Option<Notes>,
    /// The number and the seat that the text gives the next move.
    number: Option<(u64, usize)>,
    /// The next word repeats the move before the bracket, and the variation goes on from there.
    repeats: bool,
    /// Variations may stand before the first move.
    is_analysis: bool,
}

impl MoveReader {
    fn read(&mut self, at: usize, token: Token) -> Result<(), Error> {
        match token {
            Token::Comment(comment::CONTINUES) => self.repeats = !self.line.has_moves,
            Token::Comment(text)
                if !self.is_analysis
                    && self.record.move_count() == 0
                    && let Some(analysis) = text.strip_prefix(comment::ANALYSIS) =>
            {
                self.is_analysis = true;
                Lexer::without_notes(&escape::decode_comment(analysis))
                    .try_for_each(|(_, token)| self.read(at, token))?;
                self.keep_unclaimed_comment();
            }
            Token::Word(_)
                if std::mem::take(&mut self.repeats)
                    && let Some(outer) = self.outer.last() =>
            {
                self.line.last = outer.last
            }
            Token::Word(word) => self.play(word)?,
            Token::Number { digits, is_black } => {
                self.number = digits.parse().ok().map(|number| (number, usize::from(is_black)));
                self.ahead.get_or_insert_default();
            }
            Token::Comment(text) if self.lacks_its_brace(text) => return Err(unclosed_comment()),
            Token::Comment(text) => {
                let (text, declared) = comment::read(text, self.notes());
                self.add_text(&text);
                self.conclude(declared);
            }
            Token::Aside(moves) => {
                let (text, _) = comment::read(&moves.replace(['{', '}'], " "), &mut Notes::default());
                self.add_text(&text.split_whitespace().collect::<Vec<_>>().join(" "));
            }
            Token::Glyph(digits) => {
                let not_a_glyph = |_| invalid!("pgn-not-a-glyph", digits = excerpt(digits).into_owned());
                let nag = Nag(digits.parse().map_err(not_a_glyph)?);
                self.notes().nags.push(nag);
            }
            Token::Signs(signs) => drop(words::read_signs(signs, |nag| self.notes().nags.push(nag))),
            Token::Open => self.open(at)?,
            Token::Close => self.close()?,
            Token::DrawOffer => self.notes().draw_offer = true,
            Token::Result(marker) if self.outer.is_empty() => self.marker = marker,
            Token::Result(marker) => {
                let points = marker.points(None, self.record.seat_to_move(self.line.last));
                let reason = if marker == Marker::FlagFell { Reason::Time } else { Reason::Normal };
                self.conclude(points.map(|points| reason.declare(points)));
            }
            Token::UnclosedComment => return Err(unclosed_comment()),
            // A tag ends the game before it gets here.
            Token::Tag(_) | Token::UnclosedTag(_) => {}
        }
        Ok(())
    }

    /// Whether a comment runs on through the game's next moves and into another comment.
    fn lacks_its_brace(&self, comment: &str) -> bool {
        let Some((before, _)) = comment.split_once('{').filter(|_| !comment.contains('}')) else { return false };
        let (mut first, mut moves) = ("", 0);
        for (_, token) in Lexer::without_notes(before) {
            match token {
                Token::Word(word) if token.is_move() => {
                    first = if moves == 0 { word } else { first };
                    moves += 1;
                }
                Token::Word(_) => moves = 0,
                _ => {}
            }
        }
        // One lost move gives the next to the wrong side, which is noticed anyway.
        moves > 1 && self.record.position_at(self.line.last).read_move(&self.letters.translate(first)).is_ok()
    }

    fn play(&mut self, word: &str) -> Result<(), Error> {
        let number = self.number.take();
        let opens_variation = !self.line.has_moves && !self.outer.is_empty();
        let (record, usual) = (&mut self.record, self.line.last);
        // Brackets hold an alternative to the move before them, but people also use them for how play goes on.
        let (parent, other) =
            match self.outer.last().filter(|outer| opens_variation && outer.has_moves).map(|outer| outer.last) {
                Some(last) if number == Some((record.number_after(last), record.seat_to_move(last))) => {
                    (last, Some(usual))
                }
                Some(last) if number.is_none() => (usual, Some(last)),
                _ => (usual, None),
            };
        let added = move_text(word, self.letters).and_then(|text| {
            let mut add = |parent| record.append_text(parent, &text, opens_variation);
            add(parent).or_else(|error| other.and_then(|other| add(other).ok()).ok_or(error))
        });
        let id = added.map_err(|error| {
            let error = error.at_lazy(record.place_after(parent, word));
            if self.names_variant {
                error
            } else if words::is_cubar_turn(word) {
                error.with_hint(lazy_tr!("pgn-no-cubar"))
            } else {
                error.with_hint(lazy_tr!("pgn-may-be-ordinary-chess"))
            }
        })?;
        *record.notes_mut(id) = self.ahead.take().unwrap_or_default();
        self.line = OpenLine { last: id, has_moves: true, ..self.line };
        Ok(())
    }

    /// Where marks go: on the line's last move, or at the head of a variation on its first.
    fn notes(&mut self) -> &mut Notes {
        if self.line.has_moves || self.outer.is_empty() {
            self.record.notes_mut(self.line.last)
        } else {
            self.ahead.get_or_insert_default()
        }
    }

    fn add_text(&mut self, text: &str) {
        match &mut self.ahead {
            Some(ahead) => comment::append(&mut ahead.comment_before, text),
            None => comment::append(&mut self.notes().comment, text),
        }
    }

    fn conclude(&mut self, declared: Option<Declared>) {
        if let Some(declared) = declared.filter(|_| self.line.has_moves || self.outer.is_empty()) {
            self.record.conclude(self.line.last, declared);
        }
    }

    fn open(&mut self, at: usize) -> Result<(), Error> {
        if self.outer.len() == MAX_NESTING {
            return Err(ErrorKind::TooDeep.into());
        }
        let parent = self.record.node(self.line.last).parent().filter(|_| self.line.has_moves);
        // Two brackets together open two alternatives to the same move.
        let last = match parent {
            Some(parent) => parent,
            None if !self.outer.is_empty() || self.is_analysis => self.line.last,
            None => return Err(invalid!("pgn-variation-without-move")),
        };
        if self.line.has_moves {
            self.keep_unclaimed_comment();
        }
        self.number = None;
        self.outer.push(OpenLine { opened_at: at, ..self.line });
        self.line = OpenLine { last, has_moves: false, opened_at: at };
        self.ahead.get_or_insert_default();
        Ok(())
    }

    fn close(&mut self) -> Result<(), Error> {
        let outer = self.outer.pop().ok_or_else(|| invalid!("pgn-unopened-variation"))?;
        if self.line.has_moves {
            self.keep_unclaimed_comment();
        }
        self.line = outer;
        self.repeats = false;
        if self.line.has_moves {
            self.keep_unclaimed_comment();
        }
        self.ahead.get_or_insert_default();
        Ok(())
    }

    /// Gives the last move whatever waited for a move that did not come.
    fn keep_unclaimed_comment(&mut self) {
        let Some(ahead) = self.ahead.take() else { return };
        let notes = self.record.notes_mut(self.line.last);
        comment::append(&mut notes.comment, &ahead.comment_before);
        comment::append(&mut notes.commands, &ahead.commands);
        notes.nags.extend(ahead.nags);
        notes.arrows.extend(ahead.arrows);
        notes.rings.extend(ahead.rings);
    }

    fn finish(mut self, tagged: Option<Points>, reason: Reason) -> Result<Record<Position>, Error> {
        self.keep_unclaimed_comment();
        let (mut record, end) = (self.record, self.line.last);
        record.tidy_notes();
        record.go_to(end);
        let reason = if self.marker == Marker::FlagFell { Reason::Time } else { reason };
        let declared = self.marker.points(tagged, record.seat_to_move(end)).map(|points| reason.declare(points));
        let Some(declared) = declared.filter(|&declared| record.changes_outcome(end, declared)) else {
            return Ok(record);
        };
        match record.node(end).children().first() {
            // No move follows a result, so a copy of the last move takes that, and the brackets become its alternative.
            Some(&first) if end != NodeId::START => {
                record.promote(first)?;
                record.declare(declared)?;
                let (copy, notes) = (record.current(), std::mem::take(record.notes_mut(end)));
                *record.notes_mut(copy) = notes;
            }
            _ => record.conclude(end, declared),
        }
        // This tag is written again with the result, and must not outlast it.
        if let Some(reason @ (Reason::Time | Reason::Ruling)) = Reason::needed_for(declared) {
            record.header_mut().tags.retain(|(name, value)| {
                !(name.eq_ignore_ascii_case(TERMINATION) && value.eq_ignore_ascii_case(reason.tag_value()))
            });
        }
        Ok(record)
    }
}
