//! Paints a scene's shapes with egui, keeping each sprite's pixels at the very size that it is shown.

use egui::epaint::{PathShape, Vertex};
use egui::{Align2, Color32, Mesh, Painter, Pos2, Rect, Stroke, TextureId, pos2};
use glam::{Affine2, Vec2};

use super::cache::PaintCache;
use crate::scene::{Icon, PegArt, PieceSet, Shape, Sprite, Stop};
use crate::ui::theme;

/// egui has small discs ready-made. One with a larger radius, in pixels, is quicker as a sprite than as a polygon.
const SMALL_DISC: f32 = 6.5;

/// egui's shapes for one picture. Sprites of one texture that follow each other share a mesh.
#[derive(Default)]
struct Batch {
    shapes: Vec<egui::Shape>,
    sprites: Mesh,
}

pub fn to_pos(point: Vec2) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn to_point(pos: Pos2) -> Vec2 {
    Vec2::new(pos.x, pos.y)
}

/// A rectangle as a projection takes it.
pub fn corner_and_size(rect: Rect) -> (Vec2, Vec2) {
    (to_point(rect.min), Vec2::new(rect.width(), rect.height()))
}

pub fn shapes(painter: &Painter, shapes: Vec<Shape>) {
    let ctx = painter.ctx();
    let density = ctx.pixels_per_point();
    let cache = PaintCache::of(ctx);
    let mut cache = cache.lock();
    if shapes.iter().any(|shape| matches!(shape, Shape::Text { .. })) {
        cache.check_labels(painter);
    }
    let mut batch = Batch { shapes: Vec::with_capacity(shapes.len()), ..Batch::default() };
    let frame = ctx.cumulative_frame_nr();
    for shape in shapes {
        match shape {
            Shape::Fill { points, colour } => {
                batch.add(egui::Shape::convex_polygon(positions(points), theme::colour(colour), Stroke::NONE));
            }
            Shape::Gradient { points, stops } => batch.add(gradient(&positions(points), stops, density)),
            Shape::Line { points, closed, width, colour } => {
                let stroke = Stroke::new(width, theme::colour(colour));
                batch.add(PathShape { closed, ..PathShape::line(positions(points), stroke) });
            }
            Shape::Disc { centre, radius, colour } if radius * density <= SMALL_DISC => {
                batch.add(egui::Shape::circle_filled(to_pos(centre), radius, theme::colour(colour)));
            }
            Shape::Disc { centre, radius, colour } => {
                let side = 2.0 * radius / Sprite::DISC_SHARE;
                // In steps, so that a disc and its rim mostly share a texture.
                let pixels = ((side * density) as usize).next_multiple_of(12);
                let place = Affine2::from_scale_angle_translation(Vec2::splat(side), 0.0, centre);
                batch.add_sprite(cache.texture(ctx, frame, Sprite::Disc, [pixels; 2]), place, theme::colour(colour));
            }
            Shape::Text { centre, size, colour, text } => {
                let galley = cache.label(painter, text, size);
                let corner = Align2::CENTER_CENTER.anchor_size(to_pos(centre), galley.size()).min;
                batch.add(egui::Shape::galley(corner, galley, theme::colour(colour)));
            }
            Shape::Sprite { sprite, place, size, opacity } => {
                let pixels = (size * density).round().max(Vec2::ONE);
                let texture = cache.texture(ctx, frame, sprite, pixels.to_array().map(|side| side as usize));
                batch.add_sprite(texture, snapped(place, pixels.x, density), Color32::WHITE.gamma_multiply(opacity));
            }
        }
    }
    batch.flush();
    painter.extend(batch.shapes);
}

/// One peg, upright in a square rectangle.
pub fn peg(painter: &Painter, rect: Rect, art: PegArt, set: PieceSet, opacity: f32) {
    sprite(painter, rect, Sprite::Peg(art, set), rect.width(), opacity);
}

