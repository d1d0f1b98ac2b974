//! The strokes that the rest of the drawing is made of. Widths and radii are in squares.

use std::f32::consts::{FRAC_PI_2, TAU};
use std::sync::LazyLock;

use culica_core::geometry::{Face, Solid, Square};
use glam::{Affine2, Vec2};

use crate::scene::{Frame, Panel, Projection, Rgba, Scene, Shape, Sprite, Style};

/// The dark line round a bright mark, which keeps it clear on any square.
pub const CASING: f32 = 0.016;
/// A glow has no detail, so one size of it serves for all, in points.
const GLOW_SIDE: f32 = 64.0;

static CIRCLE: LazyLock<[Vec2; 32]> =
    LazyLock::new(|| std::array::from_fn(|i| Vec2::from_angle(i as f32 * TAU / 32.0)));

/// The shapes drawn so far, and what they are a picture of.
pub struct Canvas<'a> {
    pub shapes: Vec<Shape>,
    pub scene: &'a Scene,
    pub projection: &'a Projection,
    pub style: &'a Style,
}

pub fn circle(frame: Frame, radius: f32) -> Vec<Vec2> {
    let step = if radius < 0.2 { 2 } else { 1 };
    CIRCLE.iter().step_by(step).map(|point| frame.point(point * radius)).collect()
}

pub fn rectangle(frame: Frame, half: Vec2) -> Vec<Vec2> {
    mapped(frame, &[[-half.x, -half.y], [-half.x, half.y], [half.x, half.y], [half.x, -half.y]])
}

pub fn rounded_rectangle(frame: Frame, half: Vec2, radius: f32) -> Vec<Vec2> {
    let corner = |quarter: usize| {
        let centre = (half - radius) * Vec2::from_angle((quarter as f32 + 0.5) * FRAC_PI_2).signum();
        (0..=4).map(move |step| frame.point(centre + CIRCLE[(8 * quarter + 2 * step) % 32] * radius))
    };
    (0..4).flat_map(corner).collect()
}

pub fn mapped(frame: Frame, points: &[[f32; 2]]) -> Vec<Vec2> {
    points.iter().map(|&point| frame.point(point.into())).collect()
}

pub fn distance_to_segment(point: Vec2, start: Vec2, end: Vec2) -> f32 {
    let share = (point - start).dot(end - start) / start.distance_squared(end).max(1e-6);
    point.distance(start.lerp(end, share.clamp(0.0, 1.0)))
}

impl<'a> Canvas<'a> {
    /// Whether this is CuBar's black cube, where marks must be light.
    pub fn is_cube(&self) -> bool {
        self.projection.solid == Solid::Cube
    }

    pub fn half_size(&self, face: Face) -> Vec2 {
        self.projection.solid.size(face).as_vec2() / 2.0
    }

    /// Each panel that shows a square: its face, and perhaps a ghost.
    pub fn panels_showing(&self, square: Square) -> impl Iterator<Item = &'a Panel> + use<'a> {
        self.projection
            .panels
            .iter()
            .filter(move |panel| panel.face == square.face() && panel.squares.contains(&square))
    }

    /// An upright frame at each place where a square is shown.
    pub fn places(&self, square: Square) -> impl Iterator<Item = Frame> + use<'a> {
        let local = self.projection.solid.local_centre(square);
        self.panels_showing(square).map(move |panel| panel.frame.moved(local).squared_up())
    }

    pub fn fill(&mut self, points: Vec<Vec2>, colour: Rgba) {
        self.shapes.push(Shape::Fill { points, colour });
    }

    pub fn line(&mut self, points: Vec<Vec2>, width: f32, colour: Rgba) {
        self.shapes.push(Shape::Line { points, closed: false, width: width * self.projection.unit, colour });
    }

    pub fn outline(&mut self, points: Vec<Vec2>, width: f32, colour: Rgba) {
        self.shapes.push(Shape::Line { points, closed: true, width: width * self.projection.unit, colour });
    }

    pub fn cased_outline(&mut self, points: Vec<Vec2>, width: f32, colour: Rgba) {
        self.outline(points.clone(), width + 2.0 * CASING, Rgba::INK.faded(0.75));
        self.outline(points, width, colour);
    }

    /// A disc that faces the viewer.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        self.shapes.push(Shape::Disc { centre, radius: radius * self.projection.unit, colour });
    }

    /// A disc that lies on a face.
    pub fn spot(&mut self, frame: Frame, radius: f32, colour: Rgba) {
        if self.projection.is_net() {
            self.disc(frame.origin(), radius, colour);
        } else {
            self.fill(circle(frame, radius), colour);
        }
    }

    /// A sprite that lies on a face.
    pub fn sprite(&mut self, sprite: Sprite, frame: Frame, size: f32, opacity: f32) {
        self.scaled_sprite(sprite, frame.tangent(), size, 1.0, opacity);
    }

    /// As [`Canvas::sprite`], stretched by a `scale` that may change in every frame without new pixels.
    pub fn scaled_sprite(&mut self, sprite: Sprite, place: Affine2, size: f32, scale: f32, opacity: f32) {
        let side = size * self.projection.unit;
        let raster_size = match sprite {
            Sprite::Glow(_) => Vec2::splat(GLOW_SIDE),
            _ if self.projection.is_net() => Vec2::splat(side),
            // Narrower on a slanting face, or its edges would be jagged; in steps, since the solid turns.
            _ => Vec2::new(place.x_axis.length(), place.y_axis.length())
                .map(|length| 1.5_f32.powf((size * length).max(8.0).log(1.5).ceil())),
        };
        let place = place * Affine2::from_scale(Vec2::splat(size * scale));
        self.shapes.push(Shape::Sprite { sprite, place, size: raster_size, opacity });
    }

    /// The place of a sprite that faces the viewer.
    pub fn facing_viewer(&self, centre: Vec2) -> Affine2 {
        Affine2::from_scale_angle_translation(Vec2::new(1.0, -1.0) * self.projection.unit, 0.0, centre)
    }

    /// `size` is in points.
    pub fn text(&mut self, centre: Vec2, size: f32, colour: Rgba, text: String) {
        self.shapes.push(Shape::Text { centre, size, colour, text });
    }

    /// A character or two on a disc, large enough to read unless that would hide its square.
    pub fn badge(&mut self, centre: Vec2, radius: f32, colour: Rgba, text: String) {
        let radius = radius.max(6.5 / self.projection.unit).min(0.26);
        let writing = colour.writing();
        self.disc(centre, radius + 1.4 * CASING, writing);
        self.disc(centre, radius, colour);
        let size = if text.chars().count() > 1 { 1.25 } else { 1.45 } * radius * self.projection.unit;
        self.text(centre, size, writing, text);
    }
}
