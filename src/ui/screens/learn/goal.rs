//! The middle of an exercise's panel: what to do, the pieces on the board, and the stars to be won.

use egui::{Align2, FontId, Frame, Rect, RichText, Role, Sense, Ui, Vec2, WidgetInfo, vec2};

use super::{cards, controls, legend};
use crate::app::lessons::{ExerciseController, ExerciseIndex, MAX_STARS, par};
use crate::content::{Challenge, EndingGoal};
use crate::locale::{split_last_sentence, tr};
use crate::scene::{Icon, Sprite};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{card, fitting_font, label_at, label_width, one_line, scrolling, strong};

const STARS_HEIGHT: f32 = 52.0;
const STAR: f32 = 26.0;
/// A lower card has the stars alone.
const SHORTEST_CHILD_CARD: f32 = 96.0;
const TALLEST_CHILD_CARD: f32 = 130.0;

/// The cards under the words are left out where they have no room.
pub fn show(ui: &mut Ui, attempt: &ExerciseController, index: ExerciseIndex) {
    let (exercise, height) = (attempt.exercise(), ui.available_height());
    let is_roomy = height > 260.0;
    scrolling(&format!("{} {:?}", exercise.id, attempt.stars())).show(ui, |ui| {
        let bottom = ui.cursor().top() + height - 1.0;
        let room = |ui: &Ui| (bottom - ui.cursor().top()).floor();
        // For a child the headline gives the task.
        if exercise.is_for_children {
            return child_card(ui, attempt, index, room(ui).clamp(28.0, TALLEST_CHILD_CARD));
        }
        words(ui, attempt, is_roomy);
        if is_roomy {
            ui.add_space(4.0);
        }
        legend::show(ui, attempt, room(ui) - STARS_HEIGHT - ui.spacing().item_spacing.y);
        if room(ui) >= STARS_HEIGHT && attempt.stars().is_none() {
            // They stand at the foot, and so keep their place from one exercise to the next.
            ui.add_space(room(ui) - STARS_HEIGHT);
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), STARS_HEIGHT));
            ui.painter().rect_filled(rect, theme::RADIUS, Colours::of(ui).well);
            stars_row(ui, rect.shrink2(vec2(14.0, 0.0)), attempt);
        }
    });
}

fn words(ui: &mut Ui, attempt: &ExerciseController, is_roomy: bool) {
    let (exercise, colours) = (attempt.exercise(), Colours::of(ui));
    let (size, task_size, margin) = if is_roomy { (16.0, 16.0, 12) } else { (14.0, 15.0, 10) };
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
            // The headline has already asked for the stars.
            "" if matches!(exercise.task, Challenge::Collect { .. }) => (exercise.goal.get(), ""),
            "" => split_last_sentence(exercise.goal.get()),
            prompt => (exercise.goal.get(), prompt),
        };
        if !explanation.is_empty() {
            ui.label(text(explanation));
        }
        if explanation.is_empty() || !task.is_empty() && task != attempt.headline() {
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

/// The lesson's picture, and beside it what the lesson teaches, over the stars.
fn child_card(ui: &mut Ui, attempt: &ExerciseController, index: ExerciseIndex, height: f32) {
    let (_, mut rect) = ui.allocate_space(vec2(ui.available_width(), height));
    if height >= SHORTEST_CHILD_CARD {
        let picture =
            Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat((height - 12.0).min(0.26 * rect.width())), rect);
        cards::paint_picture(ui, picture, index.course.game, index.lesson());
        let summary;
        (summary, rect) =
            rect.with_min_x(picture.right() + 16.0).shrink2(vec2(0.0, 4.0)).split_top_bottom_at_fraction(0.52);
        let text = index.lesson().summary.get();
        let font = fitting_font(ui, text, theme::strong(21.0), 1.6 * summary.width());
        let galley = ui.painter().layout(text.to_owned(), font, Colours::of(ui).text, summary.width());
        label_at(ui, "summary", summary.left_bottom() - vec2(0.0, galley.size().y + 2.0), galley);
        // The stars stay near their caption.
        rect.max.x = rect.right().min(rect.left() + label_width(ui, tr!("exercise-stars-to-win")) + 4.2 * STAR);
    }
    stars_row(ui, rect, attempt);
}

/// The stars that were won, or else the outlines of those that can still be won.
fn stars_row(ui: &Ui, mut room: Rect, attempt: &ExerciseController) {
    let colours = Colours::of(ui);
    if let Some(earned) = attempt.stars() {
        let name = tr!("learn-stars", earned = earned, most = MAX_STARS);
        let response = ui.interact(room, ui.scope_id().with("stars won"), Sense::hover());
        response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &name));
    }
    let count = if attempt.stars().is_some() { MAX_STARS } else { attempt.stars_to_win() };
    for nth in (0..count).rev() {
        let place = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(STAR), room);
        if attempt.stars().is_some_and(|earned| nth < earned) {
            paint::sprite(ui.painter(), place, Sprite::Star, STAR, 1.0);
        } else {
            paint::icon(ui.painter(), place.center(), STAR, Icon::Star, colours.gold);
        }
        room.max.x = place.left() - 3.0;
    }
    let caption = attempt.stars().map_or(tr!("exercise-stars-to-win"), praise);
    let caption = one_line(ui, caption, FontId::proportional(15.0), colours.weak, room.width());
    label_at(ui, "stars", room.left_center() - vec2(0.0, caption.size().y / 2.0), caption);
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
