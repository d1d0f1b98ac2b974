//! The few plain shapes that every picture of the board is made of. Here y runs downwards.

use glam::{Affine2, Vec2};

use super::{Rgba, Sprite};

/// One stroke of a picture, in the picture's own points.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A convex polygon.
    Fill {
        points: Vec<Vec2>,
        colour: Rgba,
    },
    /// A convex polygon whose colour changes evenly from one stop to the other.
    Gradient {
        points: Vec<Vec2>,
        stops: [Stop; 2],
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
        centre: Vec2,
        size: f32,
        colour: Rgba,
        text: String,
    },
    /// A small picture. `place` maps its box, from -0.5 to 0.5 with y upwards, and `size` is what to rasterise it at.
    Sprite {
        sprite: Sprite,
        place: Affine2,
        size: Vec2,
        opacity: f32,
    },
}

/// One end of a gradient.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stop {
    pub at: Vec2,
    pub colour: Rgba,
}
