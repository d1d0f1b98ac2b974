//! The controls of a review: its start, its progress, and the way from one mistake to the next.

use egui::{Align, Button, Label, Layout, ProgressBar, RichText, TextWrapMode, Ui, UiBuilder, vec2};

use super::graph;
use crate::app::GameController;
use crate::app::analysis::Analysis;
use crate::app::result::short_name;
use crate::locale::tr;
use crate::record::{Game, GameKind, GameReview, NodeId, printable};
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::theme::Colours;
use crate::ui::widgets::{Choice, badge, button_row, pick, primary, strong};

const BUTTON_HEIGHT: f32 = 34.0;
const GRAPH_HEIGHT: f32 = 104.0;
const GRAPH_GAP: f32 = 10.0;
const FOCUS_WIDTH: f32 = 150.0;

#[derive(Clone, Copy)]
enum ReviewAction {
    Focus(Option<usize>),
    GoTo(NodeId),
    TryAgain,
    Refine,
}

/// What [`show_wide`] needs.
pub fn wide_height(analysis: &Analysis) -> f32 {
    if analysis.review().is_some() { GRAPH_HEIGHT + GRAPH_GAP + BUTTON_HEIGHT } else { BUTTON_HEIGHT }
}

/// The whole review, with its graph, in what is left of a wide card.
pub fn show_wide(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, analysis: &mut Analysis) {
    let room = ui.max_rect().with_min_y(ui.max_rect().bottom() - wide_height(analysis));
    let mut row = room.with_min_y(room.bottom() - BUTTON_HEIGHT);
    if let Some(review) = analysis.review() {
        let place = room.with_max_y(room.top() + GRAPH_HEIGHT);
        if let Some(id) = graph::show(ui, place, controller, review, analysis.deepening()) {
            controller.view(id);
        }
    } else if analysis.progress().is_none() {
        let words;
        (words, row) = row.split_left_right_at_fraction(0.62);
        let invitation = RichText::new(tr!("review-invitation")).size(13.0).color(Colours::of(ui).weak);
        let layout = Layout::left_to_right(Align::Center);
        ui.new_child(UiBuilder::new().max_rect(words.with_max_x(words.right() - 8.0)).layout(layout))
            .add(Label::new(invitation).wrap());
    }
    controls(&mut ui.new_child(UiBuilder::new().id_salt("review").max_rect(row)), app, controller, analysis, true);
}

/// At the top of the panel.
pub fn show(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, analysis: &mut Analysis) {
    controls(ui, app, controller, analysis, false);
}

fn controls(
    ui: &mut Ui,
    app: &mut AppContext,
    controller: &mut GameController,
    analysis: &mut Analysis,
    is_wide: bool,
) {
    if let Some(share) = analysis.progress() {
        let row = vec2(ui.available_width(), BUTTON_HEIGHT);
        ui.allocate_ui_with_layout(row, Layout::right_to_left(Align::Center), |ui| {
            if ui.button(tr!("common-cancel")).clicked() {
                analysis.stop();
            }
            ui.add(ProgressBar::new(share).text(tr!("review-reviewing")).corner_radius(6));
        });
        return;
    }
    let Some(review) = analysis.review() else {
        let (button, size) = (primary(ui, Command::Review.label()), vec2(ui.available_width(), BUTTON_HEIGHT));
        let can_review = super::commands::can(controller, Command::Review);
        if ui.add_enabled_ui(can_review, |ui| ui.add_sized(size, button)).inner.clicked() {
            app.command(Command::Review);
        }
        return;
    };
    // CuChess has its figures beside the graph.
    let figures = if controller.game().kind() == GameKind::CuBar { figures(ui, controller, review) } else { None };
    let action = if is_wide {
        let row = ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
            choose_focus(ui, FOCUS_WIDTH, controller, review, analysis).or(steps(ui, controller, review, analysis))
        });
        row.inner
    } else {
        choose_focus(ui, ui.available_width(), controller, review, analysis).or(steps(ui, controller, review, analysis))
    };
    match action.or(figures) {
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

/// Whose mistakes to step through: any one person's, or everyone's.
fn choose_focus(
    ui: &mut Ui,
    width: f32,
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
    pick(ui, (tr!("review-mistakes-title"), &label(focus), width), &focus, options).map(ReviewAction::Focus)
}

/// The way from one mistake to the next. A review that was cut short can be finished here.
fn steps(ui: &mut Ui, controller: &GameController, review: &GameReview, analysis: &Analysis) -> Option<ReviewAction> {
    let shown = controller.state().shown();
    let (previous, next) = (analysis.previous_mistake(controller), analysis.next_mistake(controller));
    let ply = |id| controller.game().node(id).ply();
    let text = match next {
        None => tr!("review-no-mistakes"),
        Some(id) if ply(id) <= ply(shown) => tr!("review-first-mistake"),
        Some(_) => tr!("review-next-mistake"),
    };
    let choice = |text, action: Option<ReviewAction>| Choice::new(text, action).enabled(action.is_some());
    let forward = choice(text, next.map(ReviewAction::GoTo));
    let back = choice("◀", previous.map(ReviewAction::GoTo)).named(tr!("review-previous-mistake"));
    let has_failed = analysis.has_failed_again();
    let can_try = has_failed || review.mistake_at(shown).is_some();
    let again =
        choice(tr!("review-try-again"), can_try.then_some(ReviewAction::TryAgain)).named(tr!("review-try-again-name"));
    let (forward, again) = if has_failed { (forward, again.primary()) } else { (forward.primary(), again) };
    let can_refine = !review.is_final && analysis.deepening().is_none();
    let refine =
        can_refine.then(|| choice(tr!("review-refine"), Some(ReviewAction::Refine)).named(tr!("review-refine-name")));
    let row = ui.horizontal(|ui| {
        ui.spacing_mut().interact_size.y = BUTTON_HEIGHT;
        ui.spacing_mut().item_spacing.x = 4.0;
        let back = ui.allocate_ui(vec2(38.0, BUTTON_HEIGHT), |ui| button_row(ui, [back])).inner;
        back.or(button_row(ui, [forward, again].into_iter().chain(refine)))
    });
    row.inner.flatten()
}
