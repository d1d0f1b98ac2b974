//! The graph of a review: White's chances move by move, with the mistakes marked.

use culica_core::cuchess::review::Judgement;
use egui::{Align2, Color32, FontId, Mesh, Pos2, Rect, Sense, Stroke, StrokeKind, Ui, pos2, vec2};

use super::engine::SIDE_COLOURS;
use crate::app::analysis::GameReview;
use crate::record::{Game, NodeId, printable};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{label_at, one_line};

const TEXT_ROW: f32 = 16.0;

/// A review's chances, laid out in a rectangle.
struct Plot<'a> {
    rect: Rect,
    review: &'a GameReview,
}

/// Fills a corner. Gives the move that is clicked or dragged over.
pub fn show(ui: &Ui, game: &Game, review: &GameReview, shown: NodeId) -> Option<NodeId> {
    let colours = Colours::of(ui);
    theme::paint_panel(ui, ui.max_rect());
    let mut room = ui.max_rect().shrink2(vec2(10.0, 8.0));
    room.max.y -= 2.0 * TEXT_ROW;
    for seat in 0..2 {
        let tally =
            one_line(ui, &printable(&review.tally(game, seat)), FontId::proportional(12.5), colours.text, room.width());
        label_at(ui, ("tally", seat), room.left_bottom() + vec2(0.0, 1.0 + TEXT_ROW * seat as f32), tally);
    }
    let plot = Plot { rect: room.with_max_y(room.bottom() - TEXT_ROW), review };
    let response = ui.interact(plot.rect, ui.scope_id().with("graph"), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, "Graph of White's chances"));
    plot.paint_chances(ui);
    plot.paint_axes(ui, game);
    let ply_shown = if shown == NodeId::START { Some(0) } else { plot.ply_of(shown) };
    if let Some(ply) = ply_shown {
        ui.painter().vline(plot.point(ply).x, plot.rect.y_range(), Stroke::new(2.0, theme::hex(0x2aa876)));
    }
    plot.paint_mistakes(ui);

    let clicked = response.interact_pointer_pos().map(|pos| plot.move_at(pos));
    if let Some(id) = response.hover_pos().map(|pos| plot.move_at(pos))
        && let Some(ply) = plot.ply_of(id)
    {
        let (number, text) = (game.move_number(id), game.node(id).text());
        let percent = (100.0 * review.chances[ply]).round();
        response.on_hover_text_at_pointer(format!("Move {number}, {text}: White's chances are {percent}%"));
    }
    clicked
}

impl Plot<'_> {
    fn point(&self, ply: usize) -> Pos2 {
        let across = ply as f32 / self.review.moves.len() as f32;
        self.rect.lerp_inside(vec2(across, 1.0 - self.review.chances[ply]))
    }

    fn ply_of(&self, id: NodeId) -> Option<usize> {
        Some(self.review.moves.iter().position(|&own| own == id)? + 1)
    }

    fn move_at(&self, pos: Pos2) -> NodeId {
        let share = ((pos.x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0);
        let ply = (share * self.review.moves.len() as f32).round() as usize;
        ply.checked_sub(1).map_or(NodeId::START, |index| self.review.moves[index])
    }

    fn paint_chances(&self, ui: &Ui) {
        let [white, black] = SIDE_COLOURS;
        let last = self.review.moves.len();
        let plies = (0..last).step_by(last / self.rect.width().max(1.0) as usize + 1).chain([last]);
        let points: Vec<Pos2> = plies.map(|ply| self.point(ply)).collect();
        let mut area = Mesh::default();
        for (index, &point) in (0..).zip(&points) {
            area.colored_vertex(point, white);
            area.colored_vertex(pos2(point.x, self.rect.bottom()), white);
            if index > 0 {
                area.indices.extend([0, 1, 2, 1, 2, 3].map(|corner| 2 * index - 2 + corner));
            }
        }
        ui.painter().rect(self.rect, 0, black, Stroke::new(1.0, Color32::GRAY), StrokeKind::Outside);
        ui.painter().add(area);
        ui.painter().line(points, Stroke::new(1.5, Color32::GRAY));
    }

    /// The level line, and the move numbers at round intervals.
    fn paint_axes(&self, ui: &Ui, game: &Game) {
        let (painter, font) = (ui.painter(), FontId::proportional(11.0));
        let grid = Stroke::new(1.0, Color32::GRAY.gamma_multiply(0.35));
        painter.hline(self.rect.x_range(), self.rect.center().y, Stroke::new(1.0, Color32::GRAY));
        let moves = self.review.moves.len() as u64 / 2;
        let mut intervals = (0..).flat_map(|power| [1, 2, 5].map(|factor| factor * 10_u64.pow(power)));
        let interval = intervals.find(|&interval| moves / interval <= 7).unwrap_or(1);
        for (index, &id) in self.review.moves.iter().enumerate() {
            if game.mover(id) == 0 && game.move_number(id).is_multiple_of(interval) {
                let x = self.point(index + 1).x;
                painter.vline(x, self.rect.y_range(), grid);
                let at = pos2(x, self.rect.bottom() + 2.0);
                painter.text(at, Align2::CENTER_TOP, game.move_number(id), font.clone(), Colours::of(ui).weak);
            }
        }
        let [white, black] = SIDE_COLOURS;
        let inside = self.rect.shrink2(vec2(4.0, 2.0));
        painter.text(inside.left_top(), Align2::LEFT_TOP, "Black", font.clone(), white);
        painter.text(inside.left_bottom(), Align2::LEFT_BOTTOM, "White", font, black);
    }

    /// The worse the mistake, the larger its dot.
    fn paint_mistakes(&self, ui: &Ui) {
        for mistake in &self.review.mistakes {
            let (radius, colour) = match mistake.judgement {
                Judgement::Inaccuracy => (3.2, 0x3d9bef),
                Judgement::Mistake => (4.4, 0xf59331),
                Judgement::Blunder => (5.8, 0xf0483e),
            };
            let rim = Stroke::new(1.2, SIDE_COLOURS[1]);
            ui.painter().circle(self.point(mistake.index + 1), radius, theme::hex(colour), rim);
        }
    }
}
