//! The two sides and their pieces.

use std::fmt;
use std::ops::Not;

use crate::geometry::Face;

/// One of the two players. `!side` is the other one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Side {
    /// Moves first, from the bottom base.
    #[default]
    White,
    /// Starts on the top base.
    Black,
}

impl Side {
    /// White, then Black.
    pub const ALL: [Side; 2] = [Side::White, Side::Black];

    /// 0 for White and 1 for Black.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// `White` or `Black`.
    pub const fn name(self) -> &'static str {
        ["White", "Black"][self.index()]
    }

    /// The face where this side's pieces start.
    pub const fn base(self) -> Face {
        [Face::Bottom, Face::Top][self.index()]
    }

    /// The row that this side counts as its `nth`, from 1.
    pub(super) const fn row(self, nth: u8) -> u8 {
        [nth, 7 - nth][self.index()]
    }
}

impl Not for Side {
    type Output = Side;

    #[inline]
    fn not(self) -> Side {
        match self {
            Side::White => Side::Black,
            Side::Black => Side::White,
        }
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A kind of piece, of either side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Role {
    /// Steps towards the other side's base, takes diagonally, and is promoted on that base.
    Pawn,
    /// Jumps two squares one way and one square aside.
    Knight,
    /// Slides along diagonals.
    Bishop,
    /// Slides along rows and columns.
    Rook,
    /// Slides along rows, columns and diagonals.
    Queen,
    /// Steps one square, but not off its face while in check.
    King,
}

impl Role {
    /// From pawn to king.
    pub const ALL: [Role; 6] = [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen, Role::King];
    /// What a pawn may become, the usual choice first.
    pub const PROMOTIONS: [Role; 4] = [Role::Queen, Role::Rook, Role::Bishop, Role::Knight];

    /// The place in [`Role::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// In small letters, as in `knight`.
    pub const fn name(self) -> &'static str {
        ["pawn", "knight", "bishop", "rook", "queen", "king"][self.index()]
    }

    /// The capital letter of the notation.
    pub const fn letter(self) -> char {
        b"PNBRQK"[self.index()] as char
    }

    /// The role with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Role> {
        Role::ALL.into_iter().find(|role| role.letter() == letter.to_ascii_uppercase())
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A role of one side.
///
/// ```
/// use culica_core::cuchess::{Piece, Role, Side};
///
/// assert_eq!(Piece::from_letter('q'), Some(Piece::new(Side::Black, Role::Queen)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Piece {
    /// Whose it is.
    pub side: Side,
    /// What it is.
    pub role: Role,
}

impl Piece {
    pub(super) const COUNT: usize = 12;

    /// The piece of this side and role.
    #[inline]
    pub const fn new(side: Side, role: Role) -> Piece {
        Piece { side, role }
    }

    #[inline]
    pub(super) const fn index(self) -> usize {
        self.side.index() * Role::ALL.len() + self.role.index()
    }

    /// The letter of position text: a capital for White.
    pub const fn letter(self) -> char {
        match self.side {
            Side::White => self.role.letter(),
            Side::Black => self.role.letter().to_ascii_lowercase(),
        }
    }

    /// The piece with this letter of position text.
    pub fn from_letter(letter: char) -> Option<Piece> {
        let side = if letter.is_ascii_uppercase() { Side::White } else { Side::Black };
        Some(Piece::new(side, Role::from_letter(letter)?))
    }
}

/// As in `White's knight`.
impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}'s {}", self.side, self.role)
    }
}
