//! Turns a scene and a projection into shapes, back to front.

mod edges;
mod marks;
mod pegs;
mod pen;
mod tiles;
mod trails;

pub use pegs::PEG_SIZE;

use super::{Palette, Projection, Scene, Shape};
use pen::Pen;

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
    let mut pen = Pen { shapes: Vec::with_capacity(1024), scene, projection, style };
    pen.pegs_behind();
    pen.tiles();
    pen.edges();
    pen.trails_under_pegs();
    pen.marks_under_pegs();
    if !projection.is_net {
        pen.twin_numbers();
    }
    pen.pegs();
    pen.trails_over_pegs();
    pen.marks_over_pegs();
    if projection.is_net {
        pen.twin_numbers();
    }
    pen.shapes
}
