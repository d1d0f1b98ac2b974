//! The panel beside the board: the players, the moves and the buttons.

use egui::Ui;

use super::{commands, engine, players, rack, review};
use crate::play::analysis::Analysis;
use crate::play::{Mode, Session};
use crate::record::{Kind, NodeId};
use crate::ui::command::Command;
use crate::ui::desk::Desk;
use crate::ui::move_box::MoveBox;
use crate::ui::move_list::{MoveList, Pick};
use crate::ui::widgets::{Choice, button_row, fill_above};

/// With less height than this, the tracker takes the place of the list of turns.
const ROOM_FOR_BOTH: f32 = 150.0;

#[derive(Default)]
pub struct Panel {
    moves: MoveList,
    move_box: MoveBox,
    /// Which of the engine's lines the pointer is on.
    pub pointed_line: Option<usize>,
}

impl Panel {
    /// Gives a move whose comment is to be edited. `turned` puts Black's card at the bottom.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        desk: &mut Desk,
        (session, analysis): (&mut Session, &mut Analysis),
        turned: bool,
    ) -> Option<NodeId> {
        let (cards, figures) = (session.seat_cards(), desk.preferences.figures);
        let (is_chess, is_play) = (session.game().kind() == Kind::CuChess, session.mode() == Mode::Play);
        let near = usize::from(turned);
        match is_chess {
            true if is_play => players::chess_card(ui, &cards[1 - near], 1 - near, figures),
            true if analysis.progress().is_some() => {}
            true => {
                let pointed = engine::show(ui, session, analysis.lines(), &mut desk.preferences.engine);
                if std::mem::replace(&mut self.pointed_line, pointed) != pointed {
                    ui.request_repaint();
                }
            }
            false => players::bar_seats(ui, desk, session, &cards),
        }
        if !is_play {
            review::show(ui, desk, session, analysis);
        }
        let review = analysis.review(session).filter(|_| !is_play);
        let sign = |id| Some(review?.slip_at(id)?.judgement.sign());
        let mut picked = None;
        let list = |ui: &mut Ui, (session, desk): &mut (&mut Session, &mut Desk)| {
            if !is_chess && desk.preferences.tracker {
                let room = ui.available_size();
                if room.y >= ROOM_FOR_BOTH {
                    ui.allocate_ui(egui::vec2(room.x, room.y * 0.55), |ui| rack::tracker(ui, session));
                    ui.separator();
                } else if session.tracker().is_some() {
                    return rack::tracker(ui, session);
                }
            }
            picked = self.moves.show(ui, session, &sign);
        };
        fill_above(ui, &mut (&mut *session, desk), list, |ui, (session, desk)| {
            ui.horizontal(|ui| {
                let width = (ui.available_width() - 140.0).max(100.0);
                self.move_box.show(ui, session.game().kind(), width, |text| session.type_move(text));
                let steps =
                    [("⏮", Command::First), ("◀", Command::Back), ("▶", Command::Forward), ("⏭", Command::Last)];
                buttons(
                    ui,
                    desk,
                    session,
                    steps.map(|(sign, command)| Choice::new(sign, command).named(command.label())),
                );
            });
            match is_chess {
                true if is_play => players::chess_card(ui, &cards[near], near, figures),
                true => {}
                false => rack::show(ui, session),
            }
            buttons(ui, desk, session, actions(session));
        });
        match picked? {
            (id, Pick::View) => session.view(id),
            (id, Pick::Edit(edit)) => session.edit_line(id, edit),
            (id, Pick::Comment) => return Some(id),
        }
        None
    }
}

/// The buttons at the foot, as far as they make sense in this game.
fn actions(session: &Session) -> Vec<Choice<'static, Command>> {
    let header = session.game().header();
    let is_watched = header.seats.iter().all(|seat| seat.player != crate::record::Player::Person);
    let mut actions = vec![("Undo", Command::Undo), ("Redo", Command::Redo)];
    let pause = (if session.is_paused() { "Resume" } else { "Pause" }, Command::Pause);
    match session.mode() {
        Mode::Analysis => {
            actions = vec![
                actions[0],
                ("Hint", Command::Hint),
                ("Comment", Command::Comment),
                ("Play from here", Command::PlayFromHere),
            ]
        }
        _ if session.is_browsing() => {
            actions = vec![("Back to the game", Command::Last), ("Play from here", Command::PlayFromHere)]
        }
        _ if session.outcome().is_over() => {
            actions.extend([("Review", Command::Review), (super::result_card::again(session), Command::Rematch)])
        }
        _ if is_watched => actions.extend([pause, ("Step", Command::Step)]),
        Mode::Play => {
            actions.push(("Hint", Command::Hint));
            actions.extend(session.can_pause().then_some(pause));
            actions.extend(
                session
                    .can_resign()
                    .then_some([("½", Command::OfferDraw), ("Resign", Command::Resign)])
                    .into_iter()
                    .flatten(),
            );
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
    desk: &mut Desk,
    session: &Session,
    choices: impl IntoIterator<Item = Choice<'a, Command>>,
) {
    let enabled = |choice: Choice<'a, Command>| {
        let can = commands::can(session, choice.value);
        choice.enabled(can)
    };
    if let Some(command) = button_row(ui, choices.into_iter().map(enabled)) {
        desk.command(command);
    }
}
