//! One player's card on the scoreboard.

use egui::{
    Align, Align2, Color32, CursorIcon, FontId, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, Vec2, WidgetInfo,
    vec2,
};

use super::parts::{cell, tally_bar};
use crate::app::players::ScoreboardRow;
use crate::locale::{shown_name, tr};
use crate::record::{GameKind, printable};
use crate::ui::avatar;
use crate::ui::theme::{self, Colours, PANEL_RADIUS, RADIUS};

pub const LEAST_WIDTH: f32 = 236.0;
pub const HEIGHT: f32 = 340.0;
const BANNER_HEIGHT: f32 = 116.0;
const PICTURE: f32 = 88.0;
pub const MEDALS: [Color32; 3] = [theme::hex(0xffcf3f), theme::hex(0xcfd6e2), theme::hex(0xe3a56e)];

/// Returns whether it was clicked. `place` is from 0.
pub fn show(ui: &mut Ui, rect: Rect, row: &ScoreboardRow, place: Option<usize>) -> bool {
    let (colours, name) = (Colours::of(ui), shown_name(&row.person.name));
    let response = button(ui, rect, &row.person.id, &tr!("players-page-of", name = &*name));
    if !ui.is_rect_visible(rect) {
        return response.clicked();
    }
    theme::paint_panel(ui, rect);
    outline(ui, &response);
    let banner = rect.shrink(6.0).with_max_y(rect.top() + 6.0 + BANNER_HEIGHT);
    let tint = colours.panel.lerp_to_gamma(theme::colour(row.person.avatar.colour()), 0.15);
    let light = colours.panel.lerp_to_gamma(theme::colour(row.person.avatar.colour()), 0.4);
    ui.painter().add(theme::gradient(ui.painter(), banner, RADIUS, |at| light.lerp_to_gamma(tint, at.y)));
    avatar::paint(ui, Rect::from_center_size(banner.center(), Vec2::splat(PICTURE)), row.person.avatar);
    if let Some(place) = place {
        medal(ui, banner.min + Vec2::splat(26.0), place);
    }

    let mut rest = rect.shrink2(vec2(16.0, 0.0)).with_min_y(banner.bottom() + 6.0);
    cell(ui, take_top(&mut rest, 42.0), Align::Center, &name, theme::strong(24.0), colours.text);
    figures(ui, take_top(&mut rest, 62.0), row);
    ui.painter().hline(rest.x_range(), rest.top(), Stroke::new(1.0, colours.hover));
    rest.min.y += 6.0;
    for (kind, tally) in [(GameKind::CuChess, row.cuchess), (GameKind::CuBar, row.cubar)] {
        let line = take_top(&mut rest, 46.0);
        let (game, results) = line.split_left_right_at_x(line.left() + 80.0);
        cell(ui, game, Align::Min, kind.name(), theme::strong(14.0), colours.text);
        tally_bar(ui, results, tally);
    }
    response.clicked()
}

/// An empty place for one more player. Returns whether it was clicked.
pub fn vacant(ui: &mut Ui, rect: Rect) -> bool {
    let (colours, response) = (Colours::of(ui), button(ui, rect, "vacant", tr!("players-add")));
    let edge = Stroke::new(1.5, colours.weak.gamma_multiply(0.4));
    ui.painter().rect_stroke(rect, PANEL_RADIUS, edge, StrokeKind::Inside);
    outline(ui, &response);
    let picture = Rect::from_center_size(rect.center() - vec2(0.0, 24.0), Vec2::splat(84.0));
    avatar::paint_plus(ui, picture);
    let words = rect.shrink(12.0).with_min_y(picture.bottom() + 10.0).with_max_y(picture.bottom() + 40.0);
    cell(ui, words, Align::Center, tr!("players-add"), theme::strong(18.0), colours.text);
    response.clicked()
}

fn button(ui: &Ui, rect: Rect, salt: &str, name: &str) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(("card", salt)), Sense::click());
    response.widget_info(|| WidgetInfo::labeled(Role::Button, true, printable(name)));
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
    response.on_hover_cursor(CursorIcon::PointingHand)
}

fn outline(ui: &Ui, response: &Response) {
    if response.has_focus() || response.contains_pointer() {
        let colours = Colours::of(ui);
        let stroke = Stroke::new(2.0, if response.has_focus() { colours.text } else { colours.good });
        ui.painter().rect_stroke(response.rect, PANEL_RADIUS, stroke, StrokeKind::Inside);
    }
}

fn medal(ui: &Ui, centre: egui::Pos2, place: usize) {
    let colours = Colours::of(ui);
    let (fill, ink) = MEDALS.get(place).map_or((colours.panel, colours.text), |&metal| (metal, Color32::BLACK));
    ui.painter().circle(centre, 17.0, fill, Stroke::new(2.0, Color32::from_black_alpha(40)));
    ui.painter().text(centre, Align2::CENTER_CENTER, place + 1, theme::strong(17.0), ink);
}

/// The rating if there is one, the stars and the puzzles, each over its name.
fn figures(ui: &mut Ui, room: Rect, row: &ScoreboardRow) {
    let colours = Colours::of(ui);
    let mut figures = Vec::new();
    if let Some(rating) = row.rating {
        figures.push((tr!("players-column-rating"), rating.to_string(), colours.text));
    }
    figures.push((tr!("players-column-stars"), format!("★ {}", row.stars), colours.gold));
    figures.push((tr!("players-column-puzzles"), row.puzzles.to_string(), colours.text));
    let width = room.width() / figures.len() as f32;
    for (index, (name, figure, colour)) in figures.into_iter().enumerate() {
        let mut column = Rect::from_min_size(room.min + vec2(width * index as f32, 0.0), vec2(width, room.height()));
        cell(ui, take_top(&mut column, 26.0), Align::Center, &figure, theme::strong(19.0), colour);
        cell(ui, take_top(&mut column, 18.0), Align::Center, name, FontId::proportional(12.5), colours.weak);
    }
}

fn take_top(room: &mut Rect, height: f32) -> Rect {
    let top = room.with_max_y(room.top() + height);
    room.min.y = top.bottom();
    top
}
