//! The surface of a 3×3×N solid: faces, squares, steps over edges, rings and symmetries.
//!
//! This is the only place that knows how the faces join. Move tables, the net and the 3D view derive from it.

mod evidence;
mod face;
mod ring;
mod solid;
mod square;
mod symmetry;

pub use evidence::Evidence;
pub use face::{Edge, Face, Heading, Rotation};
pub use ring::{RING_LENGTH, Ring};
pub use solid::{Cell, Hinge, Solid};
pub use square::{NotASquare, Square};
pub use symmetry::Symmetry;
