//! Why text is no turn or position of CuBar.

use culica_core::cubar::{ParsePegsError, ParsePositionError, ParseSetupError, ParseTurnError, Rack};

use super::{Describe, escaped};
use crate::locale::tr;

impl Describe for ParseTurnError {
    fn describe(&self) -> String {
        match self {
            Self::Shape(text) => tr!("notation-not-a-turn", text = escaped(text)),
            Self::Colour(text) => tr!("notation-not-a-colour", text = escaped(text)),
            Self::MissingSlot(text) => tr!("notation-missing-slot", text = escaped(text)),
            Self::Slot(text) => tr!("notation-not-a-slot", text = escaped(text)),
            Self::SlotTwice(slot) => tr!("notation-slot-twice", slot = *slot),
            _ => self.to_string(),
        }
    }
}

impl Describe for ParseSetupError {
    fn describe(&self) -> String {
        match self {
            Self::FieldCount(found) => tr!("notation-field-count", found = found.to_string()),
            Self::GroupCount(found) => tr!("notation-cubar-group-count", found = found.to_string()),
            Self::Group { group, first, last, cause } => {
                tr!("notation-in-group", group = *group, first = *first, last = *last, reason = describe_cause(cause))
            }
            Self::Rack { rack, cause } => {
                tr!("notation-in-rack", rack = rack.to_string(), reason = describe_cause(cause))
            }
            Self::Seat(text) => tr!("notation-bad-seat", text = escaped(text)),
            _ => self.to_string(),
        }
    }
}

fn describe_cause(cause: &str) -> String {
    ParsePegsError::from_cause(cause).map_or_else(|| cause.to_owned(), |error| error.describe())
}

impl Describe for ParsePegsError {
    fn describe(&self) -> String {
        match self {
            Self::NotAPeg(letter) => tr!("notation-not-a-peg", letter = letter),
            Self::NotACount(text) => tr!("notation-not-a-count", text = text),
            Self::SlotCount { needed, found } => {
                tr!("notation-slot-count", needed = *needed, found = found.to_string())
            }
            Self::BlankRack => tr!("notation-blank-rack").to_owned(),
            Self::RackTooLong => tr!("notation-rack-too-long", most = Rack::ALL.len()),
        }
    }
}

impl Describe for ParsePositionError {
    fn describe(&self) -> String {
        match self {
            Self::Text(error) => error.describe(),
            Self::Unplayable(error) => error.describe(),
            _ => self.to_string(),
        }
    }
}
