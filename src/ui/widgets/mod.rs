//! Small pieces of interface that several screens share.

mod painted;

use std::sync::Arc;

use egui::{
    Button, Color32, Context, Frame, Galley, Id, Key, Margin, Modal, Popup, Rect, Response, RichText, Role, ScrollArea,
    Sense, Stroke, StrokeKind, TextBuffer, TextEdit, Ui, WidgetInfo, WidgetText, vec2,
};
pub use painted::{badge, label_at, one_line, peg_row, picture_ground, spotlight};

use super::board::{self, paint};
use super::theme::{self, Colours, RADIUS};
use crate::scene::{PegArt, PieceSet};

pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(theme::strong(size))
}

/// The button that most people want next.
pub fn primary(ctx: &Context, text: &str) -> Button<'static> {
    Button::new(strong(text, 14.0).color(Color32::WHITE)).fill(Colours::of(ctx).accent)
}

/// A rounded box, outlined if it is where the action is.
pub fn card(ctx: &Context, outlined: bool) -> Frame {
    let colours = Colours::of(ctx);
    let stroke = Stroke::new(2.0, if outlined { colours.good } else { colours.card });
    Frame::new().fill(colours.card).stroke(stroke).corner_radius(RADIUS).inner_margin(Margin::symmetric(9, 5))
}

/// One button of a row.
pub struct Choice<'a, T> {
    pub text: &'a str,
    /// For the tooltip and for screen readers, where the text is only a sign.
    pub name: Option<&'a str>,
    pub value: T,
    pub enabled: bool,
    pub selected: bool,
}

