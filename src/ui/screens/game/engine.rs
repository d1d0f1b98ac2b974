//! The engine's card: its best moves and the line of one, or at a mistake what the arrows mean.

use egui::text::{LayoutJob, TextFormat};
use egui::{
    Align, Align2, Button, Color32, FontId, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, pos2, vec2,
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

/// A card at least this high has wider margins and larger writing.
const TALL_CARD: f32 = 200.0;
const HEADING_HEIGHT: f32 = 22.0;
const GAP: f32 = 6.0;
const BAR_HEIGHT: f32 = 22.0;

/// Fills its place with the best moves and the line of one. A click plays a move. Gives the line that is pointed at.
pub fn show(
    ui: &mut Ui,
    controller: &mut GameController,
    analysis: &mut Analysis,
    is_on: &mut bool,
    with_bar: bool,
) -> Option<usize> {
    let place = ui.max_rect();
    let is_tall = place.height() >= TALL_CARD;
    let may_come = *is_on && analysis.lines().may_come;
    let mistake = analysis.mistake_before_lines(controller).filter(|_| may_come).cloned();
    let margin = if is_tall || !*is_on { vec2(14.0, 12.0) } else { vec2(10.0, 6.0) };
    // A card with nothing to say leaves the room to the board.
    let card = if may_come { place } else { place.with_max_y(place.top() + HEADING_HEIGHT + 2.0 * margin.y) };
    theme::paint_panel(ui, card);
    let mut ui = ui.new_child(UiBuilder::new().max_rect(card.shrink2(margin)));
    let depth = Some(analysis.lines().depth).filter(|&depth| may_come && mistake.is_none() && depth > 0);
    if show_heading(&mut ui, is_on, depth, mistake.is_some()) {
        analysis.ask_for_lines(controller);
    }
    let mut room = ui.max_rect().with_min_y(ui.max_rect().top() + HEADING_HEIGHT + if is_tall { 10.0 } else { 4.0 });
    if with_bar && may_come {
        evaluation_bar::show(&ui, room.with_max_y(room.top() + BAR_HEIGHT), analysis.lines().evaluation, false);
        room.min.y += BAR_HEIGHT + 10.0;
    }
    if let Some(mistake) = mistake {
        show_arrows(&ui, room, &mistake, is_tall);
        return None;
    }
    if !may_come {
        return None;
    }
    let (lines, row) = (analysis.lines(), room.with_max_y(room.top() + if is_tall { 68.0 } else { 34.0 }));
    // A move keeps its share of the row however many there are, so that it stays under the pointer.
    let step = (row.width() + GAP) / EngineLines::MOST as f32;
    let (mut pointed, shown) = (None, controller.game().position_at(controller.state().shown()));
    for (index, line) in lines.best.iter().enumerate() {
        let rect = Rect::from_min_size(row.min + vec2(step * index as f32, 0.0), vec2(step - GAP, row.height()));
        let mover = shown.cuchess().and_then(|position| position.piece_at(line.moves[0].from())).filter(|_| is_tall);
        let response = show_move(&ui, rect, index, line, mover.map(cuchess_scene::art));
        if response.hovered() || response.has_focus() {
            pointed = Some(index);
        }
        if response.clicked() {
            controller.input(&BoardInput::Typed(line.moves[0].to_string()));
        }
    }
    if let Some(line) = lines.best.get(pointed.unwrap_or(0)) {
        let (gap, font_size) = if is_tall { (7.0, 13.0) } else { (2.0, 12.0) };
        show_line(&ui, room.with_min_y(row.bottom() + gap), line, lines.move_number, font_size);
    }
    pointed
}

/// The switch, and with it the depth or the offer of the lines. Says whether that offer was taken.
fn show_heading(ui: &mut Ui, is_on: &mut bool, depth: Option<u32>, offers_lines: bool) -> bool {
    ui.spacing_mut().interact_size.y = HEADING_HEIGHT;
    ui.spacing_mut().button_padding = vec2(8.0, 2.0);
    let row = ui.horizontal(|ui| {
        check_box(ui, is_on, strong(tr!("analysis-engine"), 14.0));
        let rest = ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            if let Some(depth) = depth {
                ui.label(RichText::new(tr!("analysis-depth", depth = depth)).small().weak());
            }
            offers_lines && ui.add(Button::new(RichText::new(tr!("analysis-show-lines")).size(13.0))).clicked()
        });
        rest.inner
    });
    row.inner
}

