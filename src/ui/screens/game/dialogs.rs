//! The questions that the game screen asks before it goes on.

use egui::{Context, TextEdit, Ui};

use super::GameScreen;
use crate::app::GameController;
use crate::locale::{sentences, tr};
use crate::record::{GameKind, Nag, NodeId, Privacy, SeatInfo};
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::dialogs::seats::SeatsDialog;
use crate::ui::move_list::marks;
use crate::ui::widgets::{
    Answer, confirm, confirm_irreversible, confirm_writing_racks, dialog, focus_by_default, primary, text_field,
};

pub enum GameDialog {
    /// Whether to show all racks, as this command would.
    Reveal(Command),
    /// Whether to save, with this command, a game whose racks are hidden.
    WriteRacks(Command),
    /// Whether to play on with open racks.
    OpenRacks,
    Seats(SeatsDialog),
    /// Whether a person may see a computer's rack, as these seats would have it.
    TakeOver(Vec<SeatInfo>),
    /// Whether to have these seats, with those in the second list on devices.
    MoveSeats(Vec<SeatInfo>, Vec<usize>),
    Comment(Comment),
}

pub struct Comment {
    id: NodeId,
    /// Offered only where a file brought one.
    before: Option<String>,
    after: String,
    mark: Option<Nag>,
}

impl GameScreen {
    pub(super) fn ask_for_comment(&mut self, id: NodeId) {
        let notes = self.controller.game().node(id).notes();
        let before = Some(notes.comment_before.clone()).filter(|text| !text.is_empty());
        self.dialog =
            Some(GameDialog::Comment(Comment { id, before, after: notes.comment.clone(), mark: notes.mark() }));
    }

    pub(super) fn show_dialogs(&mut self, ctx: &Context, app: &mut AppContext) {
        if let Some(question) = self.controller.question()
            && let ask = if question.is_irreversible() { confirm_irreversible } else { confirm }
            && let words = question.in_words(|seat| self.controller.seat_name(seat))
            && let Some(answer) = ask(ctx, words.title, words.text, [words.yes, words.no])
        {
            self.controller.answer(answer);
        }
        if let Some(dialog) = self.dialog.take() {
            self.dialog = self.show_dialog(dialog, ctx, app);
        }
    }

    /// A comment that is being typed is kept.
    pub(super) fn close_dialog(&mut self) {
        if let Some(GameDialog::Comment(comment)) = self.dialog.take() {
            self.keep_comment(&comment);
        }
    }

    fn keep_comment(&mut self, comment: &Comment) {
        self.controller.set_comments(comment.id, comment.before.as_deref().unwrap_or(""), &comment.after);
        let old_mark = self.controller.game().node(comment.id).notes().mark();
        if comment.mark != old_mark
            && let Some(mark) = comment.mark.or(old_mark)
        {
            self.controller.toggle_mark(comment.id, mark);
        }
    }

