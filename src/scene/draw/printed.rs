//! The net for paper: little ink, nothing told by colour alone, and writing that can be read on a small diagram.
//!
//! The empty board and what stands on it are drawn apart, so that a document can hold the board once.

use culica_core::geometry::{Edge, Heading, Solid};
use glam::{IVec2, Vec2};

use super::canvas::{Canvas, rectangle};
use super::faces::is_dark;
use super::labels::Coordinate;
use crate::scene::net::{GAP, NUMBER_ROOM};
use crate::scene::{Mark, Net, Orientation, Panel, Rgba, Scene, Shape, Sprite, Style};

/// The width of a square in the shapes' units.
pub const UNIT: f32 = 32.0;
/// The room for a coordinate beside a face, and the size of its text, in squares.
const LABEL: f32 = 0.39;
/// How much further from the long faces a base lies than on the screen, to make that room.
const BASE_SHIFT: f32 = LABEL - GAP.y;
/// How much of the net's margin is cut off, since on paper the edges' numbers stand among the coordinates.
const TRIM: f32 = NUMBER_ROOM - 0.1;
const DARK_SQUARE: Rgba = Rgba::hex(0xd6d6d6);
const GRID: Rgba = Rgba::hex(0x999999);

/// The width and height in squares.
pub fn size(solid: Solid) -> Vec2 {
    Net::size(solid) - 2.0 * TRIM + Vec2::Y * 2.0 * BASE_SHIFT
}

/// The empty board, with its coordinates and the numbers of its twin edges.
pub fn board(solid: Solid, orientation: Orientation) -> Vec<Shape> {
    draw(&Scene::empty(solid), orientation, |canvas| {
        let projection = canvas.projection;
        for panel in &projection.panels {
            face(canvas, panel);
            for heading in Heading::ALL {
                coordinates(canvas, panel, heading);
            }
        }
        for cut in projection.cuts {
            for centre in canvas.number_places(cut.edge, LABEL / 2.0) {
                canvas.disc(centre, 0.22, Rgba::BLACK);
                let size = if cut.number < 10 { 0.35 } else { 0.28 };
                canvas.text(centre, size * UNIT, Rgba::WHITE, cut.number.to_string());
            }
        }
    })
}

/// The pegs, the last move, the arrows and the rings, to lay over [`board`].
pub fn contents(scene: &Scene, orientation: Orientation) -> Vec<Shape> {
    draw(scene, orientation, |canvas| {
        for &(square, mark) in &scene.marks {
            if matches!(mark, Mark::LastMove | Mark::Recent) {
                for frame in canvas.places(square) {
                    canvas.outline(rectangle(frame, Vec2::splat(0.47)), 0.08, Rgba::BLACK);
                }
            }
        }
        for peg in &scene.pegs {
            for frame in canvas.places(peg.square) {
                canvas.sprite(Sprite::Printed(peg.art), frame, 1.0, 1.0);
            }
        }
        canvas.trails_over_pegs();
        canvas.marks_over_pegs();
    })
}

fn draw(scene: &Scene, orientation: Orientation, paint: impl FnOnce(&mut Canvas)) -> Vec<Shape> {
    let size = size(scene.solid) * UNIT;
    let trim = Vec2::splat(TRIM * UNIT);
    let mut projection = Net::new(scene.solid, orientation).project(-trim, size + 2.0 * trim, None);
    for panel in projection.panels.iter_mut().filter(|panel| panel.face.is_base()) {
        let outward = Vec2::Y * (panel.centre().y - size.y / 2.0).signum();
        panel.frame = panel.frame.moved(panel.frame.local(panel.centre() + outward * BASE_SHIFT * UNIT));
    }
    let mut canvas = Canvas { shapes: Vec::new(), scene, projection: &projection, style: &Style::default() };
    paint(&mut canvas);
    canvas.shapes
}

fn face(canvas: &mut Canvas, panel: &Panel) {
    for &square in &panel.squares {
        let outline = rectangle(panel.frame.moved(canvas.projection.solid.local_centre(square)), Vec2::splat(0.5));
        if canvas.is_cube() {
            canvas.outline(outline, 0.02, GRID);
        } else if is_dark(square) {
            canvas.fill(outline, DARK_SQUARE);
        }
    }
    canvas.outline(rectangle(panel.frame, canvas.half_size(panel.face)), 0.04, Rgba::BLACK);
}

/// Letters go under the long faces and beyond the bases, and numbers at the ends of the rows.
fn coordinates(canvas: &mut Canvas, panel: &Panel, heading: Heading) {
    let is_cut = canvas.projection.cut(Edge::of(panel.face, heading)).is_some();
    let is_wanted = match canvas.outward(panel, heading).round().as_ivec2() {
        _ if panel.face.is_base() => is_cut,
        IVec2::Y => true,
        IVec2::NEG_Y => false,
        _ => is_cut,
    };
    if is_wanted {
        for Coordinate { at, name } in canvas.side_coordinates(panel, heading, LABEL) {
            canvas.text(at, LABEL * UNIT, Rgba::BLACK, name.to_string());
        }
    }
}
