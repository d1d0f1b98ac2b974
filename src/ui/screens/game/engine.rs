//! The evaluation bar and the engine's best lines.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Evaluation, Score};
use egui::text::{LayoutJob, TextFormat};
use egui::{Align, Align2, Color32, FontId, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, vec2};

use crate::app::GameController;
use crate::app::analysis::{Analysis, EngineLines, Suggestion};
use crate::app::board::BoardInput;
use crate::locale::{decimal, signed_decimal, tr};
use crate::record::CuchessMistake;
use crate::scene::{Ink, Palette, TrailKind};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{check_box, fitting_font, strong};

/// White's part of the bar and of the graph, and Black's.
pub const SIDE_COLOURS: [Color32; 2] = [Color32::from_rgb(0xf7, 0xf4, 0xec), Color32::from_rgb(0x3a, 0x38, 0x36)];
const BAR_WIDTH: f32 = 12.0;
/// A card at least this wide has larger writing, and each move beside its score and not under it.
const WIDE_CARD: f32 = 400.0;
const MOVES_HEIGHT: f32 = 34.0;
const MOVES_GAP: f32 = 6.0;

/// Fills its place with the best moves and the line of one. A click plays a move. Gives the line that is pointed at.
pub fn show(ui: &mut Ui, controller: &mut GameController, analysis: &mut Analysis, is_on: &mut bool) -> Option<usize> {
    let place = ui.max_rect();
    let is_wide = place.width() >= WIDE_CARD;
    let may_come = *is_on && analysis.lines().may_come;
    let mistake = analysis.mistake_before_lines(controller).filter(|_| may_come).cloned();
    let has_lines = may_come && mistake.is_none();
    let invites = is_wide && !*is_on;
    // A card with nothing to say leaves the room to the board.
    let card = if may_come || invites { place } else { place.with_max_y(place.top() + 36.0) };
    theme::paint_panel(ui, card);
    let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(card.shrink2(vec2(10.0, 6.0))));
    ui.spacing_mut().interact_size.y = 22.0;
    ui.spacing_mut().item_spacing.y = 4.0;
    ui.horizontal(|ui| {
        check_box(ui, is_on, strong(tr!("analysis-engine"), 14.0));
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let (depth, weak) = (analysis.lines().depth, Colours::of(ui).weak);
            ui.spacing_mut().button_padding.y = 2.0;
            if has_lines && depth > 0 {
                ui.label(RichText::new(tr!("analysis-depth", depth = depth)).small().color(weak));
            } else if mistake.is_some() && ui.button(RichText::new(tr!("analysis-show-lines")).size(13.0)).clicked() {
                analysis.ask_for_lines(controller);
            }
        });
    });
    if let Some(mistake) = mistake {
        show_arrows(&ui, ui.available_rect_before_wrap().shrink2(vec2(0.0, 3.0)), &mistake);
        return None;
    }
    let lines = analysis.lines();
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
    let (_, row) = ui.allocate_space(vec2(ui.available_width(), MOVES_HEIGHT));
    // A move keeps its share of the row however many there are, so that it stays under the pointer.
    let step = (row.width() + MOVES_GAP) / EngineLines::MOST as f32;
    let mut pointed = None;
    for (index, line) in lines.best.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(step * index as f32, 0.0), vec2(step - MOVES_GAP, row.height()));
        let response = show_move(&ui, rect, index, line, is_wide);
        if response.hovered() || response.has_focus() {
            pointed = Some(index);
        }
        if response.clicked() {
            controller.input(&BoardInput::Typed(line.moves[0].to_string()));
        }
    }
    if let Some(line) = lines.best.get(pointed.unwrap_or(0)) {
        show_line(&ui, ui.available_rect_before_wrap(), line, lines.move_number, if is_wide { 13.0 } else { 12.0 });
    }
    pointed
}

/// Says what the red and the green arrow of a mistake are.
fn show_arrows(ui: &Ui, room: Rect, mistake: &CuchessMistake) {
    let (colours, position) = (Colours::of(ui), &mistake.position);
    let reply =
        mistake.reply().map(|reply| (Ink::Red, tr!("analysis-reply"), position.after(mistake.played).written(reply)));
    let better = (Ink::Green, tr!("analysis-better"), position.written(mistake.better()));
    let size = vec2((room.width() - MOVES_GAP) / 2.0, room.height().min(64.0));
    for (index, (ink, title, text)) in reply.into_iter().chain([better]).enumerate() {
        let rect = Rect::from_min_size(room.min + vec2((size.x + MOVES_GAP) * index as f32, 0.0), size);
        let colour = theme::colour(Palette::trail(TrailKind::Arrow(ink)));
        ui.painter().rect_filled(rect, 8, colours.card);
        ui.painter().rect_filled(
            rect.with_max_x(rect.left() + 14.0).shrink2(vec2(4.5, 8.0)).translate(vec2(4.0, 0.0)),
            2.5,
            colour,
        );
        let (at, width) = (rect.left_center() + vec2(22.0, -3.0), size.x - 26.0);
        let font = fitting_font(ui, title, FontId::proportional(12.5), width);
        ui.painter().text(at, Align2::LEFT_BOTTOM, title, font, colours.weak);
        let font = fitting_font(ui, &text, theme::strong(18.0), width);
        ui.painter().text(at, Align2::LEFT_TOP, text, font, colours.text);
    }
}

