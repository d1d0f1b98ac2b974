//! What the New game dialog asks, as it is remembered in the settings file.

use std::time::Duration;

use culica_core::cubar::PLAYERS;
use serde::{Deserialize, Serialize};

use super::players::{Person, Players};
use super::{ComputerChoice, SeatChoice, seat_choice};
use crate::record::{AnyPosition, GameKind, Privacy, TimeControl};

/// The answers to the New game dialog.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct NewGameOptions {
    #[serde(with = "KindInFile")]
    pub game: GameKind,
    pub undo: bool,
    pub hints: bool,
    pub cuchess: CuchessOptions,
    pub cubar: CubarOptions,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CuchessOptions {
    pub seats: [SeatChoice; 2],
    /// The side of the first of the seats.
    pub side: SideChoice,
    pub clock: ClockChoice,
    pub rounds: u32,
    pub shuffled: bool,
    pub chess_fifty_moves: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct CubarOptions {
    /// All four are remembered, however many play.
    pub seats: [SeatChoice; 4],
    pub players: usize,
    pub rounds: u32,
    #[serde(with = "PrivacyInFile")]
    pub racks: Privacy,
    pub may_draw_freely: bool,
    pub limit_counts_any_colour: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SideChoice {
    White,
    Black,
    Random,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct ClockChoice {
    pub on: bool,
    pub minutes: u16,
    pub increment_seconds: u16,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "GameKind", rename_all = "lowercase")]
pub(super) enum KindInFile {
    CuChess,
    CuBar,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Privacy", rename_all = "lowercase")]
enum PrivacyInFile {
    Covered,
    Peek,
    Open,
}

impl NewGameOptions {
    /// One person against the computer that should give an even game, with nothing else changed from the usual.
    pub fn even_game(kind: GameKind, person: &Person) -> NewGameOptions {
        let mut options = NewGameOptions { game: kind, ..NewGameOptions::default() };
        options.cuchess.seats[0] = SeatChoice::person(person);
        options.cubar.seats[0] = SeatChoice::person(person);
        options
    }

    /// One person against a guest at the same screen.
    pub fn with_a_friend(kind: GameKind, person: &Person) -> NewGameOptions {
        let mut options = NewGameOptions::even_game(kind, person);
        options.cuchess.seats[1] = SeatChoice::default();
        options.cubar.seats[1] = SeatChoice::default();
        options
    }

    /// The seats that are played, in the game that a given start belongs to or else in the chosen one.
    pub fn seats(&self, start: Option<&AnyPosition>) -> &[SeatChoice] {
        match start.map_or(self.game, AnyPosition::kind) {
            GameKind::CuChess => &self.cuchess.seats,
            GameKind::CuBar => &self.cubar.seats[..self.cubar_seat_count(start)],
        }
    }

    pub fn seats_mut(&mut self, start: Option<&AnyPosition>) -> &mut [SeatChoice] {
        let count = self.cubar_seat_count(start);
        match start.map_or(self.game, AnyPosition::kind) {
            GameKind::CuChess => &mut self.cuchess.seats,
            GameKind::CuBar => &mut self.cubar.seats[..count],
        }
    }

    /// Gives the first person's seat of each game to a player who has none.
    pub fn include(&mut self, person: &Person, players: &Players) {
        let count = self.cubar_seat_count(None);
        for seats in [&mut self.cuchess.seats[..], &mut self.cubar.seats[..count]] {
            let is_seated = seats.iter().any(|seat| seat.chosen_person(players).as_ref() == Some(person));
            if !person.is_guest
                && !is_seated
                && let Some(first) = seats.iter().position(|seat| seat.level.is_none())
            {
                seat_choice::choose_seat(seats, first, SeatChoice::person(person), players);
            }
        }
    }

    fn cubar_seat_count(&self, start: Option<&AnyPosition>) -> usize {
        let chosen = self.cubar.players.clamp(*PLAYERS.start(), *PLAYERS.end());
        start.and_then(AnyPosition::cubar).map_or(chosen, |state| state.players())
    }
}

impl ClockChoice {
    /// The usual time controls, the quickest first.
    pub const PRESETS: [ClockChoice; 4] =
        [ClockChoice::new(3, 2), ClockChoice::new(5, 3), ClockChoice::new(10, 5), ClockChoice::new(30, 10)];

    const fn new(minutes: u16, increment_seconds: u16) -> ClockChoice {
        ClockChoice { on: true, minutes, increment_seconds }
    }

    pub(super) fn time_control(self) -> Option<TimeControl> {
        self.on.then(|| TimeControl {
            base: Duration::from_secs(60 * u64::from(self.minutes.max(1))),
            increment: Duration::from_secs(self.increment_seconds.into()),
        })
    }
}

impl Default for NewGameOptions {
    fn default() -> NewGameOptions {
        let (cuchess, cubar) = Default::default();
        NewGameOptions { game: GameKind::CuChess, undo: true, hints: true, cuchess, cubar }
    }
}

impl Default for CuchessOptions {
    fn default() -> CuchessOptions {
        CuchessOptions {
            seats: [SeatChoice::default(), SeatChoice::computer(ComputerChoice::Even)],
            side: SideChoice::White,
            clock: ClockChoice::default(),
            rounds: 1,
            shuffled: false,
            chess_fifty_moves: false,
        }
    }
}

impl Default for CubarOptions {
    fn default() -> CubarOptions {
        CubarOptions {
            seats: std::array::from_fn(|seat| {
                if seat == 0 { SeatChoice::default() } else { SeatChoice::computer(ComputerChoice::Even) }
            }),
            players: 2,
            rounds: 1,
            racks: Privacy::Covered,
            may_draw_freely: false,
            limit_counts_any_colour: false,
        }
    }
}

impl Default for ClockChoice {
    fn default() -> ClockChoice {
        ClockChoice { on: false, minutes: 10, increment_seconds: 5 }
    }
}
