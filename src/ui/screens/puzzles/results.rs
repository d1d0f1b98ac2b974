//! Results at puzzles, as ticks and crosses.

use egui::{Color32, Rect, Sense, Stroke, Ui, Vec2, vec2};

use crate::locale::tr;
use crate::scene::Icon;
use crate::ui::board::paint;
use crate::ui::theme::Colours;

const MOST: usize = 10;
pub const DOT: f32 = 16.0;

/// As many of the latest results as fit, and empty places for those to come.
pub fn row(ui: &Ui, rect: Rect, recent: &[bool]) {
    let places = ((rect.width() / (DOT + 4.0)) as usize).clamp(2, MOST);
    let shown = &recent[recent.len().saturating_sub(places)..];
    let right = shown.iter().filter(|&&is_solved| is_solved).count();
    let words = || tr!("puzzle-recent-results", right = right, tried = shown.len());
    let response = ui.interact(rect, ui.scope_id().with("results"), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words()));
    let step = (rect.width() - DOT) / (places - 1) as f32;
    for place in 0..places {
        let rect = Rect::from_min_size(rect.min + vec2(step * place as f32, 0.0), Vec2::splat(DOT));
        dot(ui, rect, shown.get(place).copied());
    }
}

/// An empty ring if there is no result.
pub fn dot(ui: &Ui, rect: Rect, is_solved: Option<bool>) {
    let (colours, radius) = (Colours::of(ui), rect.width() / 2.0);
    let (fill, icon, ink) = match is_solved {
        Some(true) => (colours.accent, Icon::Tick, Color32::WHITE),
        Some(false) => (colours.bad, Icon::Cross, colours.panel),
        None => {
            let stroke = Stroke::new(1.5, colours.weak.gamma_multiply(0.4));
            ui.painter().circle_stroke(rect.center(), radius - 1.0, stroke);
            return;
        }
    };
    ui.painter().circle_filled(rect.center(), radius, fill);
    paint::icon(ui.painter(), rect.center(), rect.width(), icon, ink);
}
