//! What to highlight on the board to show why something is so.

use super::{Edge, Face, Square};

/// What to highlight beside an illegal move or another explanation.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Evidence {
    /// The squares that the words name.
    pub squares: Vec<Square>,
    pub edges: Vec<Edge>,
    /// Faces to outline.
    pub faces: Vec<Face>,
    /// Routes to draw, from the first square to the second.
    pub routes: Vec<(Square, Square)>,
}
