//! The strokes that the rest of the drawing is made of. Widths and radii are in squares.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use culica_core::geometry::Square;
use glam::{Affine2, Vec2};

use super::Style;
use crate::scene::{Anchor, Panel, Projection, Rgba, Scene, Shape};

/// The dark line round a bright mark, which keeps it clear on any tile.
pub const CASING: f32 = 0.022;

static CIRCLE: LazyLock<[Vec2; 24]> =
    LazyLock::new(|| std::array::from_fn(|i| Vec2::from_angle(i as f32 * TAU / 24.0)));

pub struct Canvas<'a> {
    pub shapes: Vec<Shape>,
    pub scene: &'a Scene,
    pub projection: &'a Projection,
    pub style: &'a Style,
}

pub fn circle(frame: Affine2, radius: f32) -> Vec<Vec2> {
    CIRCLE.iter().map(|point| frame.transform_point2(point * radius)).collect()
}

pub fn rectangle(frame: Affine2, half: Vec2) -> Vec<Vec2> {
    mapped(frame, &[[-half.x, -half.y], [-half.x, half.y], [half.x, half.y], [half.x, -half.y]])
}

pub fn mapped(frame: Affine2, points: &[[f32; 2]]) -> Vec<Vec2> {
    points.iter().map(|&point| frame.transform_point2(point.into())).collect()
}

impl<'a> Canvas<'a> {
    /// Each place where a square is shown: on its face, and perhaps on a ghost.
    pub fn places(&self, square: Square) -> impl Iterator<Item = (&'a Panel, Affine2)> + use<'a> {
        let local = self.projection.solid.local_centre(square);
        let panels = self.projection.panels.iter();
        panels
            .filter(move |panel| panel.face == square.face() && panel.squares.contains(&square))
            .map(move |panel| (panel, panel.frame_at(local)))
    }

    pub fn fill(&mut self, points: Vec<Vec2>, colour: Rgba) {
        self.shapes.push(Shape::Fill { points, colour });
    }

    pub fn line(&mut self, points: Vec<Vec2>, closed: bool, width: f32, colour: Rgba) {
        self.shapes.push(Shape::Line { points, closed, width: width * self.projection.unit, colour });
    }

    pub fn cased_line(&mut self, points: Vec<Vec2>, closed: bool, width: f32, colour: Rgba) {
        self.line(points.clone(), closed, width + 2.0 * CASING, Rgba::INK);
        self.line(points, closed, width, colour);
    }

    pub fn cased_fill(&mut self, points: Vec<Vec2>, colour: Rgba) {
        self.line(points.clone(), true, 2.0 * CASING, Rgba::INK);
        self.fill(points, colour);
    }

    /// A disc that faces the viewer.
    pub fn disc(&mut self, centre: Vec2, radius: f32, colour: Rgba) {
        self.shapes.push(Shape::Disc { centre, radius: radius * self.projection.unit, colour });
    }

    /// A disc that lies on a face.
    pub fn spot(&mut self, frame: Affine2, radius: f32, colour: Rgba) {
        if self.projection.is_net {
            self.disc(frame.translation, radius, colour);
        } else {
            self.fill(circle(frame, radius), colour);
        }
    }

    pub fn cased_spot(&mut self, frame: Affine2, radius: f32, colour: Rgba) {
        self.spot(frame, radius + CASING, Rgba::INK);
        self.spot(frame, radius, colour);
    }

    /// A character or two on a disc, large enough to read unless that would hide its square.
    pub fn badge(&mut self, centre: Vec2, radius: f32, colour: Rgba, text: String) {
        let radius = radius.max(6.5 / self.projection.unit).min(0.3);
        self.disc(centre, radius + CASING, Rgba::INK);
        self.disc(centre, radius, colour);
        let size = 1.5 * radius * self.projection.unit;
        self.shapes.push(Shape::Text { at: centre, anchor: Anchor::Centre, size, colour: colour.writing(), text });
    }
}
