//! Text, badges and rows of pegs, for the cards that place their contents themselves.

use std::sync::Arc;

use culica_core::geometry::Solid;
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align, Align2, Color32, FontId, Galley, Painter, Pos2, Rect, Response, Sense, Ui, Vec2, vec2};

use crate::scene::{PegArt, PieceSet, Rgba, SeatBadge, Sprite};
use crate::ui::board::paint;
use crate::ui::theme;

/// Text shrinks to fit, but to no less than this share of its size, and this many points.
const SMALLEST_SHARE: f32 = 0.7;
const SMALLEST_SIZE: f32 = 9.0;

/// Text on one line. If it is wider than `width` it is set smaller, or cut short if that is not enough.
pub fn one_line(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let galley = truncated(ui, text, font.clone(), colour, width);
    if galley.elided { truncated(ui, text, fitting_font(ui, text, font, width), colour, width) } else { galley }
}

/// The largest readable size of `font` in which the text fits on one line. If there is none, it is `font` itself.
pub fn fitting_font(ui: &Ui, text: &str, font: FontId, width: f32) -> FontId {
    let sized = |size: f32| FontId::new(size, font.family.clone());
    let fits = |size: f32| !truncated(ui, text, sized(size), Color32::PLACEHOLDER, width).elided;
    let smallest = (SMALLEST_SHARE * font.size).floor().max(SMALLEST_SIZE);
    let mut size = font.size;
    if fits(size) || !fits(smallest) {
        return font;
    }
    while size > smallest && !fits(size) {
        size = (size - 1.0).max(smallest);
    }
    sized(size)
}

fn truncated(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let mut job = LayoutJob::simple_singleline(text.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(width.max(1.0));
    ui.painter().layout_job(job)
}

/// Paints text from its top left corner, and gives all of it to screen readers.
pub fn label_at(ui: &Ui, salt: impl egui::AsIdSalt, corner: Pos2, galley: Arc<Galley>) -> Response {
    let response = ui.interact(Rect::from_min_size(corner, galley.size()), ui.scope_id().with(salt), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, galley.text()));
    ui.painter().galley(corner, galley.clone(), Color32::PLACEHOLDER);
    if galley.elided { response.on_hover_text(galley.text()) } else { response }
}

/// A player's initial on a disc.
pub fn badge(ui: &Ui, centre: Pos2, radius: f32, badge: SeatBadge) {
    let (font, ink) = (theme::strong((1.1 * radius).round()), theme::colour(badge.colour.writing()));
    ui.painter().circle_filled(centre, radius, theme::colour(badge.colour));
    ui.painter().text(centre, Align2::CENTER_CENTER, badge.initial, font, ink);
}

/// The patch of table under a picture of a board on a card.
pub fn picture_ground(ui: &Ui, rect: Rect, solid: Solid) {
    let [top, foot] = match (ui.visuals().dark_mode, solid) {
        (true, Solid::Tower) => [0x3b5a7d, 0x1c2f47],
        (true, Solid::Cube) => [0x3f7278, 0x26494f],
        (false, Solid::Tower) => [0xdbe7f3, 0xb4cae2],
        (false, Solid::Cube) => [0xe2e8d2, 0xb2c6a6],
    }
    .map(theme::hex);
    ui.painter().add(theme::gradient(ui.painter(), rect, 12, |at| top.lerp_to_gamma(foot, at.y)));
}

/// A pool of light that fills a rectangle, against which a solid stands out.
pub fn spotlight(ui: &Ui, rect: Rect, solid: Solid) {
    let (light, strength) = match (ui.visuals().dark_mode, solid) {
        (true, Solid::Cube) => (Rgba::hex(0xd2fff0), 0.3),
        (true, Solid::Tower) => (Rgba::WHITE, 0.08),
        (false, _) => (Rgba::WHITE, 0.5),
    };
    paint::sprite(ui.painter(), rect, Sprite::Glow(light), 128.0, strength);
}

/// A peg whose colour cannot be seen.
fn face_down_peg(painter: &Painter, centre: Pos2, radius: f32) {
    let side = 2.0 * radius;
    paint::sprite(painter, Rect::from_center_size(centre, Vec2::splat(side)), Sprite::FaceDownPeg, side, 1.0);
}

/// Small pegs as high as `room`, at one end of it, overlapping if they must. One with no art is face down.
///
/// Gives the place that they take.
pub fn peg_row(ui: &Ui, room: Rect, align: Align, arts: &[Option<PegArt>], set: PieceSet) -> Rect {
    let side = room.height();
    let gaps = arts.len().saturating_sub(1) as f32;
    let step = ((room.width() - side) / gaps.max(1.0)).clamp(0.0, side + 1.0);
    let width = if arts.is_empty() { 0.0 } else { side + step * gaps };
    let row = Align2([align, Align::Center]).align_size_within_rect(vec2(width, side), room);
    for (index, art) in arts.iter().enumerate() {
        let place = Rect::from_min_size(row.min + vec2(step * index as f32, 0.0), Vec2::splat(side));
        match *art {
            Some(art) => paint::peg(ui.painter(), place, art, set, 1.0),
            None => face_down_peg(ui.painter(), place.center(), side / 2.0),
        }
    }
    row
}

/// A bar that is filled to a share from 0 to 1.
pub fn paint_progress(ui: &Ui, rect: Rect, share: f32, track: Color32, fill: Color32) {
    ui.painter().rect_filled(rect, 4, track);
    if share > 0.0 {
        ui.painter().rect_filled(rect.with_max_x(rect.left() + share * rect.width()), 4, fill);
    }
}
