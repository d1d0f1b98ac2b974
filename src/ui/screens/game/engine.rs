//! The evaluation bar and the engine's best lines.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Evaluation, Score};
use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Button, Color32, FontId, Layout, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    vec2,
};

use crate::app::GameController;
use crate::app::analysis::{Analysis, EngineLines, Suggestion};
use crate::app::board::BoardInput;
use crate::locale::{decimal, signed_decimal, tr};
use crate::record::CuchessMistake;
use crate::scene::{Icon, Ink, Palette, TrailKind};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{check_box, fitting_font, label_at, label_width, one_line, strong};

/// White's part of the bar and of the graph, and Black's.
pub const SIDE_COLOURS: [Color32; 2] = [Color32::from_rgb(0xf7, 0xf4, 0xec), Color32::from_rgb(0x17, 0x16, 0x1b)];
const BAR_WIDTH: f32 = 24.0;
/// Of the switch, in a wide card, where the moves stand beside it.
const SWITCH_WIDTH: f32 = 100.0;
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
    let inside = card.shrink2(if is_wide { vec2(14.0, 12.0) } else { vec2(10.0, 6.0) });
    // A wide card has its switch at the left of the moves, and a narrow one above them.
    let (heading, room) = if is_wide {
        inside.split_left_right_at_x(inside.left() + SWITCH_WIDTH.max(label_width(ui, tr!("analysis-engine")) + 36.0))
    } else {
        inside.split_top_bottom_at_y(inside.top() + 26.0)
    };
    let depth = Some(analysis.lines().depth).filter(|&depth| has_lines && depth > 0);
    if show_heading(ui, heading, is_on, depth, mistake.is_some()) {
        analysis.ask_for_lines(controller);
    }
    let ui = ui.new_child(UiBuilder::new().max_rect(room));
    if let Some(mistake) = mistake {
        show_arrows(&ui, room.with_min_x(room.left() + if is_wide { 8.0 } else { 0.0 }), &mistake);
        return None;
    }
    let lines = analysis.lines();
    if !has_lines {
        if invites {
            let words = tr!("analysis-engine-off");
            let colour = Colours::of(&ui).weak;
            let galley = ui.painter().layout(words.to_owned(), FontId::proportional(14.0), colour, room.width());
            ui.painter().galley(room.center() - galley.size() / 2.0, galley, colour);
        }
        return None;
    }
    let row = room.with_max_y(room.top() + MOVES_HEIGHT);
    let room = inside.with_min_y(row.bottom() + 6.0);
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
        show_line(&ui, room, line, lines.move_number, if is_wide { 13.0 } else { 12.0 });
    }
    pointed
}

/// The switch, and with it the depth or the offer of the lines. Says whether that offer was taken.
fn show_heading(ui: &mut Ui, rect: Rect, is_on: &mut bool, depth: Option<u32>, offers_lines: bool) -> bool {
    let is_column = rect.height() > MOVES_HEIGHT;
    let layout = if is_column { Layout::top_down(Align::Min) } else { Layout::left_to_right(Align::Min) };
    let mut ui = ui.new_child(UiBuilder::new().id_salt("heading").max_rect(rect).layout(layout));
    ui.spacing_mut().interact_size.y = 20.0;
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    check_box(&mut ui, is_on, strong(tr!("analysis-engine"), 14.0));
    let rest = ui.available_rect_before_wrap();
    if let Some(depth) = depth {
        let words = tr!("analysis-depth", depth = depth);
        let words = one_line(&ui, &words, FontId::proportional(12.0), Colours::of(&ui).weak, rest.width() - 26.0);
        let corner =
            if is_column { rest.min + vec2(24.0, -1.0) } else { rest.right_top() + vec2(-words.size().x, 3.0) };
        label_at(&ui, "depth", corner, words);
    }
    if !offers_lines {
        return false;
    }
    let layout = if is_column { Layout::bottom_up(Align::Min) } else { Layout::right_to_left(Align::Min) };
    let button = Button::new(RichText::new(tr!("analysis-show-lines")).size(12.0)).wrap();
    ui.new_child(UiBuilder::new().max_rect(rest).layout(layout)).add(button).clicked()
}

