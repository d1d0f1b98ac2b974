//! The window's fonts, colours and spacing, light and dark.

use std::sync::Arc;

use egui::epaint::text::VariationCoords;
use egui::{Color32, Context, CornerRadius, FontData, FontFamily, FontId, FontTweak, Stroke, TextStyle, Theme, vec2};

use crate::scene::{Palette, Rgba};

const STRONG: &str = "strong";
pub const RADIUS: u8 = 8;

/// The colours of everything round the board.
#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub board: Palette,
    pub background: Color32,
    pub panel: Color32,
    pub card: Color32,
    pub hover: Color32,
    pub text: Color32,
    pub weak: Color32,
    /// Under white text.
    pub accent: Color32,
    /// Under ordinary text.
    pub chosen: Color32,
    pub good: Color32,
    pub bad: Color32,
}

const fn hex(rgb: u32) -> Color32 {
    let [red, green, blue, _] = Rgba::hex(rgb).0;
    Color32::from_rgb(red, green, blue)
}

pub fn colour(rgba: Rgba) -> Color32 {
    let [red, green, blue, alpha] = rgba.0;
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

impl Colours {
    pub fn of(ctx: &Context) -> Colours {
        Colours::for_theme(ctx.theme())
    }

    fn for_theme(theme: Theme) -> Colours {
        let (board, rest) = match theme {
            Theme::Dark => {
                (Palette::DARK, [0x1f2430, 0x2d3445, 0x3a435a, 0xb0b9cc, 0x2f6fd6, 0x28477a, 0x5ff0cf, 0xffa199])
            }
            Theme::Light => {
                (Palette::LIGHT, [0xffffff, 0xe8ecf3, 0xd9e0ec, 0x4d576d, 0x2563c9, 0xcfe0fb, 0x086652, 0xa9211a])
            }
        };
        let [panel, card, hover, weak, accent, chosen, good, bad] = rest.map(hex);
        let (background, text) = (colour(board.background), colour(board.foreground));
        Colours { board, background, panel, card, hover, text, weak, accent, chosen, good, bad }
    }
}

/// The heavier weight of the text font.
pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(STRONG.into()))
}

pub fn install(ctx: &Context) {
    ctx.set_fonts(fonts());
    for theme in [Theme::Dark, Theme::Light] {
        ctx.style_mut_of(theme, |style| {
            space(style);
            paint(&mut style.visuals, Colours::for_theme(theme));
        });
    }
}

fn fonts() -> egui::FontDefinitions {
    let mut fonts = egui::FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Proportional].clone();
    for (name, family, weight) in [("text", FontFamily::Proportional, 430.0), (STRONG, strong(1.0).family, 620.0)] {
        let tweak = FontTweak { coords: VariationCoords::new([(b"wght", weight)]), ..FontTweak::default() };
        let data = FontData::from_static(damascene_fonts_inter::INTER_VARIABLE).tweak(tweak);
        fonts.font_data.insert(name.into(), Arc::new(data));
        fonts.families.insert(family, [name.into()].into_iter().chain(fallbacks.iter().cloned()).collect());
    }
    fonts
}

fn space(style: &mut egui::Style) {
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(14.0)),
        (TextStyle::Button, FontId::proportional(14.0)),
        (TextStyle::Small, FontId::proportional(12.0)),
        (TextStyle::Monospace, FontId::monospace(13.0)),
        (TextStyle::Heading, strong(20.0)),
    ]);
    style.spacing.item_spacing = vec2(8.0, 6.0);
    style.spacing.button_padding = vec2(10.0, 5.0);
    style.spacing.interact_size.y = 28.0;
    style.spacing.icon_width = 17.0;
    style.spacing.icon_width_inner = 10.0;
    style.spacing.icon_spacing = 7.0;
    style.spacing.window_margin = 20.into();
    // It would take a jump to the end of a list that has just grown for a pull past the end, and spring back.
    style.spacing.scroll.kinetic.rubber_band = false;
    // A list that goes on out of sight shows so before it is pointed at.
    style.spacing.scroll.dormant_handle_opacity = 0.5;
    style.interaction.selectable_labels = false;
}

fn paint(visuals: &mut egui::Visuals, colours: Colours) {
    visuals.panel_fill = colours.background;
    visuals.window_fill = colours.panel;
    visuals.window_stroke = Stroke::new(1.0, colours.hover);
    visuals.window_corner_radius = CornerRadius::same(12);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.extreme_bg_color = colours.background;
    visuals.faint_bg_color = colours.panel.lerp_to_gamma(colours.card, 0.4);
    visuals.weak_text_color = Some(colours.weak);
    visuals.hyperlink_color = colours.good;
    visuals.error_fg_color = colours.bad;
    visuals.selection.bg_fill = colours.chosen;
    visuals.selection.stroke = Stroke::new(1.5, colours.text);
    // A blinking cursor would keep the window repainting.
    visuals.text_cursor.blink = false;
    let widgets = &mut visuals.widgets;
    for (widget, fill, stroke) in [
        (&mut widgets.noninteractive, colours.panel, Stroke::new(1.0, colours.hover)),
        (&mut widgets.inactive, colours.card, Stroke::new(1.0, colours.hover)),
        (&mut widgets.hovered, colours.hover, Stroke::new(1.0, colours.hover)),
        (&mut widgets.open, colours.hover, Stroke::new(1.0, colours.hover)),
        // Also the look of the widget that has the keyboard's focus.
        (&mut widgets.active, colours.hover, Stroke::new(1.0, colours.text)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill, fill, stroke);
        widget.fg_stroke = Stroke::new(1.5, colours.text);
        widget.corner_radius = CornerRadius::same(6);
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        let contrast = |one: Color32, other: Color32| Rgba(one.to_array()).contrast(Rgba(other.to_array()));
        for colours in [Theme::Dark, Theme::Light].map(Colours::for_theme) {
            for ground in [colours.background, colours.panel, colours.card, colours.hover, colours.chosen] {
                for text in [colours.text, colours.weak, colours.good, colours.bad] {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
            assert!(contrast(Color32::WHITE, colours.accent) >= 4.5);
        }
    }
}
