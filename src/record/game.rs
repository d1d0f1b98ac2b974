//! A record of either game.

use std::ops::{Deref, DerefMut};

use super::text::excerpt;
use super::{NodeId, Outcome, Record, Seat, Tree};
use crate::cubar::State;
use crate::cuchess::{Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Kind {
    CuChess,
    CuBar,
}

impl Kind {
    /// As files and the command line spell it.
    pub fn word(self) -> &'static str {
        ["cuchess", "cubar"][self as usize]
    }

    pub fn name(self) -> &'static str {
        ["CuChess", "CuBar"][self as usize]
    }

    pub(super) fn of_word(word: &str) -> Option<Kind> {
        [Kind::CuChess, Kind::CuBar].into_iter().find(|kind| kind.word().eq_ignore_ascii_case(word))
    }

    /// What to call a seat, counted from 0: by its name, or else `White`, `Black` or `Seat 3`.
    pub fn seat_name(self, seats: &[Seat], seat: usize) -> String {
        match (seats.get(seat).filter(|seat| !seat.name.trim().is_empty()), self) {
            (Some(seat), _) => seat.name.clone(),
            (None, Kind::CuChess) => Side::ALL[seat % 2].to_string(),
            (None, Kind::CuBar) => format!("Seat {}", seat + 1),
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
    pub fn kind(&self) -> Kind {
        match self {
            Game::CuChess(_) => Kind::CuChess,
            Game::CuBar(_) => Kind::CuBar,
        }
    }

    /// How the game stands at the current move.
    pub fn outcome(&self) -> Outcome {
        self.outcome_at(self.current())
    }

    pub fn outcome_at(&self, id: NodeId) -> Outcome {
        either!(self, record => record.outcome_at(id))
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
