//! What the menu's commands do to the open game.

use egui::Context;

use super::GameScreen;
use super::dialogs::GameDialog;
use crate::app::game::LineEdit;
use crate::app::{GameController, Mode, later_round, rematch};
use crate::locale::tr;
use crate::record::{GameKind, NodeId};
use crate::ui::command::Command;
use crate::ui::context::{AppContext, Request};
use crate::ui::dialogs::seats::SeatsDialog;

pub fn can(controller: &GameController, command: Command) -> bool {
    let (game, shown) = (controller.game(), controller.state().shown());
    let is_chess = game.kind() == GameKind::CuChess;
    match command {
        Command::Save | Command::SaveAs | Command::ExportPdf | Command::ExportSvg | Command::ExportPng => true,
        Command::CopyPosition | Command::EditPosition | Command::Comment | Command::Seats => true,
        Command::ExportPgn | Command::CopyPgn => is_chess,
        Command::Undo => controller.can_undo(),
        Command::Redo => controller.can_redo(),
        Command::Hint => controller.can_hint(),
        Command::Pause => controller.can_pause(),
        Command::Step => controller.can_step(),
        Command::OfferDraw | Command::Resign => controller.resigning_seat().is_some(),
        Command::Rematch => controller.state().outcome().is_over(),
        Command::RevealRacks => controller.state().has_secrets(),
        Command::Analyse => controller.state().mode() == Mode::Play,
        Command::Review => game.move_count() > 0,
        Command::PlayFromHere => controller.state().can_play_from_here(),
        Command::Promote => controller.state().can_edit_lines() && game.node(shown).nesting() > 0,
        Command::DeleteLine => controller.state().can_edit_lines() && shown != NodeId::START,
        Command::Back | Command::First => shown != NodeId::START,
        Command::Forward => !game.node(shown).children().is_empty(),
        Command::Last if controller.state().mode() == Mode::Play => controller.state().is_browsing(),
        Command::Last => !game.node(shown).children().is_empty(),
        _ => false,
    }
}

impl GameScreen {
    /// Starts the rematch or the next round, or opens that round if it has been dealt before.
    fn play_again(&mut self, app: &mut AppContext) {
        if std::mem::replace(&mut self.is_leaving, true) {
            return;
        }
        let (game, games, saver) = (self.controller.game().clone(), app.game_store.clone(), app.saver.clone());
        let next = rematch(&game, &mut rand::rng());
        let find = move |_: &mut _| {
            saver.flush();
            Ok((later_round(&games, &game, &next), next))
        };
        app.on_disk(find, |app, (later, next)| {
            app.request(later.map_or_else(|| Request::PlayAgain(Box::new(next)), Request::Open))
        });
    }

    pub(super) fn run_command(&mut self, command: Command, ctx: &Context, app: &mut AppContext) {
        let controller = &mut self.controller;
        match command {
            Command::Analyse | Command::Review if !controller.state().allows_help() => {
                app.banners.info(tr!("game-no-analysis"));
            }
            Command::CopyPosition
            | Command::EditPosition
            | Command::RevealRacks
            | Command::Analyse
            | Command::Review
                if controller.state().has_secrets() =>
            {
                self.dialog = Some(GameDialog::Reveal(command));
            }
            Command::Save | Command::SaveAs if controller.state().has_secrets() => {
                self.dialog = Some(GameDialog::WriteRacks(command))
            }
            Command::Analyse => controller.set_mode(Mode::Analysis),
            Command::Review => {
                controller.set_mode(Mode::Analysis);
                self.analysis.start_review(controller, &app.waker);
            }
            Command::EditPosition => {
                controller.note_help();
                app.request(Request::Edit(controller.game().position_at(controller.state().shown())))
            }
            Command::Undo => controller.undo(),
            Command::Redo => controller.redo(),
            Command::Hint => controller.hint(),
            Command::Pause => controller.set_paused(!controller.is_paused()),
            Command::Step => controller.step(),
            Command::OfferDraw => controller.offer_draw(),
            Command::Resign => controller.resign(),
            Command::Rematch => self.play_again(app),
            Command::Seats => self.dialog = Some(GameDialog::Seats(SeatsDialog::new(controller.state(), &app.players))),
            Command::PlayFromHere => controller.play_from_here(),
            Command::Comment => self.ask_for_comment(self.controller.state().shown()),
            Command::Promote => controller.edit_line(controller.state().shown(), LineEdit::Promote),
            Command::DeleteLine => controller.edit_line(controller.state().shown(), LineEdit::Delete),
            Command::Back => controller.view(controller.state().previous().unwrap_or(controller.state().shown())),
            Command::Forward => controller.view(controller.state().next().unwrap_or(controller.state().shown())),
            Command::First => controller.view(NodeId::START),
            Command::Last => controller.view(controller.state().latest()),
            _ => self.export(command, ctx, app),
        }
    }
}
