//! The four colours of peg, and a rack as a count of each.

use std::fmt;
use std::ops::{Add, Index, IndexMut, Sub};

/// The game has this many pegs of each colour.
pub const PEGS_PER_COLOUR: u8 = 14;

/// The colour of a peg.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Colour {
    /// Written `r`.
    Red,
    /// Written `y`.
    Yellow,
    /// Written `g`.
    Green,
    /// Written `b`.
    Blue,
}

impl Colour {
    /// Red, yellow, green and blue.
    pub const ALL: [Colour; 4] = [Colour::Red, Colour::Yellow, Colour::Green, Colour::Blue];

    /// The place in [`Colour::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// In small letters, as in `red`.
    pub const fn name(self) -> &'static str {
        ["red", "yellow", "green", "blue"][self.index()]
    }

    /// The small letter of the notation.
    pub const fn letter(self) -> char {
        self.name().as_bytes()[0] as char
    }

    /// The colour with this letter, in either case.
    pub fn from_letter(letter: char) -> Option<Colour> {
        Colour::ALL.into_iter().find(|colour| colour.letter() == letter.to_ascii_lowercase())
    }

    /// So many pegs of this colour, in words: `no red pegs`, `1 red peg`, `2 red pegs`.
    #[doc(hidden)]
    pub fn counted(self, count: usize) -> String {
        match count {
            0 => format!("no {self} pegs"),
            1 => format!("1 {self} peg"),
            _ => format!("{count} {self} pegs"),
        }
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// How many pegs there are of each colour. Index it by [`Colour`] to read or change a count.
///
/// ```
/// use culica_core::cubar::{Colour, Rack};
///
/// let rack = Rack::EMPTY.with(Colour::Blue, 1).with(Colour::Red, 2);
/// assert_eq!((rack.len(), rack[Colour::Red]), (3, 2));
/// assert_eq!(rack.to_string(), "rrb");
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rack([u8; 4]);

impl Rack {
    /// No pegs.
    pub const EMPTY: Rack = Rack([0; 4]);
    /// Every peg of the game.
    pub const ALL: Rack = Rack([PEGS_PER_COLOUR; 4]);

    #[inline]
    #[doc(hidden)]
    pub fn from_fn(count: impl FnMut(Colour) -> u8) -> Rack {
        Rack(Colour::ALL.map(count))
    }

    /// The number of pegs.
    #[inline]
    pub fn len(self) -> usize {
        self.0.into_iter().map(usize::from).sum()
    }

    /// Whether it has no peg.
    #[inline]
    pub fn is_empty(self) -> bool {
        self == Rack::EMPTY
    }

    /// This rack and so many more of a colour.
    #[inline]
    pub fn with(mut self, colour: Colour, more: u8) -> Rack {
        self[colour] = self[colour].saturating_add(more);
        self
    }

    /// Each peg, in the order red, yellow, green, blue.
    pub fn pegs(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().flat_map(move |colour| std::iter::repeat_n(colour, self[colour].into()))
    }

    /// The colours of which there is at least one peg.
    pub fn colours(self) -> impl Iterator<Item = Colour> {
        Colour::ALL.into_iter().filter(move |&colour| self[colour] > 0)
    }
}

impl Index<Colour> for Rack {
    type Output = u8;

    #[inline]
    fn index(&self, colour: Colour) -> &u8 {
        &self.0[colour.index()]
    }
}

impl IndexMut<Colour> for Rack {
    #[inline]
    fn index_mut(&mut self, colour: Colour) -> &mut u8 {
        &mut self.0[colour.index()]
    }
}

impl Add for Rack {
    type Output = Rack;

    #[inline]
    fn add(self, other: Rack) -> Rack {
        Rack::from_fn(|colour| self[colour].saturating_add(other[colour]))
    }
}

/// No count goes below zero.
impl Sub for Rack {
    type Output = Rack;

    #[inline]
    fn sub(self, other: Rack) -> Rack {
        Rack::from_fn(|colour| self[colour].saturating_sub(other[colour]))
    }
}

impl FromIterator<Colour> for Rack {
    fn from_iter<I: IntoIterator<Item = Colour>>(pegs: I) -> Rack {
        pegs.into_iter().fold(Rack::EMPTY, |rack, colour| rack.with(colour, 1))
    }
}

/// As in position text: `rrygb`, or `-` when empty.
impl fmt::Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str("-");
        }
        self.pegs().try_for_each(|colour| write!(f, "{}", colour.letter()))
    }
}
