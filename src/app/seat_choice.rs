//! Who is chosen for a seat in a dialog, and the seats of a game that such choices give.

use std::time::Duration;

use culica_core::cuchess::Role;
use serde::{Deserialize, Serialize};

use super::levels::{self, AnyCharacter};
use super::players::{Person, Players};
use crate::record::{GameKind, Odds, SeatInfo, SeatKind, TimeControl};

/// The level that a version with no even opponents takes one for.
const EVEN_LEVEL: u8 = 2;

/// One seat of the New game dialog, as the settings file keeps it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatChoice {
    /// A player's id, which in version 0.1 was just a name. Empty for the guest.
    #[serde(rename = "name")]
    pub player: String,
    /// The computer's level, or the nearest to its character; none for a person.
    pub level: Option<u8>,
    pub character: Option<String>,
    /// The computer is to be as strong as the first person.
    pub even: bool,
    pub odds: OddsChoice,
    /// The person plays from their own device.
    pub on_device: bool,
}

/// A seat's handicap, as the settings file keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct OddsChoice {
    /// The letters of the pieces that it starts without.
    pub pieces: String,
    pub time_percent: u8,
    pub fewer_pegs: u8,
}

/// Which computer a seat is given to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ComputerChoice {
    Even,
    Character(AnyCharacter),
    Level(u8),
}

impl SeatChoice {
    pub fn person(person: &Person) -> SeatChoice {
        SeatChoice { player: if person.is_guest { String::new() } else { person.id.clone() }, ..SeatChoice::default() }
    }

    pub fn computer(choice: ComputerChoice) -> SeatChoice {
        let (level, character) = match choice {
            ComputerChoice::Even => (EVEN_LEVEL, None),
            ComputerChoice::Character(character) => (character.level, Some(character.id.to_owned())),
            ComputerChoice::Level(level) => (level, None),
        };
        SeatChoice { level: Some(level), character, even: choice == ComputerChoice::Even, ..SeatChoice::default() }
    }

    /// The choice that comes nearest to a seat of a game.
    pub fn of_seat(seat: &SeatInfo, players: &Players) -> SeatChoice {
        match seat.player {
            SeatKind::Computer { level } => {
                SeatChoice { level: Some(level), character: seat.character.clone(), ..SeatChoice::default() }
            }
            SeatKind::Person => players.person_in(seat).as_ref().map(SeatChoice::person).unwrap_or_default(),
        }
    }

    /// None for a person.
    pub fn computer_choice(&self, kind: GameKind) -> Option<ComputerChoice> {
        let level = self.level?.clamp(1, levels::strongest(kind));
        Some(match self.character.as_ref().and_then(|id| levels::character(kind, id)) {
            _ if self.even => ComputerChoice::Even,
            Some(character) => ComputerChoice::Character(character),
            // Each level of CuBar is a character.
            None if kind == GameKind::CuBar => ComputerChoice::Character(levels::character_near(kind, level)),
            None => ComputerChoice::Level(level),
        })
    }

    /// None for the computer.
    pub fn chosen_person(&self, players: &Players) -> Option<Person> {
        self.level.is_none().then(|| players.person(&self.player))
    }
}

impl Default for OddsChoice {
    fn default() -> OddsChoice {
        OddsChoice { pieces: String::new(), time_percent: 100, fewer_pegs: 0 }
    }
}

impl OddsChoice {
    /// A set-up position has just the pieces and pegs that it was given.
    pub(super) fn odds(&self, time_control: Option<TimeControl>, is_set_up: bool) -> Odds {
        let share = |control: TimeControl| control.base * u32::from(self.time_percent) / 100;
        let time =
            time_control.filter(|_| self.time_percent < 100).map(|control| share(control).max(Duration::from_secs(1)));
        if is_set_up {
            return Odds { time, ..Odds::default() };
        }
        Odds { pieces: self.pieces.chars().filter_map(Role::from_letter).collect(), time, fewer_pegs: self.fewer_pegs }
    }
}

/// Gives a seat to someone. A player who had another seat leaves it to the guest.
pub fn choose_seat(choices: &mut [SeatChoice], seat: usize, choice: SeatChoice, players: &Players) {
    let person = choice.chosen_person(players);
    if person.is_some() && person == choices[seat].chosen_person(players) {
        return;
    }
    if person.as_ref().is_some_and(|person| !person.is_guest) {
        for other in choices.iter_mut().filter(|other| other.chosen_person(players) == person) {
            *other = SeatChoice::default();
        }
    }
    choices[seat] = SeatChoice { on_device: person.is_some() && choices[seat].on_device, ..choice };
}

/// The places of the people who play from their own devices.
pub fn on_devices(choices: &[SeatChoice]) -> Vec<usize> {
    (0..choices.len()).filter(|&seat| choices[seat].on_device && choices[seat].level.is_none()).collect()
}

/// The people among these choices, of whom an even opponent is matched with the first.
pub fn people(choices: &[SeatChoice], players: &Players) -> impl Iterator<Item = Person> {
    choices.iter().filter_map(|choice| choice.chosen_person(players))
}

/// The seats of a game, without odds.
pub fn seats(kind: GameKind, choices: &[SeatChoice], players: &Players) -> Vec<SeatInfo> {
    let matched = people(choices, players).next().unwrap_or_else(|| players.list().guest());
    let mut seats: Vec<SeatInfo> = Vec::new();
    for (index, choice) in choices.iter().enumerate() {
        let seat = match choice.computer_choice(kind) {
            Some(ComputerChoice::Even) => players.even_opponent(kind, &matched),
            Some(ComputerChoice::Character(character)) => character.seat(),
            Some(ComputerChoice::Level(level)) => SeatInfo::computer("Computer", level),
            None => {
                let person = players.person(&choice.player);
                let is_seated = seats.iter().any(|seat| seat.player_id.as_ref() == Some(&person.id));
                person_seat(kind, index, if is_seated { players.list().guest() } else { person })
            }
        };
        seats.push(seat);
    }
    number_namesakes(&mut seats);
    seats
}

/// A guest at CuBar gets a name too, since a rematch moves everyone to another seat.
fn person_seat(kind: GameKind, index: usize, person: Person) -> SeatInfo {
    let name = match kind {
        _ if !person.is_guest => person.name,
        GameKind::CuChess => String::new(),
        GameKind::CuBar => format!("Player {number}", number = index + 1),
    };
    SeatInfo { player_id: Some(person.id), ..SeatInfo::person(name) }
}

/// Two computers with one name become `Dot 1` and `Dot 2`.
fn number_namesakes(seats: &mut [SeatInfo]) {
    let names: Vec<String> = seats.iter().map(|seat| seat.name.clone()).collect();
    for (index, seat) in seats.iter_mut().enumerate().filter(|(_, seat)| seat.player != SeatKind::Person) {
        let count = |names: &[String]| names.iter().filter(|name| **name == seat.name).count();
        if count(&names) > 1 {
            seat.name = format!("{name} {number}", name = seat.name, number = count(&names[..=index]));
        }
    }
}
