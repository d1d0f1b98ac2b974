//! Measures text, for the places that take their size from it.

use egui::{Color32, FontId, Ui};

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil()
}
