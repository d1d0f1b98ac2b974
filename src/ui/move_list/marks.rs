//! The buttons with which a person marks a move as good or bad.

use egui::{Button, RichText, Ui, vec2};

use crate::locale::tr;
use crate::record::Nag;
use crate::ui::theme::Colours;
use crate::ui::widgets::strong;

const HEIGHT: f32 = 24.0;
const GAP: f32 = 2.0;

/// In the order of [`Nag::MARKS`].
fn names() -> [&'static str; 6] {
    [
        tr!("moves-mark-brilliant"),
        tr!("moves-mark-good"),
        tr!("moves-mark-interesting"),
        tr!("moves-mark-dubious"),
        tr!("moves-mark-mistake"),
        tr!("moves-mark-blunder"),
    ]
}

/// A row of this width, in which the move's own mark is lit. Gives the mark that is clicked.
pub fn show(ui: &mut Ui, own: Option<Nag>, width: f32) -> Option<Nag> {
    let colours = Colours::of(ui);
    let mut clicked = None;
    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = GAP;
        ui.spacing_mut().button_padding = vec2(0.0, 0.0);
        let start = ui.cursor().left();
        ui.label(RichText::new(tr!("moves-your-mark")).size(12.5).color(colours.weak));
        let (room, count) = (width - (ui.cursor().left() - start), Nag::MARKS.len() as f32);
        let size = vec2(((room - GAP * (count - 1.0)) / count).floor(), HEIGHT);
        for (mark, name) in Nag::MARKS.into_iter().zip(names()) {
            let sign = mark.to_string();
            let text = strong(&sign, 14.0).color(colours.of_sign(&sign).unwrap_or(colours.text));
            let button = Button::selectable(own == Some(mark), text);
            if ui.add_sized(size, button).accessible_name(name).on_hover_text(name).clicked() {
                clicked = Some(mark);
            }
        }
    });
    clicked
}
