//! The box for typed moves. A letter typed anywhere on the screen starts it.

use egui::{Align2, Event, Id, Key, Margin, RichText, TextEdit, TextStyle, Ui};

use crate::app::board::BoardInput;
use crate::locale::tr;
use crate::record::GameKind;
use crate::ui::promotion;
use crate::ui::widgets::{fitting_font, keys_are_free};

const MARGIN: Margin = Margin::symmetric(9, 5);

/// The text box for a typed move.
#[derive(Debug, Default)]
pub struct MoveBox {
    text: String,
    /// What had the focus before the first letter, to have it again after Enter.
    came_from: Option<Id>,
}

impl MoveBox {
    /// Whether it is being typed in, or holds a move that was refused.
    pub fn is_wanted(&self, ui: &Ui) -> bool {
        !self.text.is_empty() || is_called(ui) || ui.memory(|memory| memory.has_focus(id()))
    }

    /// Has it take the keyboard, as a typed letter would.
    pub fn open(&mut self, ui: &Ui) {
        self.came_from = None;
        ui.memory_mut(|memory| memory.request_focus(id()));
    }

    /// `play` is given what was entered, and says whether it made a move.
    pub fn show(&mut self, ui: &mut Ui, kind: GameKind, width: f32, play: impl FnOnce(&BoardInput) -> bool) {
        let id = id();
        if is_called(ui) {
            self.text.clear();
            self.came_from = ui.memory(|memory| memory.focused());
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        let had_focus = ui.memory(|memory| memory.has_focus(id));
        let hint = if kind == GameKind::CuChess { tr!("board-move-box-cuchess") } else { tr!("board-move-box-cubar") };
        let font = fitting_font(ui, hint, TextStyle::Body.resolve(ui.style()), width - MARGIN.sum().x);
        let hint = RichText::new(hint).font(font);
        let field = TextEdit::singleline(&mut self.text).id(id).hint_text(hint).char_limit(400).margin(MARGIN);
        let field = field.align(Align2::LEFT_CENTER);
        let response =
            ui.add_sized([width, ui.spacing().interact_size.y], field).accessible_name(tr!("board-move-box"));
        let entered = had_focus && ui.input_mut(|input| input.consume_key(egui::Modifiers::NONE, Key::Enter));
        let escaped = response.lost_focus() && ui.input(|input| input.key_pressed(Key::Escape));
        // A refused move stays to be mended with a click, until anything else is done: it can tell of a rack.
        let is_press = |event: &Event| {
            matches!(event, Event::Key { pressed: true, .. } | Event::PointerButton { pressed: true, .. })
        };
        let is_in_use = had_focus || response.is_pointer_button_down_on();
        if had_focus {
            ui.input_mut(|input| input.events.retain(|event| !matches!(event, Event::Key { .. })));
        }
        if !is_in_use && ui.input(|input| input.events.iter().any(is_press)) {
            self.text.clear();
        }
        if escaped || entered && !self.text.trim().is_empty() && play(&BoardInput::Typed(self.text.clone())) {
            self.text.clear();
        }
        if entered || escaped {
            response.surrender_focus();
            if let Some(id) = self.came_from.take() {
                ui.memory_mut(|memory| memory.request_focus(id));
            }
        }
    }
}

fn id() -> Id {
    Id::unique("move box")
}

/// Whether the first letter of a move was typed in this frame, with nothing else to take it.
fn is_called(ui: &Ui) -> bool {
    let starts_a_move = |event: &Event| matches!(event, Event::Text(text) if text.starts_with(is_first_of_a_move));
    keys_are_free(ui) && !promotion::is_open(ui) && ui.input(|input| input.events.iter().any(starts_a_move))
}

fn is_first_of_a_move(character: char) -> bool {
    character.is_ascii_alphabetic() || ('♔'..='♟').contains(&character)
}
