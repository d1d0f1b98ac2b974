//! The players as the window shows them, and changing who plays a seat.

use culica_core::cubar::{self, Rack};
use culica_core::cuchess::{Piece, Position, Role, Side};

use super::{GameController, Mode};
use crate::app::{levels, result};
use crate::record::{Game, SeatInfo, SeatKind};

#[derive(Clone, Debug, PartialEq)]
pub struct SeatCard {
    pub name: String,
    /// The computer's level in words; none for a person.
    pub level: Option<String>,
    pub to_move: bool,
    pub clock: Option<ClockFace>,
    /// CuChess: the other side's pieces that are off the board.
    pub captured: Vec<Piece>,
    /// CuBar: how many pegs the seat holds, and which, if everyone may see them.
    pub pegs: usize,
    pub open_rack: Option<Rack>,
    /// In a match of several rounds.
    pub points: Option<f32>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClockFace {
    pub reading: String,
    pub running: bool,
    pub low: bool,
}

impl GameController {
    pub fn seat_cards(&self) -> Vec<SeatCard> {
        let (position, state) = (self.position(), self.state());
        let points = self.game.header().series.as_ref().map(|series| result::points(series, &self.outcome));
        let card = |seat: usize| {
            let rack = state.as_ref().map(|state| state.rack(cubar::Seat::from_index(seat)));
            let side = Side::ALL[seat % 2];
            SeatCard {
                name: self.game.seat_name(seat),
                level: self.level(seat).map(|level| levels::name(self.game.kind(), level)),
                to_move: seat == self.shown_mover() && !self.shown_outcome.is_over(),
                clock: self.clocks.filter(|_| self.mode == Mode::Play).map(|clocks| ClockFace {
                    reading: clocks.reading(side),
                    running: self.running_clock() == Some(side),
                    low: clocks.is_low(side),
                }),
                captured: match (&self.game, &position) {
                    (Game::CuChess(record), Some(position)) => lost(record.start(), position, !side),
                    _ => Vec::new(),
                },
                pegs: rack.map_or(0, Rack::len),
                open_rack: rack.filter(|_| !self.has_secrets()),
                points: points.as_ref().and_then(|points| points.get(seat).copied()),
            }
        };
        (0..self.game.header().seats.len()).map(card).collect()
    }

    /// Whether these seats would show a person a rack that a computer has kept hidden.
    pub fn would_reveal(&self, seats: &[SeatInfo]) -> bool {
        let is_taken_over =
            |(seat, new): (usize, &SeatInfo)| self.level(seat).is_some() && new.player == SeatKind::Person;
        self.has_secrets() && seats.iter().enumerate().any(is_taken_over)
    }

    pub fn set_seats(&mut self, seats: Vec<SeatInfo>) {
        if seats.len() == self.game.header().seats.len() && seats != self.game.header().seats {
            self.game.header_mut().seats = seats;
            self.current_changed();
        }
    }
}

/// A side's pieces that are gone since the start, the dearest first. A promoted pawn is not gone.
fn lost(start: &Position, now: &Position, side: Side) -> Vec<Piece> {
    let count = |position: &Position, role| position.squares_of(side, role).iter().count();
    let promoted: usize = Role::PROMOTIONS.map(|role| count(now, role).saturating_sub(count(start, role))).iter().sum();
    let gone =
        |role| count(start, role).saturating_sub(count(now, role) + if role == Role::Pawn { promoted } else { 0 });
    Role::ALL.into_iter().rev().flat_map(|role| std::iter::repeat_n(Piece::new(side, role), gone(role))).collect()
}
