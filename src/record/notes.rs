//! What may be attached to a move: comments, glyphs, arrows, rings and the clock.

use std::collections::HashSet;
use std::fmt;
use std::hash::Hash;
use std::str::FromStr;
use std::time::Duration;

use culica_core::geometry::Square;

use super::ReviewNote;
use super::text::excerpt;
use crate::locale::{LazyText, lazy_tr};

/// All that is attached to one move, or to the start.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Follows the move. The start's comment introduces the game.
    pub comment: String,
    /// Precedes the move, as at the head of a variation. The start has none.
    pub comment_before: String,
    pub nags: Vec<Nag>,
    pub arrows: Vec<Arrow>,
    pub rings: Vec<Circle>,
    /// The mover's time after the move.
    pub clock: Option<Duration>,
    /// The mover offered a draw.
    pub draw_offer: bool,
    /// Other programs' commands as PGN has them, such as `[%eval 0.3]`. They are kept, and not shown.
    pub commands: String,
    /// The computer's verdict, which is kept apart from what people have written.
    pub review: Option<Box<ReviewNote>>,
}

impl Notes {
    /// A person's verdict on the move: one of [`Nag::MARKS`].
    pub fn mark(&self) -> Option<Nag> {
        self.nags.iter().copied().find(|nag| Nag::MARKS.contains(nag))
    }

    /// Gives the move a mark in place of any other, or takes that mark away if it has it. Other glyphs stay.
    pub fn toggle_mark(&mut self, mark: Nag) {
        let was_there = self.mark() == Some(mark);
        self.nags.retain(|nag| !Nag::MARKS.contains(nag));
        if !was_there {
            self.nags.insert(0, mark);
        }
    }

    /// Keeps the first of each glyph, arrow and ring.
    pub fn merge_duplicates(&mut self) {
        fn merge<T: Copy + Eq + Hash>(items: &mut Vec<T>) {
            let mut seen = HashSet::new();
            items.retain(|&item| seen.insert(item));
            items.shrink_to_fit();
        }
        merge(&mut self.nags);
        merge(&mut self.arrows);
        merge(&mut self.rings);
    }
}

/// One of PGN's numeric annotation glyphs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Nag(pub u8);

/// The first sign given for a number is the one shown.
#[rustfmt::skip]
const SIGNS: [(&str, u8); 40] = [
    ("!", 1), ("?", 2), ("!!", 3), ("‼", 3), ("??", 4), ("⁇", 4), ("!?", 5), ("⁉", 5), ("?!", 6), ("⁈", 6),
    ("□", 7), ("=", 10), ("∞", 13), ("~", 13), ("+=", 14), ("+/=", 14), ("⩲", 14), ("=+", 15), ("=/+", 15),
    ("⩱", 15), ("+/-", 16), ("±", 16), ("-/+", 17), ("∓", 17), ("+-", 18), ("-+", 19), ("+--", 20), ("--+", 21),
    ("⨀", 22), ("⟳", 32), ("↑", 36), ("→", 40), ("=/∞", 44), ("=∞", 44), ("⇆", 132), ("⊕", 138), ("∆", 140),
    ("⌓", 142), ("N", 146), ("TN", 146),
];

impl Nag {
    /// The glyphs that judge a move, from `!!` to `??`.
    pub const MARKS: [Nag; 6] = [Nag(3), Nag(1), Nag(5), Nag(6), Nag(2), Nag(4)];

    pub(super) fn of_sign(sign: &str) -> Option<Nag> {
        SIGNS.iter().find(|(known, _)| *known == sign).map(|&(_, number)| Nag(number))
    }
}

/// The usual sign, such as `!?`, or else `$` and the number.
impl fmt::Display for Nag {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match SIGNS.iter().find(|&&(_, number)| number == self.0) {
            Some((sign, _)) => f.write_str(sign),
            None => write!(f, "${}", self.0),
        }
    }
}

/// The four colours of PGN's arrows and rings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum MarkColour {
    Green,
    Red,
    Yellow,
    Blue,
}

impl MarkColour {
    pub const ALL: [MarkColour; 4] = [MarkColour::Green, MarkColour::Red, MarkColour::Yellow, MarkColour::Blue];

    fn letter(self) -> char {
        ['G', 'R', 'Y', 'B'][self as usize]
    }

    fn take(text: &str) -> Option<(MarkColour, &str)> {
        let first = text.chars().next()?.to_ascii_uppercase();
        MarkColour::ALL.into_iter().find(|colour| colour.letter() == first).map(|colour| (colour, &text[1..]))
    }
}

/// Written as `Ga1a3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Arrow {
    pub colour: MarkColour,
    pub from: Square,
    pub to: Square,
}

impl fmt::Display for Arrow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}{}", self.colour.letter(), self.from, self.to)
    }
}

impl FromStr for Arrow {
    type Err = LazyText;

    fn from_str(text: &str) -> Result<Arrow, LazyText> {
        let read = || {
            let (colour, squares) = MarkColour::take(text)?;
            let (from, to) = squares.split_at_checked(2)?;
            Some(Arrow { colour, from: from.parse().ok()?, to: to.parse().ok()? })
        };
        read().ok_or_else(|| lazy_tr!("file-not-an-arrow", text = excerpt(text).into_owned()))
    }
}

/// A ringed square, written as `Rx3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Circle {
    pub colour: MarkColour,
    pub square: Square,
}

impl fmt::Display for Circle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.colour.letter(), self.square)
    }
}

impl FromStr for Circle {
    type Err = LazyText;

    fn from_str(text: &str) -> Result<Circle, LazyText> {
        MarkColour::take(text)
            .and_then(|(colour, square)| Some(Circle { colour, square: square.parse().ok()? }))
            .ok_or_else(|| lazy_tr!("file-not-a-ring", text = excerpt(text).into_owned()))
    }
}

/// The items of a list of arrows or rings, which has commas or blanks between them.
pub(super) fn split_list(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c == ',' || c.is_whitespace()).filter(|item| !item.is_empty())
}

pub(super) fn write_list<T: fmt::Display>(items: &[T]) -> String {
    let mut text = String::new();
    for item in items {
        text.push_str(if text.is_empty() { "" } else { "," });
        text.push_str(&item.to_string());
    }
    text
}
