//! The strip along the top of the window: the menu, and a tab for each screen.

use egui::{Align, Button, Frame, Layout, Margin, Panel, Popup, RichText, Stroke, Ui, vec2};

use super::board::paint;
use super::command::{Command, Menu};
use super::context::{AppContext, Request, Tab};
use super::devices::Devices;
use super::theme::{self, Colours};
use super::widgets::{button_width, text_width};
use crate::locale::tr;
use crate::scene::Icon;

const GAP: f32 = 2.0;
const TAB_FONT_SIZE: f32 = 14.5;
const LEAST_PADDING: f32 = 4.0;
const OVERFLOW_WIDTH: f32 = 30.0;

/// How a command stands in the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Availability {
    Enabled,
    Disabled,
    Absent,
}

pub fn show(
    ui: &mut Ui,
    app: &mut AppContext,
    current: Tab,
    devices: &mut Devices,
    availability: impl Fn(Command) -> Availability,
) {
    let frame = Frame::new().fill(Colours::of(ui).top_bar).inner_margin(Margin::symmetric(8, 6));
    Panel::top("top bar").frame(frame).show_separator_line(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            Popup::menu(&menu_button(ui)).show(|ui| menus(ui, app, &availability));
            let padding = if ui.available_width() > 820.0 { 14.0 } else { 8.0 };
            // The devices' button comes later in the order of Tab, so its width is that of the last frame.
            let id = ui.scope_id().with("width of the devices' button");
            let devices_width: f32 = ui.data(|data| data.get_temp(id)).unwrap_or_default();
            if let Some(tab) = tabs(ui, current, ui.available_width() - devices_width, padding) {
                app.request(Request::Go(tab));
            }
            ui.spacing_mut().button_padding.x = padding;
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let right = ui.cursor().right();
                devices.button(ui, app);
                let width = right - ui.cursor().right();
                if (width - devices_width).abs() > 0.5 {
                    ui.data_mut(|data| data.insert_temp(id, width));
                    ui.request_repaint();
                }
                let new_game = tr!("menu-new-game");
                if ui.available_width() > button_width(ui, new_game) && ui.button(new_game).clicked() {
                    app.command(Command::NewGame);
                }
            });
        });
    });
}

/// Gives the tab that was clicked. The tabs move closer to fit the room, and then the last ones go into a menu.
fn tabs(ui: &mut Ui, current: Tab, room: f32, usual_padding: f32) -> Option<Tab> {
    let padding_for = |tabs: &[Tab], room: f32| {
        let needed: f32 = tabs.iter().map(|tab| text_width(ui, tab.label(), theme::strong(TAB_FONT_SIZE)) + GAP).sum();
        ((room - needed) / (2 * tabs.len()) as f32).floor()
    };
    let mut shown = Tab::ALL.to_vec();
    let mut padding = padding_for(&shown, room);
    while padding < LEAST_PADDING
        && let Some(last) = shown.iter().rposition(|&tab| tab != current)
    {
        shown.remove(last);
        padding = padding_for(&shown, room - OVERFLOW_WIDTH - GAP);
    }
    ui.spacing_mut().button_padding.x = padding.clamp(LEAST_PADDING, usual_padding);
    let mut clicked = None;
    for &tab in &shown {
        if tab_button(ui, tab.label(), tab == current) {
            clicked = Some(tab);
        }
    }
    if shown.len() < Tab::ALL.len() {
        ui.spacing_mut().button_padding.x = 8.0;
        let button = ui.add(Button::new("⏷").frame_when_inactive(false).min_size(vec2(OVERFLOW_WIDTH, 28.0)));
        let button = button.accessible_name(tr!("tab-more")).on_hover_text(tr!("tab-more"));
        Popup::menu(&button).show(|ui| {
            for tab in Tab::ALL.into_iter().filter(|tab| !shown.contains(tab)) {
                if ui.button(tab.label()).clicked() {
                    clicked = Some(tab);
                }
            }
        });
    }
    clicked
}

fn menu_button(ui: &mut Ui) -> egui::Response {
    let button = ui.add(Button::new("").frame_when_inactive(false).min_size(vec2(40.0, 28.0)));
    paint::icon(ui.painter(), button.rect.center(), 22.0, Icon::Menu, Colours::of(ui).text);
    button.accessible_name(tr!("menu-button")).on_hover_text(tr!("menu-button"))
}

fn tab_button(ui: &mut Ui, name: &str, is_current: bool) -> bool {
    let colours = Colours::of(ui);
    let text = RichText::new(name).font(theme::strong(TAB_FONT_SIZE));
    let button = if is_current {
        // The outline counts in its size, so it stays, or the other tabs would move.
        Button::new(text.color(colours.good)).fill(colours.chosen).stroke((1.0, colours.chosen))
    } else {
        Button::new(text.color(colours.weak)).frame_when_inactive(false)
    };
    let response = ui.add(button.corner_radius(14));
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Tab, true, is_current, name));
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, 14, Stroke::new(1.5, colours.text), egui::StrokeKind::Inside);
    }
    response.clicked()
}

fn menus(ui: &mut Ui, app: &mut AppContext, availability: &impl Fn(Command) -> Availability) {
    ui.set_min_width(130.0);
    ui.spacing_mut().interact_size.y = 28.0;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    for title in Menu::ALL {
        let listed = |group: &&[Command]| -> Vec<Command> {
            group.iter().copied().filter(|&command| availability(command) != Availability::Absent).collect()
        };
        let groups: Vec<_> = title.groups().iter().map(listed).filter(|group| !group.is_empty()).collect();
        if !groups.is_empty() {
            ui.menu_button(title.label(), |ui| menu(ui, app, &groups, availability));
        }
    }
}

fn menu(ui: &mut Ui, app: &mut AppContext, groups: &[Vec<Command>], availability: &impl Fn(Command) -> Availability) {
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    ui.set_min_width(250.0);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in group {
            let is_on = command.switch(&mut app.settings).is_some_and(|on| *on);
            let keys = command.keys_in_words(ui).next().unwrap_or_default();
            let button =
                Button::new(format!("{}{}", command.label(), if is_on { "  ✓" } else { "" })).shortcut_text(keys);
            let enabled = availability(command) == Availability::Enabled;
            let response = ui.add_enabled(enabled, button);
            response.widget_info(|| egui::WidgetInfo::selected(egui::Role::MenuItem, enabled, is_on, command.label()));
            if response.clicked() {
                app.command(command);
            }
        }
    }
}
