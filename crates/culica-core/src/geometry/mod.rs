//! The surface that both games are played on: faces, squares, edges and rings.
//!
//! The four long faces have the columns a to l, which run round the solid. The bottom base has the columns x to z,
//! and the top base s to u.

// This is the only place that knows how the faces join. Move tables, the net and the 3D view derive from it.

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
pub use square::{ParseSquareError, Square};
pub use symmetry::Symmetry;
