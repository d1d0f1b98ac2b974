//! Help with a turn that is under way: where the next peg can go, and the order in which to lay a whole turn.

use super::rules::loose;
use super::{Colour, Cube, HouseRules, Placement, Rack, SeatView, Slots};
use crate::geometry::Square;

/// Rows tried for one slot before it is assumed to fit. Only a great many loose pegs get that far.
const ROWS_TRIED: u32 = 200;

/// The empty slots where a peg can go and the turn still be completed with the pegs left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct SlotOptions {
    /// The peg is in a row at once.
    pub finishes: Slots,
    /// The peg needs more beside it.
    pub starts: Slots,
    /// Those of either kind that help a loose provisional peg into a row.
    pub mends: Slots,
}

impl SlotOptions {
    pub fn all(&self) -> Slots {
        self.finishes | self.starts
    }
}

/// A turn under way.
#[derive(Clone, Copy)]
struct PartialTurn {
    /// With the provisional pegs.
    cube: Cube,
    placed: Placement,
    left: Rack,
    rules: HouseRules,
}

impl PartialTurn {
    fn with(&self, colour: Colour, slots: Slots) -> Option<PartialTurn> {
        let mut left = self.left;
        left[colour] = left[colour].checked_sub(slots.len() as u8)?;
        let cube = self.cube.with(colour, slots);
        let placed = self.placed.with(colour, slots);
        self.rules.within_limit(&cube, colour).then_some(PartialTurn { cube, placed, left, ..*self })
    }

    fn loose(&self, colour: Colour) -> Slots {
        loose(self.placed[colour], self.cube[colour])
    }

    /// The gaps of each three in a row through any of these pegs that no other colour spoils.
    fn gaps_beside(&self, colour: Colour, pegs: Slots) -> impl Iterator<Item = Slots> + use<> {
        let own = self.cube[colour];
        let pegs = pegs.places();
        let open = (Slots::ALL - (self.cube.occupied() - own)).places();
        let starts = open & open.at(1) & open.at(2) & (pegs | pegs.at(1) | pegs.at(2));
        starts.map(move |start| start.stretch(3) - own)
    }

    /// Whether every loose peg can still get a row. Threes are enough to try, as every four holds one.
    fn can_complete(&self, tries: &mut u32) -> bool {
        let loose_pegs = Colour::ALL.into_iter().filter_map(|colour| Some((colour, self.loose(colour).iter().next()?)));
        let Some((colour, peg)) = loose_pegs.min_by_key(|&(colour, _)| self.left[colour]) else { return true };
        self.gaps_beside(colour, Slots::of(peg)).filter_map(|gaps| self.with(colour, gaps)).any(|next| {
            *tries = tries.saturating_sub(1);
            *tries == 0 || next.can_complete(tries)
        })
    }

    fn allows(&self, colour: Colour, slots: Slots) -> bool {
        self.with(colour, slots).is_some_and(|next| next.can_complete(&mut { ROWS_TRIED }))
    }
}

#[doc(hidden)]
impl SeatView {
    /// Where one more peg of a colour can go, after the provisional pegs so far.
    pub fn options(&self, so_far: &Placement, colour: Colour) -> SlotOptions {
        let mut options = SlotOptions::default();
        if self.check_so_far(so_far).is_err() {
            return options;
        }
        let cube = self.cube | *so_far;
        let left = self.rack - so_far.counts();
        let partial = PartialTurn { cube, placed: *so_far, left, rules: self.rules };
        if left[colour] == 0 || !partial.can_complete(&mut { ROWS_TRIED }) {
            return options;
        }
        for slot in (Slots::ALL - cube.occupied()).iter().map(Slots::of).filter(|&slot| partial.allows(colour, slot)) {
            let is_loose = !loose(slot, cube[colour] | slot).is_empty();
            if is_loose { options.starts |= slot } else { options.finishes |= slot }
        }
        for gaps in partial.gaps_beside(colour, partial.loose(colour)).filter(|&gaps| partial.allows(colour, gaps)) {
            options.mends |= gaps & options.all();
        }
        options
    }
}

#[doc(hidden)]
impl Placement {
    /// A legal turn's pegs as a sequence of legal steps on this cube, each in order along its row.
    pub fn in_steps(&self, before: &Cube) -> Vec<Vec<(Square, Colour)>> {
        let mut runs = (*before | *self).runs();
        let mut waiting = self.occupied();
        let mut steps = Vec::new();
        loop {
            // The row with the fewest gaps first, so that each builds on what stands.
            let gaps = |slots: &[Square]| slots.iter().copied().filter(|&at| waiting.contains(at)).collect::<Vec<_>>();
            runs.retain(|run| !gaps(&run.slots).is_empty());
            let Some(run) = runs.iter().min_by_key(|run| gaps(&run.slots).len()) else { return steps };
            let step = gaps(&run.slots);
            steps.push(step.iter().map(|&slot| (slot, run.colour)).collect());
            waiting = waiting - step.into_iter().collect();
        }
    }
}
