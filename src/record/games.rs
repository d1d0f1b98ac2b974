//! The games of one input, each read when it is asked for.

use std::sync::OnceLock;

use culica_core::cubar::{HouseRules, PLAYERS, State};
use culica_core::cuchess::Position;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::pgn::{self, Span, Splitter};
use super::text::{decode, unify_line_ends};
use super::{AnySetup, Error, Game, GameKind, NodeId, Record, turn_list};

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

#[derive(Debug)]
enum Content {
    One(Box<Game>),
    /// The order of its bag is made up, so a draw that names its colour may change that.
    Unsaved(State),
    Many {
        text: String,
        spans: OnceLock<Vec<Span>>,
    },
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
        Games::of(Content::One(Box::new(game.into())))
    }

    /// A new game of either kind.
    pub fn fresh(kind: GameKind, options: &ReadOptions) -> Result<Games, Error> {
        match kind {
            GameKind::CuChess => Ok(Games::one(Record::new(Position::start()))),
            GameKind::CuBar if PLAYERS.contains(&options.players) => {
                Ok(Games::of(Content::Unsaved(State::deal(options.players, HouseRules::default(), &mut options.rng()))))
            }
            GameKind::CuBar => Err(Error::invalid("CuBar is for two to four players")),
        }
    }

    pub(super) fn from_setup(setup: &AnySetup, options: &ReadOptions) -> Result<Games, Error> {
        match setup {
            AnySetup::CuChess(setup) => {
                Ok(Games::one(Record::new(Position::from_setup(setup).map_err(Error::invalid)?)))
            }
            AnySetup::CuBar(setup) => {
                let state =
                    State::from_setup(setup, HouseRules::default(), &mut options.rng()).map_err(Error::invalid)?;
                Ok(Games::of(Content::Unsaved(state)))
            }
        }
    }

    pub(super) fn from_pgn(text: String) -> Result<Games, Error> {
        if Splitter::new(&text).next().is_none() {
            return Err(Error::invalid("this is empty: it holds no game and no position"));
        }
        Ok(Games::of(Content::Many { text, spans: OnceLock::new() }))
    }

    /// Has the errors of its games name their file.
    pub fn with_origin(self, origin: String) -> Games {
        Games { origin: Some(origin), ..self }
    }

    /// The first call scans the whole input. After it, any game or label is quick to reach.
    pub fn count(&self) -> usize {
        match &self.content {
            Content::Many { text, spans } => spans.get_or_init(|| Splitter::new(text).collect()).len(),
            _ => 1,
        }
    }

    /// A game, counted from 0, standing at its current move.
    pub fn game(&self, index: usize) -> Result<Game, Error> {
        let game = match &self.content {
            Content::One(game) => (index == 0).then(|| Ok(Game::clone(game))),
            Content::Unsaved(state) => (index == 0).then(|| Ok(Record::new(state.clone()).into())),
            Content::Many { .. } => self.span(index).map(|(text, span)| {
                let game = pgn::read_game(text, span).map(Game::CuChess);
                game.map_err(|error| if index > 0 { error.at(format_args!("game {}", index + 1)) } else { error })
            }),
        };
        let game = game.unwrap_or_else(|| {
            let held = if self.count() == 1 { "one game".into() } else { format!("{} games", self.count()) };
            Err(Error::invalid(format_args!("there is no game {}: this holds only {held}", index.saturating_add(1))))
        });
        game.map_err(|error| self.origin.iter().fold(error, Error::at))
    }

    /// A game with a list of moves played on from its current move.
    pub fn game_after(&self, index: usize, moves: &str) -> Result<Game, Error> {
        let moves = unify_line_ends(decode(moves.as_bytes()));
        let mut game = self.game(index)?;
        match &mut game {
            Game::CuChess(record) => pgn::play_list(record, &moves)?,
            Game::CuBar(record) => {
                let turns = turn_list::split(&moves);
                if let Content::Unsaved(state) = &self.content {
                    *record = Record::new(turn_list::with_bag_for(state, &turns));
                }
                for turn in turns {
                    record.play_text(turn).map_err(|error| error.at(record.place_after(record.current(), turn)))?;
                }
            }
        }
        Ok(game)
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
        let Content::Many { text, spans } = &self.content else { return None };
        let span = spans.get().map_or_else(|| Splitter::new(text).nth(index), |spans| spans.get(index).copied());
        Some((text, span?))
    }
}
