//! The panel beside the board: the players, the moves and the buttons.

use egui::Ui;

use super::tracker::TrackerPanel;
use super::{commands, engine, players, rack, review};
use crate::app::analysis::Analysis;
use crate::app::{GameController, Mode};
use crate::record::{GameKind, NodeId};
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::move_box::MoveBox;
use crate::ui::move_list::{MoveAction, MoveList};
use crate::ui::widgets::{Choice, button_row, fill_above};

/// With less height than this, the tracker takes the place of the list of turns.
const ROOM_FOR_BOTH: f32 = 150.0;

/// The state of the panel's widgets.
#[derive(Default)]
pub struct GamePanel {
    moves: MoveList,
    move_box: MoveBox,
    tracker: TrackerPanel,
    /// Which of the engine's lines the pointer is on.
    pub pointed_line: Option<usize>,
}

impl GamePanel {
    /// Gives a move whose comment is to be edited. `turned` puts Black's card at the bottom.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        app: &mut AppContext,
        (controller, analysis): (&mut GameController, &mut Analysis),
        turned: bool,
    ) -> Option<NodeId> {
        let (cards, piece_set) = (controller.seat_cards(), app.settings.piece_set());
        let (is_chess, is_play) =
            (controller.game().kind() == GameKind::CuChess, controller.state().mode() == Mode::Play);
        let near = usize::from(turned);
        if !is_chess {
            players::cubar_seats(ui, app, controller, &cards);
        } else if is_play {
            players::chess_card(ui, &cards[1 - near], 1 - near, piece_set);
        } else if analysis.progress().is_none() {
            let pointed = engine::show(ui, controller, analysis.lines(), &mut app.settings.engine);
            if std::mem::replace(&mut self.pointed_line, pointed) != pointed {
                ui.request_repaint();
            }
        }
        if !is_play {
            review::show(ui, app, controller, analysis);
        }
        let review = if is_play { None } else { analysis.review(controller) };
        let sign = |id| Some(review?.mistake_at(id)?.judgement.sign());
        let mut picked = None;
        let list = |ui: &mut Ui, (controller, app): &mut (&mut GameController, &mut AppContext)| {
            if !is_chess && app.settings.tracker {
                let room = ui.available_size();
                if room.y >= ROOM_FOR_BOTH {
                    ui.allocate_ui(egui::vec2(room.x, room.y * 0.55), |ui| self.tracker.show(ui, controller));
                    ui.separator();
                } else if controller.tracked_seat().is_some() {
                    return self.tracker.show(ui, controller);
                }
            }
            picked = self.moves.show(ui, controller, &sign);
        };
        fill_above(ui, &mut (&mut *controller, app), list, |ui, (controller, app)| {
            ui.horizontal(|ui| {
                let width = (ui.available_width() - 140.0).max(100.0);
                self.move_box.show(ui, controller.game().kind(), width, |input| controller.input(input));
                let steps =
                    [("⏮", Command::First), ("◀", Command::Back), ("▶", Command::Forward), ("⏭", Command::Last)];
                buttons(
                    ui,
                    app,
                    controller,
                    steps.map(|(sign, command)| Choice::new(sign, command).named(command.label())),
                );
            });
            if !is_chess {
                rack::show(ui, controller);
            } else if is_play {
                players::chess_card(ui, &cards[near], near, piece_set);
            }
            buttons(ui, app, controller, actions(controller));
        });
        match picked? {
            (id, MoveAction::View) => controller.view(id),
            (id, MoveAction::Edit(edit)) => controller.edit_line(id, edit),
            (id, MoveAction::Comment) => return Some(id),
        }
        None
    }
}

/// The buttons at the foot, as far as they make sense in this game.
fn actions(controller: &GameController) -> Vec<Choice<'static, Command>> {
    let is_watched = controller.state().seats().people() == 0;
    let mut actions = vec![("Undo", Command::Undo), ("Redo", Command::Redo)];
    let pause = (if controller.is_paused() { "Resume" } else { "Pause" }, Command::Pause);
    match controller.state().mode() {
        Mode::Analysis => {
            actions = vec![
                actions[0],
                ("Hint", Command::Hint),
                ("Comment", Command::Comment),
                ("Play from here", Command::PlayFromHere),
            ]
        }
        _ if controller.state().is_browsing() => {
            actions = vec![("Back to the game", Command::Last), ("Play from here", Command::PlayFromHere)]
        }
        _ if controller.state().outcome().is_over() => {
            actions.extend([("Review", Command::Review), (super::result_card::again(controller), Command::Rematch)])
        }
        _ if is_watched => actions.extend([pause, ("Step", Command::Step)]),
        Mode::Play => {
            actions.push(("Hint", Command::Hint));
            actions.extend(controller.can_pause().then_some(pause));
            if controller.resigning_seat().is_some() {
                actions.extend([("½", Command::OfferDraw), ("Resign", Command::Resign)]);
            }
        }
    }
    let choice = |(text, command): (&'static str, Command)| match command {
        Command::OfferDraw => Choice::new(text, command).named(command.label()),
        _ => Choice::new(text, command),
    };
    actions.into_iter().map(choice).collect()
}

fn buttons<'a>(
    ui: &mut Ui,
    app: &mut AppContext,
    controller: &GameController,
    choices: impl IntoIterator<Item = Choice<'a, Command>>,
) {
    let enabled = |choice: Choice<'a, Command>| {
        let can = commands::can(controller, choice.value);
        choice.enabled(can)
    };
    if let Some(command) = button_row(ui, choices.into_iter().map(enabled)) {
        app.command(command);
    }
}
