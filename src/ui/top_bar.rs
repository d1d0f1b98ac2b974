//! The strip along the top of the window: the menu, and a tab for each screen.

use egui::{Align, Button, Frame, Layout, Margin, Panel, Popup, RichText, Stroke, Ui, vec2};

use super::command::{Command, MENUS};
use super::context::{AppContext, Request, Tab};
use super::devices::Devices;
use super::theme::{self, Colours};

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
    let frame = Frame::new().fill(Colours::of(ui).panel).inner_margin(Margin::symmetric(8, 5));
    Panel::top("top bar").frame(frame).show_separator_line(false).show(ui, |ui| {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            Popup::menu(&menu_button(ui)).show(|ui| menus(ui, app, &availability));
            ui.spacing_mut().button_padding.x = if ui.available_width() > 820.0 { 14.0 } else { 8.0 };
            for (tab, name) in Tab::ALL {
                if tab_button(ui, name, tab == current) {
                    app.request(Request::Go(tab));
                }
            }
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                devices.button(ui, app);
                if ui.available_width() > 96.0 && ui.button("New game").clicked() {
                    app.command(Command::NewGame);
                }
            });
        });
    });
}

/// Three bars, which no bundled font has.
fn menu_button(ui: &mut Ui) -> egui::Response {
    let button = ui.add(Button::new("").frame_when_inactive(false).min_size(vec2(40.0, 28.0)));
    let bar = button.rect.shrink2(vec2(11.0, 0.0));
    for offset in [-5.0, 0.0, 5.0] {
        ui.painter().hline(bar.x_range(), bar.center().y.round() + offset, Stroke::new(2.0, Colours::of(ui).text));
    }
    button.accessible_name("Menu").on_hover_text("Menu")
}

pub fn tab_button(ui: &mut Ui, name: &str, is_current: bool) -> bool {
    let colours = Colours::of(ui);
    let text =
        RichText::new(name).font(theme::strong(15.0)).color(if is_current { colours.text } else { colours.weak });
    let response = ui.add(Button::new(text).frame_when_inactive(false));
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Tab, true, is_current, name));
    if is_current {
        let line = response.rect.shrink2(egui::vec2(6.0, 0.0));
        ui.painter().hline(line.x_range(), line.bottom() + 3.0, Stroke::new(3.0, colours.accent));
    }
    response.clicked()
}

fn menus(ui: &mut Ui, app: &mut AppContext, availability: &impl Fn(Command) -> Availability) {
    ui.set_min_width(130.0);
    ui.spacing_mut().interact_size.y = 28.0;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    for (name, groups) in MENUS {
        let listed = |group: &&[Command]| -> Vec<Command> {
            group.iter().copied().filter(|&command| availability(command) != Availability::Absent).collect()
        };
        let groups: Vec<_> = groups.iter().map(listed).filter(|group| !group.is_empty()).collect();
        if !groups.is_empty() {
            ui.menu_button(name, |ui| menu(ui, app, &groups, availability));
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
