//! Turns a scene and a projection into shapes, back to front.

mod canvas;
mod celebration;
mod edges;
mod faces;
mod labels;
mod marks;
mod pegs;
pub mod printed;
mod seams;
mod trails;

use canvas::Canvas;
pub use pegs::PEG_SIZE;

use super::{Projection, Scene, Shape, Style};

pub fn draw(scene: &Scene, projection: &Projection, style: &Style) -> Vec<Shape> {
    let mut canvas = Canvas { shapes: Vec::with_capacity(512), scene, projection, style };
    let lit_edges = canvas.lit_edges();
    let pegs = canvas.peg_instances();
    canvas.floor_shadow();
    canvas.twin_arcs(&lit_edges);
    canvas.pegs_behind(&pegs);
    canvas.border();
    canvas.coordinates();
    canvas.quiet_twin_numbers(&lit_edges);
    canvas.faces();
    canvas.seams();
    canvas.edge_bars(&lit_edges);
    canvas.celebration_light();
    canvas.trails_under_pegs();
    canvas.marks_under_pegs();
    canvas.pegs_in_front(&pegs);
    canvas.trails_over_pegs();
    canvas.marks_over_pegs();
    canvas.lit_twin_numbers(&lit_edges);
    canvas.ghost_names();
    canvas.square_names();
    canvas.celebration_sparkles();
    canvas.shapes
}