    /// Gives the dialog that stays open, or the next.
    fn show_dialog(&mut self, mut dialog: GameDialog, ctx: &Context, app: &mut AppContext) -> Option<GameDialog> {
        match &mut dialog {
            GameDialog::Reveal(command) => {
                let why = if *command == Command::RevealRacks { "" } else { tr!("game-reveal-is-needed") };
                let question = sentences([why, tr!("game-reveal-question")]);
                let Some(agreed) = confirm_irreversible(
                    ctx,
                    tr!("offer-reveal-title"),
                    question,
                    [tr!("offer-reveal-yes"), tr!("offer-reveal-no")],
                ) else {
                    return Some(dialog);
                };
                if agreed {
                    self.controller.reveal();
                    // People on devices may have yet to agree.
                    if !self.controller.state().has_secrets() {
                        app.command(*command);
                    }
                }
            }
            GameDialog::OpenRacks => {
                let question = tr!("game-open-racks-question");
                match confirm_irreversible(
                    ctx,
                    tr!("game-open-racks-title"),
                    question,
                    [tr!("game-open-racks-yes"), tr!("offer-reveal-no")],
                ) {
                    None => return Some(dialog),
                    Some(true) => self.controller.set_privacy(Privacy::Open),
                    Some(false) => {}
                }
            }
            GameDialog::WriteRacks(command) => match confirm_writing_racks(ctx) {
                None => return Some(dialog),
                Some(true) => self.export(*command, ctx, app),
                Some(false) => {}
            },
            GameDialog::Seats(seats) => match seats.show(ctx, &mut app.players) {
                Answer::Waiting => return Some(dialog),
                Answer::Chosen((seats, remote)) if remote != self.controller.state().seats().remote() => {
                    return Some(GameDialog::MoveSeats(seats, remote));
                }
                Answer::Chosen((seats, _)) if !self.controller.seats_taken_over(&seats).is_empty() => {
                    return Some(GameDialog::TakeOver(seats));
                }
                Answer::Chosen((seats, remote)) => self.controller.set_seats(seats, &remote),
                Answer::Cancelled => {}
            },
            GameDialog::TakeOver(seats) => {
                let question = tr!("game-take-over-question");
                match confirm_irreversible(
                    ctx,
                    tr!("game-take-over-title"),
                    question,
                    [tr!("game-take-over-yes"), tr!("common-cancel")],
                ) {
                    None => return Some(dialog),
                    Some(true) => {
                        self.controller.set_seats(std::mem::take(seats), &self.controller.state().seats().remote())
                    }
                    Some(false) => {}
                }
            }
            GameDialog::MoveSeats(seats, remote) => {
                let question = if self.controller.state().has_secrets() {
                    tr!("game-move-seats-shows-rack")
                } else {
                    tr!("game-move-seats-shuts-out")
                };
                match confirm_irreversible(
                    ctx,
                    tr!("game-move-seats-title"),
                    question,
                    [tr!("game-move-seats-yes"), tr!("common-cancel")],
                ) {
                    None => return Some(dialog),
                    Some(true) => self.controller.set_seats(std::mem::take(seats), remote),
                    Some(false) => {}
                }
            }
            GameDialog::Comment(comment) => match comment.show(ctx, &self.controller) {
                None => return Some(dialog),
                Some(true) => self.keep_comment(comment),
                Some(false) => {}
            },
        }
        None
    }
}

impl Comment {
    /// Whether to keep the text, once that is settled. Only Cancel loses it.
    fn show(&mut self, ctx: &Context, controller: &GameController) -> Option<bool> {
        let (number, notation) = (controller.game().node(self.id).ply(), controller.text_of(self.id));
        let (before_title, after_title) = match controller.game().kind() {
            _ if self.id == NodeId::START => (String::new(), tr!("game-comment-before-game").to_owned()),
            GameKind::CuChess => (
                tr!("game-comment-before-move", notation = notation),
                tr!("game-comment-after-move", notation = notation),
            ),
            GameKind::CuBar => {
                (tr!("game-comment-before-turn", number = number), tr!("game-comment-after-turn", number = number))
            }
        };
        let body = |ui: &mut Ui, this: &mut Comment| {
            if let Some(before) = &mut this.before {
                text_box(ui, &before_title, before);
            }
            let field = text_box(ui, &after_title, &mut this.after);
            focus_by_default(&field);
            if this.id != NodeId::START
                && let Some(mark) = marks::show(ui, this.mark, ui.available_width())
            {
                this.mark = if this.mark == Some(mark) { None } else { Some(mark) };
            }
        };
        let buttons = |ui: &mut Ui, _: &mut _| {
            (ui.add(primary(ctx, tr!("game-comment-keep"))).clicked(), ui.button(tr!("common-cancel")).clicked())
        };
        let ((kept, cancelled), dismissed) = dialog(ctx, (tr!("game-comment-title"), 440.0), self, body, buttons);
        (kept || cancelled || dismissed).then_some(!cancelled)
    }
}

fn text_box(ui: &mut Ui, title: &str, text: &mut String) -> egui::Response {
    let label = ui.label(title);
    text_field(ui, text, |text| TextEdit::multiline(text).desired_width(f32::INFINITY).margin(6)).labelled_by(label.id)
}
