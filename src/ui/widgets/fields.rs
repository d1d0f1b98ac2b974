//! The parts of a form: boxes that group its controls, tabs, and check boxes.

use std::sync::Arc;

use egui::{Align, Color32, Frame, Label, Layout, Rect, Response, RichText, Role, Sense, Stroke, Ui, WidgetInfo, vec2};

use super::{one_line, strong};
use crate::ui::theme::{self, Colours};

/// A box that is set into a panel or a dialog.
pub fn well(ui: &Ui) -> Frame {
    Frame::new().fill(Colours::of(ui).well).corner_radius(10).inner_margin(10)
}

/// A [`well`] of the whole width, with a heading.
pub fn group<R>(ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    group_in(well(ui), ui, title, contents)
}

/// A [`group`] in a frame of the caller's.
pub fn group_in<R>(frame: Frame, ui: &mut Ui, title: &str, contents: impl FnOnce(&mut Ui) -> R) -> R {
    let shown = frame.show(ui, |ui| {
        ui.set_width(ui.available_width());
        let column = ui.with_layout(Layout::top_down(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.y = 6.0;
            ui.add(Label::new(strong(title, 14.0)).wrap());
            contents(ui)
        });
        column.inner
    });
    shown.inner
}

/// The pages of a panel, with a line under the one that is open. Gives the page to show.
pub fn tab_row<T: Copy + PartialEq>(ui: &mut Ui, current: T, tabs: &[(T, &str)]) -> T {
    let (colours, (id, row)) = (Colours::of(ui), ui.allocate_space(vec2(ui.available_width(), 30.0)));
    ui.painter().hline(row.x_range(), row.bottom(), (1.0, colours.hover));
    let size = vec2(row.width() / tabs.len() as f32, row.height());
    let mut chosen = current;
    for (index, &(tab, name)) in tabs.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(size.x * index as f32, 0.0), size);
        let response = ui.interact(rect, id.with(index), Sense::click());
        response.widget_info(|| WidgetInfo::selected(Role::Tab, true, tab == current, name));
        if response.hovered() || response.has_focus() {
            ui.painter().rect_filled(rect, 6, colours.hover);
        }
        let colour = if tab == current { colours.text } else { colours.weak };
        let text = one_line(ui, name, theme::strong(15.0), colour, size.x - 4.0);
        ui.painter().galley(rect.center() - text.size() / 2.0, text, colour);
        if tab == current {
            ui.painter().hline(rect.x_range(), rect.bottom(), (3.0, colours.outline));
        }
        if response.clicked() {
            chosen = tab;
        }
    }
    chosen
}

/// A check box that is outlined while it is off, and green while it is on.
pub fn check_box(ui: &mut Ui, is_on: &mut bool, text: impl Into<RichText>) -> Response {
    let (colours, usual_style) = (Colours::of(ui), Arc::clone(ui.style()));
    let widgets = &mut ui.visuals_mut().widgets;
    widgets.inactive.bg_stroke = Stroke::new(1.5, if *is_on { colours.accent } else { colours.weak });
    widgets.hovered.bg_stroke = Stroke::new(1.5, colours.good);
    widgets.active.bg_stroke = Stroke::new(2.5, colours.text);
    if *is_on {
        for look in [&mut widgets.inactive, &mut widgets.hovered, &mut widgets.active] {
            look.bg_fill = colours.accent;
            look.fg_stroke = Stroke::new(2.0, Color32::WHITE);
        }
    }
    let response = ui.checkbox(is_on, text.into().color(colours.text));
    ui.set_style(usual_style);
    response
}
