//! Paints a scene's shapes with egui, keeping each peg's picture at the very size that it is shown.

use std::collections::HashMap;
use std::sync::Arc;

use egui::epaint::{PathShape, Vertex};
use egui::mutex::Mutex;
use egui::{
    Align2, Color32, ColorImage, Context, Id, Mesh, Painter, Pos2, Rect, Stroke, TextureHandle, TextureId, pos2,
};
use glam::{Affine2, Vec2};

use crate::scene::{Anchor, PegArt, Shape};
use crate::ui::theme;

/// Above this many pictures, those not on the screen are dropped.
const PICTURES_KEPT: usize = 64;

/// A peg, whether it has its figure, and its side in pixels.
type PictureKey = (PegArt, bool, usize);
/// Each picture, with the frame that last used it.
type Pictures = Arc<Mutex<HashMap<PictureKey, (TextureHandle, u64)>>>;

pub fn to_pos(point: Vec2) -> Pos2 {
    pos2(point.x, point.y)
}

pub fn to_point(pos: Pos2) -> Vec2 {
    Vec2::new(pos.x, pos.y)
}

/// `peg_side` is the size in points of a peg's picture when it faces the viewer.
pub fn shapes(painter: &Painter, shapes: Vec<Shape>, figures: bool, peg_side: f32) {
    let positions = |points: Vec<Vec2>| points.into_iter().map(to_pos).collect::<Vec<_>>();
    let convert = |shape| match shape {
        Shape::Fill { points, colour } => {
            egui::Shape::convex_polygon(positions(points), theme::colour(colour), Stroke::NONE)
        }
        Shape::Line { points, closed, width, colour } => {
            PathShape { closed, ..PathShape::line(positions(points), Stroke::new(width, theme::colour(colour))) }.into()
        }
        Shape::Disc { centre, radius, colour } => {
            egui::Shape::circle_filled(to_pos(centre), radius, theme::colour(colour))
        }
        Shape::Text { at, anchor, size, colour, text } => {
            let (align, font) = match anchor {
                Anchor::Centre => (Align2::CENTER_CENTER, theme::strong(size.round())),
                Anchor::BottomLeft => (Align2::LEFT_BOTTOM, egui::FontId::proportional(size.round())),
            };
            let galley = painter.layout_no_wrap(text, font, Color32::PLACEHOLDER);
            egui::Shape::galley(align.anchor_size(to_pos(at), galley.size()).min, galley, theme::colour(colour))
        }
        Shape::Sprite { art, place, opacity } => sprite(painter.ctx(), (art, figures), peg_side, place, opacity),
    };
    let converted: Vec<egui::Shape> = shapes.into_iter().map(convert).collect();
    painter.extend(converted);
}

/// One peg, upright in a square rectangle.
pub fn peg(painter: &Painter, rect: Rect, art: PegArt, figures: bool, opacity: f32) {
    let side = rect.width();
    let place = Affine2::from_scale_angle_translation(Vec2::new(side, -side), 0.0, to_point(rect.center()));
    painter.add(sprite(painter.ctx(), (art, figures), side, place, opacity));
}

fn sprite(ctx: &Context, (art, figure): (PegArt, bool), side: f32, place: Affine2, opacity: f32) -> egui::Shape {
    let density = ctx.pixels_per_point();
    let pixels = (side * density).round().max(1.0);
    // Texels land on pixels when the picture is a whole number of them wide and starts on one.
    let mut place = place * Affine2::from_scale(Vec2::splat(pixels / density / side));
    let corner = place.transform_point2(Vec2::new(-0.5, 0.5));
    place.translation += (corner * density).round() / density - corner;
    let mut mesh = Mesh::with_texture(picture(ctx, (art, figure, pixels as usize)));
    mesh.vertices.extend([pos2(0.0, 0.0), pos2(1.0, 0.0), pos2(1.0, 1.0), pos2(0.0, 1.0)].map(|uv| Vertex {
        pos: to_pos(place.transform_point2(Vec2::new(uv.x - 0.5, 0.5 - uv.y))),
        uv,
        color: Color32::WHITE.gamma_multiply(opacity),
    }));
    mesh.indices.extend([0, 1, 2, 0, 2, 3]);
    mesh.into()
}

fn picture(ctx: &Context, key: PictureKey) -> TextureId {
    let frame = ctx.cumulative_frame_nr();
    let pictures = ctx.data_mut(|data| data.get_temp_mut_or_default::<Pictures>(Id::NULL).clone());
    let mut pictures = pictures.lock();
    if pictures.len() > PICTURES_KEPT && !pictures.contains_key(&key) {
        pictures.retain(|_, (_, used)| *used + 1 >= frame);
    }
    let (texture, used) = pictures.entry(key).or_insert_with(|| {
        let raster = key.0.rasterise(key.1, key.2);
        let image = ColorImage::from_rgba_premultiplied([raster.side; 2], &raster.pixels);
        (ctx.load_texture("peg", image, egui::TextureOptions::LINEAR), frame)
    });
    *used = frame;
    texture.id()
}
