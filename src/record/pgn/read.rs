//! Builds a record from the tokens of one game.

use std::iter::Peekable;

use culica_core::cuchess::{HouseRules, Position};

use super::fields::{self, NAMES, ROSTER, RuleTag};
use super::lexer::{Lexer, Token};
use super::split::Span;
use super::words::{self, Score};
use super::{comment, escape};
use crate::record::error::{ErrorKind, MAX_NESTING, MAX_TAGS};
use crate::record::text::{excerpt, is_blank};
use crate::record::{Declared, Error, GameLabel, Header, Nag, NodeId, Notes, Record, position_text};

const NO_CUBAR_LISTS: &str = "a list of moves is for CuChess only, and CuBar games are kept in .culica files";

pub(in crate::record) fn read_game(text: &str, span: Span) -> Result<Record<Position>, Error> {
    let on_line = |at: usize| move |error: Error| error.at(format_args!("line {}", span.line_of(text, at)));
    let mut is_game = false;
    let mut tokens = span.tokens(text).inspect(|(_, token)| is_game |= token.makes_a_game()).peekable();
    let mut preamble = Preamble::titled(span.title(text))?;
    preamble.read(&mut tokens).map_err(|(at, error)| on_line(at)(error))?;
    let analysis = preamble.analysis.take();
    let mut moves = preamble.into_moves();
    if let Some((at, analysis)) = analysis {
        moves.is_analysis = true;
        Lexer::new(&analysis, 0).try_for_each(|(_, token)| moves.read(at, token)).map_err(on_line(at))?;
    }
    for (at, token) in tokens {
        moves.read(at, token).map_err(on_line(at))?;
    }
    if let Some(open) = moves.outer.last() {
        return Err(on_line(open.opened_at)(Error::invalid("a variation is opened with ( and never closed")));
    }
    if is_game { Ok(moves.finish()) } else { Err(Error::invalid("this holds no move, no tag and no position")) }
}

pub(in crate::record) fn read_label(text: &str, span: Span) -> GameLabel {
    let title = span.title(text).lines().next().unwrap_or_default();
    let mut label = GameLabel { players: vec![String::new(); 2], event: title.into(), ..GameLabel::default() };
    let mut depth = 0_usize;
    for (_, token) in span.tokens(text) {
        match token {
            Token::Tag(tag) => {
                let seat = NAMES.iter().position(|name| name.eq_ignore_ascii_case(tag.name));
                let field = match (seat, tag.name) {
                    (Some(seat), _) => &mut label.players[seat],
                    (_, "Event") => &mut label.event,
                    (_, "Date") => &mut label.date,
                    (_, "Result") => &mut label.result,
                    _ => continue,
                };
                *field =
                    Some(tag.value()).filter(|value| ROSTER.iter().all(|(_, none)| none != value)).unwrap_or_default();
            }
            Token::Open => depth += 1,
            Token::Close => depth = depth.saturating_sub(1),
            Token::Score(score) if depth == 0 && score != Score::MoverResigns => {
                label.result = declared(score, false).map_or("*", |declared| declared.outcome().score()).into();
            }
            _ => {}
        }
    }
    label
}

/// Plays a list of moves on from the current one, as the main line.
pub(in crate::record) fn play_list(record: &mut Record<Position>, list: &str) -> Result<(), Error> {
    for (_, token) in Lexer::new(list, 0) {
        match token {
            Token::Word(word) => {
                let played = move_text(word).and_then(|text| record.play_text(&text));
                played.map_err(|error| error.at(record.place_after(record.current(), word)))?;
            }
            Token::Score(score) => {
                let score = score.with_mover(record.seat_to_move(record.current()));
                declared(score, false).map_or(Ok(()), |declared| record.declare(declared))?;
            }
            Token::Number(_) | Token::Signs(_) | Token::Glyph(_) | Token::Comment(_) => {}
            Token::UnclosedComment => return Err(unclosed_comment()),
            Token::Tag(_) | Token::UnclosedTag(_) | Token::Open | Token::Close => {
                return Err(Error::invalid("a list of moves to play on with cannot hold tags or variations"));
            }
        }
    }
    Ok(())
}

fn move_text(word: &str) -> Result<String, Error> {
    if words::is_null_move(word) {
        Err(Error::invalid("a null move is not allowed: a side cannot pass"))
    } else if word == "}" {
        Err(Error::invalid("this closes a comment, but none is open"))
    } else {
        Ok(words::normalised(word))
    }
}

fn unclosed_comment() -> Error {
    Error::invalid("a comment is opened with { and never closed")
}

