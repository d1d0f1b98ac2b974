//! The turns of a game as one seat saw them.

use super::{Placement, Seat, State, Turn};

/// A turn as one seat saw it: a draw has its colour only if that seat drew it.
///
/// ```
/// use culica_core::cubar::{Colour, PublicTurn, Seat, Turn};
///
/// let seen = PublicTurn::new(Seat::FIRST, Turn::Draw(Some(Colour::Red)), Seat::from_number(2));
/// assert_eq!(*seen.turn(), Turn::Draw(None));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PublicTurn {
    seat: Seat,
    turn: Turn,
}

impl PublicTurn {
    /// What `viewer` saw of a turn by `seat`. An onlooker has no seat.
    pub fn new(seat: Seat, turn: Turn, viewer: Option<Seat>) -> PublicTurn {
        let is_hidden = matches!(turn, Turn::Draw(_)) && viewer != Some(seat);
        PublicTurn { seat, turn: if is_hidden { Turn::Draw(None) } else { turn } }
    }

    /// What `viewer` saw of the turns played from a start.
    pub fn history(start: &State, turns: impl IntoIterator<Item = Turn>, viewer: Option<Seat>) -> Vec<PublicTurn> {
        let mover = |index| start.to_move().after(index, start.players());
        turns.into_iter().enumerate().map(|(index, turn)| PublicTurn::new(mover(index), turn, viewer)).collect()
    }

    /// Who played it.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    /// What was seen of it.
    pub fn turn(&self) -> &Turn {
        &self.turn
    }

    /// The pegs that it put down; none for a draw or a pass.
    pub fn placed(&self) -> Placement {
        if let Turn::Place(placement) = self.turn { placement } else { Placement::NONE }
    }
}
