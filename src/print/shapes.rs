//! Paints a scene's shapes and lines of text on a PDF surface.

use std::collections::HashMap;

use culica_core::geometry::Solid;
use glam::{Affine2, Vec2};
use krilla::color::{luma, rgb};
use krilla::geom::{Path, PathBuilder, Point, Transform};
use krilla::graphic::Graphic;
use krilla::num::NormalizedF32;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::KrillaGlyph;
use resvg::usvg;
use resvg::usvg::tiny_skia_path::{self, PathSegment};

use super::fonts::Shaper;
use super::text::TextLine;
use super::{PrintedBoard, TextStyle};
use crate::scene::{Orientation, Rgba, Shape, Sprite, printed};

/// The pictures that a document holds once, however often it shows them.
#[derive(Default)]
pub struct Graphics {
    boards: Vec<((Solid, Orientation), Graphic)>,
    sprites: HashMap<Sprite, Graphic>,
}

/// Paints on a page, or on a picture that pages share.
pub struct Painter<'a> {
    pub surface: Surface<'a>,
    pub shaper: &'a mut Shaper,
    pub graphics: &'a mut Graphics,
}

impl Painter<'_> {
    /// `start` is on the baseline.
    pub fn text(&mut self, mut start: Vec2, line: &TextLine) {
        self.surface.set_stroke(None);
        for run in
            line.clusters.chunk_by(|one, other| one.style == other.style && one.cluster.font == other.cluster.font)
        {
            let mut text = String::new();
            let mut glyphs = Vec::new();
            for cluster in run.iter().map(|styled| &styled.cluster) {
                let range = text.len()..text.len() + cluster.text.len();
                text += &cluster.text;
                for (index, &(id, offset)) in cluster.glyphs.iter().enumerate() {
                    let advance = if index + 1 == cluster.glyphs.len() { cluster.advance } else { 0.0 };
                    glyphs.push(KrillaGlyph::new(id, advance, offset.x, offset.y, 0.0, range.clone(), None));
                }
            }
            let (font, style) = (run[0].cluster.font.clone(), run[0].style);
            self.surface.set_fill(Some(fill(style.colour)));
            self.surface.draw_glyphs(Point::from_xy(start.x, start.y), &glyphs, font, &text, style.size, false);
            start.x += run.iter().map(|cluster| cluster.width()).sum::<f32>();
        }
    }

    pub fn board(&mut self, corner: Vec2, unit: f32, PrintedBoard { scene, orientation }: &PrintedBoard) {
        let empty = self.empty_board(scene.solid, *orientation);
        self.push_transform(Affine2::from_scale_angle_translation(Vec2::splat(unit / printed::UNIT), 0.0, corner));
        self.surface.draw_graphic(empty);
        for shape in printed::contents(scene, *orientation) {
            self.shape(&shape);
        }
        self.surface.pop();
    }

    pub fn shape(&mut self, shape: &Shape) {
        match *shape {
            Shape::Fill { ref points, colour } => self.path(polyline(points, true), Some(fill(colour)), None),
            Shape::Gradient { ref points, stops: [from, to] } => {
                self.path(polyline(points, true), Some(fill(from.colour.mixed(to.colour, 0.5))), None);
            }
            Shape::Line { ref points, closed, width, colour } => {
                self.path(polyline(points, closed), None, Some(stroke(colour, width)));
            }
            Shape::Disc { centre, radius, colour } => {
                let circle = tiny_skia_path::PathBuilder::from_circle(centre.x, centre.y, radius);
                self.path(circle.as_ref().and_then(converted), Some(fill(colour)), None);
            }
            Shape::Text { centre, size, colour, ref text } => {
                let line = TextLine::new(self.shaper, text, TextStyle { size, colour, ..TextStyle::STRONG });
                self.text(centre + Vec2::new(-line.width() / 2.0, 0.36 * size), &line);
            }
            Shape::Sprite { sprite, place, .. } => self.sprite(sprite, place),
        }
    }

    /// `place` is as in [`Shape::Sprite`].
    pub fn sprite(&mut self, sprite: Sprite, place: Affine2) {
        if !self.graphics.sprites.contains_key(&sprite) {
            let tree = usvg::Tree::from_str(&sprite.svg(), &usvg::Options::default(), &usvg::Resolvers::default());
            let graphic = self.graphic(|painter| painter.svg_group(tree.expect("our own art is valid SVG").root()));
            self.graphics.sprites.insert(sprite, graphic);
        }
        self.push_transform(
            place * Affine2::from_scale_angle_translation(Vec2::new(0.01, -0.01), 0.0, Vec2::new(-0.5, 0.5)),
        );
        self.surface.draw_graphic(self.graphics.sprites[&sprite].clone());
        self.surface.pop();
    }

    fn empty_board(&mut self, solid: Solid, orientation: Orientation) -> Graphic {
        if let Some((_, graphic)) = self.graphics.boards.iter().find(|(key, _)| *key == (solid, orientation)) {
            return graphic.clone();
        }
        let graphic = self.graphic(|painter| {
            for shape in printed::board(solid, orientation) {
                painter.shape(&shape);
            }
        });
        self.graphics.boards.push(((solid, orientation), graphic.clone()));
        graphic
    }

    fn graphic(&mut self, paint: impl FnOnce(&mut Painter)) -> Graphic {
        let mut builder = self.surface.stream_builder();
        paint(&mut Painter { surface: builder.surface(), shaper: self.shaper, graphics: self.graphics });
        Graphic::new(builder.finish(), false)
    }

    /// Only paths in flat colours, of which the art for paper is made.
    fn svg_group(&mut self, group: &usvg::Group) {
        let flat = |paint: &usvg::Paint| match paint {
            usvg::Paint::Color(colour) => Some(Rgba([colour.red, colour.green, colour.blue, 255])),
            _ => None,
        };
        for node in group.children() {
            match node {
                usvg::Node::Group(group) => self.svg_group(group),
                usvg::Node::Path(path) => {
                    let inside = path.fill().and_then(|own| flat(own.paint())).map(fill);
                    let outline = path.stroke().and_then(|own| Some(stroke(flat(own.paint())?, own.width().get())));
                    let outline = outline.map(|own| Stroke { line_cap: LineCap::Round, ..own });
                    let usvg::Transform { sx, ky, kx, sy, tx, ty } = path.abs_transform();
                    self.push_transform(Affine2::from_cols_array(&[sx, ky, kx, sy, tx, ty]));
                    self.path(converted(path.data()), inside, outline);
                    self.surface.pop();
                }
                usvg::Node::Image(_) | usvg::Node::Text(_) => {}
            }
        }
    }

    fn path(&mut self, path: Option<Path>, fill: Option<Fill>, stroke: Option<Stroke>) {
        // With neither, krilla would fill it in black.
        if let Some(path) = path
            && (fill.is_some() || stroke.is_some())
        {
            self.surface.set_fill(fill);
            self.surface.set_stroke(stroke);
            self.surface.draw_path(&path);
        }
    }

    fn push_transform(&mut self, transform: Affine2) {
        let [sx, ky, kx, sy, tx, ty] = transform.to_cols_array();
        self.surface.push_transform(&Transform::from_row(sx, ky, kx, sy, tx, ty));
    }
}

