//! The dialog that lies over whichever screen is open.

use egui::Context;

use super::{App, closing};
use crate::ui::dialogs::new_game::NewGame;
use crate::ui::dialogs::newcomer::NewcomerDialog;
use crate::ui::dialogs::{help, settings};
use crate::ui::widgets::Answer;

pub(super) enum AppDialog {
    NewGame(Box<NewGame>),
    Newcomer(Box<NewcomerDialog>),
    Settings,
    Shortcuts,
    About,
    /// Whether to quit, with why a file could not be saved.
    Unsaved(String),
}

impl App {
    pub(super) fn show_dialog(&mut self, ctx: &Context) {
        let stays_open = match &mut self.dialog {
            None => return,
            Some(AppDialog::Settings) => settings::show(ctx, &mut self.context.settings),
            Some(AppDialog::Unsaved(failure)) => {
                let quits = closing::ask_about_unsaved(ctx, failure);
                if quits == Some(true) {
                    self.close(ctx);
                }
                quits.is_none()
            }
            Some(AppDialog::Shortcuts) => help::shortcuts(ctx),
            Some(AppDialog::About) => help::about(ctx, &self.context.folders.games()),
            Some(AppDialog::NewGame(dialog)) => {
                match dialog.show(ctx, &mut self.context.players, &self.context.settings) {
                    Answer::Chosen((options, start)) => {
                        self.context.settings.new_game.clone_from(&options);
                        self.context.start_game(options, start);
                        false
                    }
                    answer => matches!(answer, Answer::Waiting),
                }
            }
            Some(AppDialog::Newcomer(dialog)) => match dialog.show(ctx) {
                Answer::Chosen(experience) => {
                    self.context.players.edit(|list| list.set_experience(&dialog.person.id, experience));
                    self.context.start_game(dialog.options.clone(), dialog.start.take());
                    false
                }
                answer => matches!(answer, Answer::Waiting),
            },
        };
        if !stays_open {
            self.dialog = None;
        }
    }
}
