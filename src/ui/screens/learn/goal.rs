//! The middle of an exercise's panel: what to do, the pieces or the stars to be won, and how far the lesson has come.

use egui::{Align, Layout, RichText, Ui, UiBuilder, vec2};

use super::{cards, controls, legend};
use crate::app::lessons::{ExerciseController, ExerciseIndex, MAX_STARS, par};
use crate::content::{Challenge, EndingGoal};
use crate::locale::{split_last_sentence, tr};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{card, fitting_font, scrolling, strong};

const PROGRESS_HEIGHT: f32 = 80.0;
/// The least and the greatest height of the card of stars.
const SHORT_STARS: f32 = 72.0;
const TALL_STARS: f32 = 230.0;

/// `stars` are those of each exercise of the lesson.
///
/// The cards under the words are left out where they have no room.
pub fn show(ui: &mut Ui, index: ExerciseIndex, attempt: &ExerciseController, stars: &[u8]) {
    let (exercise, height) = (attempt.exercise(), ui.available_height());
    let is_roomy = height > 260.0;
    scrolling(&format!("{} {:?}", exercise.id, attempt.stars())).show(ui, |ui| {
        let top = ui.cursor().top();
        // For a child the headline says it all.
        if !exercise.is_for_children {
            words(ui, attempt, is_roomy);
        }
        let room = (height - (ui.cursor().top() - top) - 1.0).floor();
        let beside_progress = room - PROGRESS_HEIGHT - ui.spacing().item_spacing.y;
        let has_stars = beside_progress >= SHORT_STARS && attempt.stars().is_none();
        if exercise.is_for_children && beside_progress < SHORT_STARS {
            stars_card(ui, attempt, room);
            return;
        }
        let has_legend = legend::show(ui, attempt, beside_progress);
        if !has_legend && (has_stars || exercise.is_for_children) {
            stars_card(ui, attempt, beside_progress.min(TALL_STARS));
        }
        if room >= PROGRESS_HEIGHT {
            // It stands at the foot, so that it keeps its place from one exercise to the next.
            ui.add_space((top + height - 1.0 - PROGRESS_HEIGHT - ui.cursor().top()).floor().max(0.0));
            let size = vec2(ui.available_width(), PROGRESS_HEIGHT);
            let (_, rect) = ui.allocate_space(size);
            ui.painter().rect_filled(rect, theme::RADIUS, Colours::of(ui).well);
            cards::lesson_progress(ui, rect, index.course.game, index.lesson(), stars);
        }
    });
}

fn words(ui: &mut Ui, attempt: &ExerciseController, is_roomy: bool) {
    let (exercise, colours) = (attempt.exercise(), Colours::of(ui));
    let (size, task_size, margin) = if is_roomy { (16.0, 18.0, 14) } else { (14.0, 16.0, 10) };
    let text = |words: &str| RichText::new(words).size(size).line_height(Some(size * 1.32)).color(colours.text);
    card(ui, attempt.stars().is_some()).inner_margin(margin).show(ui, |ui| {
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
    let caption_height = if height >= SHORT_STARS { 24.0 } else { 0.0 };
    let size = (0.5 * (height - caption_height)).clamp(18.0, 48.0);
    let inside = rect.shrink2(vec2(8.0, ((height - 1.2 * size - caption_height) / 2.0).max(0.0)));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(inside).layout(Layout::top_down(Align::Center)));
    ui.spacing_mut().item_spacing.y = 2.0;
    let caption = if let Some(stars) = attempt.stars() {
        controls::show_stars(&mut ui, stars, size);
        praise(stars)
    } else {
        ui.label(RichText::new("☆".repeat(attempt.stars_to_win().into())).size(size).color(colours.gold));
        tr!("exercise-stars-to-win")
    };
    if caption_height > 0.0 {
        let font = fitting_font(&ui, caption, theme::strong(15.0), inside.width());
        ui.label(strong(caption, font.size).color(colours.weak));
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