/// A button with a line's first move and its score.
fn show_move(ui: &Ui, rect: Rect, index: usize, line: &Suggestion, is_wide: bool) -> Response {
    let (colours, painter) = (Colours::of(ui), ui.painter());
    let response = ui.interact(rect, ui.scope_id().with(("line", index)), Sense::click());
    let score = shown_evaluation(line.evaluation);
    let name = || tr!("analysis-line", number = index + 1, score = &score, moves = &line.text);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name()));
    let fill = if response.hovered() || response.has_focus() { colours.hover } else { colours.card };
    // The best move has the colour of its arrow.
    let outline = if index == 0 { theme::colour(Palette::trail(TrailKind::Line { is_best: true })) } else { fill };
    painter.rect(rect, 8, fill, Stroke::new(1.5, outline), StrokeKind::Inside);

    let first = line.text.split(' ').next().unwrap_or_default();
    if is_wide {
        let inside = rect.shrink2(vec2(11.0, 0.0));
        painter.text(inside.left_center(), Align2::LEFT_CENTER, first, theme::strong(15.0), colours.text);
        painter.text(inside.right_center(), Align2::RIGHT_CENTER, score, theme::strong(14.0), colours.weak);
    } else {
        let font = fitting_font(ui, first, theme::strong(13.0), rect.width() - 6.0);
        painter.text(rect.center() + vec2(0.0, 1.0), Align2::CENTER_BOTTOM, first, font, colours.text);
        painter.text(rect.center(), Align2::CENTER_TOP, score, FontId::proportional(11.5), colours.weak);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// As much of a line as fits. Its tooltip has the whole.
fn show_line(ui: &Ui, room: Rect, line: &Suggestion, first_number: u32, font_size: f32) {
    let rows = (room.height() / (1.25 * font_size)) as usize;
    if rows == 0 {
        return;
    }
    let (colours, font) = (Colours::of(ui), FontId::proportional(font_size));
    let room = room.shrink2(vec2(2.0, 0.0));
    let mut job = LayoutJob::default();
    let faint = TextFormat::simple(font.clone(), colours.weak.gamma_multiply(0.8));
    let first = line.evaluation.side_to_move.index() as u32;
    for (half_move, text) in (first..).zip(line.text.split_inclusive(' ')) {
        let number = first_number.saturating_add(half_move / 2);
        if half_move == first {
            job.append(&format!("{number}{}\u{a0}", if first == 0 { "." } else { "…" }), 0.0, faint.clone());
        } else if half_move % 2 == 0 {
            job.append(&format!("  {number}.\u{a0}"), 0.0, faint.clone());
        }
        job.append(text, 0.0, TextFormat::simple(font.clone(), colours.text));
    }
    (job.wrap.max_width, job.wrap.max_rows) = (room.width(), rows);
    let galley = ui.painter().layout_job(job);
    if galley.elided {
        ui.interact(room, ui.scope_id().with("whole line"), Sense::hover()).on_hover_text(&line.text);
    }
    ui.painter().galley(room.left_top() + vec2(0.0, 2.0), galley, colours.weak);
}

/// An upright bar beside the board. Each side's share of the point grows from that side's base.
pub fn bar(ui: &Ui, gutter: Rect, evaluation: Evaluation, turned: bool) {
    let rect = Rect::from_center_size(gutter.center() - vec2(4.0, 0.0), vec2(BAR_WIDTH, 0.47 * gutter.height()));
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
    painter.hline(rect.x_range(), rect.center().y, (2.0, theme::hex(0xd9822b)));
    painter.rect_stroke(rect, 6, Stroke::new(1.0, Color32::GRAY), StrokeKind::Inside);
    let (at, anchor) = if share >= 0.5 {
        (rect.center_bottom() + vec2(0.0, 4.0), Align2::CENTER_TOP)
    } else {
        (rect.center_top() - vec2(0.0, 4.0), Align2::CENTER_BOTTOM)
    };
    painter.text(at, anchor, size_of_lead(evaluation.score), theme::strong(13.0), Colours::of(ui).text);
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
