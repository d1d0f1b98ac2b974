//! The evaluation bar and the engine's best lines.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Evaluation, Score};
use egui::text::LayoutJob;
use egui::{Align, Align2, Color32, FontId, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::GameController;
use crate::app::analysis::{EngineLines, Suggestion};
use crate::app::board::BoardInput;
use crate::locale::{decimal, signed_decimal, tr};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{check_box, strong};

/// White's part of the bar and of the graph, and Black's.
pub const SIDE_COLOURS: [Color32; 2] = [Color32::from_rgb(0xf7, 0xf4, 0xec), Color32::from_rgb(0x3a, 0x38, 0x36)];
const BAR_WIDTH: f32 = 21.0;
/// A card at least this wide has larger writing.
const WIDE_CARD: f32 = 400.0;

/// Fills its place. A click on a line plays its first move. Gives the line that is pointed at.
pub fn show(ui: &mut Ui, controller: &mut GameController, lines: &EngineLines, is_on: &mut bool) -> Option<usize> {
    let place = ui.max_rect();
    let is_wide = place.width() >= WIDE_CARD;
    let has_lines = *is_on && lines.may_come;
    let invites = is_wide && !*is_on;
    // A card with nothing to say leaves the room to the board.
    let card = if has_lines || invites { place } else { place.with_max_y(place.top() + 36.0) };
    theme::paint_panel(ui, card);
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(card.shrink2(vec2(10.0, 6.0))));
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().item_spacing.y = 1.0;
    ui.horizontal(|ui| {
        check_box(ui, is_on, strong(tr!("analysis-engine"), 14.0));
        if *is_on && lines.depth > 0 {
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.label(RichText::new(tr!("analysis-depth", depth = lines.depth)).small().color(Colours::of(ui).weak));
            });
        }
    });
    if !has_lines {
        if invites {
            let words = tr!("analysis-engine-off");
            let room = ui.available_rect_before_wrap();
            let colour = Colours::of(&ui).weak;
            let galley = ui.painter().layout(words.to_owned(), FontId::proportional(14.0), colour, room.width());
            ui.painter().galley(room.center() - vec2(0.0, 8.0) - galley.size() / 2.0, galley, colour);
        }
        return None;
    }
    // A line keeps its third of the room however short it is, so that the others stay under the pointer.
    let height = (ui.available_height() / 3.0 - 0.5).floor();
    let mut pointed = None;
    for (index, line) in lines.best.iter().enumerate() {
        let response = show_line(&mut ui, index, line, height, if is_wide { 14.5 } else { 12.5 });
        if response.hovered() || response.has_focus() {
            pointed = Some(index);
        }
        if response.clicked() {
            controller.input(&BoardInput::Typed(line.moves[0].to_string()));
        }
    }
    pointed
}

/// The score, and beside it as much of the line as fits. Its tooltip has the whole.
fn show_line(ui: &mut Ui, index: usize, line: &Suggestion, height: f32, font_size: f32) -> Response {
    let colours = Colours::of(ui);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
    let name =
        || tr!("analysis-line", number = index + 1, score = shown_evaluation(line.evaluation), moves = &line.text);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name()));
    let painter = ui.painter();
    if response.hovered() || response.has_focus() {
        painter.rect_filled(rect.expand2(vec2(4.0, 0.0)), 6, colours.card);
    } else {
        painter.hline(rect.x_range(), rect.top(), Stroke::new(1.0, colours.hover));
    }

    let [white, black] = SIDE_COLOURS;
    let (fill, ink) = if line.evaluation.chances(Side::White) >= 0.5 { (white, black) } else { (black, white) };
    let score = Align2::LEFT_CENTER.align_size_within_rect(vec2(4.1, 1.8) * font_size, rect);
    painter.rect(score, 6, fill, Stroke::new(1.0, Color32::GRAY), StrokeKind::Inside);
    painter.text(
        score.center(),
        Align2::CENTER_CENTER,
        shown_evaluation(line.evaluation),
        theme::strong(font_size),
        ink,
    );

    let room = rect.with_min_x(score.right() + 0.7 * font_size);
    let (first, rest) = line.text.split_once(' ').unwrap_or((&line.text, ""));
    let mut job = LayoutJob::default();
    job.wrap.max_width = room.width();
    job.wrap.max_rows = ((height / (1.25 * font_size)) as usize).max(1);
    job.append(first, 0.0, egui::TextFormat::simple(theme::strong(font_size), colours.text));
    let rest = format!(" {rest}").replace(' ', "  ");
    job.append(&rest, 0.0, egui::TextFormat::simple(FontId::proportional(font_size - 0.5), colours.weak));
    let galley = painter.layout_job(job);
    let is_cut = galley.elided;
    painter.galley(room.left_center() - vec2(0.0, galley.size().y / 2.0), galley, colours.text);
    if is_cut { response.on_hover_text(&line.text) } else { response }
}

/// An upright bar beside the board. Each side's share of the point grows from that side's base.
pub fn bar(ui: &Ui, gutter: Rect, evaluation: Evaluation, turned: bool) {
    let rect = Rect::from_min_size(gutter.min + vec2(2.0, 0.0), vec2(BAR_WIDTH, gutter.height()));
    let response = ui.interact(rect, ui.scope_id().with("evaluation"), Sense::hover());
    let words = tr!("analysis-evaluation", score = shown_evaluation(evaluation));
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

/// For White, with the language's decimal sign.
fn shown_evaluation(evaluation: Evaluation) -> String {
    let Score::Centipawns(centipawns) = evaluation.score else { return evaluation.to_string() };
    let for_white = if evaluation.side_to_move == Side::White { centipawns } else { -centipawns };
    signed_decimal(f64::from(for_white) / 100.0, 2)
}

/// In three characters and with no sign, since its place on the bar says whose lead it is.
fn size_of_lead(score: Score) -> String {
    match score {
        Score::Mate(0) => "#".to_owned(),
        Score::Mate(moves) => format!("#{}", moves.abs()),
        Score::Centipawns(centipawns) if centipawns.abs() < 995 => decimal(f64::from(centipawns.abs()) / 100.0, 1),
        Score::Centipawns(centipawns) => decimal(f64::from(centipawns.abs()) / 100.0, 0),
    }
}
