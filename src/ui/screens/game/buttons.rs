//! The buttons of a game's panel: the steps through the game, and the commands that this game has.

use egui::Ui;

use super::commands;
use crate::app::{GameController, Mode};
use crate::locale::tr;
use crate::record::GameKind;
use crate::scene::Icon;
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::move_box::MoveBox;
use crate::ui::widgets::{Choice, button_row, hide_button_frames};

const STEPS_WIDTH: f32 = 132.0;

/// The steps through the game, or in their place the box for typed moves while that is in use.
pub fn under_the_list(ui: &mut Ui, app: &mut AppContext, controller: &mut GameController, move_box: &mut MoveBox) {
    let kind = controller.game().kind();
    if move_box.is_wanted(ui) {
        return move_box.show(ui, kind, ui.available_width(), |input| controller.input(input));
    }
    hide_button_frames(ui);
    if kind == GameKind::CuBar {
        let width = ui.available_width() - STEPS_WIDTH - ui.spacing().item_spacing.x;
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
    let steps = [Command::First, Command::Back, Command::Forward, Command::Last];
    let steps = steps.map(|command| command.button("").named(command.label()));
    let is_over = controller.state().mode() == Mode::Play && controller.state().outcome().is_over();
    let typing = Choice::icon_only(Icon::Keyboard, tr!("board-move-box"), ()).enabled(!is_over);
    if buttons_and(ui, app, controller, steps, (kind == GameKind::CuChess).then_some(typing)) {
        move_box.open(ui);
    }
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
    let choice = |(text, command): (_, Command)| match command {
        Command::Pause if controller.is_paused() => command.button(text).icon(Icon::Play),
        _ => command.button(text),
    };
    [first, second].map(|row| row.into_iter().map(choice).collect())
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
