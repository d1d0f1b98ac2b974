//! The games of one input, each read when it is asked for.

use std::sync::OnceLock;

use culica_core::cubar::{HouseRules, PLAYERS, State};
use culica_core::cuchess::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::error::invalid;
use super::pgn::{self, Span, Splitter};
use super::text::{decode, split_line, unify_line_ends};
use super::{AnySetup, Error, Game, GameKind, NodeId, Record, position_text, turn_list};
use crate::locale::lazy_tr;

/// How to make a CuBar deal, or the bag for a position.
#[derive(Clone, Copy, Debug)]
pub struct ReadOptions {
    pub players: usize,
    /// Random if there is none.
    pub seed: Option<u64>,
}

impl Default for ReadOptions {
    fn default() -> ReadOptions {
        ReadOptions { players: 2, seed: None }
    }
}

impl ReadOptions {
    fn rng(&self) -> Xoshiro256PlusPlus {
        Xoshiro256PlusPlus::seed_from_u64(self.seed.unwrap_or_else(rand::random))
    }
}

/// What a picker shows of a game. Each is the file's own text, and empty where that has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GameLabel {
    pub players: Vec<String>,
    pub result: String,
    pub date: String,
    pub event: String,
}

#[derive(Clone, Debug)]
enum Entry {
    Game(Box<Game>),
    /// The order of its bag is made up, so a draw that names its colour may change that.
    Unsaved(State),
}

#[derive(Debug)]
enum Content {
    One(Entry),
    Many { text: String, spans: OnceLock<Vec<Span>>, options: ReadOptions },
}

/// The games of some input: at least one. Each is read only when it is asked for, and may be faulty on its own.
#[derive(Debug)]
pub struct Games {
    content: Content,
    /// The file, for refusals.
    origin: Option<String>,
}

impl Games {
    fn of(content: Content) -> Games {
        Games { content, origin: None }
    }

    pub(super) fn one(game: impl Into<Game>) -> Games {
        Games::of(Content::One(Entry::Game(Box::new(game.into()))))
    }

    /// A new game of either kind.
    pub fn fresh(kind: GameKind, options: &ReadOptions) -> Result<Games, Error> {
        match kind {
            GameKind::CuChess => Ok(Games::one(Record::new(Position::start()))),
            GameKind::CuBar if PLAYERS.contains(&options.players) => Ok(Games::of(Content::One(Entry::Unsaved(
                State::deal(options.players, HouseRules::default(), &mut options.rng()),
            )))),
            GameKind::CuBar => Err(invalid!("file-cubar-players")),
        }
    }

    /// PGN, lists of moves, or positions.
    pub(super) fn from_text(text: String, options: &ReadOptions) -> Result<Games, Error> {
        if Splitter::new(&text).next().is_none() {
            return Err(invalid!("file-empty"));
        }
        let options = ReadOptions { seed: Some(options.seed.unwrap_or_else(rand::random)), ..*options };
        Ok(Games::of(Content::Many { text, spans: OnceLock::new(), options }))
    }

    /// Has the errors of its games name their file.
    pub fn with_origin(self, origin: String) -> Games {
        Games { origin: Some(origin), ..self }
    }

    /// The first call scans the whole input. After it, any game or label is quick to reach.
    pub fn count(&self) -> usize {
        match &self.content {
            Content::Many { text, spans, .. } => spans.get_or_init(|| Splitter::new(text).collect()).len(),
            Content::One(_) => 1,
        }
    }

    /// A game, counted from 0, standing at its current move.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        self.game_after(index, "")
    }

    /// A game with a list of moves played on from its current move.
    pub fn game_after(&self, index: usize, moves: &str) -> Result<Game, Error> {
        let moves = if moves.is_empty() { String::new() } else { unify_line_ends(decode(moves.as_bytes())) };
        let turns = turn_list::split(&moves);
        let mut game = match self.entry(index).map_err(|error| self.origin.iter().fold(error, Error::at))? {
            Entry::Game(game) => *game,
            Entry::Unsaved(state) => Record::new(turn_list::with_bag_for(&state, &turns)).into(),
        };
        match &mut game {
            Game::CuChess(_) if moves.is_empty() => {}
            Game::CuChess(record) => *record = pgn::play_list(record, &moves)?,
            Game::CuBar(record) => {
                for turn in turns {
                    record
                        .play_text(turn)
                        .map_err(|error| error.at_lazy(record.place_after(record.current(), turn)))?;
                }
            }
        }
        Ok(game)
    }

    fn entry(&self, index: usize) -> Result<Entry, Error> {
        let number = || index.saturating_add(1).to_string();
        match (&self.content, self.span(index)) {
            (Content::One(entry), _) if index == 0 => Ok(entry.clone()),
            (Content::Many { options, .. }, Some((text, span))) => read_entry(text, span, options).map_err(|error| {
                if index > 0 { error.at_lazy(lazy_tr!("file-place-game", number = number())) } else { error }
            }),
            _ => Err(invalid!(
                "file-no-such-game",
                number = number(),
                count = self.count(),
                total = self.count().to_string()
            )),
        }
    }

    /// It plays no move, so a faulty game has a label too.
    pub fn label(&self, index: usize) -> GameLabel {
        self.span(index).map(|(text, span)| pgn::read_label(text, span)).unwrap_or_else(|| {
            let Ok(game) = self.game(index) else { return GameLabel::default() };
            GameLabel {
                players: game.header().seats.iter().map(|seat| seat.name.clone()).collect(),
                result: game.outcome_at(game.end_of_line(NodeId::START)).status.word().into(),
                date: game.header().day_started().unwrap_or_default(),
                event: game.header().tag("Event").unwrap_or_default().into(),
            }
        })
    }

    fn span(&self, index: usize) -> Option<(&str, Span)> {
        let Content::Many { text, spans, .. } = &self.content else { return None };
        let span = spans.get().map_or_else(|| Splitter::new(text).nth(index), |spans| spans.get(index).copied());
        Some((text, span?))
    }
}

fn read_entry(text: &str, span: Span, options: &ReadOptions) -> Result<Entry, Error> {
    let read_position = |position: std::ops::Range<usize>| {
        let place = || lazy_tr!("file-place-position", line = span.line_of(text, position.start).to_string());
        let rest = split_line(&text[position.end..]).0;
        let setup = position_text::read_with_opcodes(&text[position.clone()], rest);
        setup.map(|setup| (setup, rest)).map_err(|error| error.at_lazy(place()))
    };
    match span.position(text).map(read_position).transpose()? {
        Some((AnySetup::CuBar(setup), rest)) if span.is_position => {
            State::from_setup(&setup, position_text::house_rules(rest), &mut options.rng())
                .map(Entry::Unsaved)
                .map_err(Error::from_reason)
        }
        start => Ok(Entry::Game(Box::new(pgn::read_game(text, span, start.map(|(setup, _)| setup))?.into()))),
    }
}
