//! The rules of placing: what counts as a row, the limit of four, and where a colour has room for a step.

use super::pegs::stretches;
use super::slots::RingPlaces;
use super::{Colour, Cube, Placement, Rack, Slots};
use crate::geometry::Square;

pub(super) const LONGEST_ROW: usize = 4;

/// Optional changes to the rules; by default there are none. More may be added, so end with `..Default::default()`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules {
    /// A player may draw, but not pass, although he could place.
    pub may_draw_freely: bool,
    /// The limit of four counts adjoining pegs of any colour.
    pub limit_counts_any_colour: bool,
}

impl HouseRules {
    /// The pegs that count towards the limit of four beside a peg of this colour.
    #[inline]
    pub(super) fn limited(self, cube: &Cube, colour: Colour) -> Slots {
        if self.limit_counts_any_colour { cube.occupied() } else { cube[colour] }
    }

    /// Whether pegs of this colour keep within the limit of four.
    #[inline]
    pub(super) fn within_limit(self, cube: &Cube, colour: Colour) -> bool {
        let pegs = self.limited(cube, colour).places();
        let pairs = pegs & pegs.at(1);
        (pairs & pairs.at(2) & pegs.at(4)).is_empty()
    }

    /// Each stretch that breaks the limit of four, in order along its ring.
    pub(super) fn overlong(self, cube: &Cube) -> Vec<Vec<Square>> {
        let colours = if self.limit_counts_any_colour { &Colour::ALL[..1] } else { &Colour::ALL[..] };
        colours.iter().flat_map(|&colour| stretches(self.limited(cube, colour), LONGEST_ROW + 1)).collect()
    }

    /// Every distinct step that a rack can make.
    #[doc(hidden)]
    pub fn steps(self, cube: &Cube, rack: Rack) -> Vec<Placement> {
        let steps_of = |colour| {
            let finder = StepFinder::new(cube, colour, self);
            finder.steps(rack[colour].into()).map(move |gaps| Placement::of(colour, gaps))
        };
        let mut steps: Vec<Placement> = rack.colours().flat_map(steps_of).collect();
        steps.sort_unstable();
        steps.dedup();
        steps
    }

    pub(super) fn can_place(self, cube: &Cube, rack: Rack) -> bool {
        rack.colours().any(|colour| StepFinder::new(cube, colour, self).fits(rack[colour]))
    }
}

/// Those of some pegs that stand in no three in a row of `own`, which holds all the pegs of their colour.
#[inline]
pub(super) fn loose(pegs: Slots, own: Slots) -> Slots {
    let own = own.places();
    let rows = own & own.at(1) & own.at(2);
    pegs - ((rows | rows.at(-1) | rows.at(-2)) & pegs.places()).slots()
}

/// Where one colour can make a run of exactly three or four on a cube that keeps within the limit.
#[derive(Clone, Copy)]
pub(super) struct StepFinder {
    own: Slots,
    /// Where three slots start that each hold the colour or could take it.
    open_threes: RingPlaces,
    /// Where the runs of three start, by how many pegs they lack, from one to three.
    threes: [RingPlaces; 3],
    /// Likewise the runs of four.
    fours: [RingPlaces; 4],
}

impl StepFinder {
    #[inline]
    pub fn new(cube: &Cube, colour: Colour, rules: HouseRules) -> StepFinder {
        let own = cube[colour].places();
        let limited = rules.limited(cube, colour).places();
        let empty = Slots::ALL - cube.occupied();
        let open = own | (empty - (fifth_pegs(limited) & empty.places()).slots()).places();
        let before = limited.at(-1);
        let after = limited.at(3);
        let open_threes = open & open.at(1) & open.at(2);
        let four = (open_threes & open.at(3)) - before - limited.at(4);
        let crowded = (before & (after | limited.at(-2))) | (after & limited.at(4));
        let three = open_threes - own.at(-1) - own.at(3) - crowded;

        let a = own;
        let b = own.at(1);
        let c = own.at(2);
        let d = own.at(3);
        let one_held = a | b | c;
        let two_held = (a & b) | (c & (a | b));
        let three_held = a & b & c;
        let threes = [(three & two_held) - three_held, (three & one_held) - two_held, three - one_held];
        let held = [three_held & d, three_held | (two_held & d), two_held | (one_held & d), one_held | d];
        let fours =
            [(four & held[1]) - held[0], (four & held[2]) - held[1], (four & held[3]) - held[2], four - held[3]];
        StepFinder { own: cube[colour], open_threes, threes, fours }
    }

    /// The slots that each step of exactly so many pegs fills. A peg that makes two runs at once comes twice.
    #[inline]
    pub fn steps_of(&self, pegs: usize) -> impl Iterator<Item = Slots> + use<> {
        let own = self.own;
        let threes = self.threes.get(pegs - 1).copied().unwrap_or(Slots::NONE.places());
        let rows = threes.map(|start| start.stretch(3)).chain(self.fours[pegs - 1].map(|start| start.stretch(4)));
        rows.map(move |row| row - own)
    }

    /// The slots that each step of at most so many pegs fills, the smallest steps first.
    #[inline]
    pub fn steps(self, pegs: usize) -> impl Iterator<Item = Slots> {
        (1..=pegs.min(LONGEST_ROW)).flat_map(move |size| self.steps_of(size))
    }

    /// How many steps [`StepFinder::steps_of`] gives, for up to three pegs.
    #[inline]
    pub fn count_of(&self, pegs: usize) -> usize {
        self.threes[pegs - 1].len() + self.fours[pegs - 1].len()
    }

    /// The empty places that any number of steps could fill, and perhaps more.
    #[inline]
    pub fn reach(&self) -> RingPlaces {
        (self.open_threes | self.open_threes.at(-1) | self.open_threes.at(-2)) - self.own.places()
    }

    /// Whether any of so many pegs can be placed.
    #[inline]
    pub fn fits(&self, pegs: u8) -> bool {
        self.need().is_some_and(|need| need <= pegs)
    }

    /// The fewest pegs of the colour that can be placed, if any number can.
    #[inline]
    pub fn need(&self) -> Option<u8> {
        // Four in empty slots hold three that would do.
        (1..=3).find(|&pegs| !(self.threes[usize::from(pegs) - 1] | self.fours[usize::from(pegs) - 1]).is_empty())
    }
}

/// The places where one more peg would make five or more in a row.
#[inline]
fn fifth_pegs(pegs: RingPlaces) -> RingPlaces {
    let pairs = pegs & pegs.at(1);
    let two_behind = pairs.at(-2);
    let two_ahead = pairs.at(1);
    (two_behind & (two_ahead | pairs.at(-4) | (pegs.at(-3) & pegs.at(1))))
        | (two_ahead & (pairs.at(3) | (pegs.at(3) & pegs.at(-1))))
}
