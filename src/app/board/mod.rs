//! A board that can be moved on, and how each game's positions are drawn and described.

mod controller;
pub mod cubar_scene;
pub mod cubar_words;
pub mod cuchess_scene;
pub mod cuchess_words;
mod effects;
mod peg_input;
mod piece_input;

pub use controller::BoardController;
use culica_core::cubar::Colour;
use culica_core::cuchess::{Role, Side};
use culica_core::geometry::Square;
pub use effects::move_effects;
pub(super) use peg_input::PegInput;
pub(super) use piece_input::PieceInput;

use super::StatusMessage;
use crate::record::AnyMove;
use crate::scene::{Gesture, Scene};

/// Everything that a person can do towards a move, on any screen.
#[derive(Clone, Debug, PartialEq)]
pub enum BoardInput {
    Gesture(Gesture),
    /// A move or a whole turn as text.
    Typed(String),
    /// The answer to the promotion picker.
    Promote(Role),
    ChooseColour(Colour),
    /// Ends a turn of CuBar with the pegs put down so far.
    EndTurn,
    DrawOrPass,
}

impl BoardInput {
    pub fn click(square: Square) -> BoardInput {
        BoardInput::Gesture(Gesture::Click(square))
    }
}

/// A legal move that a person has made, and that is not played yet.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ChosenMove {
    pub mv: AnyMove,
    /// A piece that was dragged is already there, and does not slide.
    pub slides: bool,
}

/// All that the window draws of a board in one frame.
#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    pub headline: Headline,
    pub status: StatusMessage,
    pub promotion: Option<Promotion>,
}

impl Picture {
    pub fn new(scene: Scene, status: StatusMessage) -> Picture {
        Picture { scene, headline: Headline::default(), status, promotion: None }
    }
}

/// The task, or whose turn it is: the first and largest text on the screen.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Headline {
    /// A few words.
    pub title: String,
}

impl Headline {
    pub fn new(title: impl Into<String>) -> Headline {
        Headline { title: title.into() }
    }
}

/// A pawn that waits to be told what it becomes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Promotion {
    pub square: Square,
    pub side: Side,
}
