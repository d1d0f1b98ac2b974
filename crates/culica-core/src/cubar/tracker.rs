//! What anyone in a seat could work out with pencil and paper: the unseen pegs, and what each draw gave away.

use super::belief::{Belief, cubes_after, most_unplaceable};
use super::{PublicTurn, Rack, Seat, SeatView, Turn};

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
    pub passed: bool,
    /// By colour; nothing at all for a draw that the house rule left free.
    pub at_most: Option<[Option<u8>; 4]>,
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
