//! Measures text, and makes it smaller where a translation would not fit its place.

use egui::{Color32, FontId, Ui};

/// The smallest share of its usual size at which text is still shown.
const LEAST_SCALE: f32 = 0.62;
const SIZE_STEP: f32 = 0.5;

pub fn text_width(ui: &Ui, text: &str, font: FontId) -> f32 {
    ui.painter().layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER).size().x.ceil()
}

/// The font at the largest size at which the text fits on one line. Text that is far too long, such as a user's
/// own, keeps the usual size, and is left to be cut.
pub fn fitting_font(ui: &Ui, text: &str, font: FontId, width: f32) -> FontId {
    let needed = text_width(ui, text, font.clone());
    if needed <= width {
        return font;
    }
    let mut size = (font.size * width / needed / SIZE_STEP).floor() * SIZE_STEP;
    while size >= font.size * LEAST_SCALE {
        let smaller = FontId { size, ..font.clone() };
        if text_width(ui, text, smaller.clone()) <= width {
            return smaller;
        }
        size -= SIZE_STEP;
    }
    font
}
