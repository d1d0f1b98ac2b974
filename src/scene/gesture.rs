//! What a person did to the board, whether by mouse or keyboard, in the net or on the solid.

use culica_core::geometry::{Face, Square};

use super::{Ink, PegArt};

/// One thing done to the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gesture {
    Click(Square),
    /// A movable peg began to be dragged.
    Lift(Square),
    /// That peg was let go, on another square or off the board.
    Drop {
        from: Square,
        to: Option<Square>,
    },
    /// A peg was dragged in from a rack or a palette.
    Bring {
        art: PegArt,
        to: Square,
    },
    /// Escape, or a click beside the board.
    Cancel,
    /// A right-drag, or with both squares the same a right-click.
    Draw {
        from: Square,
        to: Square,
        ink: Ink,
    },
}

/// Where the pointer is, or the keyboard's cursor while the board has the focus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pointing {
    pub square: Option<Square>,
    /// The real face last clicked. Neither moving the pointer nor a click on a ghost changes it.
    pub face: Option<Face>,
}
