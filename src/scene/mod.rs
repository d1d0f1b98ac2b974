//! What to draw, free of the games' rules and of egui.
//!
//! A game describes itself as a [`Scene`]. A [`Projection`] says where each face lies, in the net or on the solid.
//! [`draw`] turns the two into plain [`Shape`]s, which the window paints and a diagram writes out.

mod art;
mod camera;
mod caption;
mod content;
pub mod diagram;
mod draw;
mod fold;
mod frame;
mod gesture;
mod icons;
mod net;
mod palette;
mod projection;
mod route;
mod shape;
mod sprite;
mod style;
mod svg;
mod thumbnail;
mod words;

pub use art::{Figure, Hue, PegArt};
pub use camera::Camera;
pub use content::{Finish, Ink, Mark, Peg, Scene, SeatBadge, Slide, Standing, Trail, TrailKind};
pub use draw::{PEG_SIZE, draw, printed};
pub use frame::Frame;
pub use gesture::{Gesture, Pointing};
pub use icons::Icon;
pub use net::{Net, Orientation};
pub use palette::{Palette, Rgba};
pub use projection::{Cut, Hit, Obstacle, Panel, Projection};
pub use route::{Leg, Route};
pub use shape::{Shape, Stop};
pub use sprite::{Sprite, icon};
pub use style::{BoardTheme, PieceSet, Style};
pub use thumbnail::draw_thumbnail;
pub use words::join_notes;
