//! Turns a scene and a projection into shapes, back to front.

mod canvas;
mod edges;
mod marks;
mod pegs;
mod tiles;
mod trails;

use canvas::Canvas;
pub use pegs::PEG_SIZE;

use super::{Palette, Projection, Scene, Shape};

/// How the board is drawn, whatever is on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Style {
    pub palette: Palette,
    /// Whether a CuChess peg carries its chess figure, or only its stickers.
    pub figures: bool,
    pub coordinates: bool,
}

impl Default for Style {
    fn default() -> Style {
        Style { palette: Palette::LIGHT, figures: true, coordinates: true }
    }
}

pub fn draw(scene: &Scene, projection: &Projection, style: &Style) -> Vec<Shape> {
    let mut canvas = Canvas { shapes: Vec::with_capacity(1024), scene, projection, style };
    canvas.pegs_behind();
    canvas.tiles();
    canvas.edges();
    canvas.trails_under_pegs();
    canvas.marks_under_pegs();
    if !projection.is_net {
        canvas.twin_numbers();
    }
    canvas.pegs();
    canvas.trails_over_pegs();
    canvas.marks_over_pegs();
    if projection.is_net {
        canvas.twin_numbers();
    }
    canvas.shapes
}
