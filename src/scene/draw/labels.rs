//! Writing on the board: the coordinates in the border, and the names of single squares.

use culica_core::geometry::{Edge, Heading};
use glam::{IVec2, Vec2};

use super::canvas::Canvas;
use crate::scene::net::BORDER;
use crate::scene::projection::PEG_HEIGHT;
use crate::scene::{Mark, Panel, Rgba};

/// The smallest writing worth showing, in points.
const SMALLEST_TEXT: f32 = 8.0;

impl Canvas<'_> {
    /// The size of the writing in the border, in points; none if it would be too small to read.
    pub fn border_text_size(&self) -> Option<f32> {
        let unit = self.projection.unit;
        let fits = self.projection.is_net() && unit * BORDER >= SMALLEST_TEXT;
        fits.then_some((0.2 * unit).round().max(SMALLEST_TEXT))
    }

    pub fn border_text_colour(&self) -> Rgba {
        self.style.theme.colours().light
    }

    /// Under the band and at both its ends, and on each base's left and far sides.
    pub fn coordinates(&mut self) {
        let Some(size) = self.border_text_size() else { return };
        if !self.style.coordinates {
            return;
        }
        let projection = self.projection;
        for panel in projection.panels.iter().filter(|panel| !panel.ghost) {
            for heading in Heading::ALL {
                let outward = self.outward(panel, heading);
                let is_cut = projection.cut(Edge::of(panel.face, heading)).is_some();
                let is_wanted = match (panel.face.is_base(), outward.round().as_ivec2()) {
                    (true, IVec2::X) | (false, IVec2::NEG_Y) => false,
                    (false, IVec2::Y) => true,
                    _ => is_cut,
                };
                if is_wanted {
                    self.label_side(panel, heading, size);
                }
            }
        }
    }

    fn label_side(&mut self, panel: &Panel, heading: Heading, size: f32) {
        let solid = self.projection.solid;
        let step = heading.step().as_vec2();
        for &square in &panel.squares {
            let local = solid.local_centre(square);
            if solid.square_under(panel.face, local + step).is_none() {
                let name = if step.x == 0.0 { square.column().to_string() } else { square.row().to_string() };
                self.text(panel.point(local + step * (0.5 + BORDER / 2.0)), size, self.border_text_colour(), name);
            }
        }
    }

    /// Tags the squares that a message names, the one pointed at, and its neighbours across a cut.
    pub fn square_names(&mut self) {
        let mut squares = self.scene.named_squares.clone();
        if self.style.coordinates {
            for &(square, mark) in &self.scene.marks {
                if matches!(mark, Mark::Pointed | Mark::Across) && !squares.contains(&square) {
                    squares.push(square);
                }
            }
        }
        let unit = self.projection.unit;
        // A small view beside the main one has no room for names.
        if unit < if self.projection.is_net() { 22.0 } else { 44.0 } {
            return;
        }
        let size = (0.19 * unit).round().max(SMALLEST_TEXT + 1.0);
        let radius = 0.62 * size;
        for square in squares {
            for frame in self.places(square) {
                let centre = if self.projection.is_net() {
                    frame.point(Vec2::splat(-0.5)) + Vec2::new(1.55, -1.1) * radius
                } else if self.scene.peg_at(square).is_some() {
                    frame.raised(PEG_HEIGHT).upright().point(Vec2::new(0.0, -0.4)) + Vec2::Y * radius / 2.0
                } else {
                    frame.upright().point(Vec2::new(0.0, -0.3))
                };
                let ends = [-0.45, 0.45].map(|side| centre + Vec2::X * side * radius);
                let colour = if self.is_cube() { Rgba::hex(0xeceae4) } else { Rgba::hex(0x2a262b) };
                self.line(ends.into(), 2.0 * radius / unit, colour);
                for end in ends {
                    self.disc(end, radius / unit, colour);
                }
                self.text(centre, size, colour.writing(), square.to_string());
            }
        }
    }
}
