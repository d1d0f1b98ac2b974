//! A CuBar rack, from which a colour is chosen or a peg is dragged.

use culica_core::cubar::{Colour, Rack};
use egui::{Align2, Key, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use super::board::paint;
use super::theme::{self, Colours};
use super::widgets::keys_are_free;
use crate::app::board::cubar_scene;
use crate::scene::PieceSet;

pub const HEIGHT: f32 = 48.0;
const PEG_SIDE: f32 = 42.0;
const GAP: f32 = 6.0;
const COLOUR_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// The pegs, fanned out by colour. With no `pegs` it offers each colour, and tells nothing of what is held.
///
/// Gives the colour that was clicked, dragged or called by its key.
pub fn show(ui: &mut Ui, pegs: Option<Rack>, in_hand: Option<Colour>) -> Option<Colour> {
    let is_called =
        |colour: &Colour| keys_are_free(ui) && ui.input(|input| input.key_pressed(COLOUR_KEYS[colour.index()]));
    let mut chosen = Colour::ALL.into_iter().find(is_called);
    let (_, all) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    let shown = pegs.unwrap_or(Rack::from_fn(|_| 1));
    let piles = shown.colours().count();
    let spare = all.width() - piles as f32 * (HEIGHT + GAP) + GAP;
    let step = (spare / (shown.len() - piles).max(1) as f32).clamp(0.0, PEG_SIDE);
    let mut left = all.left();
    for colour in shown.colours() {
        let count = shown[colour];
        let pile = Rect::from_min_size(egui::pos2(left, all.top()), vec2(HEIGHT + step * f32::from(count - 1), HEIGHT));
        left = pile.right() + GAP;
        let response = ui.interact(pile, ui.scope_id().with(colour), Sense::click_and_drag());
        let name =
            if pegs.is_some() { format!("Take {colour}: {count} in the rack") } else { format!("Take {colour}") };
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, in_hand == Some(colour), &name));
        response.dnd_set_drag_payload(cubar_scene::art(colour));
        if response.clicked() || response.drag_started() {
            chosen = Some(colour);
        }
        let colours = Colours::of(ui);
        let outline = match in_hand == Some(colour) {
            _ if response.has_focus() => colours.text,
            true => colours.good,
            false if response.hovered() => colours.weak,
            false => egui::Color32::TRANSPARENT,
        };
        ui.painter().rect_stroke(pile, HEIGHT / 2.0, Stroke::new(2.5, outline), StrokeKind::Inside);
        paint_pile(ui, pile, (colour, count), step);
        response.on_hover_cursor(egui::CursorIcon::PointingHand);
    }
    chosen
}

fn paint_pile(ui: &Ui, pile: Rect, (colour, count): (Colour, u8), step: f32) {
    for index in 0..count {
        let centre = pile.left_center() + vec2(HEIGHT / 2.0 + step * f32::from(index), 0.0);
        paint::peg(
            ui.painter(),
            Rect::from_center_size(centre, Vec2::splat(PEG_SIDE + 2.0)),
            cubar_scene::art(colour),
            PieceSet::default(),
            1.0,
        );
    }
    // Pegs that hide each other are hard to count.
    if count > 1 && step < PEG_SIDE / 2.0 {
        let (colours, at) = (Colours::of(ui), pile.right_bottom() - Vec2::splat(9.0));
        ui.painter().circle(at, 9.0, colours.background, Stroke::new(1.0, colours.weak));
        ui.painter().text(at, Align2::CENTER_CENTER, count.to_string(), theme::strong(12.0), colours.text);
    }
}
