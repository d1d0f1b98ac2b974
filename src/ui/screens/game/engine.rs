//! The evaluation bar and the engine's best lines.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::Evaluation;
use egui::{Align, Align2, AtomExt, Button, Color32, Layout, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::GameController;
use crate::app::analysis::EngineLines;
use crate::app::board::BoardInput;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::strong;

const LINE_HEIGHT: f32 = 22.0;
/// White's part of the bar and of the graph, and Black's.
pub const SIDE_COLOURS: [Color32; 2] = [Color32::from_rgb(0xee, 0xf1, 0xf6), Color32::from_rgb(0x10, 0x14, 0x1d)];

/// A click on a line plays its first move. Gives the line that is pointed at.
pub fn show(ui: &mut Ui, controller: &mut GameController, lines: &EngineLines, is_on: &mut bool) -> Option<usize> {
    ui.horizontal(|ui| {
        ui.checkbox(is_on, "Engine");
        if *is_on {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                let depth = if lines.depth > 0 { format!("depth {}", lines.depth) } else { String::new() };
                ui.add_sized([56.0, 20.0], egui::Label::new(RichText::new(depth).small().color(Colours::of(ui).weak)));
                bar(ui, lines.evaluation);
            });
        }
    });
    if !*is_on {
        return None;
    }
    let mut pointed = None;
    ui.scope(|ui| {
        ui.set_min_height(3.0 * LINE_HEIGHT);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().interact_size.y = LINE_HEIGHT;
        ui.spacing_mut().button_padding = vec2(4.0, 0.0);
        for (index, line) in lines.best.iter().enumerate() {
            let words = (
                strong(line.evaluation.to_string(), 13.0),
                RichText::new(&line.text).size(13.0).atom_shrink(true),
                egui::Atom::grow(),
            );
            let button =
                Button::new(words).truncate().frame_when_inactive(false).min_size(vec2(ui.available_width(), 0.0));
            let response =
                ui.add(button).accessible_name(format!("Line {}: {} {}", index + 1, line.evaluation, line.text));
            if response.hovered() || response.has_focus() {
                pointed = Some(index);
            }
            if response.clicked() {
                controller.input(&BoardInput::Typed(line.moves[0].to_string()));
            }
        }
    });
    pointed
}

/// White's share of the point grows from the left.
fn bar(ui: &mut Ui, evaluation: Option<Evaluation>) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 22.0), Sense::hover());
    let text = evaluation.map_or_else(String::new, |evaluation| evaluation.to_string());
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Meter, true, format!("Evaluation for White: {text}")));
    let target = evaluation.map_or(0.5, |evaluation| evaluation.chances(Side::White));
    let share = ui.animate_value_with_time(response.id, target, 2.0 * ui.style().animation_time);
    let [white, black] = SIDE_COLOURS;
    ui.painter().rect_filled(rect, 5, black);
    ui.painter_at(rect.split_left_right_at_fraction(share).0).rect_filled(rect, 5, white);
    ui.painter().rect_stroke(rect, 5, Stroke::new(1.0, Colours::of(ui).weak), StrokeKind::Inside);
    let (at, align, colour) = if share >= 0.5 {
        (rect.left_center() + vec2(7.0, 0.0), Align2::LEFT_CENTER, black)
    } else {
        (rect.right_center() - vec2(7.0, 0.0), Align2::RIGHT_CENTER, white)
    };
    ui.painter().text(at, align, text, theme::strong(13.5), colour);
}
