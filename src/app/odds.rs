//! Handicaps: what they take from the start position, and how they are worded.

use culica_core::cubar::{self, Seat, State};
use culica_core::cuchess::{Piece, Position, Role, Setup, Side};
use rand::Rng;

use crate::locale::{self, tr};
use crate::record::{Odds, SeatInfo};

/// How many pegs each seat of CuBar is dealt without odds.
pub const USUAL_PEGS: u8 = 7;
/// Fewer would leave no row to place.
pub const FEWEST_PEGS: u8 = 3;

/// The piece odds on offer, as the settings file writes them and in words.
pub fn piece_odds() -> [(&'static str, &'static str); 6] {
    [
        ("", tr!("odds-all-pieces")),
        ("N", tr!("odds-knight")),
        ("R", tr!("odds-rook")),
        ("Q", tr!("odds-queen")),
        ("QR", tr!("odds-queen-and-rook")),
        ("QRR", tr!("odds-queen-and-rooks")),
    ]
}

/// The time odds on offer, as a percentage of the usual time and in words.
pub fn time_odds() -> [(u8, &'static str); 4] {
    [
        (100, tr!("odds-full-time")),
        (50, tr!("odds-half-time")),
        (25, tr!("odds-quarter-time")),
        (10, tr!("odds-tenth-time")),
    ]
}

/// A start position without the pieces that each seat gives.
pub(super) fn without_pieces(start: &Position, seats: &[SeatInfo]) -> Position {
    let mut setup = start.to_setup();
    for (side, seat) in Side::ALL.into_iter().zip(seats) {
        for &role in seat.odds.pieces.iter().filter(|&&role| role != Role::King) {
            let square = setup.pieces().find(|&(_, piece)| piece == Piece::new(side, role)).map(|(square, _)| square);
            if let Some(square) = square {
                setup.set(square, None);
            }
        }
    }
    Position::from_setup(&setup).map_or_else(|_| start.clone(), |position| position.with_rules(start.rules()))
}

/// Whether one side of a position has other pieces than the other.
pub(super) fn is_uneven(setup: &Setup) -> bool {
    let count = |piece| setup.pieces().filter(|&(_, other)| other == piece).count();
    Role::ALL.into_iter().any(|role| count(Piece::new(Side::White, role)) != count(Piece::new(Side::Black, role)))
}

/// Deals each seat its number of pegs.
pub(super) fn deal(seats: &[SeatInfo], rules: cubar::HouseRules, rng: &mut impl Rng) -> State {
    let usual = State::deal(seats.len(), rules, rng);
    if seats.iter().all(|seat| seat.odds.fewer_pegs == 0) {
        return usual;
    }
    let mut bag: Vec<_> = cubar::Rack::ALL.pegs().collect();
    rand::seq::SliceRandom::shuffle(bag.as_mut_slice(), rng);
    let mut setup = cubar::Setup::empty(seats.len());
    for (rack, seat) in setup.racks.iter_mut().zip(seats) {
        *rack = bag.drain(..usize::from(pegs(&seat.odds))).collect();
    }
    State::from_setup_with_bag(&setup, rules, bag).expect("the racks and the bag hold all the pegs")
}

/// The odds that a set-up start of CuBar gives a seat: if it is like a deal, how many pegs it has fewer than seven.
pub(super) fn fewer_pegs_in(start: &State, seat: usize) -> u8 {
    let size = |seat| start.rack(Seat::from_index(seat)).len();
    let fullest = (0..start.players()).map(size).max().unwrap_or(0);
    let is_like_a_deal = start.cube().occupied().is_empty() && fullest == usize::from(USUAL_PEGS);
    if is_like_a_deal { (fullest - size(seat)) as u8 } else { 0 }
}

fn pegs(odds: &Odds) -> u8 {
    USUAL_PEGS.saturating_sub(odds.fewer_pegs).max(FEWEST_PEGS)
}

/// As in `house rule: no queen and 2:30 on the clock`; none for a seat without odds.
pub fn in_words(odds: &Odds) -> Option<String> {
    let mut parts: Vec<String> = Vec::new();
    for same in odds.pieces.chunk_by(|one, next| one == next) {
        let piece = same[0];
        parts.push(if same.len() > 1 {
            tr!("odds-note-without-all", piece = piece)
        } else if piece == Role::Queen {
            tr!("odds-note-without-only", piece = piece)
        } else {
            tr!("odds-note-one-fewer", piece = piece)
        });
    }
    if let Some(time) = odds.time {
        let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
        parts.push(tr!("odds-note-time", time = format!("{minutes}:{seconds:02}")));
    }
    if odds.fewer_pegs > 0 {
        parts.push(tr!("odds-note-pegs", count = pegs(odds)));
    }
    (!parts.is_empty()).then(|| tr!("odds-note", odds = locale::and_list(parts)))
}
