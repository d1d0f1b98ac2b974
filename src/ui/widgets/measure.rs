//! Measures text, for the places that take their size from it.

use egui::{Color32, Context, FontId, TextStyle, Ui};

/// On one line, in whole points.
pub fn text_width(ctx: &Context, text: &str, font: FontId) -> f32 {
    ctx.fonts_mut(|fonts| fonts.layout_no_wrap(text.to_owned(), font, Color32::PLACEHOLDER)).size().x.ceil()
}

/// As [`text_width`], in the font of buttons and labels.
pub fn label_width(ctx: &Context, text: &str) -> f32 {
    text_width(ctx, text, TextStyle::Button.resolve(&ctx.global_style()))
}

/// What a button needs to show all of its text, with the padding that `ui` has now.
pub fn button_width(ui: &Ui, text: &str) -> f32 {
    label_width(ui, text) + 2.0 * ui.spacing().button_padding.x
}
