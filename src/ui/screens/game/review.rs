//! The controls of a review: its start, its progress, and the way from one mistake to the next.

use egui::{Align, Button, Layout, ProgressBar, TextWrapMode, Ui, vec2};

use super::buttons::buttons;
use super::graph;
use crate::app::GameController;
use crate::app::analysis::Analysis;
use crate::app::result::short_name;
use crate::locale::tr;
use crate::record::{Game, GameKind, GameReview, NodeId, printable};
use crate::scene::Icon;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, badge, button_row, pick, section, strong};

const BUTTON_HEIGHT: f32 = 34.0;

type Step = Choice<'static, Option<ReviewAction>>;

#[derive(Clone, Copy)]
enum ReviewAction {
    Focus(Option<usize>),
    GoTo(NodeId),
    TryAgain,
    Refine,
}

/// What the bar leaves to its menu: whose mistakes to step through, the way back, and the rest of a review.
pub fn show_in_menu(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, analysis: &mut Analysis) {
    let Some(review) = analysis.review() else { return };
    let mut action = None;
    section(ui, tr!("review-mistakes-title"));
    for seat in focuses(controller) {
        if ui.add(Button::selectable(seat == analysis.focus(), focus_label(controller, review, seat))).clicked() {
            action = Some(ReviewAction::Focus(seat));
        }
    }
    let previous = analysis.previous_mistake(controller);
    if ui.add_enabled(previous.is_some(), Button::new(tr!("review-previous-mistake"))).clicked() {
        action = previous.map(ReviewAction::GoTo);
    }
    if can_refine(review, analysis) && ui.button(tr!("review-refine-name")).clicked() {
        action = Some(ReviewAction::Refine);
    }
    ui.separator();
    carry_out(action, app, controller, analysis);
}

/// What the bar has of a review: its start, its progress, or the way on.
pub fn show_in_bar(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, analysis: &mut Analysis) {
    if !show_start(ui, app, controller, analysis)
        && let Some(review) = analysis.review()
    {
        carry_out(button_row(ui, ways_on(controller, review, analysis)).flatten(), app, controller, analysis);
    }
}

/// At the top of the panel.
pub fn show(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, analysis: &mut Analysis) {
    let usual_height = std::mem::replace(&mut ui.spacing_mut().interact_size.y, BUTTON_HEIGHT);
    let is_starting = show_start(ui, app, controller, analysis);
    ui.spacing_mut().interact_size.y = usual_height;
    let Some(review) = analysis.review().filter(|_| !is_starting) else { return };
    // CuChess has its figures beside the graph.
    let figures = if controller.game().kind() == GameKind::CuBar { figures(ui, controller, review) } else { None };
    let focus = choose_focus(ui, controller, review, analysis);
    carry_out(focus.or(steps(ui, controller, review, analysis)).or(figures), app, controller, analysis);
}

/// Shows a review's progress, or the button that starts one. Says whether it showed either.
fn show_start(ui: &mut Ui, app: &mut AppContext, controller: &GameController, analysis: &mut Analysis) -> bool {
    if let Some(share) = analysis.progress() {
        let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
            if ui.button(tr!("common-cancel")).clicked() {
                analysis.stop();
            }
            ui.add(ProgressBar::new(share).text(tr!("review-reviewing")).corner_radius(6));
        });
    } else if analysis.review().is_none() {
        buttons(ui, app, controller, [Command::Review.button(Command::Review.label()).primary()]);
    } else {
        return false;
    }
    true
}

fn carry_out(
    action: Option<ReviewAction>,
    app: &mut AppContext,
    controller: &mut GameController,
    analysis: &mut Analysis,
) {
    match action {
        Some(ReviewAction::Focus(seat)) => analysis.set_focus(seat),
        Some(ReviewAction::GoTo(id)) => analysis.go_to(controller, id),
        Some(ReviewAction::TryAgain) => analysis.try_again(controller),
        Some(ReviewAction::Refine) => app.command(Command::Review),
        None => {}
    }
}

/// Hands each person's mistakes in a new review to the puzzles.
pub fn keep_mistakes(app: &mut AppContext, game: &Game, analysis: &mut Analysis) {
    let Some(review) = analysis.take_new_review() else { return };
    for (index, seat) in game.header().seats.iter().enumerate() {
        if let Some(person) = app.players.person_in(seat) {
            app.mistakes.collect(&person, game, review, index);
        }
    }
    app.mistakes.save(&app.saver);
}

