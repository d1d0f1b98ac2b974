//! Buttons that share a width.

use std::sync::Arc;

use egui::epaint::RectShape;
use egui::{
    Align, Color32, FontId, Galley, Id, Layout, Rect, Response, Role, Sense, Shape, Stroke, StrokeKind, TextStyle, Ui,
    Vec2, WidgetInfo, pos2, vec2,
};

use super::text_width;
use crate::scene::{Icon, PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};

/// The least room that a button has beyond its text.
const PADDING: f32 = 4.0;
/// In points. The text is made smaller by each of these in turn, before the buttons are given another line.
const SHRINKS: [f32; 4] = [0.0, 1.0, 2.0, 3.0];
/// A button of this height is bold and stands out from its ground.
const LARGE: f32 = 40.0;
const LARGE_TEXT: f32 = 15.0;
/// A button of this height has room for its icon above its text.
const TALL: f32 = 50.0;
const ICON: f32 = 20.0;
const PEG: f32 = 28.0;
const ICON_GAP: f32 = 7.0;

/// One button of a row.
pub struct Choice<'a, T> {
    pub text: &'a str,
    /// For the tooltip and for screen readers, where the text says too little.
    name: Option<&'a str>,
    picture: Option<Picture>,
    pub value: T,
    enabled: bool,
    selected: bool,
    is_primary: bool,
}

/// What a button shows with its text.
#[derive(Clone, Copy)]
enum Picture {
    Icon(Icon),
    Peg(PegArt),
}

/// Where the buttons of a row have their icons.
#[derive(Clone, Copy, PartialEq)]
enum IconPlace {
    Beside,
    Above,
    Nowhere,
}

impl<'a, T> Choice<'a, T> {
    pub fn new(text: &'a str, value: T) -> Choice<'a, T> {
        Choice { text, name: None, picture: None, value, enabled: true, selected: false, is_primary: false }
    }

    /// A button with an icon and no text.
    pub fn icon_only(icon: Icon, name: &'a str, value: T) -> Choice<'a, T> {
        Choice::new("", value).icon(icon).named(name)
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Choice<'a, U> {
        let Choice { text, name, picture, value, enabled, selected, is_primary } = self;
        Choice { text, name, picture, value: change(value), enabled, selected, is_primary }
    }

    pub fn named(self, name: &'a str) -> Choice<'a, T> {
        Choice { name: Some(name), ..self }
    }

    /// It is shown if the row has room.
    pub fn icon(self, icon: impl Into<Option<Icon>>) -> Choice<'a, T> {
        Choice { picture: icon.into().map(Picture::Icon), ..self }
    }

    /// In place of an icon.
    pub fn peg(self, art: PegArt) -> Choice<'a, T> {
        Choice { picture: Some(Picture::Peg(art)), ..self }
    }

    pub fn enabled(self, enabled: bool) -> Choice<'a, T> {
        Choice { enabled, ..self }
    }

    pub fn selected(self, selected: bool) -> Choice<'a, T> {
        Choice { selected, ..self }
    }

    /// The button that most people want next.
    pub fn primary(self) -> Choice<'a, T> {
        Choice { is_primary: true, ..self }
    }
}

/// Buttons that share the whole width, equally if their texts allow, and on more lines if they must.
///
/// Returns the value of one that was clicked.
pub fn button_row<'a, T>(ui: &mut Ui, choices: impl IntoIterator<Item = Choice<'a, T>>) -> Option<T> {
    let clicked = button_responses(ui, choices).into_iter().find(|(_, response)| response.clicked());
    clicked.map(|(value, _)| value)
}

/// One button, of at least this size. Says whether it was clicked.
pub fn large_button(ui: &mut Ui, choice: Choice<()>, least: Vec2) -> bool {
    let icon = if choice.picture.is_some() { ICON + ICON_GAP } else { 0.0 };
    let width = (text_width(ui, choice.text, theme::strong(LARGE_TEXT)) + icon + 40.0).max(least.x);
    let size = vec2(width.min(ui.max_rect().width()), least.y);
    let shown = ui.allocate_ui_with_layout(size, Layout::top_down(Align::Min), |ui| {
        ui.spacing_mut().interact_size.y = least.y;
        button_row(ui, [choice])
    });
    shown.inner.is_some()
}

