//! A turn, and its text: `r:a1,b1,c1+g:d2`, `draw:r` or `pass`.

use std::fmt;
use std::str::FromStr;

use super::{Colour, Placement};
use crate::geometry::{Solid, Square};

/// All that a player does in one turn. It is parsed from its text, and displays as that.
///
/// ```
/// use culica_core::cubar::Turn;
///
/// let turn: Turn = "G:D2 + red:c1,a1,b1".parse()?;
/// assert_eq!(turn.to_string(), "r:a1,b1,c1+g:d2");
/// assert_eq!("draw".parse(), Ok(Turn::Draw(None)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Turn {
    /// Puts these pegs on the cube.
    Place(Placement),
    /// Takes a peg from the bag. It has the colour drawn, where that is known.
    Draw(Option<Colour>),
    /// Does nothing, when no peg can be placed and the bag is empty.
    Pass,
}

/// Text that is no turn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseTurnError {
    /// This part has the form of no turn.
    #[error("{0:?} is not a turn: write pegs as in r:a1,b1,c1+g:d2, or draw, or pass")]
    Shape(String),
    /// This is not a colour.
    #[error("{0:?} is not a colour: the colours are r, y, g and b")]
    Colour(String),
    /// This part lacks a slot after a colon or a comma.
    #[error("a slot is missing in {0:?}")]
    MissingSlot(String),
    /// This is not a slot of the cube.
    #[error("{0:?} is not a slot: the columns are a to l, s to u and x to z, and the rows 1 to 3")]
    Slot(String),
    /// This slot is named twice.
    #[error("{0} is named twice")]
    SlotTwice(Square),
}

impl fmt::Display for Turn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Turn::Place(placement) => {
                let groups = placement.counts().colours().map(|colour| {
                    let names: Vec<String> = placement[colour].sorted().iter().map(Square::to_string).collect();
                    format!("{}:{}", colour.letter(), names.join(","))
                });
                f.write_str(&groups.collect::<Vec<_>>().join("+"))
            }
            Turn::Draw(Some(colour)) => write!(f, "draw:{}", colour.letter()),
            Turn::Draw(None) => f.write_str("draw"),
            Turn::Pass => f.write_str("pass"),
        }
    }
}

impl FromStr for Turn {
    type Err = ParseTurnError;

    fn from_str(text: &str) -> Result<Turn, ParseTurnError> {
        let text = text.replace('\u{feff}', "").to_ascii_lowercase();
        match (text.trim(), text.split_once(':')) {
            ("pass", _) => Ok(Turn::Pass),
            ("draw", _) => Ok(Turn::Draw(None)),
            (_, Some((word, colour))) if word.trim() == "draw" => Ok(Turn::Draw(Some(read_colour(colour)?))),
            (whole, _) => read_placement(whole).map(Turn::Place),
        }
    }
}

fn read_placement(text: &str) -> Result<Placement, ParseTurnError> {
    let mut placement = Placement::NONE;
    for group in text.split('+') {
        let shape = || ParseTurnError::Shape(excerpt(if group.trim().is_empty() { text } else { group }));
        let (colour, names) = group.split_once(':').filter(|(_, names)| !names.contains(':')).ok_or_else(shape)?;
        let colour = read_colour(colour)?;
        for between_commas in names.split(',') {
            if between_commas.trim().is_empty() {
                return Err(ParseTurnError::MissingSlot(excerpt(group)));
            }
            for name in between_commas.split_whitespace() {
                let slot = name.parse().ok().filter(|&slot| Solid::Cube.contains(slot));
                let slot = slot.ok_or_else(|| ParseTurnError::Slot(excerpt(name)))?;
                if placement.peg_at(slot).is_some() {
                    return Err(ParseTurnError::SlotTwice(slot));
                }
                placement.insert(slot, colour);
            }
        }
    }
    Ok(placement)
}

fn read_colour(text: &str) -> Result<Colour, ParseTurnError> {
    let text = text.trim();
    let is_meant = |colour: &Colour| text == colour.name() || text == &colour.name()[..1];
    Colour::ALL.into_iter().find(is_meant).ok_or_else(|| ParseTurnError::Colour(excerpt(text)))
}

/// As much of some text as a message should quote.
pub(super) fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    let text = text.trim();
    text.char_indices().nth(LONGEST).map_or_else(|| text.to_owned(), |(end, _)| format!("{}…", &text[..end]))
}
