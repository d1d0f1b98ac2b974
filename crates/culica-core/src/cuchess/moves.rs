//! A move, and its plain form.

use std::fmt;
use std::str::FromStr;

use super::{MoveError, Role};
use crate::geometry::{Square, Symmetry};

/// A move. Two squares are joined by at most one route, so they and the promotion name it.
///
/// It displays in the plain form, and is parsed from that alone. [`Position::read_move`](super::Position::read_move)
/// reads the other forms.
///
/// ```
/// use culica_core::cuchess::{Move, Role};
///
/// let mv: Move = "a6t3q".parse()?;
/// assert_eq!(mv.promotion(), Some(Role::Queen));
/// assert_eq!(mv.to().to_string(), "t3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(4))]
pub struct Move {
    from: Square,
    to: Square,
    promotion: Option<Role>,
}

impl Move {
    /// A move, which need not be legal anywhere.
    #[inline]
    pub const fn new(from: Square, to: Square, promotion: Option<Role>) -> Move {
        Move { from, to, promotion }
    }

    /// Where the piece starts.
    #[inline]
    pub const fn from(self) -> Square {
        self.from
    }

    /// Where the piece lands.
    #[inline]
    pub const fn to(self) -> Square {
        self.to
    }

    /// What the pawn becomes, if this is a promotion.
    #[inline]
    pub const fn promotion(self) -> Option<Role> {
        self.promotion
    }

    /// Whether it ends on another face.
    pub fn crosses_edge(self) -> bool {
        self.from.face() != self.to.face()
    }

    /// The same move on a turned or mirrored solid.
    #[doc(hidden)]
    pub fn transformed(self, symmetry: &Symmetry) -> Move {
        Move::new(symmetry.apply(self.from), symmetry.apply(self.to), self.promotion)
    }
}

/// The plain form: `b1b3`, `a6s3q`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.from, self.to)?;
        self.promotion.map_or(Ok(()), |role| write!(f, "{}", role.letter().to_ascii_lowercase()))
    }
}

impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Reads the plain form alone, and does not ask whether the move is legal.
impl FromStr for Move {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Move, MoveError> {
        let read = || {
            let promotion = match text.get(4..)?.as_bytes() {
                [] => None,
                &[letter] => Some(Role::from_letter(letter.into()).filter(|role| Role::PROMOTIONS.contains(role))?),
                _ => return None,
            };
            Some(Move::new(text.get(..2)?.parse().ok()?, text.get(2..4)?.parse().ok()?, promotion))
        };
        read().ok_or(MoveError::NotAMove)
    }
}
