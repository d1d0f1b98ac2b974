//! What the New game dialog asks, as it is remembered in the settings file.

use serde::{Deserialize, Serialize};

use crate::record::{GameKind, Privacy};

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

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatChoice {
    pub name: String,
    /// The computer's level; none for a person.
    pub level: Option<u8>,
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

impl SeatChoice {
    pub fn computer(level: u8) -> SeatChoice {
        SeatChoice { name: String::new(), level: Some(level) }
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
            seats: [SeatChoice::default(), SeatChoice::computer(2)],
            side: SideChoice::White,
            clock: ClockChoice::default(),
            shuffled: false,
            chess_fifty_moves: false,
        }
    }
}

impl Default for CubarOptions {
    fn default() -> CubarOptions {
        CubarOptions {
            seats: std::array::from_fn(|seat| if seat == 0 { SeatChoice::default() } else { SeatChoice::computer(2) }),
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
