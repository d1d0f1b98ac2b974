//! Text that is made smaller to fit a place of fixed width.

use std::sync::Arc;

use egui::{Color32, FontId, Galley, Ui};

use super::widgets::one_line;

const SMALLEST_SIZE: f32 = 9.0;

/// The font, or the largest smaller one in which the text is no wider than this.
pub fn font_to_fit(ui: &Ui, text: &str, mut font: FontId, width: f32) -> FontId {
    let width_in =
        |font: &FontId| ui.painter().layout_no_wrap(text.to_owned(), font.clone(), Color32::PLACEHOLDER).size().x;
    while font.size > SMALLEST_SIZE && width_in(&font) > width {
        font.size -= 0.5;
    }
    font
}

/// As [`one_line`], but the text shrinks before any of it is cut.
pub fn line_to_fit(ui: &Ui, text: &str, font: FontId, colour: Color32, width: f32) -> Arc<Galley> {
    let line = one_line(ui, text, font.clone(), colour, width);
    if line.elided { one_line(ui, text, font_to_fit(ui, text, font, width - 1.0), colour, width) } else { line }
}