/// As [`button_row`], for a caller that needs more than the click.
pub fn button_responses<'a, T>(ui: &mut Ui, choices: impl IntoIterator<Item = Choice<'a, T>>) -> Vec<(T, Response)> {
    let choices: Vec<_> = choices.into_iter().collect();
    let (width, least_height) = (ui.available_width(), ui.spacing().interact_size.y);
    let gap = if least_height >= LARGE && has_frames(ui) { 8.0 } else { 4.0 };
    let (texts, per_line, icons) = arrange(ui, &choices, width, gap);
    let height = texts.iter().map(|text| text.size().y).fold(least_height, f32::max);
    let lines = texts.len().div_ceil(per_line).max(1) as f32;
    let (id, block) = ui.allocate_space(vec2(width, lines * (height + gap) - gap));
    let mut responses = Vec::with_capacity(choices.len());
    for (line, (texts, choices)) in texts.chunks(per_line).zip(choices.chunks(per_line)).enumerate() {
        let needed = needed_widths(texts, choices, icons);
        let spare = spare_width(&needed, width, gap);
        let share = (width + gap) / texts.len() as f32 - gap;
        let least_padding = if icons == IconPlace::Above { 3.0 * PADDING } else { 4.5 * PADDING };
        let are_equal = needed.iter().all(|needed| needed + least_padding <= share);
        let mut corner = pos2(block.left(), block.top() + line as f32 * (height + gap));
        for ((text, choice), needed) in texts.iter().zip(choices).zip(needed) {
            let own = if are_equal { share } else { (needed + spare).max(8.0) };
            let rect = Rect::from_min_size(corner, vec2(own, height));
            corner.x = rect.right() + gap;
            responses.push(row_button(ui, id.with(responses.len()), rect, Arc::clone(text), choice, icons));
        }
    }
    choices.into_iter().map(|choice| choice.value).zip(responses).collect()
}

/// The buttons' texts, how many go on a line, and the place of their icons: for the fewest lines, and then the largest
/// text that fits.
fn arrange<T>(ui: &Ui, choices: &[Choice<T>], width: f32, gap: f32) -> (Vec<Arc<Galley>>, usize, IconPlace) {
    let height = ui.spacing().interact_size.y;
    let font = if height >= LARGE { theme::strong(LARGE_TEXT) } else { TextStyle::Button.resolve(ui.style()) };
    let lay_out = |shrink: f32, wrap_width: f32| -> Vec<Arc<Galley>> {
        let font = FontId::new(font.size - shrink, font.family.clone());
        let text = |choice: &Choice<T>| {
            ui.painter().layout(choice.text.to_owned(), font.clone(), Color32::PLACEHOLDER, wrap_width)
        };
        choices.iter().map(text).collect()
    };

    let (texts, count) = (lay_out(0.0, f32::INFINITY), choices.len().max(1));
    let share = (width + gap) / count as f32 - gap;
    let has_icons = choices.iter().any(|choice| choice.picture.is_some() && !choice.text.is_empty());
    // Every bar of a board screen has them above, however wide its buttons are.
    let is_bar = height >= TALL && has_icons && count > 2;
    if !is_bar && needed_widths(&texts, choices, IconPlace::Beside).iter().all(|needed| needed + 5.0 * PADDING <= share)
    {
        return (texts, count, IconPlace::Beside);
    }
    // A low button has no other place for its icon, so the widths may differ for it.
    if height < TALL && spare_width(&needed_widths(&texts, choices, IconPlace::Beside), width, gap) >= 2.0 * PADDING {
        return (texts, count, IconPlace::Beside);
    }

    let (icons, smaller) =
        if height >= TALL && has_icons { (IconPlace::Above, 2.5) } else { (IconPlace::Nowhere, 0.0) };
    for lines in 1..=count {
        let per_line = count.div_ceil(lines);
        for shrink in SHRINKS {
            let texts = lay_out(smaller + shrink, f32::INFINITY);
            let mut rows = texts.chunks(per_line).zip(choices.chunks(per_line));
            if rows.all(|(texts, choices)| spare_width(&needed_widths(texts, choices, icons), width, gap) >= PADDING) {
                return (texts, per_line, icons);
            }
        }
    }
    (lay_out(0.0, width - PADDING), 1, IconPlace::Nowhere)
}

fn needed_widths<T>(texts: &[Arc<Galley>], choices: &[Choice<T>], icons: IconPlace) -> Vec<f32> {
    let needed = |(text, choice): (&Arc<Galley>, &Choice<T>)| match choice.picture {
        Some(_) if choice.text.is_empty() => ICON,
        Some(_) if icons == IconPlace::Beside => ICON + ICON_GAP + text.size().x.ceil(),
        _ => text.size().x.ceil(),
    };
    texts.iter().zip(choices).map(needed).collect()
}

/// What each button of a line has beyond its contents.
fn spare_width(needed: &[f32], width: f32, gap: f32) -> f32 {
    (width + gap - needed.iter().sum::<f32>()) / needed.len() as f32 - gap
}

