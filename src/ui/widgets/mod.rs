//! Small pieces of interface that several screens share.

mod button_row;
mod dialog;
mod fields;
mod measure;
mod painted;

pub use button_row::{
    Choice, button_responses, button_row, hide_button_frames, large_button, segmented, segmented_row,
};
pub use dialog::{Answer, chooser, confirm, confirm_irreversible, confirm_writing_racks, dialog, form, sheet};
use egui::{
    Button, Color32, Context, FontId, Frame, Key, Margin, Popup, Rect, Response, RichText, ScrollArea, Sense, Stroke,
    TextBuffer, TextEdit, TextStyle, Ui, vec2,
};
pub use fields::{check_box, group, group_in, tab_row, well};
pub use measure::{button_width, label_width, text_width};
pub use painted::{badge, fitting_font, label_at, one_line, paint_progress, peg_row, picture_ground, spotlight};

use super::board::{self, paint};
use super::theme::{self, Colours, RADIUS};
use crate::locale::tr;
use crate::scene::{PegArt, PieceSet};

/// Bold text. Chinese has no bold here, so Latin letters amid it are left regular too.
pub fn strong(text: impl Into<String>, size: f32) -> RichText {
    let text = text.into();
    let has_chinese = text.chars().any(|letter| ('\u{4e00}'..='\u{9fff}').contains(&letter));
    RichText::new(text).font(if has_chinese { FontId::proportional(size) } else { theme::strong(size) })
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

/// What the button of [`pick`] needs beside its text.
const PADDING_AND_ARROW: f32 = 48.0;

/// The width at which [`pick`] shows this text at its full size.
pub fn pick_width(ui: &Ui, text: &str) -> f32 {
    label_width(ui, text) + PADDING_AND_ARROW
}

/// The width of [`more_menu`]'s button.
pub fn more_width(ui: &Ui) -> f32 {
    pick_width(ui, tr!("common-more"))
}

/// A button that opens a menu of what is seldom needed.
pub fn more_menu(ui: &mut Ui, items: impl FnOnce(&mut Ui)) {
    let button = Button::new(tr!("common-more")).right_text("⏷");
    let button = ui.add_sized([more_width(ui), ui.spacing().interact_size.y], button);
    Popup::menu(&button.accessible_name(tr!("common-more"))).show(items);
}

/// A button that opens a list, which is made only then. It is given its name, its text and its width.
pub fn pick<T: PartialEq>(
    ui: &mut Ui,
    (name, text, width): (&str, &str, f32),
    current: &T,
    options: impl FnOnce() -> Vec<(T, String)>,
) -> Option<T> {
    let font = fitting_font(ui, text, TextStyle::Button.resolve(ui.style()), width - PADDING_AND_ARROW);
    let button = Button::new(RichText::new(text).font(font)).right_text("⏷").truncate();
    let button = ui.add_sized([width, ui.spacing().interact_size.y], button);
    let button = button.accessible_name(tr!("widget-picker", name = name, choice = text)).on_hover_text(name);
    let list = |ui: &mut Ui| {
        ui.set_min_width(width - 14.0);
        ui.set_max_width(width.max(360.0));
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
    ui.add(make(&mut start)).on_hover_text(tr!("widget-text-too-long"))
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
    if known > 0.0 {
        above.max.y = (above.max.y - ui.spacing().item_spacing.y).max(above.min.y);
    }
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

/// Gives a text box the keyboard, unless something else has it.
pub fn focus_by_default(field: &Response) {
    if field.ctx.memory(|memory| memory.focused().is_none()) {
        field.request_focus();
    }
}

/// The middle of a room, no wider than `widest`.
pub fn centred_column(room: Rect, widest: f32) -> Rect {
    room.shrink2(vec2((room.width() - widest).max(0.0) / 2.0, 0.0))
}
