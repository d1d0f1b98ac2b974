//! A position that is being set up and may be unplayable: its text, and all its errors.

use std::fmt;
use std::str::FromStr;

use super::turn::excerpt;
use super::{Colour, Cube, HouseRules, PEGS_PER_COLOUR, PLAYERS, ParsePegsError, Rack, Seat};
use crate::geometry::{Solid, Square};
use crate::text::join;

/// A position that can be edited, and may be unplayable. It has the same text as a [`State`](super::State).
///
/// ```
/// use culica_core::cubar::{Colour, HouseRules, Setup, State};
///
/// let mut setup: Setup = "3/3/3/12/12/rrrr8/3/3/3 g,b 1".parse()?;
/// setup.cube.insert("e1".parse()?, Colour::Red);
/// let error = State::from_setup_with_bag(&setup, HouseRules::default(), setup.bag().pegs().collect()).unwrap_err();
/// assert_eq!(error.to_string(), "the row a1, b1, c1, d1 and e1 is longer than four");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    /// The pegs on the cube.
    pub cube: Cube,
    /// In seat order.
    pub racks: Vec<Rack>,
    /// Whose turn it is.
    pub to_move: Seat,
}

/// One reason why a set-up cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are more pegs of a colour than the game has.
    #[error("there are {}, and the game has only {PEGS_PER_COLOUR}", colour.counted(*count))]
    TooManyPegs {
        /// The colour.
        colour: Colour,
        /// How many there are, on the cube and in the racks.
        count: usize,
        /// Where it stands on the cube.
        on_cube: Vec<Square>,
    },
    /// These slots make a row longer than four.
    #[error("the row {} is longer than four", join(.0))]
    RowTooLong(Vec<Square>),
    /// There are this many racks, and not two to four.
    #[error("CuBar needs two to four racks, not {0}")]
    RackCount(usize),
    /// All these seats have an empty rack.
    #[error("only one rack may be empty, but those of {} are", join(.0))]
    EmptyRacks(Vec<Seat>),
    /// The seat to move is not in the game.
    #[error("{0} is to move, but has no rack")]
    NoSuchSeat(Seat),
    /// The bag's order does not hold the pegs that the position leaves.
    #[error("the bag's order has {}, but the position leaves {left} in the bag", colour.counted(*listed))]
    WrongBag {
        /// The colour.
        colour: Colour,
        /// How many the order has.
        listed: usize,
        /// How many the position leaves.
        left: usize,
    },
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

/// Everything that is wrong with one set-up position; never empty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(SetupError::to_string).collect::<Vec<_>>().join("; "))]
pub struct UnplayableError(pub Vec<SetupError>);

