//! A player's place in the order of play.

use std::fmt;
use std::ops::RangeInclusive;

/// How many may play.
pub const PLAYERS: RangeInclusive<usize> = 2..=MOST_PLAYERS;
pub(super) const MOST_PLAYERS: usize = 4;

/// A player's place in the order of play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Seat(usize);

impl Seat {
    /// The seat that starts a dealt game.
    pub const FIRST: Seat = Seat(0);

    /// The seat with this index, counted from 0.
    pub const fn from_index(index: usize) -> Seat {
        Seat(index)
    }

    /// The seat with this number, counted from 1.
    pub fn from_number(number: usize) -> Option<Seat> {
        number.checked_sub(1).map(Seat)
    }

    /// The seats of a game, in order.
    pub fn all(players: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..players).map(Seat)
    }

    /// Counted from 0.
    pub const fn index(self) -> usize {
        self.0
    }

    /// Counted from 1, as people and position text count.
    pub const fn number(self) -> usize {
        self.0 + 1
    }

    /// The seat that plays so many turns later.
    pub const fn after(self, turns: usize, players: usize) -> Seat {
        Seat((self.0 + turns) % players)
    }
}

impl fmt::Display for Seat {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "seat {}", self.number())
    }
}
