//! What one seat can see of a game, and the judging of that seat's turn.

use super::rules::loose;
use super::seat::MOST_PLAYERS;
use super::{Colour, Cube, HouseRules, IllegalMove, Placement, Rack, Seat, Slots, Turn};

/// One seat's knowledge. It has no field for another rack or for what is in the bag, so it is safe to give to a bot.
///
/// ```
/// use culica_core::cubar::{Seat, State};
///
/// let one: State = "3/3/3/12/12/12/3/3/3 rrg,yy 1".parse()?;
/// let other: State = "3/3/3/12/12/12/3/3/3 rrg,gb 1".parse()?;
/// assert_eq!(one.view(Seat::FIRST), other.view(Seat::FIRST));
/// assert_eq!(one.view(Seat::FIRST).rack_sizes(), [3, 2]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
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

    /// Whose turn it is.
    pub fn to_move(&self) -> Seat {
        self.to_move
    }

    /// The number of seats.
    pub fn players(&self) -> usize {
        self.players
    }

    /// The pegs on the cube.
    pub fn cube(&self) -> &Cube {
        &self.cube
    }

    /// This seat's own pegs.
    pub fn rack(&self) -> Rack {
        self.rack
    }

    /// How many pegs each seat holds, in seat order.
    pub fn rack_sizes(&self) -> &[usize] {
        &self.rack_sizes[..self.players]
    }

    /// How many pegs are in the bag.
    pub fn bag_size(&self) -> usize {
        self.bag_size
    }

    /// The house rules.
    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    /// The pegs that are in the bag or in other racks.
    pub fn unseen(&self) -> Rack {
        Rack::ALL - self.cube.counts() - self.rack
    }

    /// Whether any peg of this rack can be placed.
    pub fn can_place(&self) -> bool {
        self.rules.can_place(&self.cube, self.rack)
    }

    /// The distinct steps that this rack can make. Each is a legal turn; a larger turn is several steps in a row.
    ///
    /// ```
    /// use culica_core::cubar::{Seat, State, Turn};
    ///
    /// let game: State = "3/3/3/12/12/r1r9/3/3/3 rg,b 1".parse()?;
    /// let steps = game.view(Seat::FIRST).steps();
    /// assert_eq!(steps.len(), 1);
    /// assert_eq!(Turn::Place(steps[0]).to_string(), "r:b1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn steps(&self) -> Vec<Placement> {
        self.rules.steps(&self.cube, self.rack)
    }

    /// The turn of a player who places nothing: a draw, or a pass if the bag is empty.
    pub fn draw_or_pass(&self) -> Turn {
        if self.bag_size > 0 { Turn::Draw(None) } else { Turn::Pass }
    }

    /// Whether this seat may play a turn now, and if not, why. A draw may not name its colour.
    ///
    /// ```
    /// use culica_core::cubar::{IllegalMove, Seat, State, Turn};
    ///
    /// let game: State = "3/3/3/12/12/r1r9/3/3/3 rg,b 1".parse()?;
    /// let view = game.view(Seat::FIRST);
    /// assert_eq!(view.check_turn(&"r:b1".parse()?), Ok(()));
    /// assert!(matches!(view.check_turn(&"r:b2".parse()?), Err(IllegalMove::NoRow(_))));
    /// assert!(matches!(view.check_turn(&Turn::Draw(None)), Err(IllegalMove::MayNotDraw(_))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    #[doc(hidden)]
    pub fn check(&self, placement: &Placement) -> Result<(), IllegalMove> {
        if placement.is_empty() {
            return Err(IllegalMove::NothingPlaced);
        }
        self.check_so_far(placement)?;
        let loose = self.loose_pegs(placement);
        if loose.is_empty() {
            return Ok(());
        }
        let loose = loose.sorted();
        let after = self.cube | *placement;
        let diagonal = loose.iter().find_map(|&slot| after.diagonal_through(slot));
        Err(diagonal.map_or(IllegalMove::NoRow(loose), IllegalMove::Diagonal))
    }

    /// Checks part of a turn for the errors that no further peg could mend: a taken slot, the rack, the limit.
    #[doc(hidden)]
    pub fn check_so_far(&self, placement: &Placement) -> Result<(), IllegalMove> {
        let taken = placement.occupied() & self.cube.occupied();
        if !taken.is_empty() {
            return Err(IllegalMove::SlotTaken(taken.sorted()[0]));
        }
        if let Some(colour) = (placement.counts() - self.rack).colours().next() {
            let held = self.rack[colour].into();
            let slots = placement[colour].sorted();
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
    #[doc(hidden)]
    pub fn loose_pegs(&self, placement: &Placement) -> Slots {
        let loose_of = |colour| loose(placement[colour], placement[colour] | self.cube[colour]);
        Colour::ALL.into_iter().fold(Slots::NONE, |all, colour| all | loose_of(colour))
    }
}
