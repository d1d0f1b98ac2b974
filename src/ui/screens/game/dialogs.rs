//! The questions that the game screen asks before it goes on.

use egui::{Context, TextEdit, Ui};

use super::GameScreen;
use crate::record::{NodeId, Privacy, SeatInfo};
use crate::ui::command::Command;
use crate::ui::context::AppContext;
use crate::ui::dialogs::file::Answer;
use crate::ui::dialogs::seats::SeatsDialog;
use crate::ui::widgets::{confirm, confirm_irreversible, confirm_writing_racks, dialog, primary, text_field};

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
}

impl GameScreen {
    pub(super) fn ask_for_comment(&mut self, id: NodeId) {
        let notes = self.controller.game().node(id).notes();
        let before = Some(notes.comment_before.clone()).filter(|text| !text.is_empty());
        self.dialog = Some(GameDialog::Comment(Comment { id, before, after: notes.comment.clone() }));
    }

    pub(super) fn show_dialogs(&mut self, ctx: &Context, app: &mut AppContext) {
        if let Some(question) = self.controller.question()
            && let ask = if question.is_irreversible() { confirm_irreversible } else { confirm }
            && let Some(answer) = ask(ctx, question.title, &question.text, [question.yes, question.no])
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
    }

    /// Gives the dialog that stays open, or the next.
    fn show_dialog(&mut self, mut dialog: GameDialog, ctx: &Context, app: &mut AppContext) -> Option<GameDialog> {
        match &mut dialog {
            GameDialog::Reveal(command) => {
                let why = if *command == Command::RevealRacks {
                    ""
                } else {
                    "That needs the whole position, racks and all. "
                };
                let question =
                    format!("{why}Every rack will be in sight for the rest of this game. Do all the players agree?");
                let Some(agreed) =
                    confirm_irreversible(ctx, "Show all racks?", question, ["Show them", "Keep them hidden"])
                else {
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
                let question =
                    "Every rack will be in sight, and the game will say so for all to see. Do all the players agree?";
                match confirm_irreversible(ctx, "Open the racks?", question, ["Open them", "Keep them hidden"]) {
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
                let question = "Whoever takes over a computer's seat will see its rack.";
                match confirm_irreversible(ctx, "Take over the seat?", question, ["Take it over", "Cancel"]) {
                    None => return Some(dialog),
                    Some(true) => {
                        self.controller.set_seats(std::mem::take(seats), &self.controller.state().seats().remote())
                    }
                    Some(false) => {}
                }
            }
            GameDialog::MoveSeats(seats, remote) => {
                let question = if self.controller.state().has_secrets() {
                    "Whoever gets a seat will see its rack, so every player is told."
                } else {
                    "A device that loses its seat is shut out. Every player is told."
                };
                match confirm_irreversible(ctx, "Change the seats on devices?", question, ["Change them", "Cancel"]) {
                    None => return Some(dialog),
                    Some(true) => self.controller.set_seats(std::mem::take(seats), remote),
                    Some(false) => {}
                }
            }
            GameDialog::Comment(comment) => match comment.show(ctx, &self.controller.name_of(comment.id)) {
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
    fn show(&mut self, ctx: &Context, move_text: &str) -> Option<bool> {
        let body = |ui: &mut Ui, this: &mut Comment| {
            if let Some(before) = &mut this.before {
                text_box(ui, &format!("Before {move_text}"), before);
            }
            let title =
                if this.id == NodeId::START { "Before the game".to_owned() } else { format!("After {move_text}") };
            let field = text_box(ui, &title, &mut this.after);
            if ui.memory(|memory| memory.focused().is_none()) {
                field.request_focus();
            }
        };
        let buttons = |ui: &mut Ui, _: &mut _| (ui.add(primary(ctx, "Keep")).clicked(), ui.button("Cancel").clicked());
        let ((kept, cancelled), dismissed) = dialog(ctx, ("Comment", 440.0), self, body, buttons);
        (kept || cancelled || dismissed).then_some(!cancelled)
    }
}

fn text_box(ui: &mut Ui, title: &str, text: &mut String) -> egui::Response {
    let label = ui.label(title);
    text_field(ui, text, |text| TextEdit::multiline(text).desired_width(f32::INFINITY).margin(6)).labelled_by(label.id)
}
