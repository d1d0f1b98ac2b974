//! The chooser of the player whose progress in puzzles and lessons is kept.

use egui::{Button, Id, Key, Modifiers, Popup, PopupCloseBehavior, TextEdit, Ui};

use crate::app::Settings;
use crate::record::printable;

/// A button with the player's name, which opens the list of the others and a box for a new one.
pub fn chooser(ui: &mut Ui, settings: &mut Settings, width: f32) {
    let name = printable(&settings.learner).into_owned();
    let button = ui.add_sized([width, ui.spacing().interact_size.y], Button::new(&name).right_text("⏷").truncate());
    let button = button.accessible_name(format!("Player: {name}")).on_hover_text("Progress is kept for each player");
    Popup::menu(&button).close_behavior(PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        ui.set_width(190.0);
        let mut others = settings.other_learners.iter().filter(|name| **name != settings.learner);
        let mut chosen = others.find(|name| ui.add(Button::new(printable(name)).truncate()).clicked()).cloned();
        let id = Id::unique("new learner");
        let mut typed: String = ui.data_mut(|data| data.remove_temp(id)).unwrap_or_default();
        let field = TextEdit::singleline(&mut typed).hint_text("New name, then Enter").char_limit(40).margin(5);
        let field = ui.add(field).accessible_name("New player");
        let is_entered = field.lost_focus() && ui.input_mut(|input| input.consume_key(Modifiers::NONE, Key::Enter));
        if !is_entered && ui.memory(|memory| memory.focused().is_none()) {
            field.request_focus();
        }
        if is_entered {
            chosen = Some(std::mem::take(&mut typed));
        }
        ui.data_mut(|data| data.insert_temp(id, typed));
        if let Some(name) = chosen {
            settings.choose_learner(&name);
            ui.close();
        }
    });
}
