//! The strip along the top of the window: the menus, and a tab for each screen.

use egui::{Align, Button, Frame, Layout, Margin, MenuBar, Panel, RichText, Stroke, Ui};

use super::command::{Command, MENUS};
use super::context::{AppContext, Request, Tab};
use super::theme::{self, Colours};

pub fn show(ui: &mut Ui, app: &mut AppContext, current: Tab, can: impl Fn(Command) -> bool) {
    let colours = Colours::of(ui);
    let frame = Frame::new().fill(colours.panel).inner_margin(Margin::symmetric(8, 5));
    Panel::top("top bar").frame(frame).show_separator_line(false).show(ui, |ui| {
        MenuBar::new().ui(ui, |ui| {
            ui.spacing_mut().button_padding.x = 7.0;
            ui.spacing_mut().item_spacing.x = 2.0;
            for (name, groups) in MENUS {
                ui.menu_button(RichText::new(name).color(colours.weak), |ui| menu(ui, app, groups, &can));
            }
            ui.add(egui::Separator::default().spacing(18.0));
            ui.spacing_mut().button_padding.x = if ui.available_width() > 640.0 { 14.0 } else { 7.0 };
            for (tab, name) in Tab::ALL {
                if tab_button(ui, name, tab == current) {
                    app.request(Request::Go(tab));
                }
            }
            if ui.available_width() > 110.0 {
                ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                    if ui.add(Button::new("New game").fill(colours.card)).clicked() {
                        app.command(Command::NewGame);
                    }
                });
            }
        });
    });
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

fn menu(ui: &mut Ui, app: &mut AppContext, groups: &[&[Command]], can: impl Fn(Command) -> bool) {
    ui.spacing_mut().interact_size.y = 24.0;
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.spacing_mut().button_padding = egui::vec2(8.0, 2.0);
    ui.set_min_width(250.0);
    for (index, group) in groups.iter().enumerate() {
        if index > 0 {
            ui.separator();
        }
        for &command in *group {
            let is_on = command.switch(&mut app.settings).is_some_and(|on| *on);
            let keys = command.keys_in_words(ui).next().unwrap_or_default();
            let button =
                Button::new(format!("{}{}", command.label(), if is_on { "  ✓" } else { "" })).shortcut_text(keys);
            let enabled = can(command);
            let response = ui.add_enabled(enabled, button);
            response.widget_info(|| egui::WidgetInfo::selected(egui::Role::MenuItem, enabled, is_on, command.label()));
            if response.clicked() {
                app.command(command);
            }
        }
    }
}
