//! The buttons that go with the coach's warning.

use egui::{Key, Ui};

use crate::app::GameController;
use crate::locale::tr;
use crate::ui::widgets::{Choice, button_row, keys_are_free};

pub fn show(ui: &mut Ui, controller: &mut GameController) {
    let answers =
        [Choice::new(tr!("coach-take-back"), false).selected(true), Choice::new(tr!("coach-play-anyway"), true)];
    let insists = ui.scope(|ui| {
        ui.spacing_mut().interact_size.y = 40.0;
        button_row(ui, answers)
    });
    let escaped = keys_are_free(ui) && ui.input(|input| input.key_pressed(Key::Escape));
    match insists.inner.or(escaped.then_some(false)) {
        Some(true) => controller.play_held_move(),
        Some(false) => controller.take_back_held_move(),
        None => {}
    }
}