/// A sprite that is made `side` points across, and stretched over a rectangle.
pub fn sprite(painter: &Painter, rect: Rect, sprite: Sprite, side: f32, opacity: f32) {
    shapes(painter, vec![sprite_shape(rect, sprite, side, opacity)]);
}

/// As [`sprite`], for painting many together.
pub fn sprite_shape(rect: Rect, sprite: Sprite, side: f32, opacity: f32) -> Shape {
    let scale = Vec2::new(rect.width(), -rect.height());
    let place = Affine2::from_scale_angle_translation(scale, 0.0, to_point(rect.center()));
    Shape::Sprite { sprite, place, size: Vec2::splat(side), opacity }
}

/// A sprite in a square, turned by an angle.
pub fn turned_sprite(painter: &Painter, rect: Rect, sprite: Sprite, angle: f32) {
    let size = Vec2::splat(rect.width());
    let place = Affine2::from_scale_angle_translation(size, angle, to_point(rect.center()));
    shapes(painter, vec![Shape::Sprite { sprite, place, size, opacity: 1.0 }]);
}

/// An icon that is `side` points across.
pub fn icon(painter: &Painter, centre: Pos2, side: f32, icon: Icon, colour: Color32) {
    let ctx = painter.ctx();
    let density = ctx.pixels_per_point();
    let pixels = (side * density).round().max(1.0);
    let texture =
        PaintCache::of(ctx).lock().texture(ctx, ctx.cumulative_frame_nr(), Sprite::Icon(icon), [pixels as usize; 2]);
    let place = Affine2::from_scale_angle_translation(Vec2::new(side, -side), 0.0, to_point(centre));
    let mut batch = Batch::default();
    batch.add_sprite(texture, snapped(place, pixels, density), colour);
    painter.add(batch.sprites);
}

fn positions(points: Vec<Vec2>) -> Vec<Pos2> {
    points.into_iter().map(to_pos).collect()
}

fn gradient(points: &[Pos2], [from, to]: [Stop; 2], density: f32) -> Mesh {
    let axis = (to.at - from.at) / from.at.distance_squared(to.at).max(1e-6);
    let [start, end] = [from.colour, to.colour].map(theme::colour);
    theme::shaded_polygon(points, density, |at| {
        start.lerp_to_gamma(end, (to_point(at) - from.at).dot(axis).clamp(0.0, 1.0))
    })
}

/// Puts texels on pixels, if the sprite is square to the screen and at its own size.
fn snapped(place: Affine2, pixels: f32, density: f32) -> Affine2 {
    let width = place.x_axis.length();
    let is_flat = place.x_axis.abs().min_element() + place.y_axis.abs().min_element() < 1e-3;
    if !is_flat || (width * density - pixels).abs() > 0.51 {
        return place;
    }
    let mut place = place * Affine2::from_scale(Vec2::splat(pixels / density / width));
    let corner = place.transform_point2(Vec2::new(-0.5, 0.5));
    place.translation += (corner * density).round() / density - corner;
    place
}

impl Batch {
    fn add(&mut self, shape: impl Into<egui::Shape>) {
        self.flush();
        self.shapes.push(shape.into());
    }

    fn add_sprite(&mut self, texture: TextureId, place: Affine2, color: Color32) {
        if self.sprites.texture_id != texture {
            self.flush();
            self.sprites.texture_id = texture;
        }
        let first = self.sprites.vertices.len() as u32;
        self.sprites.vertices.extend(
            [pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)].map(|uv| Vertex {
                pos: to_pos(place.transform_point2(Vec2::new(uv.x - 0.5, 0.5 - uv.y))),
                uv,
                color,
            }),
        );
        self.sprites.indices.extend([0, 1, 2, 0, 2, 3].map(|corner| first + corner));
    }

    fn flush(&mut self) {
        if !self.sprites.is_empty() {
            self.shapes.push(std::mem::take(&mut self.sprites).into());
        }
    }
}
