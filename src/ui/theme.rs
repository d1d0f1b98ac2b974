//! The window's fonts, colours and spacing, light and dark.

use std::sync::Arc;

use culica_core::geometry::Solid;
use egui::epaint::RoundedRect;
use egui::epaint::tessellator::{Path, path};
use egui::epaint::text::VariationCoords;
use egui::{
    Color32, Context, CornerRadius, FontData, FontFamily, FontId, FontTweak, Mesh, Painter, Pos2, Rect, Shadow, Stroke,
    TextStyle, Theme, Ui, vec2,
};

use crate::scene::{Icon, Palette, Rgba};

const STRONG: &str = "strong";
const DISPLAY: &str = "display";
/// From this size on, strong text is in the font's tighter cut for headlines.
const DISPLAY_SIZE: f32 = 24.0;
/// Where Inter keeps its `l` with a tail. egui cannot switch on the font feature that selects it.
const TAILED_L: &str = "\u{e050}";
pub const RADIUS: u8 = 9;
pub const PANEL_RADIUS: u8 = 14;

/// The colours of everything round the board.
#[derive(Clone, Copy, Debug)]
pub struct Colours {
    pub board: Palette,
    pub background: Color32,
    /// The background where the light falls, behind the board.
    pub glow: Color32,
    /// The same behind the black cube, which needs more of it.
    pub cube_glow: Color32,
    pub top_bar: Color32,
    pub panel: Color32,
    /// Of a box that is set into a panel.
    pub well: Color32,
    pub card: Color32,
    /// Of a large button that stands on the background.
    pub key: Color32,
    pub hover: Color32,
    pub text: Color32,
    pub weak: Color32,
    /// Under white text.
    pub accent: Color32,
    /// Under ordinary text.
    pub chosen: Color32,
    /// Round what is chosen.
    pub outline: Color32,
    pub good: Color32,
    pub bad: Color32,
    /// For a win and for points.
    pub gold: Color32,
    /// For an inaccuracy and for a mistake. A blunder is `bad`.
    pub doubt: Color32,
    pub warning: Color32,
}

pub const fn hex(rgb: u32) -> Color32 {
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

    /// The colour of a move's sign, such as `?!`. None if there is no sign.
    pub fn of_sign(&self, sign: &str) -> Option<Color32> {
        match sign {
            "" => None,
            "!" | "!!" => Some(self.good),
            "?" => Some(self.warning),
            "??" => Some(self.bad),
            _ => Some(self.doubt),
        }
    }

    /// The colour of an icon beside a button's text.
    pub fn of_icon(&self, icon: Icon) -> Color32 {
        match icon {
            Icon::Bulb | Icon::Calendar => self.gold,
            Icon::Flag => self.bad,
            Icon::Eye | Icon::Chart | Icon::Magnifier | Icon::Cube | Icon::Equal | Icon::People => self.doubt,
            Icon::Stopwatch => self.warning,
            Icon::Again | Icon::Book => self.good,
            _ => self.weak,
        }
    }

    fn for_theme(theme: Theme) -> Colours {
        let pick = |dark: u32, light: u32| if theme == Theme::Dark { dark } else { light };
        let (background, text) = (pick(0x111a1f, 0xe4d9c3), pick(0xf1efe9, 0x26221c));
        Colours {
            board: Palette { background: Rgba::hex(background), foreground: Rgba::hex(text) },
            background: hex(background),
            glow: hex(pick(0x273b45, 0xf6efe0)),
            cube_glow: hex(pick(0x24524f, 0xf6efe0)),
            top_bar: hex(pick(0x0c1317, 0xfffbf2)),
            panel: hex(pick(0x22323b, 0xfffbf2)),
            well: hex(pick(0x18252c, 0xf4eddd)),
            card: hex(pick(0x30444f, 0xf2ebdc)),
            key: hex(pick(0x30444f, 0xfffbf2)),
            hover: hex(pick(0x374c57, 0xe3d8c2)),
            text: hex(text),
            weak: hex(pick(0xb9c6cb, 0x574e40)),
            accent: hex(pick(0x1f8257, 0x1c7850)),
            chosen: hex(pick(0x1f4f42, 0xd3e8d5)),
            outline: hex(pick(0x3aa877, 0x1c7850)),
            good: hex(pick(0x74e0b4, 0x0f6240)),
            bad: hex(pick(0xffa8a0, 0xa2201a)),
            gold: hex(pick(0xf5cd5f, 0x785300)),
            doubt: hex(pick(0x94c8ff, 0x14569c)),
            warning: hex(pick(0xffb866, 0x8c4200)),
        }
    }
}

/// A pool of light on the background, with its middle under the board.
#[derive(Clone, Copy, Debug)]
pub struct Backdrop {
    pub all: Rect,
    pub middle: Pos2,
}

impl Backdrop {
    pub fn paint(&self, ui: &Ui, solid: Solid) {
        const STEPS: u32 = 32;
        let colours = Colours::of(ui);
        let reach = 0.62 * self.all.size().max_elem();
        let mut mesh = Mesh::default();
        mesh.colored_vertex(self.middle, if solid == Solid::Cube { colours.cube_glow } else { colours.glow });
        for step in 0..STEPS {
            let direction = egui::Vec2::angled(step as f32 * std::f32::consts::TAU / STEPS as f32);
            // The outer ring reaches every corner of the window.
            for radius in [reach, 3.0 * reach] {
                mesh.colored_vertex(self.middle + direction * radius, colours.background);
            }
            let (own, next) = (2 * step + 1, 2 * ((step + 1) % STEPS) + 1);
            mesh.indices.extend([0, own, next, own, own + 1, next, next, own + 1, next + 1]);
        }
        ui.painter_at(self.all).add(mesh);
    }
}

