//! The middle of an exercise's panel: what to do, the pieces on the board, and the stars to be won.

use egui::{Frame, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{controls, legend};
use crate::app::lessons::{ExerciseController, MAX_STARS, par};
use crate::content::{Challenge, EndingGoal};
use crate::locale::{split_last_sentence, tr};
use crate::scene::{BoardTheme, Palette, Sprite};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{card, label_at, one_line, scrolling, strong};

/// The least and the greatest height of the card of stars.
const SHORT_STARS: f32 = 72.0;
const TALL_STARS: f32 = 230.0;

/// The cards under the words are left out where they have no room.
pub fn show(ui: &mut Ui, attempt: &ExerciseController, board: BoardTheme) {
    let (exercise, height) = (attempt.exercise(), ui.available_height());
    let is_roomy = height > 260.0;
    scrolling(&format!("{} {:?}", exercise.id, attempt.stars())).show(ui, |ui| {
        let bottom = ui.cursor().top() + height - 1.0;
        let room = |ui: &Ui| (bottom - ui.cursor().top()).floor();
        // For a child the headline says it all.
        if exercise.is_for_children {
            return stars_card(ui, attempt, room(ui).min(TALL_STARS));
        }
        words(ui, attempt, is_roomy);
        legend::show(ui, attempt, room(ui), board);
        if room(ui) >= SHORT_STARS && attempt.stars().is_none() {
            stars_card(ui, attempt, room(ui).min(TALL_STARS));
        }
    });
}

fn words(ui: &mut Ui, attempt: &ExerciseController, is_roomy: bool) {
    let (exercise, colours) = (attempt.exercise(), Colours::of(ui));
    let (size, task_size, margin) = if is_roomy { (15.5, 15.5, 12) } else { (14.0, 15.0, 10) };
    let text = |words: &str| RichText::new(words).size(size).line_height(Some(size * 1.32)).color(colours.text);
    let frame =
        if attempt.stars().is_some() { card(ui, true).inner_margin(margin) } else { Frame::new().inner_margin(2) };
    frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        if let Some(stars) = attempt.stars() {
            ui.horizontal(|ui| {
                controls::show_stars(ui, stars, 26.0);
                ui.label(strong(praise(stars), 18.0));
            });
            ui.label(text(exercise.done.get()));
            return;
        }
        let (explanation, task) = match attempt.prompt() {
            "" => split_last_sentence(exercise.goal.get()),
            prompt => (exercise.goal.get(), prompt),
        };
        if !explanation.is_empty() {
            ui.label(text(explanation));
        }
        if explanation.is_empty() || task != attempt.headline() {
            let is_brief = task.chars().count() <= 80;
            ui.label(strong(task, if is_brief { task_size } else { size }).color(colours.text));
        }
    });
    if attempt.has_hint() && attempt.stars().is_none() {
        let words = tr!("exercise-hint", hint = exercise.hint.get());
        let hint = ui.label(text(&words).size(size - 2.0).color(colours.good));
        // In a small window the hint may lie below the goal.
        if ui.data_mut(|data| !std::mem::replace(data.get_temp_mut_or_default::<bool>(hint.id), true)) {
            hint.scroll_to_me(None);
        }
    }
    if let Some(words) = about_stars(attempt) {
        ui.label(RichText::new(words).size(13.0).color(colours.weak));
    }
}

fn praise(stars: u8) -> &'static str {
    if stars == MAX_STARS { tr!("exercise-well-done") } else { tr!("exercise-solved") }
}

/// The stars that were won, or else those that can still be won.
fn stars_card(ui: &mut Ui, attempt: &ExerciseController, height: f32) {
    let colours = Colours::of(ui);
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height.max(0.0)));
    ui.painter().rect_filled(rect, theme::RADIUS, colours.well);
    let caption_height = if height >= SHORT_STARS { 26.0 } else { 0.0 };
    let side = (0.66 * (height - caption_height)).clamp(18.0, 0.28 * rect.width().max(72.0)).min(84.0).round();
    let middle = rect.center() - vec2(0.0, caption_height / 2.0);
    let glow = Rect::from_center_size(middle, vec2(3.4 * side, (1.7 * side).min(rect.height())));
    paint::sprite(ui.painter(), glow, Sprite::Glow(Palette::GOLD), side, 0.1);
    let lit = attempt.stars().unwrap_or_else(|| attempt.stars_to_win());
    for nth in 0..MAX_STARS {
        // The one in the middle is the largest, and stands highest.
        let offset = f32::from(nth) - f32::from(MAX_STARS - 1) / 2.0;
        let size = side * (1.0 - 0.22 * offset.abs());
        let place = Rect::from_center_size(middle + vec2(offset, 0.1 * offset.abs()) * side, Vec2::splat(size.round()));
        let opacity = if nth >= lit { 0.15 } else { 1.0 };
        paint::sprite(ui.painter(), place, Sprite::Star, place.width(), opacity);
    }
    let caption = attempt.stars().map_or(tr!("exercise-stars-to-win"), praise);
    if let Some(earned) = attempt.stars() {
        let name = tr!("learn-stars", earned = earned, most = MAX_STARS);
        let response = ui.interact(rect, ui.scope_id().with("stars"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    }
    if caption_height > 0.0 {
        let galley = one_line(ui, caption, theme::strong(14.5), colours.gold, rect.width() - 16.0);
        label_at(ui, "caption", middle + vec2(-galley.size().x / 2.0, side / 2.0 + 5.0), galley);
    }
}

/// The count of moves where it decides the stars, or else how to earn more of them.
fn about_stars(attempt: &ExerciseController) -> Option<String> {
    let (exercise, moves) = (attempt.exercise(), attempt.moves());
    let with_moves = |target: String| Some(format!("{} · {target}", tr!("exercise-your-moves", moves = moves)));
    match exercise.task {
        Challenge::Collect { .. } | Challenge::Mate(2..) => {
            with_moves(tr!("exercise-fewest-moves", moves = par(exercise)))
        }
        Challenge::Ending { goal: EndingGoal::Mate | EndingGoal::Promote, .. } => {
            with_moves(tr!("exercise-most-moves", moves = attempt.moves_allowed()))
        }
        _ if attempt.stars()? < MAX_STARS => Some(tr!("exercise-how-to-earn-stars").to_owned()),
        _ => None,
    }
}
