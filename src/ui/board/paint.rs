//! Paints a scene's shapes with egui, keeping each sprite's pixels at the very size that it is shown.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::tessellator::Path;
use egui::epaint::{PathShape, Vertex};
use egui::mutex::Mutex;
use egui::{
    Align2, Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, Stroke, TextureHandle, TextureId, pos2,
};
use glam::{Affine2, Vec2};

use crate::scene::{PegArt, PieceSet, Shape, Sprite, Stop};
use crate::ui::theme;

/// Above this many textures, those not on the screen are dropped.
const TEXTURES_KEPT: usize = 256;

/// The sprites' textures by their size in pixels, each with the frame that last used it.
#[derive(Default)]
struct SpriteCache {
    textures: HashMap<(Sprite, [usize; 2]), (TextureHandle, u64)>,
    frame: u64,
}

pub fn to_pos(point: Vec2) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn to_point(pos: Pos2) -> Vec2 {
    Vec2::new(pos.x, pos.y)
}

pub fn shapes(painter: &Painter, shapes: Vec<Shape>) {
    let ctx = painter.ctx();
    let density = ctx.pixels_per_point();
    let cache = ctx.data_mut(|data| data.get_temp_mut_or_default::<Arc<Mutex<SpriteCache>>>(Id::NULL).clone());
    let mut cache = cache.lock();
    cache.frame = ctx.cumulative_frame_nr();
    let convert = |shape| match shape {
        Shape::Fill { points, colour } => {
            egui::Shape::convex_polygon(positions(points), theme::colour(colour), Stroke::NONE)
        }
        Shape::Gradient { points, stops } => gradient(&positions(points), stops, density).into(),
        Shape::Line { points, closed, width, colour } => {
            PathShape { closed, ..PathShape::line(positions(points), Stroke::new(width, theme::colour(colour))) }.into()
        }
        Shape::Disc { centre, radius, colour } => {
            egui::Shape::circle_filled(to_pos(centre), radius, theme::colour(colour))
        }
        Shape::Text { centre, size, colour, text } => {
            let galley = painter.layout_no_wrap(text, theme::strong(size.round()), Color32::PLACEHOLDER);
            let corner = Align2::CENTER_CENTER.anchor_size(to_pos(centre), galley.size()).min;
            egui::Shape::galley(corner, galley, theme::colour(colour))
        }
        Shape::Sprite { sprite, place, size, opacity } => {
            let pixels = (size * density).round().max(Vec2::ONE);
            let texture = cache.texture(ctx, sprite, pixels.to_array().map(|side| side as usize));
            quad(texture, snapped(place, pixels.x, density), opacity).into()
        }
    };
    let converted: Vec<egui::Shape> = shapes.into_iter().map(convert).collect();
    painter.extend(converted);
}

/// One peg, upright in a square rectangle.
pub fn peg(painter: &Painter, rect: Rect, art: PegArt, set: PieceSet, opacity: f32) {
    let side = rect.width();
    let place = Affine2::from_scale_angle_translation(Vec2::new(side, -side), 0.0, to_point(rect.center()));
    shapes(painter, vec![Shape::Sprite { sprite: Sprite::Peg(art, set), place, size: Vec2::splat(side), opacity }]);
}

fn positions(points: Vec<Vec2>) -> Vec<Pos2> {
    points.into_iter().map(to_pos).collect()
}

fn gradient(points: &[Pos2], [from, to]: [Stop; 2], density: f32) -> Mesh {
    let mut mesh = Mesh::default();
    let mut path = Path::default();
    path.add_line_loop(points);
    path.fill(1.0 / density, Color32::WHITE, &mut mesh);
    let axis = (to.at - from.at) / from.at.distance_squared(to.at).max(1e-6);
    let [start, end] = [from.colour, to.colour].map(theme::colour);
    // The transparent vertices are the outer side of the smoothed edge.
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.color == Color32::WHITE) {
        vertex.color = start.lerp_to_gamma(end, (to_point(vertex.pos) - from.at).dot(axis).clamp(0.0, 1.0));
    }
    mesh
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

fn quad(texture: TextureId, place: Affine2, opacity: f32) -> Mesh {
    let mut mesh = Mesh::with_texture(texture);
    mesh.vertices.extend([pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)].map(|uv| Vertex {
        pos: to_pos(place.transform_point2(Vec2::new(uv.x - 0.5, 0.5 - uv.y))),
        uv,
        color: Color32::WHITE.gamma_multiply(opacity),
    }));
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    mesh
}

impl SpriteCache {
    fn texture(&mut self, ctx: &Context, sprite: Sprite, pixels: [usize; 2]) -> TextureId {
        let frame = self.frame;
        if self.textures.len() > TEXTURES_KEPT && !self.textures.contains_key(&(sprite, pixels)) {
            self.textures.retain(|_, (_, used)| *used + 1 >= frame);
        }
        let (texture, used) = self.textures.entry((sprite, pixels)).or_insert_with(|| {
            let raster = sprite.rasterise(pixels);
            let image = ColorImage::from_rgba_premultiplied(raster.size, &raster.pixels);
            (ctx.load_texture("sprite", image, egui::TextureOptions::LINEAR), frame)
        });
        *used = frame;
        texture.id()
    }
}
