//! What a controller asks the window to animate, sound or announce.

use culica_core::geometry::Square;

use crate::scene::Peg;

/// Something for the window to do, once.
#[derive(Clone, Debug, PartialEq)]
pub enum Effect {
    /// The position changed, so any slide or drag is out of date.
    CancelMotion,
    Slide {
        from: Square,
        to: Square,
        taken: Option<Peg>,
    },
    /// Drop in the pegs that now stand on these slots, one after another.
    DropPegs(Vec<Square>),
    /// A peg goes from the bag to a seat.
    DrawPeg {
        seat: usize,
    },
    /// Light the squares that won.
    Celebrate(Vec<Square>),
    /// Turn the solid to these squares.
    Show(Vec<Square>),
    Sound(Sound),
    /// For a screen reader.
    Announce(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Move,
    Capture,
    Check,
    End,
}
