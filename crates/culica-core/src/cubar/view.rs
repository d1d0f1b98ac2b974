//! What one seat can see of a game, and the judging of that seat's turn.

use super::rules::loose;
use super::seat::MOST_PLAYERS;
use super::{Colour, Cube, HouseRules, IllegalMove, Placement, Rack, Seat, Slots, Turn};

/// One seat's knowledge. It has no field for another rack or for what is in the bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeatView {
    pub(super) seat: Seat,
    pub(super) to_move: Seat,
    pub(super) players: usize,
    pub(super) cube: Cube,
    pub(super) rack: Rack,
    pub(super) rack_sizes: [usize; MOST_PLAYERS],
    pub(super) bag_size: usize,
    pub(super) rules: HouseRules,
    pub(super) is_over: bool,
}

impl SeatView {
    /// Whose view this is.
    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    pub fn players(&self) -> usize {
        self.players
    }

    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    pub fn rack(&self) -> Rack {
        self.rack
    }

    /// How many pegs each seat holds, in seat order.
    pub fn rack_sizes(&self) -> &[usize] {
        &self.rack_sizes[..self.players]
    }

    pub fn bag_size(&self) -> usize {
        self.bag_size
    }

    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The pegs that are in the bag or in other racks.
    pub fn unseen(&self) -> Rack {
        Rack::ALL - self.cube.counts() - self.rack
    }

    pub fn can_place(&self) -> bool {
        self.rules.can_place(&self.cube, self.rack)
    }

    /// The distinct steps that this rack can make.
    pub fn steps(&self) -> Vec<Placement> {
        self.rules.steps(&self.cube, self.rack)
    }

    /// The turn of a player who places nothing: a draw, or a pass if the bag is empty.
    pub fn draw_or_pass(&self) -> Turn {
        if self.bag_size > 0 { Turn::Draw(None) } else { Turn::Pass }
    }

    /// Whether this seat may play a turn now. A draw may not name its colour.
    pub fn check_turn(&self, turn: &Turn) -> Result<(), IllegalMove> {
        if self.is_over {
            return Err(IllegalMove::GameOver);
        }
        if self.seat != self.to_move {
            return Err(IllegalMove::NotYourTurn);
        }
        let smallest_step = || self.steps().into_iter().min_by_key(Placement::len).unwrap_or_default();
        match turn {
            Turn::Place(placement) => self.check(placement),
            Turn::Draw(_) if self.can_place() && !self.rules.may_draw_freely => {
                Err(IllegalMove::MayNotDraw(smallest_step()))
            }
            Turn::Draw(_) if self.bag_size == 0 => Err(IllegalMove::BagEmpty),
            Turn::Draw(Some(_)) => Err(IllegalMove::ColourChosen),
            Turn::Pass if self.can_place() => Err(IllegalMove::MayNotPass(smallest_step())),
            Turn::Pass if self.bag_size > 0 => Err(IllegalMove::BagNotEmpty),
            Turn::Draw(None) | Turn::Pass => Ok(()),
        }
    }

    /// Whether these pegs make a whole turn.
    pub fn check(&self, placement: &Placement) -> Result<(), IllegalMove> {
        if placement.is_empty() {
            return Err(IllegalMove::NothingPlaced);
        }
        self.check_so_far(placement)?;
        let loose = self.loose_pegs(placement);
        if loose.is_empty() {
            return Ok(());
        }
        let (loose, after) = (loose.sorted(), self.cube | *placement);
        let diagonal = loose.iter().find_map(|&slot| after.diagonal_through(slot));
        Err(diagonal.map_or(IllegalMove::NoRow(loose), IllegalMove::Diagonal))
    }

    /// Checks part of a turn for the faults that no further peg could mend: a taken slot, the rack, the limit.
    pub fn check_so_far(&self, placement: &Placement) -> Result<(), IllegalMove> {
        let taken = placement.occupied() & self.cube.occupied();
        if !taken.is_empty() {
            return Err(IllegalMove::SlotTaken(taken.sorted()[0]));
        }
        if let Some(colour) = (placement.counts() - self.rack).colours().next() {
            let (held, slots) = (self.rack[colour].into(), placement[colour].sorted());
            return Err(IllegalMove::RackLacks { colour, held, slots });
        }
        let after = self.cube | *placement;
        if Colour::ALL.into_iter().all(|colour| self.rules.within_limit(&after, colour)) {
            return Ok(());
        }
        let slots = self.rules.overlong(&after).swap_remove(0);
        let mixed = slots.iter().any(|&slot| after.peg_at(slot) != after.peg_at(slots[0]));
        Err(IllegalMove::RowTooLong { slots, mixed })
    }

    /// The provisional pegs that are not in a row yet.
    pub fn loose_pegs(&self, placement: &Placement) -> Slots {
        let loose_of = |colour| loose(placement[colour], placement[colour] | self.cube[colour]);
        Colour::ALL.into_iter().fold(Slots::NONE, |all, colour| all | loose_of(colour))
    }
}
