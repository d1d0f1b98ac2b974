//! A CuBar rack, from which a colour is chosen or a peg is dragged.

use egui::{Align2, Key, Ui, vec2};

use super::board::paint;
use super::theme::{self, Colours};
use super::widgets::{keys_are_free, peg_button};
use crate::cubar::{Colour, Rack};
use crate::play::bar;

pub const HEIGHT: f32 = 48.0;
const COLOUR_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// One pile for each colour, always in the same place. With no `pegs`, the piles tell nothing of what is held.
///
/// Gives the colour that was clicked, dragged or called by its key.
pub fn show(ui: &mut Ui, pegs: Option<Rack>, in_hand: Option<Colour>) -> Option<Colour> {
    let colours = Colours::of(ui);
    let is_called =
        |colour: &Colour| keys_are_free(ui) && ui.input(|input| input.key_pressed(COLOUR_KEYS[colour.index()]));
    let mut chosen = Colour::ALL.into_iter().find(is_called);
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let width = all.width() / 4.0;
    for colour in Colour::ALL {
        let pile = egui::Rect::from_min_size(all.min + vec2(width * colour.index() as f32, 0.0), vec2(width, HEIGHT));
        let (count, side) = (pegs.map(|pegs| pegs[colour]), HEIGHT.min(width - 20.0));
        let top = egui::Rect::from_center_size(pile.left_center() + vec2(side / 2.0, 0.0), egui::Vec2::splat(side));
        let label = top.right_center() + vec2(2.0, 0.0);
        if count == Some(0) {
            paint::peg(ui.painter(), top.shrink(1.0), bar::art(colour), false, 0.16);
            continue;
        }
        let name =
            count.map_or_else(|| format!("Take {colour}"), |count| format!("Take {colour}: {count} in the rack"));
        let mut place = ui.new_child(egui::UiBuilder::new().id_salt(colour).max_rect(top));
        let button = peg_button(&mut place, bar::art(colour), side, &name, in_hand == Some(colour), false);
        if button.clicked() || button.drag_started() {
            chosen = Some(colour);
        }
        if let Some(count) = count {
            ui.painter().text(label, Align2::LEFT_CENTER, count.to_string(), theme::strong(18.0), colours.text);
        }
    }
    chosen
}
