//! Reads one game of a text, its label, or a list of moves to play on with.

use culica_core::cuchess::Position;

use super::fields::{NAMES, ROSTER};
use super::letters::Letters;
use super::lexer::{Lexer, Token};
use super::movetext::{self, move_text, unclosed_comment};
use super::preamble::{Located, Preamble, cuchess_start};
use super::result::{Marker, Reason};
use super::split::Span;
use crate::locale::lazy_tr;
use crate::record::error::invalid;
use crate::record::{AnySetup, Error, ErrorKind, GameLabel, NodeId, Record};

/// `start` is the position in the game's title.
pub(in crate::record) fn read_game(text: &str, span: Span, start: Option<AnySetup>) -> Result<Record<Position>, Error> {
    let is_game = |(_, token)| {
        matches!(
            token,
            Token::Tag(_) | Token::UnclosedTag(_) | Token::UnclosedComment | Token::Word(_) | Token::Result(_)
        )
    };
    if start.is_none() && !span.tokens(text).any(is_game) {
        return Err(invalid!("pgn-nothing"));
    }
    let start = start.map_or_else(|| Ok(Position::start()), cuchess_start)?;
    let read = in_any_language(|letters| {
        let mut tokens = span.tokens(text);
        let preamble = Preamble::read(start.clone(), &mut tokens)?;
        movetext::read(text, span.title(text), preamble, tokens, letters)
    });
    read.map_err(|Located { at, error }| {
        error.at_lazy(lazy_tr!("file-place-line", number = span.line_of(text, at).to_string()))
    })
}

/// A game that is legal in English is English. Otherwise all the languages in which it is legal must agree.
fn in_any_language(read: impl Fn(Letters) -> Result<Record<Position>, Located>) -> Result<Record<Position>, Located> {
    let english = match read(Letters::ENGLISH) {
        Err(failure) if matches!(failure.error.kind(), ErrorKind::Invalid(_)) => failure,
        english => return english,
    };
    let (at, mut furthest) = (english.at, english);
    let mut legal: Option<(Letters, Record<Position>)> = None;
    let moves =
        |record: &Record<Position>| record.descent(NodeId::START).map(|id| record.move_at(id)).collect::<Vec<_>>();
    for letters in Letters::OTHERS {
        match (read(letters), &legal) {
            (Ok(record), Some((other, earlier))) if moves(&record) != moves(earlier) => {
                let languages = format!("{}-{}", other.language, letters.language);
                return Err(Located { at, error: invalid!("pgn-letters-ambiguous", languages = languages) });
            }
            (Ok(record), _) => legal = Some((letters, record)),
            (Err(Located { at, error }), _) if at > furthest.at => {
                let hint = lazy_tr!("pgn-letters-used", language = letters.language);
                furthest = Located { at, error: error.with_hint(hint) };
            }
            (Err(_), _) => {}
        }
    }
    legal.map(|(_, record)| record).ok_or(furthest)
}

pub(in crate::record) fn read_label(text: &str, span: Span) -> GameLabel {
    let title = span.title(text);
    let title = title.lines().next().or(span.position(text).map(|position| &text[position])).unwrap_or_default();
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
            Token::Result(Marker::Points(points)) if depth == 0 => label.result = points.text().into(),
            _ => {}
        }
    }
    label
}

/// A record with a list of moves played on from the current one, as the main line.
pub(in crate::record) fn play_list(record: &Record<Position>, list: &str) -> Result<Record<Position>, Error> {
    let played = in_any_language(|letters| {
        let mut record = record.clone();
        for (at, token) in Lexer::without_notes(list) {
            play_token(&mut record, token, letters).map_err(|error| Located { at, error })?;
        }
        Ok(record)
    });
    played.map_err(|failure| failure.error)
}

fn play_token(record: &mut Record<Position>, token: Token, letters: Letters) -> Result<(), Error> {
    let current = record.current();
    match token {
        Token::Word(word) => {
            let played = move_text(word, letters).and_then(|text| record.play_text(&text));
            played.map(drop).map_err(|error| error.at_lazy(record.place_after(current, word)))
        }
        Token::Result(marker) => {
            let reason = if marker == Marker::FlagFell { Reason::Time } else { Reason::Normal };
            marker
                .points(None, record.seat_to_move(current))
                .map_or(Ok(()), |points| record.declare(reason.declare(points)))
        }
        Token::UnclosedComment => Err(unclosed_comment()),
        Token::Tag(_) | Token::UnclosedTag(_) | Token::Open | Token::Close => Err(invalid!("pgn-list-not-plain")),
        _ => Ok(()),
    }
}
