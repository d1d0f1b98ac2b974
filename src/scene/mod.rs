//! What to draw, free of the games' rules and of egui.
//!
//! A game describes itself as a [`Scene`]. A [`Projection`] says where each face lies, in the net or on the solid.
//! [`draw`] turns the two into plain [`Shape`]s, which the window paints and a diagram writes out.

mod art;
mod camera;
mod content;
pub mod diagram;
mod draw;
mod fold;
mod gesture;
mod net;
mod palette;
mod projection;
mod route;
mod shape;

pub use art::{Figure, Hue, PegArt, Raster, icon};
pub use camera::Camera;
pub use content::{Ink, Mark, Peg, Scene, Slide, Standing, Trail, TrailKind};
pub use draw::{PEG_SIZE, Style, draw};
pub use gesture::{Gesture, Pointing};
pub use net::{Net, Orientation};
pub use palette::{Palette, Rgba};
pub use projection::{Cut, Hit, Panel, Projection};
pub use route::{Leg, Route};
pub use shape::{Anchor, Shape};
