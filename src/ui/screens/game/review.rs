//! The controls of a review: its start, its progress, and the way from one mistake to the next.

use egui::{Align, Button, Layout, ProgressBar, TextWrapMode, Ui, UiBuilder, vec2};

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
use crate::ui::widgets::{Choice, badge, button_row, hide_button_frames, label_width, pick, pick_width, strong};

const BUTTON_HEIGHT: f32 = 34.0;
/// Of [`show_card`]'s card.
pub const CARD_HEIGHT: f32 = 152.0;
const HEADING_HEIGHT: f32 = 28.0;

type Step = Choice<'static, Option<ReviewAction>>;

#[derive(Clone, Copy)]
enum ReviewAction {
    Focus(Option<usize>),
    GoTo(NodeId),
    TryAgain,
    Refine,
}

/// The graph, under a line with the turning point and the choice of whose mistakes to step through.
pub fn show_card(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, analysis: &mut Analysis) {
    let Some(review) = analysis.review() else { return };
    let (heading, rest) = ui.max_rect().split_top_bottom_at_y(ui.max_rect().top() + HEADING_HEIGHT);
    let mut row = ui.new_child(UiBuilder::new().max_rect(heading).layout(Layout::right_to_left(Align::Center)));
    hide_button_frames(&mut row);
    row.spacing_mut().item_spacing.x = 0.0;
    let focus = choose_focus(&mut row, None, controller, review, analysis);
    let back = row.allocate_ui(vec2(30.0, HEADING_HEIGHT), |ui| button_row(ui, [previous(controller, analysis)])).inner;
    let refine = refine(review, analysis).and_then(|refine| {
        row.allocate_ui(vec2(label_width(ui, refine.text) + 16.0, HEADING_HEIGHT), |ui| button_row(ui, [refine])).inner
    });
    let turn = graph::turning_point(ui, row.available_rect_before_wrap(), controller.game(), review);
    let place = rest.shrink2(vec2(0.0, 4.5)).translate(vec2(0.0, -1.5));
    if let Some(id) = graph::plot(ui, place, controller, review, analysis.deepening()).or(turn) {
        controller.view(id);
    }
    carry_out(focus.or(back.or(refine).flatten()), app, controller, analysis);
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
    let focus = choose_focus(ui, Some(ui.available_width()), controller, review, analysis);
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
        let start = Choice::new(Command::Review.label(), Command::Review).icon(Command::Review.icon());
        buttons(ui, app, controller, [start.primary()]);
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

/// Whose mistakes to step through: any one person's, or everyone's. With no width, it takes what its text needs.
fn choose_focus(
    ui: &mut Ui,
    width: Option<f32>,
    controller: &GameController,
    review: &GameReview,
    analysis: &Analysis,
) -> Option<ReviewAction> {
    let focus = analysis.focus();
    let (game, seats) = (controller.game(), controller.state().seats());
    let people = (0..game.header().seats.len()).filter(|&seat| seats.level(seat).is_none());
    let label = |seat: Option<usize>| {
        let count = review.mistakes_of(seat).count();
        match seat {
            Some(_) if seat == seats.lone_person() => tr!("review-focus-mine", count = count),
            Some(seat) => {
                tr!("review-focus-named", name = printable(&short_name(game, seat)).into_owned(), count = count)
            }
            None => tr!("review-focus-all", count = count),
        }
    };
    let options = || people.map(Some).chain([None]).map(|seat| (seat, label(seat))).collect();
    let width = width.unwrap_or_else(|| pick_width(ui, &label(focus)).min(0.36 * ui.available_width()));
    pick(ui, (tr!("review-mistakes-title"), &label(focus), width), &focus, options).map(ReviewAction::Focus)
}

/// The way from one mistake to the next, in a panel.
fn steps(ui: &mut Ui, controller: &GameController, review: &GameReview, analysis: &Analysis) -> Option<ReviewAction> {
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
        ui.spacing_mut().item_spacing.x = 4.0;
        let back = ui.allocate_ui(vec2(38.0, BUTTON_HEIGHT), |ui| button_row(ui, [previous(controller, analysis)]));
        back.inner.or(button_row(ui, ways_on(controller, review, analysis).into_iter().chain(refine(review, analysis))))
    });
    row.inner.flatten()
}

/// A button that is disabled if it has nothing to do.
fn step(text: &'static str, action: Option<ReviewAction>) -> Step {
    Choice::new(text, action).enabled(action.is_some())
}

fn previous(controller: &GameController, analysis: &Analysis) -> Step {
    let action = analysis.previous_mistake(controller).map(ReviewAction::GoTo);
    step("", action).icon(Icon::Left).named(tr!("review-previous-mistake"))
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

/// Finishes a review that was cut short.
fn refine(review: &GameReview, analysis: &Analysis) -> Option<Step> {
    let can_refine = !review.is_final && analysis.deepening().is_none();
    can_refine.then(|| step(tr!("review-refine"), Some(ReviewAction::Refine)).named(tr!("review-refine-name")))
}
