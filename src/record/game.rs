//! A record of either game.

use std::ops::{Deref, DerefMut};

use culica_core::cubar::State;
use culica_core::cuchess::{Position, Side};
use culica_core::geometry::Solid;

use super::text::{excerpt, shortened};
use super::{AnyMove, AnyPosition, Header, NodeId, Outcome, Privacy, Record, SeatInfo, Tree};
use crate::locale::{shown_name, tr};

/// Which of the two games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    CuChess,
    CuBar,
}

impl GameKind {
    /// As files and the command line spell it.
    pub fn word(self) -> &'static str {
        ["cuchess", "cubar"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["CuChess", "CuBar"][self as usize]
    }

    /// The solid that the game is played on.
    pub fn solid(self) -> Solid {
        match self {
            GameKind::CuChess => Solid::Tower,
            GameKind::CuBar => Solid::Cube,
        }
    }

    pub fn of_word(word: &str) -> Option<GameKind> {
        [GameKind::CuChess, GameKind::CuBar].into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word))
    }

    /// What to call a seat, counted from 0, in the current language: by its name, cut short if it is huge, or else
    /// `White`, `Black` or `Seat 3`.
    pub fn seat_name(self, seats: &[SeatInfo], seat: usize) -> String {
        match (seats.get(seat).filter(|seat| !seat.name.trim().is_empty()), self) {
            (Some(seat), _) => shortened(&shown_name(&seat.name), 200).into_owned(),
            (None, GameKind::CuChess) => shown_name(Side::ALL[seat % 2].name()).into_owned(),
            (None, GameKind::CuBar) => tr!("name-seat", number = seat + 1),
        }
    }
}

/// It derefs to its [`Tree`], so the header, the written moves, notes and navigation need no `match`.
#[derive(Clone, Debug)]
#[allow(clippy::large_enum_variant, reason = "both are large, and there are few games at a time")]
pub enum Game {
    CuChess(Record<Position>),
    CuBar(Record<State>),
}

macro_rules! either {
    ($game:expr, $record:ident => $value:expr) => {
        match $game {
            Game::CuChess($record) => $value,
            Game::CuBar($record) => $value,
        }
    };
}

impl Game {
    /// A game that begins now. Seats that the header lacks are unnamed people.
    pub fn new(start: AnyPosition, header: Header) -> Game {
        let header = Header { started: Some(jiff::Timestamp::now()), ..header };
        match start {
            AnyPosition::CuChess(position) => Record::with_header(position, header).into(),
            AnyPosition::CuBar(state) => Record::with_header(state, header).into(),
            AnyPosition::Drill(_) => unreachable!("drills come from lessons, which keep no record"),
        }
    }

    pub fn position_at(&self, id: NodeId) -> AnyPosition {
        match self {
            Game::CuChess(record) => AnyPosition::CuChess(record.position_at(id)),
            Game::CuBar(record) => AnyPosition::CuBar(record.position_at(id)),
        }
    }

    /// The move that leads to a node; none for the start.
    pub fn move_at(&self, id: NodeId) -> Option<AnyMove> {
        match self {
            Game::CuChess(record) => record.move_at(id).map(AnyMove::CuChess),
            Game::CuBar(record) => record.move_at(id).map(AnyMove::CuBar),
        }
    }

    pub fn kind(&self) -> GameKind {
        match self {
            Game::CuChess(_) => GameKind::CuChess,
            Game::CuBar(_) => GameKind::CuBar,
        }
    }

    /// How the game stands at the current move.
    pub fn outcome(&self) -> Outcome {
        self.outcome_at(self.current())
    }

    pub fn outcome_at(&self, id: NodeId) -> Outcome {
        either!(self, record => record.outcome_at(id))
    }

    /// Whether showing the whole position would give a rack away, while the game stands at `outcome`.
    pub fn has_secrets(&self, outcome: &Outcome) -> bool {
        let header = self.header();
        let all_open = header.revealed || header.privacy == Privacy::Open || outcome.is_over();
        self.kind() == GameKind::CuBar && !all_open
    }

    /// The position at the current move, which for CuBar shows every rack.
    pub fn position_text(&self) -> String {
        either!(self, record => record.position().to_string())
    }

    pub fn seat_name(&self, seat: usize) -> String {
        self.kind().seat_name(&self.header().seats, seat)
    }

    /// Who plays, short enough for a line under a diagram: `Ann – Bo`. Empty if nobody has a name.
    pub fn caption(&self) -> String {
        let seats = &self.header().seats;
        if seats.iter().all(|seat| seat.name.trim().is_empty()) {
            return String::new();
        }
        (0..seats.len()).map(|seat| excerpt(&self.seat_name(seat)).into_owned()).collect::<Vec<_>>().join(" – ")
    }
}

impl Deref for Game {
    type Target = Tree;

    fn deref(&self) -> &Tree {
        either!(self, record => record)
    }
}

impl DerefMut for Game {
    fn deref_mut(&mut self) -> &mut Tree {
        either!(self, record => record)
    }
}

impl From<Record<Position>> for Game {
    fn from(record: Record<Position>) -> Game {
        Game::CuChess(record)
    }
}

impl From<Record<State>> for Game {
    fn from(record: Record<State>) -> Game {
        Game::CuBar(record)
    }
}