fn declared(score: Score, on_time: bool) -> Option<Declared> {
    match (score, on_time) {
        (Score::Unfinished | Score::MoverResigns, _) => None,
        (Score::Win(winner), false) => Some(Declared::Resigned { winner }),
        (Score::Draw, false) => Some(Declared::Agreed),
        (Score::Win(winner), true) => Some(Declared::Timeout { winner: Some(winner) }),
        (Score::Draw, true) => Some(Declared::Timeout { winner: None }),
    }
}

/// All that precedes the moves.
struct Preamble {
    header: Header,
    start: Position,
    rules: HouseRules,
    names_variant: bool,
    score: Option<Score>,
    notes: Notes,
    declared: Option<Declared>,
    /// The offset and the text of the variations of a game with no move.
    analysis: Option<(usize, String)>,
}

impl Preamble {
    /// A title is kept as the first comment, but a position in it is where the moves start from.
    fn titled(title: &str) -> Result<Preamble, Error> {
        let mut preamble = Preamble {
            header: Header::new(2),
            start: Position::start(),
            rules: HouseRules::default(),
            names_variant: false,
            score: None,
            notes: Notes { comment: title.into(), ..Notes::default() },
            declared: None,
            analysis: None,
        };
        if let Some(line) = title.lines().filter_map(position_text::find).find(|line| position_text::is_whole(line)) {
            preamble.start = read_start(line).map_err(|error| error.at("the position above the moves"))?;
        }
        Ok(preamble)
    }

    fn read<'a>(
        &mut self,
        tokens: &mut Peekable<impl Iterator<Item = (usize, Token<'a>)>>,
    ) -> Result<(), (usize, Error)> {
        while let Some((at, token)) = tokens.next_if(|(_, token)| token.is_tag() || token.is_comment()) {
            match token {
                Token::Tag(tag) => self.tag(tag.name, tag.value()),
                Token::Comment(text) if let Some(analysis) = text.strip_prefix(comment::ANALYSIS) => {
                    self.analysis = Some((at, escape::decode(analysis).into_owned()));
                    Ok(())
                }
                Token::Comment(text) => {
                    let (text, declared) = comment::read(text, &mut self.notes);
                    comment::append(&mut self.notes.comment, &text);
                    self.declared = declared.or(self.declared);
                    Ok(())
                }
                Token::UnclosedTag(line) => {
                    Err(Error::invalid("a tag must end with a quote and a bracket").at(excerpt(line)))
                }
                _ => Err(unclosed_comment()),
            }
            .map_err(|error| (at, error))?;
        }
        Ok(())
    }

    fn tag(&mut self, name: &str, value: String) -> Result<(), Error> {
        let word = value.trim_matches(is_blank);
        let is_unknown = matches!(word, "" | "?" | "-");
        match RuleTag::named(name) {
            Some(_) if is_unknown => {}
            Some(RuleTag::Variant) => {
                check_variant(word)?;
                self.names_variant = true;
            }
            Some(RuleTag::Fen) => self.start = read_start(word).map_err(|error| error.at("the FEN tag"))?,
            Some(RuleTag::FiftyMoves) if word.eq_ignore_ascii_case("chess") => self.rules.chess_fifty_moves = true,
            Some(RuleTag::FiftyMoves) if word.eq_ignore_ascii_case("cuchess") => {}
            Some(RuleTag::FiftyMoves) => {
                let cause = format!("{} is no rule of ours: write \"chess\", or leave the tag out", excerpt(word));
                return Err(Error::invalid(cause).at("the FiftyMoves tag"));
            }
            Some(RuleTag::Result) => self.score = words::score(word).map(|(score, _)| score),
            Some(RuleTag::SetUp) => {}
            None if fields::read(&mut self.header, name, &value).is_some() => {}
            None if self.header.tags.len() == MAX_TAGS => return Err(ErrorKind::TooManyTags.into()),
            None => self.header.tags.push((name.into(), value)),
        }
        Ok(())
    }

    fn into_moves(mut self) -> MoveReader {
        fields::sort_roster(&mut self.header);
        let mut record = Record::with_header(self.start.with_rules(self.rules), self.header);
        *record.notes_mut(NodeId::START) = self.notes;
        if let Some(declared) = self.declared {
            record.conclude(NodeId::START, declared);
        }
        let line = OpenLine { last: NodeId::START, has_moves: false, opened_at: 0 };
        let (names_variant, score) = (self.names_variant, self.score);
        MoveReader {
            record,
            names_variant,
            score,
            line,
            outer: Vec::new(),
            ahead: None,
            repeats: false,
            is_analysis: false,
        }
    }
}

fn read_start(text: &str) -> Result<Position, Error> {
    if position_text::cubar_setup(text).is_ok() {
        return Err(Error::invalid(NO_CUBAR_LISTS));
    }
    position_text::normalised(text)?.parse().map_err(Error::invalid)
}