/// Says what the red and the green arrow of a mistake are: one under the other on a tall card, or else side by side.
fn show_arrows(ui: &Ui, room: Rect, mistake: &CuchessMistake, is_tall: bool) {
    let (painter, colours, position) = (ui.painter(), Colours::of(ui), &mistake.position);
    let reply = mistake.reply().map(|reply| position.after(mistake.played).written(reply));
    let reply = reply.map(|text| (Ink::Red, Icon::Warning, tr!("analysis-reply"), text));
    let better = (Ink::Green, Icon::Tick, tr!("analysis-better"), position.written(mistake.better()));
    let (along, radius) = if is_tall { (vec2(0.0, 1.0), 17.0) } else { (vec2(1.0, 0.0), 8.0) };
    let step = along * (room.size() + egui::Vec2::splat(GAP)) / 2.0;
    for (index, (ink, icon, title, text)) in reply.into_iter().chain([better]).enumerate() {
        let rect = Rect::from_min_size(room.min + step * index as f32, room.size() - step);
        let badge = rect.left_center() + vec2(1.1 * radius, 0.0);
        painter.circle_filled(badge, radius, theme::colour(Palette::trail(TrailKind::Arrow(ink))));
        paint::icon(painter, badge, 1.3 * radius, icon, Color32::WHITE);
        let at = pos2(badge.x + 1.7 * radius, badge.y - 4.0);
        let (width, text) = (rect.right() - at.x - 3.0, theme::legible_notation(&text));
        let font = fitting_font(ui, title, FontId::proportional(13.5), width);
        painter.text(at, Align2::LEFT_BOTTOM, title, font, colours.weak);
        let font = fitting_font(ui, &text, theme::strong(if is_tall { 21.0 } else { 18.0 }), width);
        painter.text(at, Align2::LEFT_TOP, text, font, colours.text);
    }
}

/// A button with a line's first move and its score, under the piece that moves if that is given.
fn show_move(ui: &Ui, rect: Rect, index: usize, line: &Suggestion, mover: Option<PegArt>) -> Response {
    let (colours, painter) = (Colours::of(ui), ui.painter());
    let response = ui.interact(rect, ui.scope_id().with(("line", index)), Sense::click());
    let score = shown_evaluation(line.evaluation);
    let name = || tr!("analysis-line", number = index + 1, score = &score, moves = &line.text);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, true, name()));
    // The best move has the colour of its arrow.
    let arrow = theme::colour(Palette::trail(TrailKind::Line { is_best: true }));
    let at_rest = if index == 0 { colours.panel.lerp_to_gamma(arrow, 0.3) } else { colours.well };
    let fill = if response.hovered() || response.has_focus() { colours.hover } else { at_rest };
    painter.rect_filled(rect, theme::RADIUS, fill);
    let (mut rect, font_size) = (rect, if mover.is_some() { 14.0 } else { 13.0 });
    if let Some(art) = mover {
        let place = Rect::from_center_size(rect.center_top() + vec2(0.0, 19.0), egui::Vec2::splat(32.0));
        paint::peg(painter, place, art, PieceSet::Stickers, 1.0);
        rect.min.y = place.bottom() - 2.0;
    }

    let first = theme::legible_notation(line.text.split(' ').next().unwrap_or_default());
    let font = fitting_font(ui, &first, theme::strong(font_size), rect.width() - 6.0);
    painter.text(rect.center() + vec2(0.0, 1.0), Align2::CENTER_BOTTOM, first, font, colours.text);
    let font = FontId::proportional(font_size - 2.0);
    painter.text(rect.center() + vec2(0.0, 1.0), Align2::CENTER_TOP, score, font, colours.weak);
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
        job.append(
            &format!("{text} "),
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
