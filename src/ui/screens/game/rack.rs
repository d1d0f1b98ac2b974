//! The place of the rack at the table, with the card that covers it.

use egui::{Align, Button, Key, Label, Layout, RichText, Ui, vec2};

use crate::app::GameController;
use crate::app::board::BoardInput;
use crate::app::game::{RackCard, TurnButton};
use crate::record::printable;
use crate::ui::rack;
use crate::ui::theme::Colours;
use crate::ui::widgets::{card, entered, keys_are_free, primary, strong};

/// The same in every state, so that nothing moves when the rack is covered.
const CARD_HEIGHT: f32 = rack::HEIGHT + 62.0;

pub fn show(ui: &mut Ui, controller: &mut GameController) {
    let (contents, buttons) = (controller.rack_card(), controller.turn_buttons());
    let mut peeking = keys_are_free(ui) && ui.input(|input| input.key_down(Key::Num0));
    let mut pressed = if entered(ui) { buttons.first().copied() } else { None };
    card(ui, !buttons.is_empty()).show(ui, |ui| {
        ui.set_min_size(vec2(ui.available_width(), CARD_HEIGHT));
        ui.spacing_mut().item_spacing.y = 5.0;
        let mut peekable = false;
        match &contents {
            RackCard::Empty if !controller.state().has_secrets() => {
                hidden(ui, "All racks are open", "They stand beside the names.")
            }
            RackCard::Empty => hidden(ui, "Racks stay hidden", "Each player sees only their own."),
            RackCard::HandOver { name } => {
                hidden(ui, &format!("Hand over to {}", printable(name)), "The others look away.")
            }
            RackCard::Rack { name, pegs, peekable: can_peek, in_hand, drawn } => {
                let title = match drawn {
                    Some(colour) => format!("{} drew a {colour} peg", printable(name)),
                    None if pegs.is_none() => format!("Rack hidden. {} picks a colour:", printable(name)),
                    None => format!("{}'s rack", printable(name)),
                };
                ui.add(Label::new(strong(title, 14.0)).truncate());
                if let Some(colour) = rack::show(ui, *pegs, in_hand.or(*drawn)) {
                    controller.input(&BoardInput::ChooseColour(colour));
                }
                peekable = *can_peek;
            }
        }
        ui.allocate_ui_with_layout(vec2(ui.available_width(), 32.0), Layout::left_to_right(Align::Center), |ui| {
            let count = (buttons.len() + usize::from(peekable)) as f32;
            let size = vec2((ui.available_width() - 8.0 * (count - 1.0)) / count - 0.5, 32.0);
            if peekable {
                let peek = ui.add_sized(
                    size,
                    Button::new("Peek (hold)").fill(Colours::of(ui).chosen).sense(egui::Sense::click_and_drag()),
                );
                peeking |= peek.is_pointer_button_down_on()
                    || peek.has_focus() && ui.input(|input| input.key_down(Key::Space));
            }
            for (index, &button) in buttons.iter().enumerate() {
                let widget = if index == 0 {
                    primary(ui, label(button))
                } else {
                    Button::new(label(button)).fill(Colours::of(ui).hover)
                };
                // Its own id, so that the second half of a double click does not press the button that comes next.
                let response = ui.push_id(label(button), |ui| ui.add_sized(size, widget)).inner;
                if response.clicked()
                    && !(button == TurnButton::ShowRack && (response.double_clicked() || response.triple_clicked()))
                {
                    pressed = Some(button);
                }
            }
        });
    });
    controller.set_peeking(peeking);
    if let Some(button) = pressed {
        controller.press(button);
    }
}

fn hidden(ui: &mut Ui, title: &str, words: &str) {
    ui.allocate_ui(vec2(ui.available_width(), CARD_HEIGHT - 37.0), |ui| {
        ui.set_min_height(CARD_HEIGHT - 37.0);
        ui.vertical_centered(|ui| {
            ui.add_space(12.0);
            ui.add(Label::new(strong(title, 17.0)).truncate());
            ui.label(RichText::new(words).color(Colours::of(ui).weak));
        });
    });
}

fn label(button: TurnButton) -> &'static str {
    match button {
        TurnButton::ShowRack => "Show my rack",
        TurnButton::EndTurn => "End turn",
        TurnButton::Draw => "Draw",
        TurnButton::Pass => "Pass",
        TurnButton::Done => "Done",
    }
}
