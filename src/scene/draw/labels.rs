//! Writing on the board: the coordinates in the border, and the names of single squares.

use culica_core::geometry::{Edge, Face, Heading};
use glam::{IVec2, Vec2};

use super::canvas::{Canvas, distance_to_segment};
use crate::locale::tr;
use crate::scene::net::BORDER;
use crate::scene::projection::PEG_HEIGHT;
use crate::scene::{Finish, Mark, Panel, Rgba};

/// The smallest writing worth showing, in points.
const SMALLEST_TEXT: f32 = 8.0;

/// A column's letter or a row's number, and its place in the border.
pub struct Coordinate {
    pub at: Vec2,
    pub name: char,
}

impl Canvas<'_> {
    /// The size of the writing in the border, in points; none if it would be too small to read.
    pub fn border_text_size(&self) -> Option<f32> {
        let unit = self.projection.unit;
        let fits = self.projection.is_net() && unit * BORDER >= SMALLEST_TEXT;
        fits.then_some((0.2 * unit).round().max(SMALLEST_TEXT))
    }

    pub fn border_text_colour(&self) -> Rgba {
        let colours = self.style.theme.colours();
        if !self.is_cube() {
            colours.light.mixed(colours.border, 0.12)
        } else if self.style.palette.is_dark() {
            colours.border.mixed(Rgba::BLACK, 0.4)
        } else {
            Rgba::hex(0xa4a6b0)
        }
    }

    pub fn coordinates(&mut self) {
        let Some(size) = self.border_text_size() else { return };
        for Coordinate { at, name } in self.coordinate_places() {
            self.text(at, size, self.border_text_colour(), name.to_string());
        }
    }

    /// Writes each coordinate that a line covers again, beside the line.
    pub fn coordinates_beside(&mut self, line: &[Vec2]) {
        let Some(size) = self.border_text_size() else { return };
        let unit = self.projection.unit;
        for Coordinate { at, name } in self.coordinate_places() {
            let is_covered = line.windows(2).any(|ends| distance_to_segment(at, ends[0], ends[1]) < 0.1 * unit);
            if is_covered && self.projection.hit(at, |_| false).is_none() {
                let along = if name.is_ascii_digit() { Vec2::Y } else { Vec2::X };
                self.text(at - 0.3 * unit * along, size, self.border_text_colour(), name.to_string());
            }
        }
    }

    /// A base's ghost has the base's name at its far side.
    pub fn ghost_names(&mut self) {
        let Some((size, from)) = self.border_text_size().zip(self.scene.ghosts_of).filter(|_| !self.is_cube()) else {
            return;
        };
        for ghost in self.projection.panels.iter().filter(|panel| panel.ghost && panel.face.is_base()) {
            let outward = (ghost.centre() - self.projection.panel(from).centre()).normalize();
            let half = ghost.point(1.5 * Vec2::X).distance(ghost.centre());
            let at = ghost.centre() + outward * (half + BORDER * self.projection.unit);
            let name = if ghost.face == Face::Bottom { tr!("scene-white-base") } else { tr!("scene-black-base") };
            self.text(at, size + 2.0, self.style.palette.foreground, name.to_owned());
        }
    }

    /// Under the band and at both its ends, and on each base's left and far sides.
    fn coordinate_places(&self) -> Vec<Coordinate> {
        let mut places = Vec::new();
        if !self.style.coordinates || self.scene.hides_coordinates || self.scene.finish == Finish::Bare {
            return places;
        }
        for panel in self.projection.panels.iter().filter(|panel| !panel.ghost) {
            for heading in Heading::ALL {
                let is_wanted = match (panel.face.is_base(), self.outward(panel, heading).round().as_ivec2()) {
                    (true, IVec2::X) | (false, IVec2::NEG_Y) => false,
                    (false, IVec2::Y) => true,
                    _ => self.projection.cut(Edge::of(panel.face, heading)).is_some(),
                };
                if is_wanted {
                    places.extend(self.side_coordinates(panel, heading, BORDER));
                }
            }
        }
        places
    }

    /// The coordinates along one side of a face, in a margin of this width.
    pub fn side_coordinates(&self, panel: &Panel, heading: Heading, margin: f32) -> Vec<Coordinate> {
        let mut places = Vec::new();
        let solid = self.projection.solid;
        let step = heading.step().as_vec2();
        for &square in &panel.squares {
            let local = solid.local_centre(square);
            if solid.square_under(panel.face, local + step).is_none() {
                let name = if step.x == 0.0 { square.column() } else { char::from(b'0' + square.row()) };
                places.push(Coordinate { at: panel.point(local + step * (0.5 + margin / 2.0)), name });
            }
        }
        places
    }

    /// Tags the squares that a message names, the one pointed at, and its neighbours across a cut.
    pub fn square_names(&mut self) {
        let mut squares = self.scene.named_squares.clone();
        // The last move and the piece in hand are tinted, which with the coordinates is enough to find them by.
        if self.style.coordinates && !self.scene.hides_coordinates && self.scene.finish == Finish::Window {
            squares.retain(|&square| {
                ![Mark::LastMove, Mark::Selected].iter().any(|&mark| self.scene.has_mark(square, mark))
            });
        }
        if self.style.coordinates && !self.scene.hides_coordinates && !self.scene.is_quiz {
            for &(square, mark) in &self.scene.marks {
                if matches!(mark, Mark::Pointed | Mark::Across) && !squares.contains(&square) {
                    squares.push(square);
                }
            }
        }
        let unit = self.projection.unit;
        // A small view beside the main one has no room for names.
        if self.projection.is_secondary && !self.projection.is_net()
            || unit < if self.projection.is_net() { 22.0 } else { 44.0 }
        {
            return;
        }
        let size = (0.22 * unit).round().max(SMALLEST_TEXT + 1.0);
        let radius = 0.62 * size;
        for square in squares {
            // A square is named on its own face alone, since a ghost has no room for names.
            if let Some(frame) = self.places(square).next() {
                let centre = if self.projection.is_net() {
                    // Beside a peg it moves out into the gap between four of them.
                    let inset = if self.scene.peg_at(square).is_some() {
                        Vec2::new(0.55, -0.35)
                    } else {
                        Vec2::new(1.55, -1.1)
                    };
                    frame.point(Vec2::splat(-0.5)) + inset * radius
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
