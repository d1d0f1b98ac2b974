//! The latest results at puzzles: as a row of ticks and crosses, or as a ring round the rating.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Response, Sense, Stroke, Ui, Vec2, vec2};

use crate::locale::tr;
use crate::scene::Icon;
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};

const SHOWN: usize = 10;
const DOT: f32 = 16.0;

/// A tick or a cross for each result, and empty places for those to come.
pub fn row(ui: &mut Ui, recent: &[bool]) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), DOT), Sense::hover());
    let shown = latest(recent, &response);
    let step = (rect.width() - DOT) / (SHOWN - 1) as f32;
    for place in 0..SHOWN {
        let rect = Rect::from_min_size(rect.min + vec2(step * place as f32, 0.0), Vec2::splat(DOT));
        dot(ui, rect, shown.get(place).copied());
    }
}

/// The same clockwise round the inside of a square.
pub fn ring(ui: &Ui, rect: Rect, recent: &[bool]) {
    let shown = latest(recent, &ui.interact(rect, ui.scope_id().with("results"), Sense::hover()));
    let (side, colours) = ((0.13 * rect.width()).round(), Colours::of(ui));
    let radius = (rect.width() - side) / 2.0;
    let at = |places: f32| rect.center() + radius * Vec2::angled(TAU * (places / SHOWN as f32 - 0.25));
    for place in 0..SHOWN {
        let result = shown.get(place).copied();
        let colour = match result {
            Some(is_solved) => look(is_solved, &colours).0,
            // The next result goes here.
            None if place == shown.len() => theme::hex(0xf0b93a),
            None => colours.hover,
        };
        let arc = (0..=6_u8).map(|step| at(place as f32 + 0.05 + 0.15 * f32::from(step)));
        ui.painter().line(arc.collect(), Stroke::new(if result.is_some() { side } else { 0.6 * side }, colour));
        if result.is_some() {
            dot(ui, Rect::from_center_size(at(place as f32 + 0.5), Vec2::splat(side)), result);
        }
    }
}

/// An empty ring if there is no result.
pub fn dot(ui: &Ui, rect: Rect, is_solved: Option<bool>) {
    let (colours, radius) = (Colours::of(ui), rect.width() / 2.0);
    let Some(is_solved) = is_solved else {
        ui.painter().circle_stroke(rect.center(), radius - 1.0, Stroke::new(1.5, colours.weak.gamma_multiply(0.4)));
        return;
    };
    let (fill, icon, ink) = look(is_solved, &colours);
    ui.painter().circle_filled(rect.center(), radius, fill);
    paint::icon(ui.painter(), rect.center(), rect.width(), icon, ink);
}

/// A result's colour, its sign, and the colour of that.
fn look(is_solved: bool, colours: &Colours) -> (Color32, Icon, Color32) {
    if is_solved { (colours.accent, Icon::Tick, Color32::WHITE) } else { (colours.bad, Icon::Cross, colours.panel) }
}

/// Those that are shown, of which a screen reader is told.
fn latest<'a>(recent: &'a [bool], response: &Response) -> &'a [bool] {
    let shown = &recent[recent.len().saturating_sub(SHOWN)..];
    if !shown.is_empty() {
        let right = shown.iter().filter(|&&is_solved| is_solved).count();
        let words = || tr!("puzzle-recent-results", right = right, tried = shown.len());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words()));
    }
    shown
}
