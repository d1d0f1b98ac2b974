//! What parts the black cube's six faces, where a black border would make one slab of them.

use culica_core::geometry::{Edge, Face, Heading};
use glam::Vec2;

use super::canvas::{Canvas, rounded_rectangle};
use crate::scene::net::GAP;
use crate::scene::{Finish, Palette, Rgba};

/// The width of the light line between two faces, in squares.
const SEAM: f32 = 0.05;
/// The tiles lie in a wooden tray, which reaches this far beyond them.
const TRAY: f32 = 0.16;
/// On a dark page, and on a light one.
const TRAY_WOOD: [Rgba; 2] = [Rgba::hex(0xb98a58), Rgba::hex(0x9c6d3f)];
/// Round a tile, so that a base and its neighbour leave just a seam between them.
const RIM: f32 = (GAP.y - SEAM) / 2.0;

impl Canvas<'_> {
    /// Whether this is the cube's net on a light page.
    fn is_black_on_light(&self) -> bool {
        self.is_cube() && self.projection.is_net() && !self.style.palette.is_dark()
    }

    /// In place of a border: each face is a tile of its own, with the tray showing between them.
    pub fn tiles(&mut self) {
        let mut outlines = Vec::new();
        for panel in self.projection.shown_panels().filter(|panel| !panel.ghost) {
            let (mut centre, mut half) = (Vec2::ZERO, self.half_size(panel.face));
            for heading in Heading::ALL {
                // Both sides of a face are alike, so that its slots stand in its middle.
                let is_side = self.outward(panel, heading).x.abs() > 0.5;
                let rim = if is_side { (GAP.x - SEAM) / 2.0 } else { RIM };
                let growth = heading.step().as_vec2() * rim / 2.0;
                centre += growth;
                half += growth.abs();
            }
            outlines.push(rounded_rectangle(panel.frame.moved(centre), half, RIM));
        }
        self.tray();
        for depth in [0.03, 0.06, 0.09] {
            let drop = Vec2::Y * depth * self.projection.unit;
            for outline in &outlines {
                self.fill(outline.iter().map(|point| point + drop).collect(), Rgba::BLACK.faded(0.07));
            }
        }

        for outline in outlines {
            self.fill(outline, Palette::PLASTIC);
        }
    }

    fn tray(&mut self) {
        let wood = TRAY_WOOD[usize::from(!self.style.palette.is_dark())];
        let outlines = self.outlines(TRAY + Vec2::Y * (RIM - 0.02), 0.75 * TRAY);
        let thickness = Vec2::Y * 0.07 * self.projection.unit;
        for outline in &outlines {
            self.fill(outline.iter().map(|point| point + thickness).collect(), wood.mixed(Rgba::hex(0x3a1f08), 0.55));
        }
        for outline in outlines {
            self.fill(outline, wood);
        }
    }

    /// A light line on the border, wherever two faces are joined.
    pub fn seams(&mut self) {
        if self.scene.finish != Finish::Window || !self.is_black_on_light() {
            return;
        }
        let colour = self.style.palette.background.mixed(Palette::PLASTIC, 0.25);
        for panel in self.projection.shown_panels().filter(|panel| !panel.ghost) {
            for heading in Heading::ALL {
                let is_cut = self.projection.cut(Edge::of(panel.face, heading)).is_some();
                if self.joins_long_faces(panel.face, heading) && panel.face < panel.face.beyond(heading) {
                    self.line(self.side(panel, heading, GAP.x / 2.0).into(), SEAM, colour);
                } else if panel.face.is_base() && !is_cut {
                    // Close to the base, since the letters lie in this gap.
                    self.line(self.side(panel, heading, 0.0).into(), SEAM, colour);
                }
            }
        }
    }

    fn joins_long_faces(&self, face: Face, heading: Heading) -> bool {
        !face.is_base() && !face.beyond(heading).is_base() && self.projection.cut(Edge::of(face, heading)).is_none()
    }
}