/// Says what the red and the green arrow of a mistake are.
fn show_arrows(ui: &Ui, room: Rect, mistake: &CuchessMistake) {
    let (colours, position) = (Colours::of(ui), &mistake.position);
    let reply =
        mistake.reply().map(|reply| (Ink::Red, tr!("analysis-reply"), position.after(mistake.played).written(reply)));
    let better = (Ink::Green, tr!("analysis-better"), position.written(mistake.better()));
    let size = vec2((room.width() - MOVES_GAP) / 2.0, room.height().min(84.0));
    for (index, (ink, title, text)) in reply.into_iter().chain([better]).enumerate() {
        let rect = Rect::from_min_size(room.min + vec2((size.x + MOVES_GAP) * index as f32, 0.0), size);
        let colour = theme::colour(Palette::trail(TrailKind::Arrow(ink)));
        ui.painter().rect_filled(rect, theme::RADIUS, colours.panel.lerp_to_gamma(colour, 0.2));
        let is_large = size.x > 170.0;
        let (at, width) = if is_large {
            (rect.left_center() + vec2(56.0, -4.0), size.x - 60.0)
        } else {
            (rect.left_center() + vec2(28.0, -3.0), size.x - 30.0)
        };
        let (badge, radius) =
            (egui::pos2(rect.left().midpoint(at.x), rect.center().y), if is_large { 16.0 } else { 9.0 });
        ui.painter().circle_filled(badge, radius, colour);
        paint::icon(
            ui.painter(),
            badge,
            1.5 * radius,
            if ink == Ink::Green { Icon::Tick } else { Icon::Cross },
            Color32::WHITE,
        );
        let font = fitting_font(ui, title, FontId::proportional(12.5), width);
        ui.painter().text(at, Align2::LEFT_BOTTOM, title, font, colours.weak);
        let text = theme::legible_notation(&text);
        let font = fitting_font(ui, &text, theme::strong(20.0), width);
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
    // The best move has the colour of its arrow.
    let arrow = theme::colour(Palette::trail(TrailKind::Line { is_best: true }));
    let at_rest = if index == 0 { colours.panel.lerp_to_gamma(arrow, 0.3) } else { colours.well };
    painter.rect_filled(
        rect,
        theme::RADIUS,
        if response.hovered() || response.has_focus() { colours.hover } else { at_rest },
    );

    let first = &theme::legible_notation(line.text.split(' ').next().unwrap_or_default());
    if is_wide {
        let inside = rect.shrink2(vec2(10.0, 0.0));
        let score =
            painter.text(inside.right_center(), Align2::RIGHT_CENTER, score, FontId::proportional(13.0), colours.weak);
        let font = fitting_font(ui, first, theme::strong(14.0), score.left() - inside.left() - 3.0);
        painter.text(inside.left_center(), Align2::LEFT_CENTER, first, font, colours.text);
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
    let line_height = Some((room.height() / rows as f32).min(1.6 * font_size).floor());
    let format = |colour| TextFormat { line_height, ..TextFormat::simple(font.clone(), colour) };
    let faint = format(colours.weak.gamma_multiply(0.75));
    let first = line.evaluation.side_to_move.index() as u32;
    for (half_move, text) in (first..).zip(line.text.split_inclusive(' ')) {
        let number = first_number.saturating_add(half_move / 2);
        if half_move == first {
            job.append(&format!("{number}{}\u{a0}", if first == 0 { "." } else { "…" }), 0.0, faint.clone());
        } else if half_move % 2 == 0 {
            job.append(&format!("  {number}.\u{a0}"), 0.0, faint.clone());
        }
        // White's move stays on one row with Black's answer.
        let text = if half_move % 2 == 0 { text.replace(' ', "\u{a0}") } else { text.to_owned() };
        job.append(&theme::legible_notation(&text), 0.0, format(colours.weak));
    }
    (job.wrap.max_width, job.wrap.max_rows) = (room.width(), rows);
    let galley = ui.painter().layout_job(job);
    if galley.elided {
        ui.interact(room, ui.scope_id().with("whole line"), Sense::hover()).on_hover_text(&line.text);
    }
    ui.painter().galley(room.left_top() + vec2(0.0, 4.0), galley, colours.weak);
}

/// An upright bar beside the board. Each side's share of the point grows from that side's base.
pub fn bar(ui: &Ui, gutter: Rect, evaluation: Evaluation, turned: bool) {
    let rect = Rect::from_center_size(gutter.center() - vec2(2.0, 0.0), vec2(BAR_WIDTH, 0.47 * gutter.height()));
    let response = ui.interact(rect, ui.scope_id().with("evaluation"), Sense::hover());
    let words = tr!("analysis-evaluation", score = shown_evaluation(evaluation));
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Meter, true, &words));

    let (near, far) = if turned { (Side::Black, Side::White) } else { (Side::White, Side::Black) };
    let colour = |side: Side| SIDE_COLOURS[side.index()];
    // Some of each colour always shows, or it would not look like a scale.
    let target = evaluation.chances(near).clamp(0.04, 0.96);
    let share = ui.animate_value_with_time(response.id, target, 2.0 * ui.style().animation_time);
    let painter = ui.painter();
    painter.rect_filled(rect, 7, colour(far));
    ui.painter_at(rect.split_top_bottom_at_fraction(1.0 - share).1).rect_filled(rect, 7, colour(near));
    for eighth in 1..8_u8 {
        let (y, reach) = (rect.lerp_inside(vec2(0.0, f32::from(eighth) / 8.0)).y, if eighth == 4 { 0.0 } else { 9.0 });
        painter.hline(rect.x_range().shrink(reach), y, (1.0, Color32::GRAY));
    }
    painter.rect_stroke(rect, 7, Stroke::new(1.0, Color32::GRAY), StrokeKind::Inside);
    let (end, ink) =
        if share >= 0.5 { (Align2::CENTER_BOTTOM, colour(far)) } else { (Align2::CENTER_TOP, colour(near)) };
    painter.text(end.pos_in_rect(&rect.shrink(7.0)), end, size_of_lead(evaluation.score), theme::strong(12.5), ink);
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
