//! The card that goes with the coach's warning.

use egui::{Key, Ui};

use super::GameScreen;
use crate::ui::board_layout::BoardResponse;
use crate::ui::widgets::{Choice, button_row, keys_are_free, strong};

impl GameScreen {
    pub(super) fn coach_card(&mut self, ui: &Ui, response: &BoardResponse) {
        if !self.controller.is_warned() {
            return;
        }
        let insists = response.card(ui, |ui| {
            ui.label(strong("Coach: are you sure?", 17.0));
            button_row(ui, [Choice::new("Take it back", false).selected(true), Choice::new("Play it anyway", true)])
        });
        let escaped = keys_are_free(ui) && ui.input(|input| input.key_pressed(Key::Escape));
        match insists.or(escaped.then_some(false)) {
            Some(true) => self.controller.play_held_move(),
            Some(false) => self.controller.take_back_held_move(),
            None => {}
        }
    }
}
