//! The parts of a form: boxes that group its controls, and check boxes.

use std::sync::Arc;

use egui::{Align, Color32, Frame, Label, Layout, Response, RichText, Stroke, Ui};

use super::strong;
use crate::ui::theme::Colours;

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
