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
