//! The evaluation bar and the engine's best lines.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Evaluation, Score};
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::GameController;
use crate::app::analysis::{EngineLines, Suggestion};
use crate::app::board::BoardInput;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::scrolling;

/// White's part of the bar and of the graph, and Black's.
pub const SIDE_COLOURS: [Color32; 2] = [Color32::from_rgb(0xf7, 0xf4, 0xec), Color32::from_rgb(0x3a, 0x38, 0x36)];
const BAR_WIDTH: f32 = 21.0;
const SCORE_WIDTH: f32 = 48.0;

/// Fills a corner. A click on a line plays its first move. Gives the line that is pointed at.
pub fn show(ui: &mut Ui, controller: &mut GameController, lines: &EngineLines, is_on: &mut bool) -> Option<usize> {
    let corner = ui.max_rect();
    let card = if *is_on && lines.may_come { corner } else { corner.with_max_y(corner.top() + 36.0) };
    theme::paint_panel(ui, card);
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(card.shrink2(vec2(8.0, 6.0))));
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.horizontal(|ui| {
        ui.checkbox(is_on, "Engine");
        if *is_on && lines.depth > 0 {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(format!("depth {}", lines.depth)).small().color(Colours::of(ui).weak));
            });
        }
    });
    if card != corner {
        return None;
    }
    // A line keeps its third of the room however short it is, so that the others stay under the pointer.
    let least_height = (ui.available_height() / 3.0 - 1.0).floor();
    let mut pointed = None;
    scrolling("lines").show(&mut ui, |ui| {
        for (index, line) in lines.best.iter().enumerate() {
            let response = show_line(ui, index, line, least_height);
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

fn show_line(ui: &mut Ui, index: usize, line: &Suggestion, least_height: f32) -> Response {
    let colours = Colours::of(ui);
    let (first, rest) = line.text.split_once(' ').unwrap_or((&line.text, ""));
    let mut job = LayoutJob::default();
    job.wrap.max_width = ui.available_width() - 8.0;
    job.append(first, SCORE_WIDTH + 6.0, egui::TextFormat::simple(theme::strong(12.5), colours.text));
    job.append(&format!(" {rest}"), 0.0, egui::TextFormat::simple(FontId::proportional(12.0), colours.weak));
    let galley = ui.painter().layout_job(job);
    let size = vec2(ui.available_width(), least_height.max(galley.size().y + 3.0));
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    let name = || format!("Line {}: {} {}", index + 1, line.evaluation, line.text);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name()));
    if response.hovered() || response.has_focus() {
        ui.painter().rect_filled(rect, 6, colours.card);
    }
    let [white, black] = SIDE_COLOURS;
    let (fill, ink) = if line.evaluation.chances(Side::White) >= 0.5 { (white, black) } else { (black, white) };
    let score = Rect::from_min_size(rect.min + vec2(1.0, 2.0), vec2(SCORE_WIDTH, 14.0));
    ui.painter().rect(score, 5, fill, Stroke::new(1.0, colours.hover), StrokeKind::Outside);
    ui.painter().text(score.center(), Align2::CENTER_CENTER, line.evaluation, theme::strong(12.0), ink);
    ui.painter().galley(score.left_top(), galley, colours.text);
    response
}

/// An upright bar beside the board. Each side's share of the point grows from that side's base.
pub fn bar(ui: &Ui, gutter: Rect, evaluation: Evaluation, turned: bool) {
    let rect = Rect::from_min_size(gutter.min + vec2(2.0, 0.0), vec2(BAR_WIDTH, gutter.height()));
    let response = ui.interact(rect, ui.scope_id().with("evaluation"), Sense::hover());
    let words = format!("Evaluation for White: {evaluation}");
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Meter, true, &words));

    let (near, far) = if turned { (Side::Black, Side::White) } else { (Side::White, Side::Black) };
    let colour = |side: Side| SIDE_COLOURS[side.index()];
    let target = evaluation.chances(near);
    let share = ui.animate_value_with_time(response.id, target, 2.0 * ui.style().animation_time);
    let painter = ui.painter();
    painter.rect_filled(rect, 6, colour(far));
    ui.painter_at(rect.split_top_bottom_at_fraction(1.0 - share).1).rect_filled(rect, 6, colour(near));
    for eighth in 1..8 {
        let y = egui::lerp(rect.y_range(), eighth as f32 / 8.0);
        let stroke = if eighth == 4 { (2.0, theme::hex(0xd9822b)) } else { (1.0, Color32::GRAY.gamma_multiply(0.5)) };
        painter.hline(rect.x_range(), y, stroke);
    }
    painter.rect_stroke(rect, 6, Stroke::new(1.0, Color32::GRAY), StrokeKind::Inside);
    let (at, ink) = if share >= 0.5 {
        (rect.center_bottom() - vec2(0.0, 11.0), colour(far))
    } else {
        (rect.center_top() + vec2(0.0, 11.0), colour(near))
    };
    painter.text(at, Align2::CENTER_CENTER, size_of_lead(evaluation.score), theme::strong(10.5), ink);
    response.on_hover_text(words);
}

/// In three characters and with no sign, since its place on the bar says whose lead it is.
fn size_of_lead(score: Score) -> String {
    match score {
        Score::Mate(0) => "#".to_owned(),
        Score::Mate(moves) => format!("#{}", moves.abs()),
        Score::Centipawns(centipawns) if centipawns.abs() < 995 => format!("{:.1}", centipawns.abs() as f32 / 100.0),
        Score::Centipawns(centipawns) => format!("{:.0}", centipawns.abs() as f32 / 100.0),
    }
}
