//! A position that is being set up and may be unplayable: its text, and all its faults.

use std::fmt;
use std::str::FromStr;

use super::slots::in_words;
use super::turn::excerpt;
use super::{Colour, Cube, HouseRules, PEGS_PER_COLOUR, PLAYERS, Rack, Seat};
use crate::geometry::{Solid, Square};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    pub cube: Cube,
    /// In seat order.
    pub racks: Vec<Rack>,
    pub to_move: Seat,
}

/// One reason why a set-up cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    #[error("there are {}, and the game has only {PEGS_PER_COLOUR}", colour.counted(*count))]
    TooManyPegs { colour: Colour, count: usize, on_cube: Vec<Square> },
    #[error("the row {} is longer than four", in_words(.0))]
    RowTooLong(Vec<Square>),
    #[error("CuBar needs two to four racks, not {0}")]
    RackCount(usize),
    #[error("only one rack may be empty, but those of {} are", in_words(.0))]
    EmptyRacks(Vec<Seat>),
    #[error("{0} is to move, but has no rack")]
    NoSuchSeat(Seat),
    #[error("the bag's order has {}, but the position leaves {left} in the bag", colour.counted(*listed))]
    WrongBag { colour: Colour, listed: usize, left: usize },
}

impl SetupError {
    /// The slots at fault.
    pub fn squares(&self) -> &[Square] {
        match self {
            SetupError::TooManyPegs { on_cube: slots, .. } | SetupError::RowTooLong(slots) => slots,
            _ => &[],
        }
    }
}

/// All the faults of a set-up; there is at least one.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(SetupError::to_string).collect::<Vec<_>>().join("; "))]
pub struct Unplayable(pub Vec<SetupError>);

/// Text that is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadPosition {
    #[error("a CuBar position has three fields (the cube, the racks and the seat to move), not {0}")]
    FieldCount(usize),
    #[error("a CuBar position has nine groups of slots, not {0}")]
    GroupCount(usize),
    #[error("group {group} ({first}–{last}): {cause}")]
    Group { group: usize, first: Square, last: Square, cause: String },
    #[error("rack {rack}: {cause}")]
    Rack { rack: usize, cause: String },
    #[error("the seat to move must be a number from 1, not {0:?}")]
    Seat(String),
}

impl Setup {
    /// An empty cube and empty racks.
    pub fn empty(players: usize) -> Setup {
        Setup { cube: Cube::NONE, racks: vec![Rack::EMPTY; players], to_move: Seat::FIRST }
    }

    /// The pegs that are neither on the cube nor in a rack.
    pub fn bag(&self) -> Rack {
        self.racks.iter().fold(Rack::ALL - self.cube.counts(), |bag, &rack| bag - rack)
    }

    /// All that makes the position unplayable.
    pub fn faults(&self, rules: HouseRules) -> Vec<SetupError> {
        let mut faults = Vec::new();
        for colour in Colour::ALL {
            let count =
                self.cube[colour].len() + self.racks.iter().map(|rack| usize::from(rack[colour])).sum::<usize>();
            if count > PEGS_PER_COLOUR.into() {
                faults.push(SetupError::TooManyPegs { colour, count, on_cube: self.cube[colour].sorted() });
            }
        }
        faults.extend(rules.overlong(&self.cube).into_iter().map(SetupError::RowTooLong));
        if !PLAYERS.contains(&self.racks.len()) {
            faults.push(SetupError::RackCount(self.racks.len()));
        }
        let seats = Seat::all(self.racks.len().min(*PLAYERS.end()));
        let empty: Vec<Seat> = seats.filter(|seat| self.racks[seat.index()].is_empty()).collect();
        if empty.len() > 1 {
            faults.push(SetupError::EmptyRacks(empty));
        }
        if self.to_move.index() >= self.racks.len() {
            faults.push(SetupError::NoSuchSeat(self.to_move));
        }
        faults
    }
}

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let groups: Vec<String> = Solid::Cube.groups().iter().map(|slots| write_group(&self.cube, slots)).collect();
        let racks: Vec<String> = self.racks.iter().map(Rack::to_string).collect();
        write!(f, "{} {} {}", groups.join("/"), racks.join(","), self.to_move.number())
    }
}

fn write_group(cube: &Cube, slots: &[Square]) -> String {
    let pegs: Vec<Option<Colour>> = slots.iter().map(|&slot| cube.peg_at(slot)).collect();
    let write = |alike: &[Option<Colour>]| alike[0].map_or(alike.len().to_string(), |peg| peg.letter().to_string());
    pegs.chunk_by(|one, next| one.is_none() && next.is_none()).map(write).collect()
}

impl FromStr for Setup {
    type Err = BadPosition;

    fn from_str(text: &str) -> Result<Setup, BadPosition> {
        let text = text.replace('\u{feff}', "");
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || "\"'`“”‘’".contains(letter));
        let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let fields: Vec<&str> = text.split_whitespace().collect();
        let &[cube, racks, seat] = fields.as_slice() else { return Err(BadPosition::FieldCount(fields.len())) };
        let cube = read_cube(cube)?;
        let racks = racks.split(',').zip(1..);
        let racks = racks.map(|(text, rack)| read_rack(text).map_err(|cause| BadPosition::Rack { rack, cause }));
        let to_move = seat.parse().ok().and_then(Seat::from_number).ok_or_else(|| BadPosition::Seat(excerpt(seat)));
        Ok(Setup { cube, racks: racks.collect::<Result<_, _>>()?, to_move: to_move? })
    }
}

fn read_cube(text: &str) -> Result<Cube, BadPosition> {
    let groups = Solid::Cube.groups();
    let count = text.split('/').count();
    if count != groups.len() {
        return Err(BadPosition::GroupCount(count));
    }
    text.split('/').zip(&groups).zip(1..).try_fold(Cube::NONE, |cube, ((text, slots), group)| {
        let place = |cause| BadPosition::Group { group, first: slots[0], last: slots[slots.len() - 1], cause };
        Ok(cube | read_group(text, slots).map_err(place)?)
    })
}

fn read_group(mut text: &str, slots: &[Square]) -> Result<Cube, String> {
    let (mut cube, mut length) = (Cube::NONE, 0);
    while let Some(letter) = text.chars().next() {
        let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        if number.is_empty() {
            let colour = read_peg(letter)?;
            slots.get(length).into_iter().for_each(|&slot| cube.insert(slot, colour));
            (length, text) = (length + 1, &text[1..]);
        } else {
            let empty = number.parse::<usize>().ok().filter(|empty| (1..=12).contains(empty) && letter != '0');
            let empty = empty.ok_or_else(|| format!("{} is not a count of 1 to 12 empty slots", excerpt(number)))?;
            (length, text) = (length + empty, rest);
        }
    }
    if length == slots.len() { Ok(cube) } else { Err(format!("it needs {} slots, and has {length}", slots.len())) }
}

fn read_rack(text: &str) -> Result<Rack, String> {
    match text {
        "" => Err("nothing is written; an empty rack is -".to_owned()),
        "-" | "–" => Ok(Rack::EMPTY),
        _ if text.len() > u8::MAX.into() => Err(format!("it is too long: the game has only {} pegs", Rack::ALL.len())),
        _ => text.chars().map(read_peg).collect(),
    }
}

fn read_peg(letter: char) -> Result<Colour, String> {
    Colour::from_letter(letter).ok_or_else(|| format!("{letter:?} is not a peg: the pegs are r, y, g and b"))
}
