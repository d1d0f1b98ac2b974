//! The fields of a `.culica` file, format 1. They are a promise: add to them, and change none.

use std::fmt;

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};

use crate::locale::tr;
use crate::record::error::{ErrorKind, MAX_MOVES, MAX_TAGS};
use crate::record::json::at_most;
use crate::record::{Privacy, WithUnknown};

/// The part of a [`File`] that a list of games needs.
#[derive(Deserialize)]
pub(super) struct Head {
    pub format: u64,
    pub game: String,
    pub summary: Summary,
    #[serde(default)]
    pub rated: bool,
    pub started: Option<String>,
    #[serde(deserialize_with = "seats")]
    pub seats: Vec<WithUnknown<Seat>>,
}

/// `M` is an [`Entry`] when it is read, and that entry's line of text when it is written.
#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "M: Deserialize<'de>"))]
pub(super) struct File<M = WithUnknown<Entry>> {
    #[serde(rename = "format", skip_serializing)]
    pub _format: IgnoredAny,
    pub game: String,
    /// Worked out from the rest, and never trusted when the game is opened.
    #[serde(default, deserialize_with = "ignored")]
    pub summary: Summary,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub started: Option<String>,
    #[serde(default, deserialize_with = "seats")]
    pub seats: Vec<WithUnknown<Seat>>,
    pub start: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bag: Option<String>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub house_rules: HouseRules,
    #[serde(default, skip_serializing_if = "is_default")]
    pub shuffled: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rated: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub time_control: Option<TimeControl>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub clocks_ms: Option<[u64; 2]>,
    #[serde(default = "allowed")]
    pub undo: bool,
    #[serde(default = "allowed")]
    pub hints: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub racks: Privacy,
    #[serde(default, skip_serializing_if = "is_default")]
    pub revealed: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub disclosures: Vec<Disclosure>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    #[serde(default, deserialize_with = "tags", skip_serializing_if = "Vec::is_empty")]
    pub tags: Vec<(String, String)>,
    /// The notes on the start position.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub at_start: Option<WithUnknown<Entry>>,
    /// A move's place in `moves`, from 1; 0 is the start. Without it, the end of the main line.
    pub current: Option<usize>,
    #[serde(deserialize_with = "moves")]
    pub moves: Vec<M>,
}

/// The end of the main line.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Summary {
    pub moves: usize,
    pub result: Outcome,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rewound: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub series: Option<Series>,
    /// CuChess's position, or CuBar's cube without the racks.
    pub pegs: String,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Outcome {
    pub status: String,
    /// Seats from 1.
    #[serde(default)]
    pub winners: Vec<u8>,
    /// What an adjudication awarded, such as `0-0`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub score: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Seat {
    #[serde(default)]
    pub name: String,
    /// Only a computer has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub level: Option<u8>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub player: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub character: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rating: Option<u16>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub odds: Odds,
}

#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Odds {
    #[serde(skip_serializing_if = "is_default")]
    pub pieces: String,
    #[serde(skip_serializing_if = "is_default")]
    pub time_ms: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub fewer_pegs: u8,
}

/// A rule that this version does not know would make the moves mean something else, so it is refused.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct HouseRules {
    #[serde(skip_serializing_if = "is_default")]
    pub chess_fifty_moves: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub may_draw_freely: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub limit_counts_any_colour: bool,
}

#[derive(Serialize, Deserialize)]
pub(super) struct TimeControl {
    pub base_ms: u64,
    pub increment_ms: u64,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Disclosure {
    pub turns: usize,
    /// From 1.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub seat: Option<usize>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Series {
    /// As text, since many readers of JSON round a number this large.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<String>,
    pub rounds: u32,
    pub round: u32,
    pub points: Vec<f32>,
}

/// A move with its notes.
#[derive(Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Entry {
    /// The place of the move that this one follows, where that is not the entry before it.
    #[serde(skip_serializing_if = "is_default")]
    pub after: Option<usize>,
    /// The move does not continue the line that it follows, even if no other move does.
    #[serde(skip_serializing_if = "is_default")]
    pub variation: bool,
    #[serde(rename = "move", skip_serializing_if = "is_default")]
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub clock_ms: Option<u64>,
    #[serde(skip_serializing_if = "is_default")]
    pub nags: Vec<u8>,
    #[serde(skip_serializing_if = "is_default")]
    pub comment_before: String,
    #[serde(skip_serializing_if = "is_default")]
    pub comment: String,
    #[serde(skip_serializing_if = "is_default")]
    pub arrows: String,
    #[serde(skip_serializing_if = "is_default")]
    pub rings: String,
    #[serde(skip_serializing_if = "is_default")]
    pub draw_offer: bool,
    #[serde(skip_serializing_if = "is_default")]
    pub commands: String,
    #[serde(skip_serializing_if = "is_default")]
    pub review: Option<String>,
    #[serde(skip_serializing_if = "is_default")]
    pub result: Option<Outcome>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

fn ignored<'de, D: Deserializer<'de>>(from: D) -> Result<Summary, D::Error> {
    IgnoredAny::deserialize(from).map(|_| Summary::default())
}

fn allowed() -> bool {
    true
}

fn seats<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<WithUnknown<Seat>>, D::Error> {
    at_most(from, *culica_core::cubar::PLAYERS.end(), &fmt::from_fn(|f| f.write_str(tr!("file-too-many-seats"))))
}

fn tags<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<(String, String)>, D::Error> {
    at_most(from, MAX_TAGS, &ErrorKind::TooManyTags)
}

fn moves<'de, D: Deserializer<'de>, M: Deserialize<'de>>(from: D) -> Result<Vec<M>, D::Error> {
    at_most(from, MAX_MOVES, &ErrorKind::TooManyMoves)
}
