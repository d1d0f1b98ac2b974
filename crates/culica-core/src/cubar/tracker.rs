//! What anyone in a seat could work out with pencil and paper: the unseen pegs, and what each draw gave away.

use std::fmt;

use super::belief::{Belief, cubes_after, most_unplaceable};
use super::{Colour, PublicTurn, Rack, Seat, SeatView, Turn};
use crate::text::{join, join_with};

/// Certainties only, no guesses.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tracker {
    /// In the bag or in other racks.
    pub unseen: Rack,
    /// One for each draw or pass by another seat, the earliest first.
    pub clues: Vec<Clue>,
    /// One for each other seat.
    pub racks: Vec<RackBounds>,
}

/// What a draw or a pass showed about the rack before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clue {
    pub seat: Seat,
    /// Counted from 1, over all seats.
    pub turn_number: usize,
    passed: bool,
    /// By colour; nothing at all for a draw that the house rule left free.
    at_most: Option<[Option<u8>; 4]>,
}

/// What a seat must hold now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RackBounds {
    pub seat: Seat,
    pub at_least: Rack,
    pub at_most: Rack,
}

impl Tracker {
    pub fn new(view: &SeatView, history: &[PublicTurn]) -> Tracker {
        let turns = history.iter().zip(cubes_after(view, history)).zip(1..);
        let idle = turns.filter(|((seen, _), _)| seen.seat() != view.seat() && seen.placed().is_empty());
        let clues = idle.map(|((seen, cube), turn_number)| {
            let passed = *seen.turn() == Turn::Pass;
            let at_most = (passed || !view.rules().may_draw_freely).then(|| most_unplaceable(&cube, view.rules()));
            Clue { seat: seen.seat(), turn_number, passed, at_most }
        });
        let others = Seat::all(view.players()).filter(|&seat| seat != view.seat());
        let racks = others.map(|seat| {
            let Belief(racks) = Belief::about(seat, view, history);
            let counts = |colour| racks.iter().map(move |(rack, _)| rack[colour]);
            let at_least = Rack::from_fn(|colour| counts(colour).min().unwrap_or(0));
            RackBounds { seat, at_least, at_most: Rack::from_fn(|colour| counts(colour).max().unwrap_or(0)) }
        });
        Tracker { unseen: view.unseen(), clues: clues.collect(), racks: racks.collect() }
    }
}

/// To follow the player's name: `drew, so held no red or blue and at most 2 yellow`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.passed { "passed" } else { "drew" };
        let Some(at_most) = self.at_most else {
            return write!(f, "{verb}, which proves nothing, since the house rule allows a draw at any time");
        };
        let facts = (0..3).filter_map(|most| {
            let colours = Colour::ALL.into_iter().filter(|colour| at_most[colour.index()] == Some(most));
            let colours: Vec<Colour> = colours.collect();
            match (most, colours.len()) {
                (_, 0) => None,
                (0, _) => Some(format!("no {}", join_with(colours, "or"))),
                (_, 1) => Some(format!("at most {most} {}", colours[0])),
                _ => Some(format!("at most {most} each of {}", join(colours))),
            }
        });
        match facts.collect::<Vec<_>>().as_slice() {
            [] => write!(f, "{verb}, which proves nothing, since no peg had a place"),
            facts => write!(f, "{verb}, so held {}", facts.join("; ")),
        }
    }
}

/// To follow the player's name: `holds no red, 1 yellow, up to 2 green and 1 to 3 blue`.
impl fmt::Display for RackBounds {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let most = self.at_most[Colour::Red];
        if Colour::ALL.iter().all(|&colour| (self.at_least[colour], self.at_most[colour]) == (0, most)) {
            return if most == 0 {
                f.write_str("holds nothing")
            } else {
                write!(f, "holds up to {most} of any colour")
            };
        }
        let counts = Colour::ALL.map(|colour| match (self.at_least[colour], self.at_most[colour]) {
            (_, 0) => format!("no {colour}"),
            (0, most) => format!("up to {most} {colour}"),
            (least, most) if least == most => format!("{most} {colour}"),
            (least, most) => format!("{least} to {most} {colour}"),
        });
        write!(f, "holds {}", join(counts))
    }
}
