//! The engine's card: its best moves and the line of one, or at a mistake what the arrows mean.

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Button, Color32, FontId, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, Vec2, pos2, vec2,
};

use super::evaluation_bar::{self, shown_evaluation};
use crate::app::GameController;
use crate::app::analysis::{Analysis, EngineLines, Suggestion};
use crate::app::board::{BoardInput, cuchess_scene};
use crate::locale::tr;
use crate::record::CuchessMistake;
use crate::scene::{Icon, Ink, Palette, PegArt, PieceSet, TrailKind};
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{check_box, fitting_font, strong};

const HEADING_HEIGHT: f32 = 22.0;
const GAP: f32 = 8.0;
/// At the end of the heading, for the depth.
const DEPTH_WIDTH: f32 = 64.0;

/// Fills its place with the best moves and the line of one. A click plays a move. Gives the line that is pointed at.
///
/// A wide card has the evaluation bar, pictures and larger writing.
pub fn show(
    ui: &mut Ui,
    controller: &mut GameController,
    analysis: &mut Analysis,
    is_on: &mut bool,
    is_wide: bool,
) -> Option<usize> {
    let place = ui.max_rect();
    let may_come = *is_on && analysis.lines().may_come;
    let mistake = analysis.mistake_before_lines(controller).filter(|_| may_come).cloned();
    let margin = if is_wide || !*is_on { vec2(14.0, 12.0) } else { vec2(10.0, 6.0) };
    // A card with nothing to say leaves the room to the board.
    let card = if may_come { place } else { place.with_max_y(place.top() + HEADING_HEIGHT + 2.0 * margin.y) };
    theme::paint_panel(ui, card);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(card.shrink2(margin)));
    let depth = Some(analysis.lines().depth).filter(|&depth| may_come && mistake.is_none() && depth > 0);
    let (is_asked, between) = show_heading(&mut ui, is_on, depth, mistake.is_some());
    if is_asked {
        analysis.ask_for_lines(controller);
    }
    if is_wide && may_come {
        evaluation_bar::show(&ui, between, analysis.lines().evaluation, false);
    }
    let room = ui.max_rect().with_min_y(ui.max_rect().top() + HEADING_HEIGHT + if is_wide { 9.0 } else { 4.0 });
    if let Some(mistake) = mistake {
        show_arrows(&ui, room, &mistake, is_wide);
        return None;
    }
    if !may_come {
        return None;
    }
    let lines = analysis.lines();
    // A move keeps its share of the room however many there are, so that it stays under the pointer.
    let (moves, line_place) = room.split_top_bottom_at_y(room.top() + if is_wide { 58.0 } else { 34.0 });
    let step = (moves.width() + GAP) / EngineLines::MOST as f32;
    let (mut pointed, shown) = (None, controller.game().position_at(controller.state().shown()));
    for (index, line) in lines.best.iter().enumerate() {
        let rect = Rect::from_min_size(moves.min + vec2(step * index as f32, 0.0), vec2(step - GAP, moves.height()));
        let mover = shown.cuchess().and_then(|position| position.piece_at(line.moves[0].from())).filter(|_| is_wide);
        let response = show_move(&ui, rect, index, line, mover.map(cuchess_scene::art));
        if response.hovered() || response.has_focus() {
            pointed = Some(index);
        }
        if response.clicked() {
            controller.input(&BoardInput::Typed(line.moves[0].to_string()));
        }
    }
    if let Some(line) = lines.best.get(pointed.unwrap_or(0)) {
        let (gap, font_size) = if is_wide { (5.0, 14.0) } else { (2.0, 12.0) };
        show_line(&ui, line_place.with_min_y(line_place.top() + gap), line, lines.move_number, font_size);
    }
    pointed
}

/// The switch, and with it the depth or the offer of the lines.
///
/// Says whether that offer was taken, and gives the room in between.
fn show_heading(ui: &mut Ui, is_on: &mut bool, depth: Option<u32>, offers_lines: bool) -> (bool, Rect) {
    ui.spacing_mut().interact_size.y = HEADING_HEIGHT;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    let row = ui.horizontal(|ui| {
        check_box(ui, is_on, strong(tr!("analysis-engine"), 14.0));
        let all = ui.available_rect_before_wrap();
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(depth) = depth {
                ui.label(RichText::new(tr!("analysis-depth", depth = depth)).small().weak());
            }
            let offer = || Button::new(RichText::new(tr!("analysis-show-lines")).size(13.0));
            let is_taken = offers_lines && ui.add(offer()).clicked();
            (is_taken, all.with_max_x(ui.available_rect_before_wrap().right().min(all.right() - DEPTH_WIDTH)))
        });
        rest.inner
    });
    (row.inner.0, row.inner.1.shrink2(vec2(GAP, 0.0)))
}

