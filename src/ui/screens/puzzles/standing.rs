//! How the player stands: the rating with the latest results, or the clock and score of a run.

use egui::{Align, Color32, Label, Layout, Rect, RichText, Sense, Separator, Stroke, Ui, Vec2, vec2};

use super::icons;
use crate::app::puzzles::{PuzzleProgress, RUN_MISSES, RUN_TIME, TimedRun, Trainer};
use crate::locale::tr;
use crate::ui::context::AppContext;
use crate::ui::player_chooser;
use crate::ui::theme::Colours;
use crate::ui::widgets::{card, label_width, paint_progress, strong};

/// In this width, the tally stands in one row with the player and the rating.
const ONE_ROW: f32 = 400.0;
const RECENT_SHOWN: usize = 10;
const DOT: f32 = 16.0;
const RATING_WIDTH: f32 = 100.0;
/// Enough for the menu of players, and too little for another's picture beside it.
const MENU_WIDTH: f32 = 150.0;
/// The clock changes colour for the last seconds.
const HURRY_SECONDS: u64 = 20;

pub(super) fn player_card(ui: &mut Ui, trainer: &Trainer, progress: &PuzzleProgress, app: &mut AppContext) {
    ui.add(Separator::default().spacing(4.0));
    let game = trainer.collection().source.game();
    let weak = Colours::of(ui).weak;
    let small = |text: &str| Label::new(RichText::new(text).size(12.5).color(weak)).wrap();
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        ui.spacing_mut().interact_size.y = 16.0;
        let tally = tally(trainer, progress);
        let is_one_row = ui.available_width() >= ONE_ROW;
        if game.is_none() {
            ui.add(small(&tally));
        }
        ui.horizontal(|ui| {
            ui.set_min_width(ui.available_width());
            let room = ui.available_width() - if game.is_some() { RATING_WIDTH } else { 0.0 };
            player_chooser::small(ui, app, room.min(MENU_WIDTH));
            if let Some(game) = game {
                let value = progress.rating(trainer.player(), game).value();
                let change = trainer.open().and_then(|open| open.rating_change);
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    rating(ui, value, change);
                    if ui.available_width() > label_width(ui, tr!("puzzle-rating-label")) {
                        ui.add(small(tr!("puzzle-rating-label")));
                    }
                    if is_one_row {
                        ui.with_layout(Layout::left_to_right(Align::Center), |ui| ui.add(small(&tally)));
                    }
                });
            }
        });

        if game.is_some() && !is_one_row {
            ui.add(small(&tally));
        }
        // A row of empty rings would only crowd the panel.
        if game.is_some() && !trainer.recent().is_empty() {
            recent_results(ui, trainer.recent());
        }
    });
}

/// Laid out from the right.
fn rating(ui: &mut Ui, value: u16, change: Option<i32>) {
    let colours = Colours::of(ui);
    ui.spacing_mut().item_spacing.x = 6.0;
    let label = ui.label(strong(value.to_string(), 20.0));
    label.accessible_name(tr!("puzzle-rating-value", rating = value)).on_hover_text(tr!("puzzle-rating-note"));
    let change = change.unwrap_or(0);
    if change > 0 {
        ui.label(strong(format!("+{change}"), 15.0).color(colours.good));
    } else if change < 0 {
        ui.label(strong(format!("−{loss}", loss = -change), 15.0).color(colours.weak));
    }
}

fn tally(trainer: &Trainer, progress: &PuzzleProgress) -> String {
    let tally = trainer.summary().tally;
    let (solved, missed) = (tally.solved, tally.missed);
    let count = trainer.collection().puzzles.len();
    match progress.streak(trainer.player()) {
        streak @ 2.. => tr!("puzzle-tally-streak", solved = solved, count = count, streak = streak),
        _ if missed > 0 => tr!("puzzle-tally-missed", solved = solved, count = count, missed = missed),
        _ => tr!("puzzle-tally", solved = solved, count = count),
    }
}

/// A tick or a cross for each of the latest results, and empty places for those to come.
fn recent_results(ui: &mut Ui, recent: &[bool]) {
    let shown = &recent[recent.len().saturating_sub(RECENT_SHOWN)..];
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), DOT), Sense::hover());
    let right = shown.iter().filter(|&&is_solved| is_solved).count();
    let words = tr!("puzzle-recent-results", right = right, tried = shown.len());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &words));
    let step = (rect.width() - DOT) / (RECENT_SHOWN - 1) as f32;
    for place in 0..RECENT_SHOWN {
        let dot = Rect::from_min_size(rect.min + vec2(step * place as f32, 0.0), Vec2::splat(DOT));
        result_dot(ui, dot, shown.get(place).copied());
    }
}

/// An empty ring if there is no result.
pub(super) fn result_dot(ui: &Ui, rect: Rect, is_solved: Option<bool>) {
    let colours = Colours::of(ui);
    let radius = rect.width() / 2.0;
    match is_solved {
        Some(true) => {
            ui.painter().circle_filled(rect.center(), radius, colours.accent);
            icons::tick(ui.painter(), rect, Color32::WHITE);
        }
        Some(false) => {
            ui.painter().circle_filled(rect.center(), radius, colours.bad);
            icons::cross(ui.painter(), rect, colours.panel);
        }
        None => {
            _ = ui.painter().circle_stroke(
                rect.center(),
                radius - 1.0,
                Stroke::new(1.5, colours.weak.gamma_multiply(0.4)),
            )
        }
    }
}

pub(super) fn run_card(ui: &mut Ui, run: &TimedRun) {
    let colours = Colours::of(ui);
    let seconds = run.time_left.as_millis().div_ceil(1000) as u64;
    let colour = if seconds <= HURRY_SECONDS { colours.warning } else { colours.text };
    card(ui, false).inner_margin(12).show(ui, |ui| {
        ui.vertical_centered_justified(|ui| {
            ui.label(strong(format!("{}:{:02}", seconds / 60, seconds % 60), 28.0).color(colour));
            bar(ui, vec2(ui.available_width(), 8.0), seconds as f32 / RUN_TIME.as_secs_f32());
            ui.add_space(4.0);
            ui.label(strong(tr!("run-solved", solved = run.solved), 22.0).color(colours.good));
            let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), 26.0), Sense::hover());
            let words = tr!("run-misses", most = RUN_MISSES, missed = run.missed);
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &words));
            for place in 0..RUN_MISSES {
                let centre = row.center() + vec2(34.0 * (place as f32 - (RUN_MISSES - 1) as f32 / 2.0), 0.0);
                result_dot(
                    ui,
                    Rect::from_center_size(centre, Vec2::splat(26.0)),
                    (place < run.missed).then_some(false),
                );
            }
            let words = match run.to_beat {
                0 => tr!("run-rule").to_owned(),
                best => tr!("run-rule-and-best", best = best),
            };
            ui.label(RichText::new(words).size(13.0).color(colours.weak));
        });
    });
}

/// A bar that is filled to a share of its width.
pub(super) fn bar(ui: &mut Ui, size: Vec2, share: f32) {
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    let colours = Colours::of(ui);
    paint_progress(ui, rect, share, colours.hover, colours.accent);
}
