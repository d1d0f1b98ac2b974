//! Pegs in slots, whether on the cube or about to go there, and the runs that they form.

use std::ops::{BitOr, Index, Sub};

use super::{Colour, Rack, Slots};
use crate::geometry::{RING_LENGTH, Ring, Solid, Square, Symmetry};

/// Pegs in slots, at most one to a slot. `a | b` has the pegs of both, and `a - b` those that `b` lacks.
///
/// ```
/// use culica_core::cubar::{Colour, Placement, Turn};
///
/// let mut pegs = Placement::NONE;
/// for slot in ["a1", "b1", "c1"] {
///     pegs.insert(slot.parse()?, Colour::Green);
/// }
/// assert_eq!(Turn::Place(pegs).to_string(), "g:a1,b1,c1");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pegs([Slots; 4]);

/// The pegs that stand on the cube.
pub type Cube = Pegs;

/// The pegs that one turn puts down.
pub type Placement = Pegs;

/// Three or more pegs of one colour, unbroken along a ring.
#[derive(Clone, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Run {
    pub colour: Colour,
    /// In order along the ring.
    pub slots: Vec<Square>,
}

impl Pegs {
    /// No pegs.
    pub const NONE: Pegs = Pegs([Slots::NONE; 4]);

    /// Pegs of one colour.
    #[inline]
    #[doc(hidden)]
    pub fn of(colour: Colour, slots: Slots) -> Pegs {
        Pegs::NONE.with(colour, slots)
    }

    /// The colour of the peg in a slot.
    pub fn peg_at(&self, slot: Square) -> Option<Colour> {
        Colour::ALL.into_iter().find(|&colour| self[colour].contains(slot))
    }

    /// Each peg, by colour and then in alphabetical order.
    pub fn pegs(&self) -> impl Iterator<Item = (Square, Colour)> + use<> {
        let pegs = *self;
        Colour::ALL.into_iter().flat_map(move |colour| pegs[colour].sorted().into_iter().map(move |at| (at, colour)))
    }

    /// Puts a peg in a slot, in place of any that is there. A square that only CuChess has is ignored.
    pub fn insert(&mut self, slot: Square, colour: Colour) {
        self.remove(slot);
        self.0[colour.index()] |= Slots::of(slot);
    }

    /// Empties a slot, and gives the colour that was in it.
    pub fn remove(&mut self, slot: Square) -> Option<Colour> {
        let colour = self.peg_at(slot)?;
        self.0[colour.index()] = self[colour] - Slots::of(slot);
        Some(colour)
    }

    #[inline]
    #[doc(hidden)]
    pub fn occupied(&self) -> Slots {
        self.0[0] | self.0[1] | self.0[2] | self.0[3]
    }

    /// The number of pegs.
    #[inline]
    pub fn len(&self) -> usize {
        self.occupied().len()
    }

    /// Whether there is no peg.
    #[inline]
    pub fn is_empty(&self) -> bool {
        self.occupied().is_empty()
    }

    /// How many there are of each colour.
    #[inline]
    pub fn counts(&self) -> Rack {
        Rack::from_fn(|colour| self[colour].len() as u8)
    }

    #[doc(hidden)]
    pub fn runs(&self) -> Vec<Run> {
        let runs_of = |colour| stretches(self[colour], 3).into_iter().map(move |slots| Run { colour, slots });
        Colour::ALL.into_iter().flat_map(runs_of).collect()
    }

    /// The same pegs with the cube turned or mirrored.
    #[doc(hidden)]
    pub fn turned(&self, symmetry: &Symmetry) -> Pegs {
        Pegs(self.0.map(|slots| slots.iter().map(|slot| symmetry.apply(slot)).collect()))
    }

    /// The same slots with each colour changed for another.
    #[doc(hidden)]
    pub fn recoloured(&self, change: impl Fn(Colour) -> Colour) -> Pegs {
        Colour::ALL.into_iter().fold(Pegs::NONE, |pegs, colour| pegs.with(change(colour), self[colour]))
    }

    /// These pegs and more, in slots that must be empty.
    #[inline]
    pub(super) fn with(mut self, colour: Colour, slots: Slots) -> Pegs {
        self.0[colour.index()] |= slots;
        self
    }

    /// Three or more of one colour that lie on a diagonal through this peg, in order.
    pub(super) fn diagonal_through(&self, slot: Square) -> Option<Vec<Square>> {
        let own = self[self.peg_at(slot)?];
        let reach = |direction| Solid::Cube.line(slot, direction).take_while(|&next| own.contains(next));
        [glam::ivec2(1, 1), glam::ivec2(1, -1)].into_iter().find_map(|direction| {
            let mut diagonal: Vec<Square> = reach(-direction).collect();
            diagonal.reverse();
            diagonal.push(slot);
            diagonal.extend(reach(direction));
            (diagonal.len() >= 3).then_some(diagonal)
        })
    }
}

/// Each unbroken stretch of a set along a ring, taken as far as it goes, that is at least so long.
pub(super) fn stretches(set: Slots, at_least: usize) -> Vec<Vec<Square>> {
    let starts = set.places() - set.places().at(-1);
    let open = starts.map(|start| start.onwards().take_while(|&slot| set.contains(slot)).collect::<Vec<_>>());
    let closed = Ring::all().iter().filter(|ring| (0..RING_LENGTH).all(|place| set.contains(ring.at(place))));
    open.chain(closed.map(|ring| ring.slots().to_vec())).filter(|slots| slots.len() >= at_least).collect()
}

#[doc(hidden)]
impl Index<Colour> for Pegs {
    type Output = Slots;

    #[inline]
    fn index(&self, colour: Colour) -> &Slots {
        &self.0[colour.index()]
    }
}

/// Both lots of pegs. Where they share a slot, the left one's peg stays.
impl BitOr for Pegs {
    type Output = Pegs;

    #[inline]
    fn bitor(self, other: Pegs) -> Pegs {
        let taken = self.occupied();
        Pegs(std::array::from_fn(|colour| self.0[colour] | (other.0[colour] - taken)))
    }
}

/// The pegs that the right one lacks.
impl Sub for Pegs {
    type Output = Pegs;

    #[inline]
    fn sub(self, other: Pegs) -> Pegs {
        Pegs(std::array::from_fn(|colour| self.0[colour] - other.0[colour]))
    }
}

impl FromIterator<(Square, Colour)> for Pegs {
    fn from_iter<I: IntoIterator<Item = (Square, Colour)>>(list: I) -> Pegs {
        let mut pegs = Pegs::NONE;
        for (slot, colour) in list {
            pegs.insert(slot, colour);
        }
        pegs
    }
}