/// Says what the red and the green arrow of a mistake are.
fn show_arrows(ui: &Ui, room: Rect, mistake: &CuchessMistake, is_wide: bool) {
    let (painter, colours, position) = (ui.painter(), Colours::of(ui), &mistake.position);
    let reply = mistake.reply().map(|reply| position.after(mistake.played).written(reply));
    let reply = reply.map(|text| (Ink::Red, Icon::Warning, tr!("analysis-reply"), text));
    let better = (Ink::Green, Icon::Tick, tr!("analysis-better"), position.written(mistake.better()));
    let (radius, step) = (if is_wide { 24.0 } else { 8.0 }, vec2((room.width() + GAP) / 2.0, 0.0));
    for (index, (ink, icon, title, text)) in reply.into_iter().chain([better]).enumerate() {
        let rect = Rect::from_min_size(room.min + step * index as f32, room.size() - step);
        let colour = theme::colour(Palette::trail(TrailKind::Arrow(ink)));
        if is_wide {
            painter.rect_filled(rect, 12, colours.panel.lerp_to_gamma(colour, 0.14));
        }
        let badge = rect.left_center() + vec2(if is_wide { 1.7 } else { 1.1 } * radius, 0.0);
        painter.circle_filled(badge, radius, colour);
        paint::icon(painter, badge, 1.3 * radius, icon, Color32::WHITE);
        let at = pos2(badge.x + 1.4 * radius + 3.0, badge.y - 4.0 - 0.1 * radius);
        let (width, text) = (rect.right() - at.x - 3.0, theme::legible_notation(&text));
        let font = fitting_font(ui, title, FontId::proportional(13.5), width);
        painter.text(at, Align2::LEFT_BOTTOM, title, font, colours.weak);
        let font = fitting_font(ui, &text, theme::strong(if is_wide { 26.0 } else { 18.0 }), width);
        painter.text(at, Align2::LEFT_TOP, text, font, colours.text);
    }
}

/// A button with a line's first move and its score, after the piece that moves if that is given.
fn show_move(ui: &Ui, rect: Rect, index: usize, line: &Suggestion, mover: Option<PegArt>) -> Response {
    let (colours, painter) = (Colours::of(ui), ui.painter());
    let response = ui.interact(rect, ui.scope_id().with(("line", index)), Sense::click());
    let score = shown_evaluation(line.evaluation);
    let name = || tr!("analysis-line", number = index + 1, score = &score, moves = &line.text);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name()));
    // The best move has the colour of its arrow.
    let arrow = theme::colour(Palette::trail(TrailKind::Line { is_best: true }));
    let at_rest = if index == 0 { colours.panel.lerp_to_gamma(arrow, 0.3) } else { colours.card };
    let fill = if response.hovered() || response.has_focus() { colours.hover } else { at_rest };
    painter.rect_filled(rect, theme::RADIUS, fill);
    let written = line.text.split(' ').next().unwrap_or_default();
    if let Some(art) = mover {
        let place = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(44.0), rect.shrink2(vec2(8.0, 0.0)));
        paint::peg(painter, place, art, PieceSet::Stickers, 1.0);
        let (first, at) = (theme::legible_notation(written), place.right_center() + vec2(8.0, 4.0));
        let font = fitting_font(ui, &first, theme::strong(19.0), rect.right() - at.x - 4.0);
        painter.text(at, Align2::LEFT_BOTTOM, first, font, colours.text);
        painter.text(at, Align2::LEFT_TOP, score, FontId::proportional(13.0), colours.weak);
    } else {
        let (first, at) = (theme::legible_notation(written), rect.center() + vec2(0.0, 1.0));
        let font = fitting_font(ui, &first, theme::strong(13.0), rect.width() - 6.0);
        painter.text(at, Align2::CENTER_BOTTOM, first, font, colours.text);
        painter.text(at, Align2::CENTER_TOP, score, FontId::proportional(11.0), colours.weak);
    }
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// As much of a line as fits. Its tooltip has the whole.
fn show_line(ui: &Ui, room: Rect, line: &Suggestion, first_number: u32, font_size: f32) {
    let rows = (room.height() / (1.4 * font_size)) as usize;
    if rows == 0 {
        return;
    }
    let line_height = Some((room.height() / rows as f32).floor());
    let colours = Colours::of(ui);
    let format = |size, colour| TextFormat { line_height, ..TextFormat::simple(FontId::proportional(size), colour) };
    let mut job = LayoutJob::default();
    let first = line.evaluation.side_to_move.index() as u32;
    for (half_move, text) in (first..).zip(theme::legible_notation(&line.text).split(' ')) {
        if half_move == first || half_move % 2 == 0 {
            let (number, dots) =
                (first_number.saturating_add(half_move / 2), if half_move % 2 == 0 { "." } else { "…" });
            job.append(
                &format!("{number}{dots}\u{a0}"),
                0.0,
                format(font_size - 2.0, colours.weak.gamma_multiply(0.75)),
            );
        }
        // A number keeps both its moves on one row.
        let space = if half_move % 2 == 0 { "\u{a0}" } else { "   " };
        job.append(
            &format!("{text}{space}"),
            0.0,
            format(font_size, if half_move == first { colours.text } else { colours.weak }),
        );
    }
    (job.wrap.max_width, job.wrap.max_rows) = (room.width(), rows);
    let galley = ui.painter().layout_job(job);
    if galley.elided {
        ui.interact(room, ui.scope_id().with("whole line"), Sense::hover()).on_hover_text(&line.text);
    }
    ui.painter().galley(room.min + vec2(0.0, 2.0), galley, Color32::PLACEHOLDER);
}
