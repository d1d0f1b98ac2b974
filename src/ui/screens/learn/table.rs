//! What stands round the cube in an exercise of CuBar: the learner's rack with its buttons, the bag and the rival.

use culica_core::cubar::{Seat, State, Turn};
use egui::{Align, Align2, Button, Color32, Rect, Stroke, Ui, UiBuilder, vec2};

use super::controls::HandPlace;
use crate::app::Phase;
use crate::app::board::{BoardInput, cubar_scene, cubar_words};
use crate::app::lessons::{ExerciseController, HandTarget};
use crate::content::{Exercise, ExerciseStep};
use crate::locale::tr;
use crate::scene::PieceSet;
use crate::ui::bag;
use crate::ui::board_layout::Surroundings;
use crate::ui::rack::{self, PADDING, RackView, UNLIT, UNLIT_INK};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{entered, fitting_font, label_at, one_line, peg_row, strong};

/// Gives what was done to the rack or its buttons.
pub fn show(
    ui: &mut Ui,
    around: &Surroundings,
    attempt: &ExerciseController,
    hand: &mut HandPlace,
) -> Option<BoardInput> {
    let state = attempt.board().position().cubar()?;
    if needs_bag_and_rival(attempt.exercise()) {
        let corners = around.areas.corners;
        let place = bag::place(corners.top_left, Align2::LEFT_TOP);
        bag::show(&around.corner(ui, "bag", place), place, state.bag().len());
        let size = vec2(250.0, 64.0).min(corners.bottom_right.size());
        let rect = Align2::RIGHT_BOTTOM.align_size_within_rect(size, corners.bottom_right);
        rival(&around.corner(ui, "rival", rect), rect, state, attempt.exercise().board.open_racks);
    }
    let mut ui = ui.new_child(UiBuilder::new().id_salt("tray").max_rect(around.areas.rack));
    let input = tray(&mut ui, state, attempt, hand);
    if attempt.phase() == Phase::Solving { input } else { None }
}

/// A child's first exercises show only the cube and the rack.
fn needs_bag_and_rival(exercise: &Exercise) -> bool {
    let is_plain_turn =
        |step: &ExerciseStep| step.reply.is_none() && matches!(step.answer.cubar(), Some(Turn::Place(_)));
    !exercise.is_for_children || exercise.board.last.is_some() || !exercise.task.steps().iter().all(is_plain_turn)
}

fn rival(ui: &Ui, rect: Rect, state: &State, is_open: bool) {
    let pegs = state.rack(Seat::FIRST.after(1, state.players()));
    theme::paint_panel(ui, rect);
    let inside = rect.shrink2(vec2(12.0, 7.0));
    let title = if is_open {
        tr!("learn-rival-rack", pegs = cubar_words::rack_in_words(pegs))
    } else {
        tr!("learn-rival-pegs", count = pegs.len())
    };
    let title = one_line(ui, &title, theme::strong(14.0), Colours::of(ui).text, inside.width());
    let top = label_at(ui, "name", inside.min, title).rect.bottom() + 3.0;
    let arts: Vec<_> = pegs.pegs().map(|colour| is_open.then(|| cubar_scene::art(colour))).collect();
    peg_row(ui, inside.with_min_y(top), Align::Min, &arts, PieceSet::default());
}

fn tray(ui: &mut Ui, state: &State, attempt: &ExerciseController, hand: &mut HandPlace) -> Option<BoardInput> {
    let (rect, board) = (ui.max_rect(), attempt.board());
    rack::paint_tray(ui, rect);
    let is_to_move = attempt.phase() == Phase::Solving;
    let must_draw = is_to_move && !state.view(Seat::FIRST).can_place();
    let is_for_children = attempt.exercise().is_for_children;
    let mut room = rect.shrink(PADDING);
    let button_width = (0.17 * rect.width()).clamp(76.0, 160.0);
    let mut input = None;

    if !attempt.exercise().task.steps().is_empty() {
        // A child gets only the one button that is needed.
        if !(is_for_children && must_draw) {
            let place = rack::take_column(&mut room, button_width);
            hand.offer(HandTarget::EndTurn, place);
            if button(ui, place, tr!("learn-end-turn"), is_to_move && board.can_end_turn()) {
                input = Some(BoardInput::EndTurn);
            }
        }
        if !is_for_children || must_draw {
            let place = rack::take_column(&mut room, button_width);
            hand.offer(HandTarget::DrawOrPass, place);
            let text = if state.bag().is_empty() { tr!("learn-pass") } else { tr!("learn-draw") };
            if button(ui, place, text, must_draw && board.placed().is_empty()) {
                input = Some(BoardInput::DrawOrPass);
            }
        }
    }

    let view = match board.rack() {
        Some(pegs) if is_to_move => RackView { pegs, in_hand: board.colour_in_hand(), ..RackView::default() },
        _ => RackView { pegs: state.rack(Seat::FIRST), ..RackView::default() },
    };
    let chosen = rack::show_pegs(ui, room, view);
    for colour in view.pegs.colours() {
        if let Some(pile) = rack::pile_rect(ui, colour) {
            hand.offer(HandTarget::Rack(colour), pile);
        }
    }
    input.or(chosen.map(BoardInput::ChooseColour))
}

/// Enter presses it while it is lit. Unlit, it still takes a click, so that the board can say why not.
fn button(ui: &mut Ui, place: Rect, text: &str, is_lit: bool) -> bool {
    let (ink, fill) = if is_lit { (Color32::WHITE, Colours::of(ui).accent) } else { (UNLIT_INK, UNLIT) };
    let font = theme::strong(if place.width() > 120.0 { 18.0 } else { 14.0 });
    let label = strong(text, fitting_font(ui, text, font, place.width() - 8.0).size).color(ink);
    let mut ui = ui.new_child(UiBuilder::new().id_salt(text).max_rect(place));
    ui.spacing_mut().button_padding = vec2(2.0, 0.0);
    let response =
        ui.add_sized(place.size(), Button::new(label).fill(fill).stroke(Stroke::NONE).corner_radius(10).wrap());
    response.clicked() || is_lit && entered(&ui)
}
