//! The quiet buttons that change how the board is looked at.

use egui::{Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use crate::app::Settings;
use crate::ui::command::Command;
use crate::ui::theme::Colours;
use crate::ui::widgets::one_line;

const ARROW_WIDTH: f32 = 24.0;

/// Where they stand in a corner: a row for each, at its foot.
pub fn place(corner: Rect, has_threats: bool) -> Rect {
    let rows = if has_threats { 4.0 } else { 3.0 };
    Align2::LEFT_BOTTOM.align_size_within_rect(vec2(132.0, 24.0 * rows).min(corner.size()), corner)
}

/// Gives the command of one that was clicked.
pub fn show(ui: &Ui, rect: Rect, settings: &Settings, has_threats: bool) -> Option<Command> {
    let colours = Colours::of(ui);
    let height = rect.height() / if has_threats { 4.0 } else { 3.0 };
    let row = |index: f32| Rect::from_min_size(rect.min + vec2(0.0, index * height), vec2(rect.width(), height));
    let is_narrow = rect.width() < 120.0;
    let font = FontId::proportional(if is_narrow { 11.0 } else { 12.5 });

    let (caption, arrows) = row(0.0).split_left_right_at_x(rect.right() - 2.0 * ARROW_WIDTH);
    let words = if is_narrow { "Slide" } else { "Slide the net" };
    ui.painter().text(caption.left_center() + vec2(5.0, 0.0), Align2::LEFT_CENTER, words, font.clone(), colours.weak);
    let (left, right) = arrows.split_left_right_at_fraction(0.5);
    let mut buttons = vec![
        (left, "◀", Command::RollLeft),
        (right, "▶", Command::RollRight),
        (row(1.0), "Flip the board", Command::TurnBoard),
        (row(2.0), if settings.solid_is_main { "Enlarge the net" } else { "Enlarge the solid" }, Command::SwapViews),
    ];
    if has_threats {
        buttons.push((row(3.0), if settings.threats { "Hide threats" } else { "Show threats" }, Command::Threats));
    }

    let mut clicked = None;
    for (place, text, command) in buttons {
        let response = ui.interact(place, ui.scope_id().with(command.label()), Sense::click());
        let is_on = command == Command::Threats && settings.threats;
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_on, command.label()));
        let is_lit = response.hovered() || response.has_focus();
        if is_lit {
            let stroke = if response.has_focus() { Stroke::new(1.0, colours.text) } else { Stroke::NONE };
            ui.painter().rect(place, 6, colours.hover, stroke, StrokeKind::Inside);
        }
        let colour = if is_lit { colours.text } else { colours.weak };
        let galley = one_line(ui, text, font.clone(), colour, place.width() - 5.0);
        let is_arrow = matches!(command, Command::RollLeft | Command::RollRight);
        let x = if is_arrow { place.center().x - galley.size().x / 2.0 } else { place.left() + 5.0 };
        ui.painter().galley(pos2(x, place.center().y - galley.size().y / 2.0), galley, colour);
        if response.clicked() {
            clicked = Some(command);
        }
        response.on_hover_cursor(egui::CursorIcon::PointingHand).on_hover_ui(|ui| {
            let keys = command.keys_in_words(ui).next().unwrap_or_default();
            ui.label(command.label());
            ui.weak(keys);
        });
    }
    clicked
}