/// Text that is no position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseSetupError {
    /// It has this many fields, and not three.
    #[error("a CuBar position has three fields (the cube, the racks and the seat to move), not {0}")]
    FieldCount(usize),
    /// The cube has this many groups, and not nine.
    #[error("a CuBar position has nine groups of slots, not {0}")]
    GroupCount(usize),
    /// A group of slots cannot be read.
    #[error("group {group} ({first}–{last}): {cause}")]
    Group {
        /// Which group, from 1.
        group: usize,
        /// Its first slot.
        first: Square,
        /// Its last slot.
        last: Square,
        /// What is wrong, in words.
        cause: String,
    },
    /// A rack cannot be read.
    #[error("rack {rack}: {cause}")]
    Rack {
        /// Which rack, from 1.
        rack: usize,
        /// What is wrong, in words.
        cause: String,
    },
    /// This stands where the seat to move should.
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
    #[doc(hidden)]
    pub fn errors(&self, rules: HouseRules) -> Vec<SetupError> {
        let mut errors = Vec::new();
        for colour in Colour::ALL {
            let count =
                self.cube[colour].len() + self.racks.iter().map(|rack| usize::from(rack[colour])).sum::<usize>();
            if count > PEGS_PER_COLOUR.into() {
                errors.push(SetupError::TooManyPegs { colour, count, on_cube: self.cube[colour].sorted() });
            }
        }
        errors.extend(rules.overlong(&self.cube).into_iter().map(SetupError::RowTooLong));
        if !PLAYERS.contains(&self.racks.len()) {
            errors.push(SetupError::RackCount(self.racks.len()));
        }
        let seats = Seat::all(self.racks.len().min(*PLAYERS.end()));
        let empty: Vec<Seat> = seats.filter(|seat| self.racks[seat.index()].is_empty()).collect();
        if empty.len() > 1 {
            errors.push(SetupError::EmptyRacks(empty));
        }
        if self.to_move.index() >= self.racks.len() {
            errors.push(SetupError::NoSuchSeat(self.to_move));
        }
        errors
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
    type Err = ParseSetupError;

    fn from_str(text: &str) -> Result<Setup, ParseSetupError> {
        let text = text.replace('\u{feff}', "");
        let text = text.trim_matches(|letter: char| letter.is_whitespace() || "\"'`“”‘’".contains(letter));
        let text = text.split(',').map(str::trim).collect::<Vec<_>>().join(",");
        let fields: Vec<&str> = text.split_whitespace().collect();
        let &[cube, racks, seat] = fields.as_slice() else { return Err(ParseSetupError::FieldCount(fields.len())) };
        let cube = read_cube(cube)?;
        let racks = racks.split(',').zip(1..);
        let racks = racks
            .map(|(text, rack)| read_rack(text).map_err(|why| ParseSetupError::Rack { rack, cause: why.to_string() }));
        let to_move = seat.parse().ok().and_then(Seat::from_number).ok_or_else(|| ParseSetupError::Seat(excerpt(seat)));
        Ok(Setup { cube, racks: racks.collect::<Result<_, _>>()?, to_move: to_move? })
    }
}

fn read_cube(text: &str) -> Result<Cube, ParseSetupError> {
    let groups = Solid::Cube.groups();
    let count = text.split('/').count();
    if count != groups.len() {
        return Err(ParseSetupError::GroupCount(count));
    }
    text.split('/').zip(&groups).zip(1..).try_fold(Cube::NONE, |cube, ((text, slots), group)| {
        let (first, last) = (slots[0], slots[slots.len() - 1]);
        let pegs = read_group(text, slots);
        Ok(cube | pegs.map_err(|why| ParseSetupError::Group { group, first, last, cause: why.to_string() })?)
    })
}

fn read_group(mut text: &str, slots: &[Square]) -> Result<Cube, ParsePegsError> {
    let mut cube = Cube::NONE;
    let mut length = 0;
    while let Some(letter) = text.chars().next() {
        let (number, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
        if number.is_empty() {
            let colour = read_peg(letter)?;
            if let Some(&slot) = slots.get(length) {
                cube.insert(slot, colour);
            }
            length += 1;
            text = &text[1..];
        } else {
            let empty = number.parse::<usize>().ok().filter(|empty| (1..=12).contains(empty) && letter != '0');
            let empty = empty.ok_or_else(|| ParsePegsError::NotACount(excerpt(number)))?;
            length += empty;
            text = rest;
        }
    }
    if length == slots.len() { Ok(cube) } else { Err(ParsePegsError::SlotCount { needed: slots.len(), found: length }) }
}

fn read_rack(text: &str) -> Result<Rack, ParsePegsError> {
    match text {
        "" => Err(ParsePegsError::BlankRack),
        "-" | "–" => Ok(Rack::EMPTY),
        _ if text.len() > u8::MAX.into() => Err(ParsePegsError::RackTooLong),
        _ => text.chars().map(read_peg).collect(),
    }
}

fn read_peg(letter: char) -> Result<Colour, ParsePegsError> {
    Colour::from_letter(letter).ok_or_else(|| ParsePegsError::not_a_peg(letter))
}
