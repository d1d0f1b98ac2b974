//! A set of squares, one bit each.

use std::fmt;
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not};

use super::Side;
use crate::geometry::Square;

/// The squares in one row of the long faces, and so the difference in index from a row to the next.
pub(super) const ROW_LENGTH: usize = 12;

/// A set of squares as a bitboard, with the operators `&`, `|`, `^` and `!`.
///
/// ```
/// use culica_core::cuchess::{Position, Role, Side};
///
/// let pawns = Position::start().squares_of(Side::White, Role::Pawn);
/// assert_eq!(pawns.len(), 12);
/// assert!(pawns.iter().all(|square| square.row() == 1));
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct SquareSet(pub(super) u128);

/// A load is quicker than a shift of 128 bits.
static SINGLES: [SquareSet; 256] = {
    let mut singles = [SquareSet::EMPTY; 256];
    let mut index = 0;
    while index < Square::COUNT {
        singles[index] = SquareSet(1 << index);
        index += 1;
    }
    singles
};

impl SquareSet {
    /// No square.
    pub const EMPTY: SquareSet = SquareSet(0);
    /// All 90 squares.
    pub const ALL: SquareSet = SquareSet((1 << Square::COUNT) - 1);
    pub(super) const BASES: SquareSet = SquareSet(SquareSet::ALL.0 >> (6 * ROW_LENGTH) << (6 * ROW_LENGTH));
    const COLUMN_A: u128 = 0x001_001_001_001_001_001;
    const COLUMN_L: u128 = SquareSet::COLUMN_A << (ROW_LENGTH - 1);

    /// The set of one square.
    #[inline(always)]
    pub fn of(square: Square) -> SquareSet {
        SINGLES[square.index()]
    }

    /// The row of the long faces that `side` counts as its `nth`, from 1.
    #[inline(always)]
    pub(super) const fn row(side: Side, nth: u8) -> SquareSet {
        SquareSet(0xfff << (ROW_LENGTH * (side.row(nth) as usize - 1)))
    }

    /// Whether the square is in the set.
    #[inline(always)]
    pub fn contains(self, square: Square) -> bool {
        self.intersects(SquareSet::of(square))
    }

    #[inline(always)]
    #[doc(hidden)]
    pub fn intersects(self, other: SquareSet) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether it has no square.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The number of squares.
    #[inline(always)]
    pub fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    #[inline(always)]
    pub(super) fn more_than_one(self) -> bool {
        self.0 & self.0.wrapping_sub(1) != 0
    }

    #[inline(always)]
    #[doc(hidden)]
    pub fn first(self) -> Option<Square> {
        (!self.is_empty()).then(|| Square::from_index(self.0.trailing_zeros() as usize))
    }

    /// The squares, by index.
    #[inline(always)]
    pub fn iter(self) -> SquareSetIter {
        SquareSetIter(self)
    }

    /// Each square moved a row towards `side`'s far end. None may be on the last row, or on a base.
    #[inline(always)]
    pub(super) fn forward(self, side: Side) -> SquareSet {
        SquareSet(match side {
            Side::White => self.0 << ROW_LENGTH,
            Side::Black => self.0 >> ROW_LENGTH,
        })
    }

    /// The squares of the long faces that lie ahead of any of these, as `side` walks. None may be on a base.
    #[inline(always)]
    pub(super) fn span(self, side: Side) -> SquareSet {
        let spread = |bits: u128, rows: usize| match side {
            Side::White => bits | bits << (rows * ROW_LENGTH),
            Side::Black => bits | bits >> (rows * ROW_LENGTH),
        };
        SquareSet(spread(spread(spread(self.forward(side).0, 1), 2), 1)) & !SquareSet::BASES
    }

    /// The whole columns of the long faces that hold any of these. None may be on a base.
    #[inline(always)]
    pub(super) fn columns(self) -> SquareSet {
        let halves = (self.0 | self.0 >> (3 * ROW_LENGTH)) as u64;
        SquareSet(
            u128::from((halves | halves >> ROW_LENGTH | halves >> (2 * ROW_LENGTH)) & 0xfff) * SquareSet::COLUMN_A,
        )
    }

    /// Each square moved to the next column, round from l to a. None may be on a base.
    #[inline(always)]
    pub(super) fn rightward(self) -> SquareSet {
        SquareSet((self.0 & !SquareSet::COLUMN_L) << 1 | (self.0 & SquareSet::COLUMN_L) >> (ROW_LENGTH - 1))
    }

    /// The inverse of [`SquareSet::rightward`].
    #[inline(always)]
    pub(super) fn leftward(self) -> SquareSet {
        SquareSet((self.0 & !SquareSet::COLUMN_A) >> 1 | (self.0 & SquareSet::COLUMN_A) << (ROW_LENGTH - 1))
    }
}

/// The squares of a set, by index.
#[derive(Clone, Debug)]
pub struct SquareSetIter(SquareSet);

impl Iterator for SquareSetIter {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = SquareSetIter;

    #[inline(always)]
    fn into_iter(self) -> SquareSetIter {
        self.iter()
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> SquareSet {
        squares.into_iter().fold(SquareSet::EMPTY, |set, square| set | SquareSet::of(square))
    }
}

impl Not for SquareSet {
    type Output = SquareSet;

    #[inline(always)]
    fn not(self) -> SquareSet {
        SquareSet(!self.0 & SquareSet::ALL.0)
    }
}

macro_rules! set_operator {
    ($operator:ident $method:ident $assigning:ident $assigning_method:ident) => {
        impl $operator for SquareSet {
            type Output = SquareSet;

            #[inline(always)]
            fn $method(self, other: SquareSet) -> SquareSet {
                SquareSet(self.0.$method(other.0))
            }
        }

        impl $assigning for SquareSet {
            #[inline(always)]
            fn $assigning_method(&mut self, other: SquareSet) {
                self.0.$assigning_method(other.0);
            }
        }
    };
}

set_operator!(BitAnd bitand BitAndAssign bitand_assign);
set_operator!(BitOr bitor BitOrAssign bitor_assign);
set_operator!(BitXor bitxor BitXorAssign bitxor_assign);

impl fmt::Debug for SquareSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