impl<'a, T> Choice<'a, T> {
    pub fn new(text: &'a str, value: T) -> Choice<'a, T> {
        Choice { text, name: None, value, enabled: true, selected: false }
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
}

/// Buttons that share the whole width. Returns the value of one that was clicked.
pub fn button_row<'a, T>(ui: &mut Ui, choices: impl IntoIterator<Item = Choice<'a, T>>) -> Option<T> {
    const GAP: f32 = 4.0;
    let choices: Vec<_> = choices.into_iter().collect();
    let font = egui::TextStyle::Button.resolve(ui.style());
    let lay_out =
        |choice: &Choice<T>| ui.painter().layout_no_wrap(choice.text.to_owned(), font.clone(), Color32::PLACEHOLDER);
    let texts: Vec<_> = choices.iter().map(lay_out).collect();
    let count = choices.len() as f32;
    let needed: f32 = texts.iter().map(|text| text.size().x.ceil()).sum();
    let spare = (ui.available_width() - needed - GAP * (count - 1.0)) / count;
    let (id, row) = ui.allocate_space(vec2(ui.available_width(), ui.spacing().interact_size.y));
    let mut left = row.left();
    let mut clicked = None;
    for (index, (choice, mut text)) in choices.into_iter().zip(texts).enumerate() {
        let width = (text.size().x.ceil() + spare).floor().max(8.0);
        if text.size().x > width {
            text = one_line(ui, choice.text, font.clone(), Color32::PLACEHOLDER, width);
        }
        let rect = Rect::from_x_y_ranges(left..=left + width, row.y_range());
        left = rect.right() + GAP;
        if row_button(ui, id.with(index), rect, text, &choice).clicked() {
            clicked = Some(choice.value);
        }
    }
    clicked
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
    if !choice.enabled {
        ui.accesskit_node_builder(id, |node| node.set_disabled());
        painter.multiply_opacity(ui.visuals().disabled_alpha());
        look = ui.visuals().widgets.inactive;
    }
    painter.rect(rect, look.corner_radius, look.weak_bg_fill, look.bg_stroke, StrokeKind::Inside);
    painter.galley(rect.center() - text.size() / 2.0, text, look.text_color());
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

/// A button that opens a list, which is made only then. It is given its name, its text and its width.
pub fn pick<T: PartialEq>(
    ui: &mut Ui,
    (name, text, width): (&str, &str, f32),
    current: &T,
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    let button = ui.add_sized([width, ui.spacing().interact_size.y], Button::new(text).right_text("⏷").truncate());
    let button = button.accessible_name(format!("{name}: {text}")).on_hover_text(name);
    let list = |ui: &mut Ui| {
        ui.set_min_width(width - 14.0);
        ui.set_max_width(width.max(260.0));
        ui.spacing_mut().item_spacing.y = 1.0;
        let clicked = |(option, text): (T, String)| {
            ui.add(Button::selectable(option == *current, text).truncate()).clicked().then_some(option)
        };
        options().into_iter().filter_map(clicked).last()
    };
    Popup::menu(&button).show(|ui| ScrollArea::vertical().max_height(400.0).show(ui, list).inner)?.inner
}

/// An area that takes all the room there is, however little, and scrolls.
pub fn scrolling(name: &str) -> ScrollArea {
    ScrollArea::vertical().id_salt(name).auto_shrink(false).min_scrolled_height(0.0)
}

/// A peg that can be clicked, or dragged to the board.
pub fn peg_button(ui: &mut Ui, art: PegArt, side: f32, name: &str, chosen: bool, piece_set: PieceSet) -> Response {
    let (rect, response) = ui.allocate_exact_size(egui::Vec2::splat(side), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, ui.is_enabled(), chosen, name));
    let colours = Colours::of(ui);
    if chosen || response.has_focus() {
        let colour = if response.has_focus() { colours.text } else { colours.good };
        ui.painter().circle_stroke(rect.center(), side / 2.0 - 0.5, Stroke::new(2.5, colour));
    }
    paint::peg(ui.painter(), rect.shrink(1.0), art, piece_set, 1.0);
    response.dnd_set_drag_payload(art);
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A dialog over the whole window. Its body scrolls if the window is small; its footer is laid out from the right.
///
/// Returns what the footer returns, and whether the dialog was dismissed with Escape or a click beside it.
pub fn dialog<State, R>(
    ctx: &Context,
    (title, width): (&str, f32),
    state: &mut State,
    body: impl FnOnce(&mut Ui, &mut State),
    footer: impl FnOnce(&mut Ui, &mut State) -> R,
) -> (R, bool) {
    let screen = ctx.content_rect();
    let frame = Frame::window(&ctx.global_style());
    let shown = Modal::new(Id::unique(("dialog", title))).frame(frame).show(ctx, |ui| {
        ui.set_width(width.min(screen.width() - 70.0));
        ui.heading(title);
        ui.add_space(6.0);
        let height = screen.height() - 165.0;
        ui.spacing_mut().scroll.floating_allocated_width = 10.0;
        let area = ScrollArea::vertical().auto_shrink([false, true]).max_height(height).min_scrolled_height(height);
        area.show(ui, |ui| body(ui, state));
        ui.add_space(10.0);
        let row = vec2(ui.available_width(), ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(row, egui::Layout::right_to_left(egui::Align::Center), |ui| footer(ui, state)).inner
    });
    let dismissed = shown.should_close();
    (shown.inner, dismissed)
}

/// A dialog with only a Close button. Returns whether it stays open.
pub fn sheet(ctx: &Context, title_and_width: (&str, f32), body: impl FnOnce(&mut Ui)) -> bool {
    let close = |ui: &mut Ui, (): &mut ()| ui.add(primary(ctx, "Close")).clicked();
    let (closed, dismissed) = dialog(ctx, title_and_width, &mut (), |ui, ()| body(ui), close);
    !closed && !dismissed
}

/// A question with a yes and a no. None until it is answered.
pub fn confirm(ctx: &Context, title: &str, question: impl Into<WidgetText>, answers: [&str; 2]) -> Option<bool> {
    ask(ctx, title, question, answers, true)
}

/// As [`confirm`], where a yes cannot be taken back, so the no is the default.
pub fn confirm_irreversible(
    ctx: &Context,
    title: &str,
    question: impl Into<WidgetText>,
    answers: [&str; 2],
) -> Option<bool> {
    ask(ctx, title, question, answers, false)
}

fn ask(
    ctx: &Context,
    title: &str,
    question: impl Into<WidgetText>,
    [yes, no]: [&str; 2],
    default: bool,
) -> Option<bool> {
    let buttons = |ui: &mut Ui, (): &mut ()| {
        let (first, second) = if default { (yes, no) } else { (no, yes) };
        let takes_default = ui.add(primary(ctx, first)).clicked();
        (ui.button(second).clicked() || takes_default).then_some(takes_default == default)
    };
    let (answer, dismissed) = dialog(ctx, (title, 380.0), &mut (), |ui, ()| _ = ui.label(question), buttons);
    answer.or(dismissed.then_some(false))
}

/// Asks before a file is written that holds the racks of a game that is not over.
pub fn confirm_writing_racks(ctx: &Context) -> Option<bool> {
    let question =
        "This game is not over, and its file holds every rack and the order of the bag. Whoever reads it can see them.";
    confirm_irreversible(ctx, "Write the hidden racks to a file?", question, ["Write it", "Cancel"])
}

/// Shows a box for `text`. Text from a file may be too long to lay out: then only its start shows, and it stays as it is.
pub fn text_field(
    ui: &mut Ui,
    text: &mut String,
    make: impl for<'t> FnOnce(&'t mut dyn TextBuffer) -> TextEdit<'t>,
) -> Response {
    const LONGEST_EDITED: usize = 20_000;
    if text.len() <= LONGEST_EDITED {
        return ui.add(make(text));
    }
    let mut start = &text[..text.floor_char_boundary(300)];
    ui.add(make(&mut start)).on_hover_text("This text is too long to edit here. It is kept whole.")
}

/// A small heading over a group of controls.
pub fn section(ui: &mut Ui, title: &str) {
    ui.add_space(6.0);
    ui.label(strong(title, 13.0).color(Colours::of(ui).weak));
}

/// Lays out `bottom` against the foot of the space that is left, and gives `fill` whatever remains above it.
///
/// They are added in reading order, which is also the order of Tab.
pub fn fill_above<State>(
    ui: &mut Ui,
    state: &mut State,
    fill: impl FnOnce(&mut Ui, &mut State),
    bottom: impl FnOnce(&mut Ui, &mut State),
) {
    let id = ui.scope_id().with("height of the foot");
    let known: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
    let all = ui.available_rect_before_wrap();
    let (mut above, below) = all.split_top_bottom_at_y((all.bottom() - known).max(all.top()));
    above.max.y = (above.max.y - ui.spacing().item_spacing.y).max(above.min.y);
    let mut upper = ui.new_child(egui::UiBuilder::new().id_salt("fill").max_rect(above));
    upper.shrink_clip_rect(above.expand2(vec2(4.0, 0.0)));
    fill(&mut upper, state);
    let mut lower = ui.new_child(egui::UiBuilder::new().id_salt("foot").max_rect(below.with_max_y(below.top())));
    bottom(&mut lower, state);
    let height = lower.min_rect().height();
    if (height - known).abs() > 0.5 {
        ui.data_mut(|data| data.insert_temp(id, height));
        ui.request_discard("the foot of a panel changed its height");
        ui.request_repaint();
    }
    ui.advance_cursor_after_rect(all);
}

/// Whether Enter was pressed with no button, text box or dialog to take it.
pub fn entered(ui: &Ui) -> bool {
    let is_on_a_button = ui.memory(|memory| memory.focused()).is_some_and(|id| id != board::main_id());
    keys_are_free(ui) && !is_on_a_button && ui.input(|input| input.key_pressed(Key::Enter))
}

/// Whether no text box and no dialog has a claim on the keyboard.
pub fn keys_are_free(ui: &Ui) -> bool {
    !ui.text_edit_focused() && ui.memory(|memory| memory.top_modal_layer().is_none())
}
