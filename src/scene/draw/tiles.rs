//! The faces: tiles, their tints, the slots' holes and the coordinates.

use culica_core::geometry::{Solid, Square};
use glam::Vec2;

use super::canvas::{Canvas, rectangle};
use crate::scene::{Anchor, Palette, Panel, Rgba, Shape};

/// The smallest coordinates worth showing, in points.
const SMALLEST_TEXT: f32 = 8.0;
/// Beyond this they grow more slowly than the squares.
const LARGEST_TEXT: f32 = 12.0;

impl Canvas<'_> {
    pub fn tiles(&mut self) {
        let solid = self.projection.solid;
        // The insides of the faces, which are seen while the net folds.
        for panel in self.projection.panels.iter().filter(|panel| panel.facing < -0.05) {
            let inside = rectangle(panel.place, solid.size(panel.face).as_vec2() / 2.0 - 0.02);
            self.fill(inside, self.style.palette.grout.mixed(Rgba::INK, 0.45 + 0.3 * panel.facing));
        }
        for panel in self.projection.panels.iter().filter(|panel| !panel.squares.is_empty()) {
            if !panel.ghost {
                let half = solid.size(panel.face).as_vec2() / 2.0 + if self.projection.is_net { 0.015 } else { 0.0 };
                self.fill(rectangle(panel.place, half), self.style.palette.grout);
            }
            for &square in &panel.squares {
                self.tile(panel, square);
            }
        }
    }

    fn tile(&mut self, panel: &Panel, square: Square) {
        let solid = self.projection.solid;
        let frame = panel.frame_at(solid.local_centre(square));
        let colour = self.tile_colour(panel, square);
        self.fill(rectangle(frame, Vec2::splat(if solid == Solid::Cube { 0.485 } else { 0.497 })), colour);
        if solid == Solid::Cube {
            self.spot(frame, 0.085, colour.mixed(Rgba::INK, if panel.ghost { 0.3 } else { 0.55 }));
        }
        let size = (0.18 * self.projection.unit).round().min(LARGEST_TEXT.max(0.13 * self.projection.unit));
        let readable = if self.projection.is_net {
            self.projection.unit > 3.3 * SMALLEST_TEXT
        } else {
            panel.facing > 0.45 && size > SMALLEST_TEXT && self.scene.peg_at(square).is_none()
        };
        if self.style.coordinates && readable {
            let at = frame.transform_point2(if self.projection.is_net {
                Vec2::new(-0.465, -0.495)
            } else {
                Vec2::splat(-0.42)
            });
            let (size, text) = (size.max(SMALLEST_TEXT), square.to_string());
            self.shapes.push(Shape::Text { at, anchor: Anchor::BottomLeft, size, colour: legible_on(colour), text });
        }
    }

    fn tile_colour(&self, panel: &Panel, square: Square) -> Rgba {
        let palette = &self.style.palette;
        // No chequering agrees across every edge; this one does across the long edges and the middle face's ends.
        let chequer = match self.projection.solid {
            Solid::Cube => 0,
            Solid::Tower => (square.column() as usize + usize::from(square.row()) + square.face().index() / 4) % 2,
        };
        let tile = if panel.ghost { palette.ghost_tiles[chequer] } else { palette.tiles[chequer] };
        let marks = self.scene.marks.iter().filter(|(at, _)| *at == square);
        let tinted = marks.fold(tile, |tile, &(_, mark)| Palette::tinted(tile, mark));
        if panel.ghost { tile.mixed(tinted, 0.55) } else { tinted.mixed(Rgba::INK, 0.3 * (1.0 - panel.facing)) }
    }
}

/// Our ink where it has the contrast, and pure black or white on the middling tones where it has not.
fn legible_on(tile: Rgba) -> Rgba {
    let writing = tile.writing();
    let black = Rgba::hex(0);
    match writing.contrast(tile) {
        4.6.. => writing,
        _ if black.contrast(tile) > Rgba::WHITE.contrast(tile) => black,
        _ => Rgba::WHITE,
    }
}
