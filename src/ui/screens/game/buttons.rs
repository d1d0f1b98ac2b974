//! The buttons of a game's panel: the steps through the game, and the commands that this game has.

use egui::{Color32, Stroke, Ui};

use super::commands;
use crate::app::{GameController, Mode};
use crate::locale::tr;
use crate::record::GameKind;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::move_box::MoveBox;
use crate::ui::widgets::{Choice, button_row};

const STEPS_WIDTH: f32 = 132.0;
const MOVE_BOX_WIDTH: f32 = 160.0;

/// The box for typed moves, and the steps through the game. In CuBar the box shows only while it is in use.
pub fn under_the_list(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, move_box: &mut MoveBox) {
    let kind = controller.game().kind();
    let width = ui.available_width() - STEPS_WIDTH - ui.spacing().item_spacing.x;
    let width = if kind == GameKind::CuChess { width.min(MOVE_BOX_WIDTH) } else { width };
    let is_over = controller.state().mode() == Mode::Play && controller.state().outcome().is_over();
    if kind == GameKind::CuChess && !is_over || move_box.is_wanted(ui) {
        move_box.show(ui, kind, width, |input| controller.input(input));
    } else if kind == GameKind::CuChess {
        ui.allocate_space(egui::vec2(width, ui.spacing().interact_size.y));
    } else {
        hide_button_frames(ui);
        let settings = &mut *app.settings;
        let switches = [
            Choice::new(tr!("game-tracker"), true).selected(settings.tracker),
            Choice::new(tr!("game-notation"), false).selected(settings.notation),
        ];
        match ui.allocate_ui(egui::vec2(width, ui.spacing().interact_size.y), |ui| button_row(ui, switches)).inner {
            Some(true) => settings.tracker = !settings.tracker,
            Some(false) => settings.notation = !settings.notation,
            None => {}
        }
    }
    hide_button_frames(ui);
    let steps = [("⏮", Command::First), ("◀", Command::Back), ("▶", Command::Forward), ("⏭", Command::Last)];
    let steps = steps.map(|(sign, command)| Choice::new(sign, command).named(command.label()));
    buttons(ui, app, controller, steps);
}

/// Lesser buttons show their frames only under the pointer or the focus.
fn hide_button_frames(ui: &mut Ui) {
    let at_rest = &mut ui.visuals_mut().widgets.inactive;
    at_rest.weak_bg_fill = Color32::TRANSPARENT;
    at_rest.bg_stroke = Stroke::NONE;
}

/// The rows of buttons at the foot: only those that this game has.
pub fn actions(controller: &GameController) -> [Vec<Choice<'static, Command>>; 2] {
    let state = controller.state();
    let (mut first, mut second) = (Vec::new(), Vec::new());
    if state.mode() == Mode::Analysis {
        first.push((tr!("common-undo"), Command::Undo));
        // In CuChess the engine's best move is on the board already.
        if controller.game().kind() == GameKind::CuBar {
            first.push((tr!("common-hint"), Command::Hint));
        }
        first.extend([(tr!("game-comment"), Command::Comment), (tr!("game-play-from-here"), Command::PlayFromHere)]);
    } else if state.is_browsing() {
        first.push((tr!("game-back-to-game"), Command::Last));
        if state.can_edit_lines() {
            first.push((tr!("game-play-from-here"), Command::PlayFromHere));
        }
    } else {
        let is_watched = state.seats().people() == 0;
        if controller.game().header().undo_allowed {
            first.extend([(tr!("common-undo"), Command::Undo), (tr!("game-redo"), Command::Redo)]);
        }
        if state.allows_help() && !is_watched && !state.outcome().is_over() {
            first.push((tr!("common-hint"), Command::Hint));
        }
        if controller.can_pause() {
            first.push((if controller.is_paused() { tr!("game-resume") } else { tr!("game-pause") }, Command::Pause));
            if is_watched {
                first.push((tr!("game-step"), Command::Step));
            }
        }
        if controller.resigning_seat().is_some() {
            second = vec![(tr!("game-offer-draw"), Command::OfferDraw), (tr!("game-resign"), Command::Resign)];
        }
    }
    // The steps stay where they are when looking back takes the second row away.
    if state.mode() == Mode::Play && state.is_browsing() && controller.resigning_seat().is_some() {
        second = first.split_off(1);
        second.push((tr!("game-comment"), Command::Comment));
    }
    [first, second].map(|row| row.into_iter().map(|(text, command)| Choice::new(text, command)).collect())
}

pub fn buttons<'a>(
    ui: &mut Ui,
    app: &mut AppContext,
    controller: &GameController,
    choices: impl IntoIterator<Item = Choice<'a, Command>>,
) {
    buttons_and(ui, app, controller, choices, None);
}

/// A row of commands, with one other button at its end. Says whether that one was clicked.
pub fn buttons_and<'a>(
    ui: &mut Ui,
    app: &mut AppContext,
    controller: &GameController,
    choices: impl IntoIterator<Item = Choice<'a, Command>>,
    last: Option<Choice<'a, ()>>,
) -> bool {
    let enabled = |choice: Choice<'a, Command>| {
        let can = commands::can(controller, choice.value);
        choice.enabled(can).map(Some)
    };
    let clicked = button_row(ui, choices.into_iter().map(enabled).chain(last.map(|last| last.map(|()| None))));
    if let Some(Some(command)) = clicked {
        app.command(command);
    }
    clicked == Some(None)
}
