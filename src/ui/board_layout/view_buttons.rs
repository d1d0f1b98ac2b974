//! The small buttons that change how the board is looked at.

use egui::{Align2, Color32, FontId, Rect, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::Settings;
use crate::locale::tr;
use crate::ui::board::paint;
use crate::ui::command::Command;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::one_line;

const ROW: f32 = 28.0;

const WIDTH: f32 = 114.0;
const PADDING: f32 = 5.0;
const ARROW_WIDTH: f32 = 28.0;

/// Where they stand in a corner: a row for each, at its foot.
pub fn place(corner: Rect, has_threats: bool) -> Rect {
    Align2::LEFT_BOTTOM
        .align_size_within_rect(vec2(WIDTH, ROW * rows(has_threats) + 2.0 * PADDING).min(corner.size()), corner)
}

/// Gives the command of one that was clicked.
pub fn show(ui: &Ui, rect: Rect, settings: &Settings, has_threats: bool) -> Option<Command> {
    let (colours, painter) = (Colours::of(ui), ui.painter());
    // In a small corner the words need all the room.
    let is_small = rect.width() < WIDTH - 1.0;
    let inside = rect.shrink(if is_small { 1.0 } else { PADDING });
    let height = inside.height() / rows(has_threats);
    let row = |index: f32| Rect::from_min_size(inside.min + vec2(0.0, index * height), vec2(inside.width(), height));
    let font = FontId::proportional(if is_small { 11.5 } else { 13.5 });
    let paint_ground = |place: Rect, fill: Color32| {
        painter.rect_filled(place, 7, fill);
    };

    theme::paint_panel(ui, rect);
    let slider = row(0.0);
    let title = one_line(ui, tr!("board-view-slide"), font.clone(), colours.text, slider.width() - ARROW_WIDTH - 18.0);
    painter.galley(slider.left_center() + vec2(ARROW_WIDTH, -title.size().y / 2.0), title, colours.text);
    let other_view = if settings.solid_is_main { tr!("board-view-big-net") } else { tr!("board-view-big-solid") };
    let mut buttons = vec![
        (slider.with_max_x(slider.left() + ARROW_WIDTH), "", Command::RollLeft),
        (slider.with_min_x(slider.right() - ARROW_WIDTH), "", Command::RollRight),
        (row(1.0), tr!("board-view-flip"), Command::TurnBoard),
        (row(2.0), other_view, Command::SwapViews),
    ];
    if has_threats {
        buttons.push((row(3.0), tr!("board-view-threats"), Command::Threats));
    }

    let mut clicked = None;
    for (place, text, command) in buttons {
        let response = ui.interact(place, ui.scope_id().with(command), Sense::click());
        let is_on = command == Command::Threats && settings.threats;
        response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, is_on, command.label()));
        if is_on {
            paint_ground(place, colours.chosen);
        } else if response.hovered() {
            paint_ground(place, colours.hover);
        }
        if response.has_focus() {
            painter.rect_stroke(place, 7, Stroke::new(1.5, colours.text), StrokeKind::Inside);
        }
        if let Some(icon) = command.icon() {
            let centre = place.left_center() + vec2(ARROW_WIDTH / 2.0, 0.0);
            paint::icon(painter, centre, 16.0, icon, if is_on { colours.good } else { colours.weak });
        }
        if !text.is_empty() {
            let text = one_line(ui, text, font.clone(), colours.text, place.width() - ARROW_WIDTH - 3.0);
            painter.galley(place.left_center() + vec2(ARROW_WIDTH, -text.size().y / 2.0), text, colours.text);
        }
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

fn rows(has_threats: bool) -> f32 {
    if has_threats { 4.0 } else { 3.0 }
}