/// Each seat's accuracy, and the turning point.
fn figures(ui: &mut Ui, controller: &GameController, review: &GameReview) -> Option<ReviewAction> {
    let game = controller.game();
    let row = ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing.x = 4.0;
        ui.colored_label(Colours::of(ui).weak, tr!("review-accuracy"));
        for seat in 0..game.header().seats.len() {
            let Some(percent) = review.accuracy(seat) else { continue };
            let (_, place) = ui.allocate_space(vec2(22.0, 22.0));
            badge(ui, place.right_center() - vec2(9.0, 0.0), 9.0, controller.badge(seat));
            let words = graph::accuracy_in_words(game, review, seat);
            ui.label(strong(tr!("common-percent", number = percent), 16.0))
                .accessible_name(&words)
                .on_hover_text(words);
        }
        let turn = review.turning_point()?;
        ui.add_space(8.0);
        let words = strong(turn.turning_point_label(game), 13.5);
        let button = Button::new(words.color(Colours::of(ui).gold)).frame_when_inactive(false);
        ui.add(button.wrap_mode(TextWrapMode::Extend)).clicked().then_some(ReviewAction::GoTo(turn.id))
    });
    row.inner
}

/// Whose mistakes can be stepped through: any one person's, or everyone's.
fn focuses(controller: &GameController) -> impl Iterator<Item = Option<usize>> {
    let seats = 0..controller.game().header().seats.len();
    seats.filter(|&seat| controller.state().seats().level(seat).is_none()).map(Some).chain([None])
}

fn focus_label(controller: &GameController, review: &GameReview, focus: Option<usize>) -> String {
    let count = review.mistakes_of(focus).count();
    match focus {
        Some(_) if focus == controller.state().seats().lone_person() => tr!("review-focus-mine", count = count),
        Some(seat) => {
            let name = printable(&short_name(controller.game(), seat)).into_owned();
            tr!("review-focus-named", name = name, count = count)
        }
        None => tr!("review-focus-all", count = count),
    }
}

fn choose_focus(
    ui: &mut Ui,
    controller: &GameController,
    review: &GameReview,
    analysis: &Analysis,
) -> Option<ReviewAction> {
    let (focus, label) = (analysis.focus(), |seat| focus_label(controller, review, seat));
    let options = || focuses(controller).map(|seat| (seat, label(seat))).collect();
    pick(ui, (tr!("review-mistakes-title"), &label(focus), ui.available_width()), &focus, options)
        .map(ReviewAction::Focus)
}

/// The way from one mistake to the next, in a panel.
fn steps(ui: &mut Ui, controller: &GameController, review: &GameReview, analysis: &Analysis) -> Option<ReviewAction> {
    let back = step("", analysis.previous_mistake(controller).map(ReviewAction::GoTo));
    let back = back.icon(Icon::Left).named(tr!("review-previous-mistake"));
    let refine = step(tr!("review-refine"), Some(ReviewAction::Refine)).named(tr!("review-refine-name"));
    let refine = can_refine(review, analysis).then_some(refine);
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
        ui.spacing_mut().item_spacing.x = 4.0;
        let back = ui.allocate_ui(vec2(38.0, BUTTON_HEIGHT), |ui| button_row(ui, [back]));
        back.inner.or(button_row(ui, ways_on(controller, review, analysis).into_iter().chain(refine)))
    });
    row.inner.flatten()
}

/// A button that is disabled if it has nothing to do.
fn step(text: &'static str, action: Option<ReviewAction>) -> Step {
    Choice::new(text, action).enabled(action.is_some())
}

/// To the next mistake, and to another try at this one.
fn ways_on(controller: &GameController, review: &GameReview, analysis: &Analysis) -> [Step; 2] {
    let (shown, next) = (controller.state().shown(), analysis.next_mistake(controller));
    let ply = |id| controller.game().node(id).ply();
    let text = match next {
        None => tr!("review-no-mistakes"),
        Some(id) if ply(id) <= ply(shown) => tr!("review-first-mistake"),
        Some(_) => tr!("review-next-mistake"),
    };
    let forward = step(text, next.map(ReviewAction::GoTo));
    let has_failed = analysis.has_failed_again();
    let can_try = has_failed || review.mistake_at(shown).is_some();
    let again =
        step(tr!("review-try-again"), can_try.then_some(ReviewAction::TryAgain)).named(tr!("review-try-again-name"));
    if has_failed { [forward, again.primary()] } else { [forward.primary(), again] }
}

/// Whether the review was cut short, and nothing is finishing it.
fn can_refine(review: &GameReview, analysis: &Analysis) -> bool {
    !review.is_final && analysis.deepening().is_none()
}