fn check_variant(variant: &str) -> Result<(), Error> {
    let letters: String = variant.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect();
    match letters.as_str() {
        "cuchess" => Ok(()),
        "standard" | "chess" | "normal" => Err(Error::invalid("this is a game of ordinary chess, not CuChess")),
        _ => Err(Error::invalid(format_args!("this is a game of {}, not CuChess", excerpt(variant)))),
    }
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
    names_variant: bool,
    score: Option<Score>,
    line: OpenLine,
    /// The lines that the open variations interrupt, each with the place of its bracket.
    outer: Vec<OpenLine>,
    /// After a bracket or a move number, a comment is on the move to come, and waits here.
    ahead: Option<Notes>,
    /// The next word repeats the move before the bracket, and the variation goes on from there.
    repeats: bool,
    /// Variations may stand before the first move.
    is_analysis: bool,
}

impl MoveReader {
    fn read(&mut self, at: usize, token: Token) -> Result<(), Error> {
        match token {
            Token::Comment(comment::CONTINUES) => self.repeats = !self.line.has_moves,
            Token::Word(_)
                if std::mem::take(&mut self.repeats)
                    && let Some(outer) = self.outer.last() =>
            {
                self.line.last = outer.last
            }
            Token::Word(word) => self.play(word)?,
            Token::Number(_) => drop(self.ahead.get_or_insert_default()),
            Token::Comment(text) => self.comment(text),
            Token::Glyph(digits) => {
                let not_a_glyph = |_| Error::invalid(format_args!("${} is not a glyph: $0 to $255", excerpt(digits)));
                let nag = Nag(digits.parse().map_err(not_a_glyph)?);
                self.notes().nags.push(nag);
            }
            Token::Signs(signs) => drop(words::read_signs(signs, |nag| self.notes().nags.push(nag))),
            Token::Open => self.open(at)?,
            Token::Close => self.close()?,
            Token::Score(score) => match score.with_mover(self.record.seat_to_move(self.line.last)) {
                score if self.outer.is_empty() => self.score = Some(score),
                score => self.conclude(declared(score, false)),
            },
            Token::UnclosedComment => return Err(unclosed_comment()),
            // A tag ends the game before it gets here.
            Token::Tag(_) | Token::UnclosedTag(_) => {}
        }
        Ok(())
    }

    fn play(&mut self, word: &str) -> Result<(), Error> {
        let (record, parent) = (&mut self.record, self.line.last);
        let opens_variation = !self.line.has_moves && !self.outer.is_empty();
        let id =
            move_text(word).and_then(|text| record.append_text(parent, &text, opens_variation)).map_err(|error| {
                let error = error.at(record.place_after(parent, word));
                if self.names_variant {
                    error
                } else if words::is_cubar_turn(word) {
                    error.with_hint(NO_CUBAR_LISTS)
                } else {
                    error.with_hint("nothing names CuChess, so it may be ordinary chess")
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

    fn comment(&mut self, text: &str) {
        let (text, declared) = comment::read(text, self.notes());
        match &mut self.ahead {
            Some(ahead) => comment::append(&mut ahead.comment_before, &text),
            None => comment::append(&mut self.notes().comment, &text),
        }
        self.conclude(declared);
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
            None => return Err(Error::invalid("a variation must follow the move that it replaces")),
        };
        if self.line.has_moves {
            self.keep_unclaimed_comment();
        }
        self.outer.push(OpenLine { opened_at: at, ..self.line });
        self.line = OpenLine { last, has_moves: false, opened_at: at };
        self.ahead.get_or_insert_default();
        Ok(())
    }

    fn close(&mut self) -> Result<(), Error> {
        let outer = self.outer.pop().ok_or_else(|| Error::invalid("a variation is closed with ), but none is open"))?;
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
        notes.nags.extend(ahead.nags);
        notes.arrows.extend(ahead.arrows);
        notes.rings.extend(ahead.rings);
    }

    fn finish(mut self) -> Record<Position> {
        self.keep_unclaimed_comment();
        let (mut record, end) = (self.record, self.line.last);
        let forfeit = record.header().tags.iter().position(|(name, value)| fields::is_time_forfeit(name, value));
        let result = self.score.and_then(|score| declared(score, forfeit.is_some()));
        if let Some(declared) = result.filter(|&declared| record.changes_outcome(end, declared)) {
            record.conclude(end, declared);
        }
        if let (Some(tag), Some(_)) = (forfeit, record.node(end).declared()) {
            record.header_mut().tags.remove(tag);
        }
        record.go_to(end);
        record
    }
}