fn fill(colour: Rgba) -> Fill {
    let [red, green, blue, alpha] = colour.0;
    // A printer makes a grey with black ink alone only if it is given as one.
    let is_grey = red == green && green == blue;
    let paint: Paint = if is_grey { luma::Color::new(red).into() } else { rgb::Color::new(red, green, blue).into() };
    let opacity = NormalizedF32::new(f32::from(alpha) / 255.0).unwrap_or(NormalizedF32::ONE);
    Fill { paint, opacity, ..Fill::default() }
}

fn stroke(colour: Rgba, width: f32) -> Stroke {
    let Fill { paint, opacity, .. } = fill(colour);
    Stroke { paint, opacity, width, line_join: LineJoin::Round, ..Stroke::default() }
}

fn polyline(points: &[Vec2], closed: bool) -> Option<Path> {
    let (first, rest) = points.split_first()?;
    let mut builder = PathBuilder::new();
    builder.move_to(first.x, first.y);
    for point in rest {
        builder.line_to(point.x, point.y);
    }
    if closed {
        builder.close();
    }
    builder.finish()
}

fn converted(path: &tiny_skia_path::Path) -> Option<Path> {
    let mut builder = PathBuilder::new();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
            PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
            PathSegment::QuadTo(via, to) => builder.quad_to(via.x, via.y, to.x, to.y),
            PathSegment::CubicTo(one, other, to) => builder.cubic_to(one.x, one.y, other.x, other.y, to.x, to.y),
            PathSegment::Close => builder.close(),
        }
    }
    builder.finish()
}