/// A card that lies on the background.
pub fn paint_panel(ui: &Ui, rect: Rect) {
    paint_shadow(ui, rect);
    let edge = Stroke::new(1.0, Color32::from_white_alpha(20));
    ui.painter().rect(rect, PANEL_RADIUS, Colours::of(ui).panel, edge, egui::StrokeKind::Inside);
}

/// A panel with a light of some colour that comes from its left.
pub fn paint_tinted_panel(ui: &Ui, rect: Rect, tint: Color32) {
    paint_panel(ui, rect);
    let strength = if ui.visuals().dark_mode { 0.3 } else { 0.16 };
    ui.painter()
        .add(gradient(ui.painter(), rect, PANEL_RADIUS, |at| tint.gamma_multiply(strength * (1.0 - 0.9 * at.x))));
}

/// A rounded rectangle. `colour` is given a point of its outline, with both coordinates from 0 to 1.
pub fn gradient(painter: &Painter, rect: Rect, radius: u8, colour: impl Fn(egui::Vec2) -> Color32) -> Mesh {
    let mut points = Vec::new();
    path::rounded_rectangle(&mut points, RoundedRect::new(rect, f32::from(radius)));
    shaded_polygon(&points, painter.pixels_per_point(), |at| colour((at - rect.min) / rect.size()))
}

/// A convex polygon with a smooth edge, and a colour for each corner.
pub fn shaded_polygon(points: &[Pos2], density: f32, colour: impl Fn(Pos2) -> Color32) -> Mesh {
    let (mut outline, mut mesh) = (Path::default(), Mesh::default());
    outline.add_line_loop(points);
    outline.fill(1.0 / density, Color32::WHITE, &mut mesh);
    // The transparent vertices are the outer side of the smoothed edge.
    for vertex in mesh.vertices.iter_mut().filter(|vertex| vertex.color == Color32::WHITE) {
        vertex.color = colour(vertex.pos);
    }
    mesh
}

/// A large button, which stands on a darker lip like a key.
pub fn paint_key(painter: &Painter, rect: Rect, fill: Color32, stroke: Stroke) {
    let depth = if fill.intensity() > 0.7 { 0.16 } else { 0.38 };
    painter.rect_filled(rect, 11, fill.lerp_to_gamma(Color32::from_rgb(0x1c, 0x12, 0), depth));
    painter.rect(rect.with_max_y(rect.bottom() - 3.0), 11, fill, stroke, egui::StrokeKind::Inside);
}

pub fn paint_shadow(ui: &Ui, rect: Rect) {
    let color = Color32::from_black_alpha(if ui.visuals().dark_mode { 70 } else { 26 });
    ui.painter().add(Shadow { offset: [0, 2], blur: 8, spread: 0, color }.as_shape(rect, PANEL_RADIUS));
}

/// The heavier weight of the text font.
pub fn strong(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name(if size >= DISPLAY_SIZE { DISPLAY } else { STRONG }.into()))
}

/// Moves or squares as they are painted, with the column `l` told apart from the row `1`. Not for screen readers.
pub fn legible_notation(text: &str) -> String {
    text.replace('l', TAILED_L)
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
    for (name, family, weight, cut) in [
        ("text", FontFamily::Proportional, 430.0, 14.0),
        (STRONG, strong(1.0).family, 600.0, 14.0),
        (DISPLAY, strong(DISPLAY_SIZE).family, 700.0, 26.0),
    ] {
        let coords = VariationCoords::new([(b"wght", weight), (b"opsz", cut)]);
        // Large text needs no hinting, and setting that up for one more font would delay the first frame.
        let tweak = FontTweak { coords, hinting: (name == DISPLAY).then_some(false), ..FontTweak::default() };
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
        (TextStyle::Heading, strong(21.0)),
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
    visuals.window_corner_radius = CornerRadius::same(18);
    visuals.menu_corner_radius = CornerRadius::same(RADIUS);
    visuals.extreme_bg_color = if visuals.dark_mode { colours.background } else { Color32::WHITE };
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
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_font_has_the_l_with_a_tail() {
        let ctx = Context::default();
        install(&ctx);
        let mut output = ctx.run_ui(egui::RawInput::default(), |ui| {
            assert!(ui.fonts_mut(|fonts| fonts.has_glyphs(&strong(14.0), &legible_notation("Rb1xl1"))));
        });
        output.textures_delta.clear();
    }

    #[test]
    fn all_text_has_a_contrast_of_four_and_a_half() {
        let contrast = |one: Color32, other: Color32| Rgba(one.to_array()).contrast(Rgba(other.to_array()));
        for colours in [Theme::Dark, Theme::Light].map(Colours::for_theme) {
            for ground in [
                colours.background,
                colours.glow,
                colours.cube_glow,
                colours.top_bar,
                colours.panel,
                colours.well,
                colours.card,
                colours.hover,
                colours.chosen,
            ] {
                for text in [
                    colours.text,
                    colours.weak,
                    colours.good,
                    colours.bad,
                    colours.gold,
                    colours.doubt,
                    colours.warning,
                ] {
                    assert!(contrast(text, ground) >= 4.5, "{text:?} on {ground:?}");
                }
            }
            assert!(contrast(Color32::WHITE, colours.accent) >= 4.5);
        }
    }
}
