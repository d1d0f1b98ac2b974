//! Sets of slots as bitboards, laid out so that one rotation moves every slot along its rings.
//!
//! Place `p` of ring `r` is bit `9 * p + r`. A slot lies on two rings, so a set holds two bits for each slot.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};
use std::sync::LazyLock;

use crate::geometry::{RING_LENGTH, Ring, Square};

const RINGS: usize = 9;
const BITS: usize = RINGS * RING_LENGTH;

/// A set of the cube's slots.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[doc(hidden)]
pub struct Slots(u128);

/// A set of places on rings. Unlike [`Slots`], it may hold a slot on one of its rings and not on the other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct RingPlaces(u128);

/// A place on a ring.
#[derive(Clone, Copy)]
pub(super) struct RingPlace(usize);

struct Layout {
    of_square: [Slots; Square::COUNT],
    square_at: [Square; BITS],
    /// For each place, the stretches of one to four slots that start there.
    stretches: [[Slots; 4]; BITS],
    /// One of each slot's two bits.
    first_bits: u128,
}

static LAYOUT: LazyLock<Layout> = LazyLock::new(|| {
    let square_at: [Square; BITS] = std::array::from_fn(|bit| Ring::all()[bit % RINGS].at(bit / RINGS));
    let mut of_square = [Slots::NONE; Square::COUNT];
    for (bit, square) in square_at.iter().enumerate() {
        of_square[square.index()].0 |= 1 << bit;
    }
    let stretch = |bit: usize, length: usize| {
        (0..length).fold(Slots::NONE, |set, along| set | of_square[square_at[(bit + RINGS * along) % BITS].index()])
    };
    let stretches = std::array::from_fn(|bit| [1, 2, 3, 4].map(|length| stretch(bit, length)));
    let first_bits = of_square.iter().fold(0, |bits, slot| bits | (slot.0 & slot.0.wrapping_neg()));
    Layout { of_square, square_at, stretches, first_bits }
});

impl Slots {
    pub const NONE: Slots = Slots(0);
    pub const ALL: Slots = Slots((1 << BITS) - 1);

    /// The set of one slot; empty for a square that only CuChess has.
    #[inline]
    pub fn of(slot: Square) -> Slots {
        LAYOUT.of_square[slot.index()]
    }

    #[inline]
    pub fn contains(self, slot: Square) -> bool {
        self.intersects(Slots::of(slot))
    }

    #[inline]
    pub fn intersects(self, other: Slots) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize / 2
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The slots, in an order that is fixed but means nothing.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Square> {
        RingPlaces(self.0 & LAYOUT.first_bits).map(RingPlace::slot)
    }

    /// The slots in alphabetical order.
    pub fn sorted(self) -> Vec<Square> {
        let mut slots: Vec<Square> = self.iter().collect();
        slots.sort_by_key(|slot| slot.alphabetical());
        slots
    }

    #[inline]
    pub(super) fn places(self) -> RingPlaces {
        RingPlaces(self.0)
    }
}

impl RingPlaces {
    /// The places that have one of this set so far ahead of them on their ring, or behind if negative.
    #[inline(always)]
    pub fn at(self, ahead: isize) -> RingPlaces {
        let by = RINGS * ahead.rem_euclid(RING_LENGTH as isize) as usize;
        RingPlaces((self.0 >> by | self.0 << (BITS - by)) & Slots::ALL.0)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// The slots that lie at these places.
    #[inline]
    pub fn slots(self) -> Slots {
        self.fold(Slots::NONE, |set, place| set | place.stretch(1))
    }
}

impl Iterator for RingPlaces {
    type Item = RingPlace;

    #[inline]
    fn next(&mut self) -> Option<RingPlace> {
        if self.0 == 0 {
            return None;
        }
        let bit = self.0.trailing_zeros();
        self.0 &= self.0 - 1;
        Some(RingPlace(bit as usize))
    }
}

impl RingPlace {
    #[inline]
    pub fn slot(self) -> Square {
        LAYOUT.square_at[self.0]
    }

    /// One to four slots along the ring, starting here.
    #[inline]
    pub fn stretch(self, length: usize) -> Slots {
        LAYOUT.stretches[self.0][length - 1]
    }

    /// The slots of the whole ring, starting here.
    pub fn onwards(self) -> impl Iterator<Item = Square> {
        (0..RING_LENGTH).map(move |along| RingPlace((self.0 + RINGS * along) % BITS).slot())
    }
}

macro_rules! set_operations {
    ($($set:ident),*) => {$(
        impl BitOr for $set {
            type Output = $set;

            #[inline(always)]
            fn bitor(self, other: $set) -> $set {
                $set(self.0 | other.0)
            }
        }

        impl BitAnd for $set {
            type Output = $set;

            #[inline(always)]
            fn bitand(self, other: $set) -> $set {
                $set(self.0 & other.0)
            }
        }

        impl Sub for $set {
            type Output = $set;

            #[inline(always)]
            fn sub(self, other: $set) -> $set {
                $set(self.0 & !other.0)
            }
        }
    )*};
}

set_operations!(Slots, RingPlaces);

impl BitOrAssign for Slots {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Slots) {
        self.0 |= other.0;
    }
}

impl FromIterator<Square> for Slots {
    fn from_iter<I: IntoIterator<Item = Square>>(slots: I) -> Slots {
        slots.into_iter().fold(Slots::NONE, |set, slot| set | Slots::of(slot))
    }
}

impl fmt::Debug for Slots {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sorted().fmt(f)
    }
}
