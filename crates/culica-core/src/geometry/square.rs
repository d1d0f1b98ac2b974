//! A square's name and its face. Which squares exist, and how they join, depends on the [`Solid`](super::Solid).

use std::fmt;
use std::str::FromStr;

use super::Face;

const BOTTOM: u8 = 72;
const TOP: u8 = 81;

/// A square of CuChess or a slot of CuBar. It is parsed from its name, and displays as that.
///
/// ```
/// use culica_core::geometry::{Face, Square};
///
/// let square: Square = "e4".parse()?;
/// assert_eq!((square.column(), square.row(), square.face()), ('e', 4, Face::Def));
/// assert!("m1".parse::<Square>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The number of squares on the larger solid.
    pub const COUNT: usize = 90;

    /// The square with this [index](Square::index).
    ///
    /// # Panics
    /// If `index` is not below [`Square::COUNT`].
    #[inline]
    pub const fn from_index(index: usize) -> Square {
        assert!(index < Square::COUNT);
        Square(index as u8)
    }

    /// `12 * (row - 1) + column` on the long faces (0 to 71), then x1, y1 … z3 (72 to 80) and s1, t1 … u3.
    #[inline]
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The square with this column letter, in either case, and this row, counted from 1.
    pub const fn named(column: char, row: u8) -> Option<Square> {
        match (column.to_ascii_lowercase(), row) {
            (column @ 'a'..='l', 1..=6) => Some(Square((row - 1) * 12 + (column as u8 - b'a'))),
            (column @ 'x'..='z', 1..=3) => Some(Square(BOTTOM + (row - 1) * 3 + (column as u8 - b'x'))),
            (column @ 's'..='u', 1..=3) => Some(Square(TOP + (row - 1) * 3 + (column as u8 - b's'))),
            _ => None,
        }
    }

    /// The letter of the name.
    pub const fn column(self) -> char {
        (match self.0 {
            ..BOTTOM => b'a' + self.0 % 12,
            BOTTOM..TOP => b'x' + self.0 % 3,
            _ => b's' + self.0 % 3,
        }) as char
    }

    /// The number of the name, from 1.
    pub const fn row(self) -> u8 {
        match self.0 {
            ..BOTTOM => self.0 / 12 + 1,
            _ => (self.0 - BOTTOM) % 9 / 3 + 1,
        }
    }

    /// The face that it lies on.
    #[inline]
    pub const fn face(self) -> Face {
        match self.0 {
            ..BOTTOM => Face::LONG[self.index() % 12 / 3],
            BOTTOM..TOP => Face::Bottom,
            _ => Face::Top,
        }
    }

    /// A key that sorts squares as their names sort.
    #[doc(hidden)]
    pub const fn alphabetical(self) -> (char, u8) {
        (self.column(), self.row())
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.column(), self.row())
    }
}

impl fmt::Debug for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Text that names no square.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a square")]
pub struct ParseSquareError(String);

impl FromStr for Square {
    type Err = ParseSquareError;

    fn from_str(text: &str) -> Result<Square, ParseSquareError> {
        match text.as_bytes() {
            &[column, row @ b'1'..=b'6'] => Square::named(column as char, row - b'0'),
            _ => None,
        }
        .ok_or_else(|| ParseSquareError(text.chars().take(20).collect()))
    }
}
