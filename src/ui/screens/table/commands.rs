//! What the menu's commands do to the game on the table.

use egui::Context;

use super::Table;
use super::dialogs::Dialog;
use crate::play::{LineEdit, Mode, Session, Start, rematch};
use crate::record::{Kind, NodeId};
use crate::ui::command::Command;
use crate::ui::desk::{Desk, Request};
use crate::ui::dialogs::seats::SeatsDialog;

pub fn can(session: &Session, command: Command) -> bool {
    let (game, shown) = (session.game(), session.shown());
    let is_chess = game.kind() == Kind::CuChess;
    match command {
        Command::Save | Command::SaveAs | Command::ExportSvg | Command::ExportPng => true,
        Command::CopyPosition | Command::EditPosition | Command::Comment | Command::Seats => true,
        Command::ExportPgn | Command::CopyPgn => is_chess,
        Command::Undo => session.can_undo(),
        Command::Redo => session.can_redo(),
        Command::Hint => session.can_hint(),
        Command::Pause => session.can_pause(),
        Command::Step => session.can_step(),
        Command::OfferDraw | Command::Resign => session.can_resign(),
        Command::Rematch => session.outcome().is_over(),
        Command::RevealRacks => session.has_secrets(),
        Command::Analyse => session.mode() == Mode::Play,
        Command::Review => game.move_count() > 0,
        Command::PlayFromHere => session.can_play_from_here(),
        Command::Promote => session.can_edit_lines() && game.node(shown).nesting() > 0,
        Command::DeleteLine => session.can_edit_lines() && shown != NodeId::START,
        Command::Back | Command::First => shown != NodeId::START,
        Command::Forward => !game.node(shown).children().is_empty(),
        Command::Last if session.mode() == Mode::Play => session.is_browsing(),
        Command::Last => !game.node(shown).children().is_empty(),
        _ => false,
    }
}

impl Table {
    pub(super) fn carry_out(&mut self, command: Command, ctx: &Context, desk: &mut Desk) {
        let session = &mut self.session;
        match command {
            Command::Analyse | Command::Review if !session.allows_help() => {
                desk.banners.tell("This game allows no hints, so it can be analysed only once it is over");
            }
            Command::CopyPosition
            | Command::EditPosition
            | Command::RevealRacks
            | Command::Analyse
            | Command::Review
                if session.has_secrets() =>
            {
                self.dialog = Some(Dialog::Reveal(command));
            }
            Command::Analyse => session.set_mode(Mode::Analysis),
            Command::Review => {
                session.set_mode(Mode::Analysis);
                self.analysis.start_review(session, &desk.waker);
            }
            Command::EditPosition => desk.request(Request::Edit(Start::at(session.game(), session.shown()))),
            Command::Undo => session.undo(),
            Command::Redo => session.redo(),
            Command::Hint => session.hint(),
            Command::Pause => session.set_paused(!session.is_paused()),
            Command::Step => session.step(),
            Command::OfferDraw => session.offer_draw(),
            Command::Resign => session.resign(),
            Command::Rematch => desk.request(Request::Play(Box::new(rematch(session.game(), &mut rand::rng())))),
            Command::Seats => self.dialog = Some(Dialog::Seats(SeatsDialog::new(session.game()))),
            Command::PlayFromHere => session.play_from_here(),
            Command::Comment => self.ask_for_comment(self.session.shown()),
            Command::Promote => session.edit_line(session.shown(), LineEdit::Promote),
            Command::DeleteLine => session.edit_line(session.shown(), LineEdit::Delete),
            Command::Back => session.view(session.previous().unwrap_or(session.shown())),
            Command::Forward => session.view(session.next().unwrap_or(session.shown())),
            Command::First => session.view(NodeId::START),
            Command::Last => session.view(session.latest()),
            _ => self.export(command, ctx, desk),
        }
    }
}
