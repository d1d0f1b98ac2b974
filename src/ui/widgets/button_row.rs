//! Buttons that share a width.

use std::sync::Arc;

use egui::{
    Color32, FontId, Galley, Id, Rect, Response, Role, Sense, Stroke, StrokeKind, TextStyle, Ui, WidgetInfo, pos2, vec2,
};

use crate::ui::theme::Colours;

const GAP: f32 = 4.0;
/// The least room that a button has beyond its text.
const PADDING: f32 = 4.0;
/// In points. The text is made smaller by each of these in turn, before the buttons are given another line.
const SHRINKS: [f32; 4] = [0.0, 1.0, 2.0, 3.0];

/// One button of a row.
pub struct Choice<'a, T> {
    pub text: &'a str,
    /// For the tooltip and for screen readers, where the text is only a sign.
    name: Option<&'a str>,
    pub value: T,
    enabled: bool,
    selected: bool,
    is_primary: bool,
}

impl<'a, T> Choice<'a, T> {
    pub fn new(text: &'a str, value: T) -> Choice<'a, T> {
        Choice { text, name: None, value, enabled: true, selected: false, is_primary: false }
    }

    pub fn map<U>(self, change: impl FnOnce(T) -> U) -> Choice<'a, U> {
        let Choice { text, name, value, enabled, selected, is_primary } = self;
        Choice { text, name, value: change(value), enabled, selected, is_primary }
    }

    pub fn named(self, name: &'a str) -> Choice<'a, T> {
        Choice { name: Some(name), ..self }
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
    let mut choices: Vec<_> = choices.into_iter().collect();
    let width = ui.available_width();
    let (texts, per_line) = arrange(ui, &choices, width);
    let height = texts.iter().map(|text| text.size().y).fold(ui.spacing().interact_size.y, f32::max);
    let lines = texts.len().div_ceil(per_line).max(1) as f32;
    let (id, block) = ui.allocate_space(vec2(width, lines * (height + GAP) - GAP));
    let mut clicked = None;
    for (line, texts) in texts.chunks(per_line).enumerate() {
        let spare = spare_width(texts, width);
        let share = (width + GAP) / texts.len() as f32 - GAP;
        let are_equal = texts.iter().all(|text| text.size().x + 2.0 * PADDING <= share);
        let mut corner = pos2(block.left(), block.top() + line as f32 * (height + GAP));
        for (index, text) in (line * per_line..).zip(texts) {
            let own = if are_equal { share } else { (text.size().x.ceil() + spare).floor().max(8.0) };
            let rect = Rect::from_min_size(corner, vec2(own, height));
            corner.x = rect.right() + GAP;
            if row_button(ui, id.with(index), rect, Arc::clone(text), &choices[index]).clicked() {
                clicked = Some(index);
            }
        }
    }
    clicked.map(|index| choices.swap_remove(index).value)
}

/// The buttons' texts, and how many go on a line, for the fewest lines and then the largest text that fit.
fn arrange<T>(ui: &Ui, choices: &[Choice<T>], width: f32) -> (Vec<Arc<Galley>>, usize) {
    let font = TextStyle::Button.resolve(ui.style());
    let lay_out = |shrink: f32, wrap_width: f32| -> Vec<Arc<Galley>> {
        let font = FontId::new(font.size - shrink, font.family.clone());
        let text = |choice: &Choice<T>| {
            ui.painter().layout(choice.text.to_owned(), font.clone(), Color32::PLACEHOLDER, wrap_width)
        };
        choices.iter().map(text).collect()
    };
    for lines in 1..=choices.len() {
        let per_line = choices.len().div_ceil(lines);
        for shrink in SHRINKS {
            let texts = lay_out(shrink, f32::INFINITY);
            if texts.chunks(per_line).all(|line| spare_width(line, width) >= PADDING) {
                return (texts, per_line);
            }
        }
    }
    (lay_out(0.0, width - PADDING), 1)
}

/// What each button of a line has beyond its text.
fn spare_width(line: &[Arc<Galley>], width: f32) -> f32 {
    let needed: f32 = line.iter().map(|text| text.size().x.ceil() + GAP).sum();
    (width + GAP - needed) / line.len() as f32
}

/// Painted here, since egui's own button needs three nested layouts to be both centred and disabled, in every frame.
fn row_button<T>(ui: &Ui, id: Id, rect: Rect, text: Arc<Galley>, choice: &Choice<T>) -> Response {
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
        painter.multiply_opacity(ui.visuals().disabled_alpha());
        look = ui.visuals().widgets.inactive;
    }
    painter.rect(rect, look.corner_radius, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    let place = Rect::from_center_size(rect.center(), text.size());
    if ui.is_rect_visible(place) {
        painter.galley(place.min, text, look.text_color());
    }
    match choice.name {
        Some(name) => response.on_hover_text(name),
        None => response,
    }
}

/// A row in which exactly one value is chosen.
pub fn segmented<T: Copy + PartialEq>(ui: &mut Ui, value: &mut T, options: &[(T, &str)]) {
    let choices = options.iter().map(|&(option, text)| Choice::new(text, option).selected(option == *value));
    *value = button_row(ui, choices).unwrap_or(*value);
}
