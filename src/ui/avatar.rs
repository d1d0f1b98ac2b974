//! Paints the players' and the characters' pictures, alone or as buttons.

use std::collections::HashMap;

use egui::{
    Color32, ColorImage, CursorIcon, FontId, Id, Pos2, Rect, Response, Role, Sense, Stroke, StrokeKind, TextureHandle,
    Ui, Vec2, WidgetInfo, pos2, vec2,
};

use super::board;
use super::theme::{self, Colours, RADIUS};
use super::widgets::one_line;
use crate::app::players::Avatar;
use crate::record::printable;
use crate::scene::{Palette, Sprite};

/// With more pictures than this, as after many changes of scale, all are made again.
const TEXTURES_KEPT: usize = 256;

/// As a share of the side.
const RIM: f32 = 0.05;

type Textures = HashMap<(Avatar, u32), TextureHandle>;

/// Fills a square rectangle, with a picture made for just that many pixels.
pub fn paint(ui: &Ui, rect: Rect, avatar: Avatar) {
    if !ui.is_rect_visible(rect) {
        return;
    }
    let density = ui.pixels_per_point();
    let side = (rect.width() * density).round().max(1.0);
    let (id, key) = (Id::unique("avatars"), (avatar, side as u32));
    let known = ui.data_mut(|data| data.get_temp_mut_or_default::<Textures>(id).get(&key).map(TextureHandle::id));
    let texture = known.unwrap_or_else(|| {
        let image = ColorImage::from_rgba_premultiplied([side as usize; 2], &avatar.rasterise(key.1));
        let texture = ui.load_texture("avatar", image, egui::TextureOptions::LINEAR);
        ui.data_mut(|data| {
            let textures = data.get_temp_mut_or_default::<Textures>(id);
            if textures.len() >= TEXTURES_KEPT {
                textures.clear();
            }
            textures.entry(key).or_insert(texture).id()
        })
    });
    let on_pixels = Rect::from_min_size((rect.min * density).round() / density, Vec2::splat(side / density));
    ui.painter().image(texture, on_pixels, Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0)), Color32::WHITE);
}

/// Fills a square with a picture in a rim of its own shape.
pub fn paint_rimmed(ui: &Ui, rect: Rect, avatar: Avatar, colour: Color32) {
    let inside = rect.shrink(RIM * rect.width());
    ui.painter().rect_filled(rect, avatar.rounding() * inside.width() + RIM * rect.width(), colour);
    paint(ui, inside, avatar);
}

/// The same in gold, with a crown.
pub fn paint_winner(ui: &Ui, rect: Rect, avatar: Avatar) {
    paint_rimmed(ui, rect, avatar, theme::colour(Palette::GOLD));
    paint_crown(ui, rect);
}

/// Above a picture's square.
pub fn paint_crown(ui: &Ui, picture: Rect) {
    let crown = Rect::from_center_size(picture.lerp_inside(vec2(0.5, -0.12)), 0.6 * picture.size());
    board::paint::sprite(ui.painter(), crown, Sprite::Crown, crown.width(), 1.0);
}

pub fn show(ui: &mut Ui, side: f32, avatar: Avatar) {
    let (_, rect) = ui.allocate_space(Vec2::splat(side));
    paint(ui, rect, avatar);
}

/// A button with a picture over a name.
pub struct Tile<'a> {
    /// None for a plus sign.
    pub avatar: Option<Avatar>,
    /// Empty for a picture alone.
    pub text: &'a str,
    /// A second, smaller line, or empty.
    pub detail: &'a str,
    /// For screen readers.
    pub name: String,
    pub selected: bool,
    /// The picture's side.
    pub side: f32,
    /// The least that it has, if it has text.
    pub width: f32,
}

impl<'a> Tile<'a> {
    pub const USUAL_SIDE: f32 = 38.0;
    const PADDING: f32 = 6.0;
    const LINE: f32 = 16.0;

    pub fn new(avatar: Avatar, text: &'a str) -> Tile<'a> {
        Tile {
            avatar: Some(avatar),
            text,
            detail: "",
            name: text.to_owned(),
            selected: false,
            side: Tile::USUAL_SIDE,
            width: 0.0,
        }
    }

    /// That of a tile with text, and a picture of this side.
    pub fn width(side: f32) -> f32 {
        (side + 24.0).max(72.0)
    }

    pub fn plus(text: &'a str) -> Tile<'a> {
        Tile { avatar: None, ..Tile::new(Avatar::GUEST, text) }
    }

    pub fn show(self, ui: &mut Ui) -> Response {
        let colours = Colours::of(ui);
        let lines =
            [(self.text, theme::strong(12.0), colours.text), (self.detail, FontId::proportional(12.0), colours.weak)];
        let lines: Vec<_> = lines.into_iter().filter(|(text, ..)| !text.is_empty()).collect();
        let padding = if lines.is_empty() { 4.0 } else { Tile::PADDING };
        let width = if lines.is_empty() { self.side + 2.0 * padding } else { Tile::width(self.side).max(self.width) };
        let size = vec2(width, self.side + 2.0 * padding + Tile::LINE * lines.len() as f32);
        let (rect, response) = ui.allocate_exact_size(size, Sense::click());
        response
            .widget_info(|| WidgetInfo::selected(Role::Button, ui.is_enabled(), self.selected, printable(&self.name)));
        paint_button(ui, &response, self.selected, Color32::TRANSPARENT);
        let picture = Rect::from_min_size(rect.center_top() + vec2(-self.side / 2.0, padding), Vec2::splat(self.side));
        match self.avatar {
            Some(avatar) => paint(ui, picture, avatar),
            None => paint_plus(ui, picture),
        }
        let mut is_cut = false;
        for (index, (text, font, colour)) in lines.into_iter().enumerate() {
            let galley = one_line(ui, &printable(text), font, colour, rect.width() - 4.0);
            is_cut |= galley.elided;
            let corner = picture.center_bottom() + vec2(-galley.size().x / 2.0, 2.0 + Tile::LINE * index as f32);
            ui.painter().galley(corner, galley, colour);
        }
        let response = response.on_hover_cursor(CursorIcon::PointingHand);
        if is_cut { response.on_hover_text(printable(self.text)) } else { response }
    }
}

/// The ground of a button that draws its own contents.
pub fn paint_button(ui: &Ui, response: &Response, selected: bool, at_rest: Color32) {
    let colours = Colours::of(ui);
    let unchosen = if response.hovered() { colours.hover } else { at_rest };
    let fill = if selected { colours.chosen } else { unchosen };
    let outline = if response.has_focus() { colours.text } else { colours.outline };
    let stroke = if selected || response.has_focus() { Stroke::new(2.0, outline) } else { Stroke::NONE };
    ui.painter().rect(response.rect, RADIUS, fill, stroke, StrokeKind::Inside);
}

pub fn paint_plus(ui: &Ui, rect: Rect) {
    let (stroke, arm) = (Stroke::new(1.5, Colours::of(ui).weak), rect.width() / 5.0);
    ui.painter().circle_stroke(rect.center(), rect.width() / 2.0 - 1.0, stroke);
    for reach in [vec2(arm, 0.0), vec2(0.0, arm)] {
        ui.painter().line_segment([rect.center() - reach, rect.center() + reach], stroke);
    }
}
