//! How the player stands: the rating with the latest results, or the clock and score of a run.

use egui::text::LayoutJob;
use egui::{Align, Color32, FontId, Label, Layout, Rect, RichText, Sense, Separator, Ui, Vec2, vec2};

use super::results;
use crate::app::puzzles::{PuzzleProgress, RUN_MISSES, RUN_TIME, TimedRun, Trainer};
use crate::locale::tr;
use crate::scene::{Icon, Palette};
use crate::ui::board::paint;
use crate::ui::context::AppContext;
use crate::ui::player_chooser;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{card, label_at, label_width, one_line, paint_progress, strong};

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
        }
        // A row of empty rings would only crowd the panel.
        if game.is_some() && !trainer.recent().is_empty() {
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), results::DOT));
            results::row(ui, rect, trainer.recent());
        }
    });
}

/// The rating, the tally and the latest results on a card. A book has no rating, and shows nothing here.
pub(super) fn rating_card(ui: &Ui, rect: Rect, trainer: &Trainer, progress: &PuzzleProgress) {
    let Some(game) = trainer.collection().source.game() else { return };
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    let (ink, shade) = (Color32::WHITE, colours.accent.lerp_to_gamma(Color32::BLACK, 0.4));
    painter.add(theme::gradient(painter, rect, 12, |at| colours.accent.lerp_to_gamma(shade, at.y)));
    let mut room = rect.shrink(10.0);
    if !trainer.recent().is_empty() {
        let strip = room.with_min_y(room.bottom() - results::DOT - 6.0);
        painter.rect_filled(strip, 11, colours.panel);
        results::row(ui, strip.shrink2(vec2(4.0, 3.0)), trainer.recent());
        room.max.y = strip.top();
    }
    let value = progress.rating(trainer.player(), game).value();
    let figure = one_line(ui, &value.to_string(), theme::strong(34.0), ink, room.width() - 34.0);
    let corner = room.center() - vec2(figure.size().x / 2.0 - 17.0, 42.0);
    paint::icon(painter, corner + vec2(-20.0, figure.size().y / 2.0), 28.0, Icon::Trophy, theme::colour(Palette::GOLD));
    let figure = label_at(ui, "rating", corner, figure);
    figure.accessible_name(tr!("puzzle-rating-value", rating = value)).on_hover_text(tr!("puzzle-rating-note"));

    let caption = change(trainer, &colours).map_or(tr!("puzzle-rating-label").to_owned(), |(change, _)| change);
    let caption = one_line(ui, &caption, theme::strong(14.0), ink, room.width());
    label_at(ui, "change", room.center() - vec2(caption.size().x / 2.0, 1.0), caption);
    let mut tally = LayoutJob::simple(tally(trainer, progress), FontId::proportional(12.5), ink, room.width());
    tally.halign = Align::Center;
    let tally = painter.layout_job(tally);
    let place = tally.rect.translate(room.center().to_vec2() + vec2(0.0, 21.0));
    ui.interact(place, ui.scope_id().with("tally"), Sense::hover())
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, tally.text()));
    painter.galley(place.center_top(), tally, ink);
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
