//! What a record says besides its moves: who plays, and on what terms.

use std::time::Duration;

use culica_core::cuchess::Role;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

/// Who plays a game, and on what terms.
#[derive(Clone, Debug, PartialEq)]
pub struct Header {
    /// One for each seat of the start position; White is first.
    pub seats: Vec<SeatInfo>,
    pub time_control: Option<TimeControl>,
    /// White's and Black's time as they stood when the game was saved. Files keep times to the millisecond.
    pub clocks: Option<[Duration; 2]>,
    pub undo_allowed: bool,
    pub hints_allowed: bool,
    pub privacy: Privacy,
    /// The players chose to see all racks before the end.
    pub revealed: bool,
    /// Each time that a hidden CuBar rack was shown out of turn.
    pub disclosures: Vec<Disclosure>,
    /// The start is one of the shuffled bases, so a rematch should be too.
    pub shuffled: bool,
    /// The game counts for ratings: it began on even terms, and nobody has had help in it.
    pub rated: bool,
    pub started: Option<Timestamp>,
    /// The PGN tags that no other field stands for, in order.
    pub tags: Vec<(String, String)>,
    pub series: Option<Series>,
}

impl Header {
    /// Unnamed people, no clocks, everything allowed and no date.
    pub fn new(seats: usize) -> Header {
        Header {
            seats: vec![SeatInfo::default(); seats],
            time_control: None,
            clocks: None,
            undo_allowed: true,
            hints_allowed: true,
            privacy: Privacy::Covered,
            revealed: false,
            disclosures: Vec::new(),
            shuffled: false,
            rated: false,
            started: None,
            tags: Vec::new(),
            series: None,
        }
    }

    pub fn tag(&self, name: &str) -> Option<&str> {
        self.tags.iter().find(|(tag, _)| tag == name).map(|(_, value)| value.as_str())
    }

    /// The local day on which the game began, as PGN writes it: `2025.03.31`.
    pub(super) fn day_started(&self) -> Option<String> {
        Some(self.started?.to_zoned_datetime(TimeZone::system()).strftime("%Y.%m.%d").to_string())
    }
}

/// Who plays one seat.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SeatInfo {
    /// Empty if it is not known.
    pub name: String,
    pub player: SeatKind,
    /// A person's id in the list of players, which outlasts a change of name.
    pub player_id: Option<String>,
    /// The id of the character that a computer plays as.
    pub character: Option<String>,
    /// A CuChess computer's strength, of which its level is only the nearest.
    pub rating: Option<u16>,
    pub odds: Odds,
}

/// A seat's handicap. The start position already shows the pieces and the pegs; a rematch needs to know whose they are.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Odds {
    /// The CuChess pieces that it starts without.
    pub pieces: Vec<Role>,
    /// Its own time at the start, in place of the time control's.
    pub time: Option<Duration>,
    /// How many CuBar pegs fewer than usual it is dealt.
    pub fewer_pegs: u8,
}

impl Odds {
    pub fn is_none(&self) -> bool {
        *self == Odds::default()
    }

    /// The pieces as files write them: `QR`.
    pub(super) fn letters(&self) -> String {
        self.pieces.iter().map(|role| role.letter()).collect()
    }
}

impl SeatInfo {
    pub fn person(name: impl Into<String>) -> SeatInfo {
        SeatInfo { name: name.into(), ..SeatInfo::default() }
    }

    pub fn computer(name: impl Into<String>, level: u8) -> SeatInfo {
        SeatInfo { name: name.into(), player: SeatKind::Computer { level }, ..SeatInfo::default() }
    }
}

/// Whether a person or the computer plays a seat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum SeatKind {
    #[default]
    Person,
    /// Levels count from 1. A file may name one that this version lacks, so take the nearest.
    Computer { level: u8 },
}

/// Each side's time for the game, and what each move adds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub base: Duration,
    pub increment: Duration,
}

impl TimeControl {
    /// None for `0+0`, which is how some programs say that there is no clock.
    pub(super) fn new(base: Duration, increment: Duration) -> Option<TimeControl> {
        (!base.is_zero() || !increment.is_zero()).then_some(TimeControl { base, increment })
    }
}

/// How CuBar's racks are kept from the other people at the screen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Privacy {
    #[default]
    Covered,
    Peek,
    Open,
}

/// A hidden CuBar rack was shown out of turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disclosure {
    /// How many turns had been played.
    pub ply: usize,
    /// Whose rack it was, from 0. None stands for all racks.
    pub seat: Option<usize>,
}

/// This game's place in a match of several rounds.
#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    /// The rounds of one match share it. Files of version 0.1 have none.
    pub id: Option<u64>,
    pub rounds: u32,
    /// From 1.
    pub round: u32,
    /// For each seat of this game, its points from the earlier rounds. A shared win gives fractions.
    pub points: Vec<f32>,
}

impl Series {
    pub(super) fn fits(&self, seats: usize) -> bool {
        (1..=self.rounds).contains(&self.round)
            && self.points.len() == seats
            && self.points.iter().all(|points| points.is_finite())
    }
}
