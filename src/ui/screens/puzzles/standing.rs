//! How the player stands: the rating with the latest results, or the clock and score of a run.

use egui::{Align, Color32, FontId, Label, Layout, Rect, RichText, Sense, Separator, Ui, Vec2, vec2};

use super::results;
use crate::app::puzzles::{PuzzleProgress, RUN_MISSES, RUN_TIME, TimedRun, Trainer};
use crate::locale::tr;
use crate::scene::Icon;
use crate::ui::board::paint;
use crate::ui::context::AppContext;
use crate::ui::player_chooser;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{card, label_at, label_width, one_line, paint_progress, strong};

const RATING_HEIGHT: f32 = 36.0;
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
        if game.is_none() {
            ui.add(small(&tally));
        }
        ui.horizontal(|ui| {
            ui.set_min_width(ui.available_width());
            let room = ui.available_width() - if game.is_some() { RATING_WIDTH } else { 0.0 };
            player_chooser::small(ui, app, room.min(MENU_WIDTH));
            if let Some(game) = game {
                let value = progress.rating(trainer.player(), game).value();
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    rating(ui, value, trainer);
                    if ui.available_width() > label_width(ui, tr!("puzzle-rating-label")) {
                        ui.add(small(tr!("puzzle-rating-label")));
                    }
                });
            }
        });

        if game.is_some() {
            ui.add(small(&tally));
            recent_results(ui, trainer);
        }
    });
}

/// Of [`rating_row`] and [`recent_results`] together, with this gap between them.
pub(super) fn height(trainer: &Trainer, gap: f32) -> f32 {
    RATING_HEIGHT + if trainer.recent().is_empty() { 0.0 } else { gap + results::DOT }
}

/// The rating and the tally in one row. A book has no rating, and shows nothing here.
pub(super) fn rating_row(ui: &mut Ui, trainer: &Trainer, progress: &PuzzleProgress) {
    let Some(game) = trainer.collection().source.game() else { return };
    let colours = Colours::of(ui);
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), RATING_HEIGHT));
    paint::icon(ui.painter(), row.left_center() + vec2(13.0, 0.0), 26.0, Icon::Trophy, colours.gold);
    let value = progress.rating(trainer.player(), game).value();
    let figure = one_line(ui, &value.to_string(), theme::strong(26.0), colours.text, row.width());
    let figure = label_at(ui, "rating", row.left_center() + vec2(32.0, -figure.size().y / 2.0), figure);
    let beside = row.with_min_x(figure.rect.right() + 10.0);
    figure.accessible_name(tr!("puzzle-rating-value", rating = value)).on_hover_text(tr!("puzzle-rating-note"));
    let (caption, colour) = change(trainer, &colours).unwrap_or((tr!("puzzle-rating-label").to_owned(), colours.text));
    label_at(
        ui,
        "change",
        beside.min + vec2(0.0, 1.0),
        one_line(ui, &caption, theme::strong(13.5), colour, beside.width()),
    );
    let tally = one_line(ui, &tally(trainer, progress), FontId::proportional(13.0), colours.weak, beside.width());
    label_at(ui, "tally", beside.left_center() + vec2(0.0, 1.0), tally);
}

/// Nothing before the first result, since empty rings would only crowd the panel.
pub(super) fn recent_results(ui: &mut Ui, trainer: &Trainer) {
    if !trainer.recent().is_empty() {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), results::DOT));
        results::row(ui, rect, trainer.recent());
    }
}

/// What the open puzzle has done to the rating, and its colour.
fn change(trainer: &Trainer, colours: &Colours) -> Option<(String, Color32)> {
    match trainer.open()?.rating_change? {
        0 => None,
        gain @ 1.. => Some((format!("+{gain}"), colours.good)),
        loss => Some((format!("−{}", -loss), colours.weak)),
    }
}

/// Laid out from the right.
fn rating(ui: &mut Ui, value: u16, trainer: &Trainer) {
    ui.spacing_mut().item_spacing.x = 6.0;
    let label = ui.label(strong(value.to_string(), 20.0));
    label.accessible_name(tr!("puzzle-rating-value", rating = value)).on_hover_text(tr!("puzzle-rating-note"));
    if let Some((change, colour)) = change(trainer, &Colours::of(ui)) {
        ui.label(strong(change, 15.0).color(colour));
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
                results::dot(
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
