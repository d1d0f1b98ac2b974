//! Why a turn of CuBar is illegal, and why a position cannot be played.

use culica_core::cubar::{Colour, IllegalMove, PEGS_PER_COLOUR, Placement, SetupError, UnplayableError};

use super::{Describe, join_with_semicolons};
use crate::locale::{and_list, tr};

/// As in `red on a1 and b1; green on d2`.
pub fn describe_pegs(pegs: &Placement) -> String {
    let group = |colour: Colour| tr!("reason-pegs-on-slots", colour = colour, slots = and_list(pegs[colour].sorted()));
    join_with_semicolons(pegs.counts().colours().map(group))
}

impl Describe for IllegalMove {
    fn describe(&self) -> String {
        match self {
            Self::GameOver => tr!("reason-game-over").to_owned(),
            Self::NotYourTurn => tr!("reason-not-your-turn").to_owned(),
            Self::NothingPlaced => tr!("reason-nothing-placed").to_owned(),
            Self::SlotTaken(slot) => tr!("reason-slot-taken", slot = *slot),
            Self::RackLacks { colour, held, slots } => {
                tr!("reason-rack-lacks", held = *held, colour = *colour, slots = and_list(slots), needed = slots.len())
            }
            Self::RowTooLong { slots, mixed: false } => tr!("reason-row-too-long", slots = and_list(slots)),
            Self::RowTooLong { slots, mixed: true } => tr!("reason-mixed-row-too-long", slots = and_list(slots)),
            Self::NoRow(slots) => tr!("reason-no-row", count = slots.len(), slots = and_list(slots)),
            Self::Diagonal(slots) => tr!("reason-diagonal", slots = and_list(slots)),
            Self::MayNotDraw(step) => tr!("reason-may-not-draw", pegs = describe_pegs(step)),
            Self::MayNotPass(step) => tr!("reason-may-not-pass", pegs = describe_pegs(step)),
            Self::BagNotEmpty => tr!("reason-bag-not-empty").to_owned(),
            Self::BagEmpty => tr!("reason-bag-empty").to_owned(),
            Self::ColourChosen => tr!("reason-colour-chosen").to_owned(),
            Self::BagLacks(colour) => tr!("reason-bag-lacks", colour = *colour),
            Self::BagDisagrees(colour) => tr!("reason-bag-disagrees", colour = *colour),
            _ => self.to_string(),
        }
    }
}

impl Describe for SetupError {
    fn describe(&self) -> String {
        match self {
            &Self::TooManyPegs { colour, count, .. } => {
                tr!("setup-too-many-pegs", count = count, colour = colour, most = PEGS_PER_COLOUR)
            }
            Self::RowTooLong(slots) => tr!("setup-row-too-long", slots = and_list(slots)),
            Self::RackCount(found) => tr!("setup-rack-count", found = found.to_string()),
            Self::EmptyRacks(seats) => {
                let seats = and_list(seats.iter().map(|&seat| tr!("setup-empty-rack-seat", seat = seat)));
                tr!("setup-empty-racks", seats = seats)
            }
            Self::NoSuchSeat(seat) => tr!("setup-no-such-seat", seat = *seat),
            &Self::WrongBag { colour, listed, left } => {
                tr!("setup-wrong-bag", listed = listed, colour = colour, left = left)
            }
            _ => self.to_string(),
        }
    }
}

impl Describe for UnplayableError {
    fn describe(&self) -> String {
        join_with_semicolons(self.0.iter().map(Describe::describe))
    }
}
