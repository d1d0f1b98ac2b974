//! Who plays each seat, and from where.

use crate::app::levels;
use crate::record::{Game, SeatKind};

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Occupant {
    /// A person at this screen.
    Local,
    /// A person on another device. The record knows only that it is a person.
    Remote,
    Computer {
        level: u8,
    },
}

/// The occupant of each seat, counted from 0.
#[derive(Clone, Debug)]
pub struct Seats(Vec<Occupant>);

impl Seats {
    /// The record's seats. The people in `remote` are on other devices.
    pub(super) fn new(game: &Game, remote: &[usize]) -> Seats {
        let occupants = game.header().seats.iter().enumerate().map(|(seat, info)| match info.player {
            SeatKind::Computer { level } => {
                Occupant::Computer { level: level.clamp(1, levels::strongest(game.kind())) }
            }
            SeatKind::Person if remote.contains(&seat) => Occupant::Remote,
            SeatKind::Person => Occupant::Local,
        });
        Seats(occupants.collect())
    }

    pub fn occupant(&self, seat: usize) -> Occupant {
        self.0[seat]
    }

    pub fn is_local(&self, seat: usize) -> bool {
        self.0[seat] == Occupant::Local
    }

    /// The level of the computer in a seat.
    pub fn level(&self, seat: usize) -> Option<u8> {
        if let Occupant::Computer { level } = self.0[seat] { Some(level) } else { None }
    }

    pub fn remote(&self) -> Vec<usize> {
        (0..self.0.len()).filter(|&seat| self.0[seat] == Occupant::Remote).collect()
    }

    /// How many people play, here or elsewhere.
    pub fn people(&self) -> usize {
        (0..self.0.len()).filter(|&seat| self.level(seat).is_none()).count()
    }

    /// The seat of the only person, if there is just one and that one is at this screen.
    pub fn lone_person(&self) -> Option<usize> {
        (0..self.0.len()).find(|&seat| self.is_local(seat) && self.people() == 1)
    }
}
