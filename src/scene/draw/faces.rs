//! The board itself: its border, its squares or sockets, and the light and shadow that make the solid an object.

use culica_core::geometry::{Edge, Heading, Square};
use glam::{Affine2, IVec2, Vec2};

use super::canvas::{Canvas, rectangle, rounded_rectangle};
use crate::scene::net::BORDER;
use crate::scene::{BoardTheme, Finish, Frame, Mark, Palette, Panel, Rgba, Shape, Sprite, Stop};

/// The border of the cube's net on a light page.
const DARK_BORDER: Rgba = Rgba::hex(0x1a1b20);
/// Squares narrower than this, in points, are darker, or White's pieces would be lost on them.
const SMALL_SQUARE: f32 = 22.0;
/// A ghost of the tower is its wood, bleached towards this.
const BLEACH: Rgba = Rgba::hex(0xfff8ec);
/// The width of a ghost's outline, in its own squares.
const GHOST_RIM: f32 = 0.075;

impl Canvas<'_> {
    /// The solid floats over its shadow, however it is tilted.
    pub fn floor_shadow(&mut self) {
        if self.projection.is_net() {
            return;
        }
        let strength = self.projection.folded.powi(4);
        let panels = &self.projection.panels;
        let corners = panels.iter().flat_map(|panel| rectangle(panel.frame, self.half_size(panel.face)));
        let (min, max) = bounds(corners);
        let unit = self.projection.unit;
        // Seen from below, it would seem to stand on a corner if it touched its shadow.
        let is_from_below = self
            .projection
            .shown_panels()
            .any(|panel| panel.face.is_base() && panel.centre().y > min.y.midpoint(max.y));
        let (lift, spread) = if is_from_below { (0.3, 0.6) } else { (-0.03, 1.0) };
        let centre = Vec2::new(min.x.midpoint(max.x), max.y + lift * unit);
        let place = Affine2::from_scale_angle_translation(
            Vec2::new(1.04 * (max.x - min.x), -1.05 * unit) * spread,
            0.0,
            centre,
        );
        let opacity = if self.style.palette.is_dark() { 0.6 } else { 0.3 };
        self.scaled_sprite(Sprite::Glow(Rgba::BLACK), place, 1.0, 1.0, opacity * strength * spread);
    }

    /// Dark, except round the black cube on a dark page.
    pub fn border_colour(&self) -> Rgba {
        let colours = self.style.theme.colours();
        if !self.is_cube() {
            colours.border
        } else if self.style.palette.is_dark() {
            colours.light.mixed(colours.dark, 0.55)
        } else {
            DARK_BORDER
        }
    }

    /// The net's border, which narrows to nothing as the net folds.
    pub fn border(&mut self) {
        if self.scene.finish == Finish::Bare {
            if self.projection.is_net() {
                self.tiles();
            }
            return;
        }
        let width = BORDER * (1.0 - self.projection.folded).powi(3);
        if width == 0.0 {
            return;
        }
        let outlines = self.outlines(Vec2::splat(width), 0.6 * width);
        let colour = self.border_colour();
        let thickness = Vec2::Y * 0.22 * width * self.projection.unit;
        if self.scene.finish == Finish::Window {
            for outline in &outlines {
                self.fill(
                    outline.iter().map(|point| point - 0.35 * thickness).collect(),
                    colour.mixed(Rgba::WHITE, 0.24),
                );
            }
        }
        for outline in &outlines {
            self.fill(outline.iter().map(|point| point + thickness).collect(), colour.mixed(Rgba::BLACK, 0.42));
        }
        for outline in outlines {
            self.fill(outline, colour);
        }
    }

    /// Rounded rectangles that cover the faces and a margin round them.
    ///
    /// The flat net needs only two, for its band and for its column, and so its sides have no joints.
    pub fn outlines(&self, margin: Vec2, radius: f32) -> Vec<Vec<Vec2>> {
        let real = || self.projection.shown_panels().filter(|panel| !panel.ghost);
        if !self.projection.is_net() {
            let outline = |panel: &Panel| rounded_rectangle(panel.frame, self.half_size(panel.face) + margin, radius);
            return real().map(outline).collect();
        }
        let outline = |of_bases: bool| {
            let faces = real().filter(|panel| panel.face.is_base() == of_bases);
            let (min, max) = bounds(faces.flat_map(|panel| rectangle(panel.frame, self.half_size(panel.face))));
            let frame = Frame::flat(self.facing_viewer(min.midpoint(max)));
            rounded_rectangle(frame, (max - min) / (2.0 * self.projection.unit) + margin, radius)
        };
        vec![outline(false), outline(true)]
    }

    pub fn faces(&mut self) {
        let projection = self.projection;
        if !projection.is_net() && projection.folded < 1.0 {
            let colour = self.border_colour();
            for panel in projection.panels.iter().filter(|panel| !panel.is_shown()) {
                let inside = rectangle(panel.frame, self.half_size(panel.face) - 0.01);
                self.fill(inside, colour.mixed(Rgba::BLACK, 0.5 + 0.3 * panel.facing()));
            }
        }
        for panel in projection.shown_panels() {
            self.squares(panel);
        }
        for &(square, mark) in &self.scene.marks {
            let Some(tint) = self.tint(mark) else { continue };
            for frame in self.places(square) {
                let outline = if self.is_cube() {
                    rounded_rectangle(frame, Vec2::splat(0.46), 0.11)
                } else {
                    rectangle(frame, Vec2::splat(0.5))
                };
                self.fill(outline, tint);
            }
        }
        if self.is_cube() {
            for panel in projection.shown_panels() {
                self.sockets(panel);
            }
        }
        if !projection.is_net() {
            for panel in projection.shown_panels() {
                self.shade(panel);
            }
            for panel in projection.shown_panels() {
                self.bevels(panel);
            }
        }
    }

    fn squares(&mut self, panel: &Panel) {
        let colours = self.style.theme.colours();
        let (light, dark) = if self.is_cube() {
            // Black plastic shows its form by shining, not by darkening.
            let lit = self.projection.folded * (0.03 + 0.14 * (1.0 - panel.shade).powi(2));
            (Palette::PLASTIC.mixed(Rgba::WHITE, lit), Palette::PLASTIC)
        } else if self.projection.is_net() && self.projection.unit < SMALL_SQUARE {
            (colours.light.mixed(colours.dark, 0.75), colours.dark.mixed(colours.border, 0.3))
        } else {
            (colours.light, colours.dark)
        };
        let Palette { background, foreground } = self.style.palette;
        let (light, dark) = match (panel.ghost, self.is_cube()) {
            (false, _) => (light, dark),
            // Light marks must still stand out on the cube's ghosts.
            (true, true) => (light.mixed(background, 0.35), dark),
            (true, false) => [light, dark].map(|wood| wood.mixed(BLEACH, 0.3)).into(),
        };
        // A cropped ghost is still a rectangle.
        let centres = panel.squares.iter().map(|&square| self.projection.solid.local_centre(square));
        let (min, max) = bounds(centres);
        let (frame, half) = (panel.frame.moved(min.midpoint(max)), (max - min) / 2.0 + 0.5);
        if let Some(edge) =
            self.scene.ghosts_of.filter(|_| panel.ghost).and_then(|face| Edge::between(face, panel.face))
        {
            // It has the colour of the edge that it lies beyond.
            let colour = self.projection.cut(edge).map_or(foreground, |cut| Palette::twin(cut.number));
            self.fill(rounded_rectangle(frame, half + GHOST_RIM, 1.5 * GHOST_RIM), colour);
        }
        self.fill(rectangle(frame, half), light);
        if !self.is_cube() {
            for &square in panel.squares.iter().filter(|&&square| is_dark(square)) {
                self.fill(rectangle(self.frame_of(panel, square), Vec2::splat(0.5)), dark);
            }
            if self.style.theme == BoardTheme::Wood && self.projection.is_net() && !panel.ghost {
                self.grain(panel);
            }
        }
    }

    fn grain(&mut self, panel: &Panel) {
        for &square in &panel.squares {
            if self.projection.solid.cell(square) % 3 == IVec2::ONE {
                self.sprite(Sprite::Grain, self.slot_frame(panel, square), 3.0, 1.0);
            }
        }
    }

    /// With x along the slot. As on the toy, each is turned by a quarter from its neighbours.
    pub fn slot_frame(&self, panel: &Panel, square: Square) -> Frame {
        self.frame_of(panel, square).with_up(if is_dark(square) { Vec2::X } else { Vec2::Y })
    }

    fn sockets(&mut self, panel: &Panel) {
        for &square in &panel.squares {
            let frame = self.slot_frame(panel, square);
            self.sprite(Sprite::Socket, frame, 1.0, if panel.ghost { 0.45 } else { 1.0 });
        }
    }

    /// Darkens a face as it turns from the light, and more so towards its lower right.
    fn shade(&mut self, panel: &Panel) {
        let points = rectangle(panel.frame, self.half_size(panel.face));
        let lowness = |point: &&Vec2| ((0.6 * point.x + point.y) * 16.0) as i32;
        let Some((&near, &far)) = points.iter().min_by_key(lowness).zip(points.iter().max_by_key(lowness)) else {
            return;
        };
        // The wood's shade is warm, since a grey one would make it look dirty.
        let (shadow, darkest) = if self.is_cube() {
            (Rgba::hex(0x140c12), 0.3)
        } else {
            (self.style.theme.colours().border.mixed(Rgba::BLACK, 0.3), 0.36)
        };
        let depth = darkest * panel.shade;
        let stops = [
            Stop { at: near, colour: shadow.faded(depth) },
            Stop { at: far, colour: shadow.faded(depth + 0.14 * self.projection.folded) },
        ];
        self.shapes.push(Shape::Gradient { points, stops });
    }

    /// An edge between two faces in sight catches the light, which tells the eye that it points outwards.
    fn bevels(&mut self, panel: &Panel) {
        let strength = self.projection.folded.powi(8);
        for heading in Heading::ALL {
            let beyond = self.projection.panel(panel.face.beyond(heading));
            let colour = match (beyond.is_shown(), self.is_cube()) {
                (true, _) if beyond.face < panel.face => continue,
                (true, true) => Rgba::hex(0x74767f),
                (true, false) => self.style.theme.colours().light.mixed(Rgba::WHITE, 0.5),
                (false, true) => Rgba::hex(0x4a4c55),
                (false, false) => self.style.theme.colours().border,
            };
            self.line(self.side(panel, heading, 0.0).into(), 0.035, colour.faded(strength));
        }
    }

    fn frame_of(&self, panel: &Panel, square: Square) -> Frame {
        panel.frame.moved(self.projection.solid.local_centre(square))
    }

    /// The wash of colour that a mark lays over its square.
    fn tint(&self, mark: Mark) -> Option<Rgba> {
        let (colour, on_light, on_black) = match mark {
            Mark::LastMove | Mark::Recent => (Palette::LAST, 0.55, 0.16),
            Mark::LaidBy(seat) => (seat.colour, 0.3, 0.3),
            Mark::Selected | Mark::Hint => (Palette::GO, 0.66, 0.3),
            Mark::Check | Mark::Fault => (Palette::DANGER, 0.55, 0.6),
            Mark::Suggestion => (Rgba::WHITE, 0.8, 0.25),
            Mark::OnRing => (Rgba::WHITE, 0.3, 0.07),
            Mark::Pointed | Mark::Across => (Rgba::WHITE, 0.34, 0.12),
            _ => return None,
        };
        Some(colour.faded(if self.is_cube() { on_black } else { on_light }))
    }
}

/// The least and the greatest corner of the box round some points.
fn bounds(points: impl Iterator<Item = Vec2>) -> (Vec2, Vec2) {
    points.fold((Vec2::MAX, Vec2::MIN), |(min, max), at| (min.min(at), max.max(at)))
}

/// No chequering agrees across every edge; this one does across the long edges and the ends of face a–c.
pub fn is_dark(square: Square) -> bool {
    (square.column() as usize + usize::from(square.row()) + square.face().index() / 4) % 2 == 1
}