/// Painted here, since egui's own button needs three nested layouts to be both centred and disabled, in every frame.
fn row_button<T>(ui: &Ui, id: Id, rect: Rect, text: Arc<Galley>, choice: &Choice<T>, icons: IconPlace) -> Response {
    let response = ui.interact(rect, id, if choice.enabled { Sense::click() } else { Sense::hover() });
    let is_enabled = choice.enabled && ui.is_enabled();
    let name = choice.name.unwrap_or(choice.text);
    response.widget_info(|| WidgetInfo {
        selected: choice.selected.then_some(true),
        ..WidgetInfo::labeled(Role::Button, is_enabled, name)
    });
    let mut painter = ui.painter().clone();
    let mut look = ui.style().interact_selectable(&response, choice.selected);
    let colours = Colours::of(ui);
    if choice.selected && !response.has_focus() {
        look.bg_stroke = Stroke::new(1.5, colours.outline);
    }
    if choice.is_primary {
        look.weak_bg_fill = colours.accent;
        look.fg_stroke.color = Color32::WHITE;
    }
    if !choice.enabled {
        ui.accesskit_node_builder(id, |node| node.set_disabled());
        look = ui.visuals().widgets.inactive;
    }
    let is_raised = rect.height() >= LARGE && look.weak_bg_fill.is_opaque() && !choice.selected;
    if is_raised {
        theme::paint_key(
            &painter,
            rect,
            look.weak_bg_fill,
            if response.has_focus() { look.bg_stroke } else { Stroke::NONE },
        );
    } else {
        painter.rect(rect, look.corner_radius, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    }
    if !choice.enabled {
        painter.multiply_opacity(0.4);
    }

    let (centre, ink) = (rect.center() - vec2(0.0, f32::from(is_raised)), look.text_color());
    let (to_icon, to_text) = match icons {
        _ if choice.text.is_empty() => (Some(Vec2::ZERO), Vec2::ZERO),
        _ if choice.picture.is_none() => (None, Vec2::ZERO),
        IconPlace::Beside => (Some(vec2(-(text.size().x + ICON_GAP) / 2.0, 0.0)), vec2((ICON + ICON_GAP) / 2.0, 0.0)),
        IconPlace::Above => (Some(vec2(0.0, -9.0)), vec2(0.0, 12.0)),
        IconPlace::Nowhere => (None, Vec2::ZERO),
    };
    if ui.is_rect_visible(rect) {
        match choice.picture.zip(to_icon) {
            Some((Picture::Icon(icon), offset)) => {
                let is_plain = choice.is_primary || choice.text.is_empty() || ink == Color32::WHITE;
                paint::icon(&painter, centre + offset, ICON, icon, if is_plain { ink } else { colours.of_icon(icon) });
            }
            Some((Picture::Peg(art), offset)) => {
                let place = Rect::from_center_size(centre + 1.1 * offset, Vec2::splat(PEG));
                paint::peg(&painter, place, art, PieceSet::Stickers, 1.0);
            }
            None => {}
        }
        painter.galley(centre + to_text - text.size() / 2.0, text, ink);
    }
    match choice.name {
        Some(name) => response.on_hover_text(name),
        None => response,
    }
}

/// Lesser buttons show their frames only under the pointer or the focus.
pub fn hide_button_frames(ui: &mut Ui) {
    let at_rest = &mut ui.visuals_mut().widgets.inactive;
    at_rest.weak_bg_fill = Color32::TRANSPARENT;
    at_rest.bg_stroke = Stroke::NONE;
}

fn has_frames(ui: &Ui) -> bool {
    ui.visuals().widgets.inactive.weak_bg_fill != Color32::TRANSPARENT
}

/// A [`button_row`] on one track, for choices of which one is selected.
pub fn segmented_row<'a, T>(ui: &mut Ui, choices: impl IntoIterator<Item = Choice<'a, T>>) -> Option<T> {
    let (track, usual_style) = (ui.painter().add(Shape::Noop), Arc::clone(ui.style()));
    hide_button_frames(ui);
    let buttons = button_responses(ui, choices);
    ui.set_style(usual_style);
    let colours = Colours::of(ui);
    let all = buttons.iter().fold(Rect::NOTHING, |all, (_, button)| all | button.rect);
    ui.painter().set(track, RectShape::new(all, theme::RADIUS, colours.well, (1.0, colours.hover), StrokeKind::Inside));
    buttons.into_iter().find(|(_, button)| button.clicked()).map(|(value, _)| value)
}

/// A row in which exactly one value is chosen.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) {
    let choices = options.iter().map(|&(option, text)| Choice::new(text, option).selected(option == *value));
    *value = segmented_row(ui, choices).unwrap_or(*value);
}
