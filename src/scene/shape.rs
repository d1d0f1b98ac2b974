//! The few plain shapes that every picture of the board is made of. Here y runs downwards.

use glam::{Affine2, Vec2};

use super::{PegArt, Rgba};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A convex polygon.
    Fill {
        points: Vec<Vec2>,
        colour: Rgba,
    },
    Line {
        points: Vec<Vec2>,
        closed: bool,
        width: f32,
        colour: Rgba,
    },
    Disc {
        centre: Vec2,
        radius: f32,
        colour: Rgba,
    },
    Text {
        at: Vec2,
        anchor: Anchor,
        size: f32,
        colour: Rgba,
        text: String,
    },
    /// A peg's picture. `place` maps the picture's box, from -0.5 to 0.5 with y upwards.
    Sprite {
        art: PegArt,
        place: Affine2,
        opacity: f32,
    },
}

/// Which point of a text its position gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Anchor {
    Centre,
    BottomLeft,
}
