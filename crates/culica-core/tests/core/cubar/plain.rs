//! A slow, plain reading of the rules, for the fast code to agree with.

use std::collections::BTreeSet;

use culica_core::cubar::{Colour, Placement, SeatView};
use culica_core::geometry::{RING_LENGTH, Ring, Square};

type Board = [Option<Colour>; Square::COUNT];

fn board(pegs: &Placement) -> Board {
    std::array::from_fn(|index| pegs.peg_at(Square::from_index(index)))
}

/// The length of the stretch through a slot, on each of its rings, of pegs that count.
fn lengths(board: &Board, slot: Square, counts: impl Fn(Colour) -> bool) -> impl Iterator<Item = usize> {
    Ring::through(slot).map(move |(ring, place)| {
        let holds = |place: usize| board[ring.at(place).index()].is_some_and(&counts);
        let ahead = (1..RING_LENGTH).take_while(|along| holds(place + along)).count();
        let behind = (1..RING_LENGTH).take_while(|along| holds(place + RING_LENGTH - along)).count();
        behind + 1 + ahead
    })
}

pub fn is_legal(view: &SeatView, placement: &Placement) -> bool {
    let mut after = board(view.cube());
    let pegs: Vec<(Square, Colour)> = placement.pegs().collect();
    let any_colour = view.rules().limit_counts_any_colour;
    let in_rack = |colour| pegs.iter().filter(|peg| peg.1 == colour).count() <= view.rack()[colour].into();
    !pegs.is_empty()
        && Colour::ALL.into_iter().all(in_rack)
        && pegs.iter().all(|&(slot, colour)| after[slot.index()].replace(colour).is_none())
        && pegs.iter().all(|&(slot, colour)| {
            lengths(&after, slot, |other| other == colour).any(|length| length == 3 || length == 4)
                && lengths(&after, slot, |other| any_colour || other == colour).all(|length| length <= 4)
        })
}

/// The steps that can follow part of a turn, each with that part.
fn steps_after(view: &SeatView, so_far: &Placement) -> BTreeSet<Placement> {
    let before = board(&(*view.cube() | *so_far));
    let left = view.rack() - so_far.counts();
    let mut steps = BTreeSet::new();
    for (ring, start) in Ring::all().iter().flat_map(|ring| (0..RING_LENGTH).map(move |start| (ring, start))) {
        for (length, colour) in left.colours().flat_map(|colour| [(3, colour), (4, colour)]) {
            let stretch = || (start..start + length).map(|place| ring.at(place));
            let gaps = || stretch().filter(|slot| before[slot.index()].is_none());
            let is_open = stretch().all(|slot| before[slot.index()].is_none_or(|peg| peg == colour));
            if is_open && (1..=left[colour].into()).contains(&gaps().count()) {
                steps.insert(*so_far | gaps().map(|slot| (slot, colour)).collect());
            }
        }
    }
    steps.retain(|step| is_legal(view, step));
    steps
}

pub fn steps(view: &SeatView) -> BTreeSet<Placement> {
    steps_after(view, &Placement::NONE)
}

/// Every distinct whole turn, unless there are more than so many.
pub fn turns(view: &SeatView, at_most: usize) -> Option<BTreeSet<Placement>> {
    let mut found = BTreeSet::new();
    let mut waiting = vec![Placement::NONE];
    while let Some(so_far) = waiting.pop() {
        waiting.extend(steps_after(view, &so_far).into_iter().filter(|&turn| found.insert(turn)));
        if found.len() > at_most {
            return None;
        }
    }
    Some(found)
}
