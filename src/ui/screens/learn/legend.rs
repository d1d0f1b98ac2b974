//! The kinds of piece on an exercise's board, each with its name and its way of moving.

use culica_core::cuchess::{Piece, Role};
use culica_core::geometry::Solid;
use egui::{FontId, Rect, Sense, Ui, Vec2, vec2};

use super::move_diagram;
use crate::app::board::cuchess_scene;
use crate::app::lessons::ExerciseController;
use crate::content::Challenge;
use crate::locale::{Word, tr};
use crate::scene::PieceSet;
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{fitting_font, label_at, one_line};

const ROW_HEIGHTS: std::ops::RangeInclusive<f32> = 40.0..=58.0;
const PADDING: f32 = 8.0;

/// It is left out where it would give the answer away, or `height` is too little. A lone piece gets a diagram.
pub fn show(ui: &mut Ui, attempt: &ExerciseController, height: f32) {
    let pieces = pieces(attempt);
    if let [piece] = pieces[..]
        && let Some(diagram) = move_diagram::size(vec2(ui.available_width(), height))
    {
        let (rect, response) = ui.allocate_exact_size(diagram, Sense::hover());
        let name = || format!("{} · {}", piece.role.label(), way_of_moving(piece.role));
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, name()));
        return move_diagram::paint(ui, rect, piece);
    }
    let row_height = ((height - 2.0 * PADDING) / pieces.len() as f32).min(*ROW_HEIGHTS.end());
    if pieces.is_empty() || !ROW_HEIGHTS.contains(&row_height) {
        return;
    }
    let size = vec2(ui.available_width(), row_height * pieces.len() as f32 + 2.0 * PADDING);
    let (rect, _) = ui.allocate_exact_size(size, Sense::hover());
    ui.painter().rect_filled(rect, theme::RADIUS, Colours::of(ui).well);
    let inside = rect.shrink(PADDING);
    for (index, piece) in pieces.into_iter().enumerate() {
        let corner = inside.min + vec2(0.0, row_height * index as f32);
        show_piece(ui, Rect::from_min_size(corner, vec2(inside.width(), row_height)), piece);
    }
}

/// One of each kind, White's if White has one.
fn pieces(attempt: &ExerciseController) -> Vec<Piece> {
    let exercise = attempt.exercise();
    if exercise.board.bare || matches!(exercise.task, Challenge::Fold | Challenge::Find(_)) {
        return Vec::new();
    }
    let Some(position) = attempt.board().position().pieces() else { return Vec::new() };
    let of_role = |role: Role| {
        let pieces =
            Solid::Tower.squares().filter_map(|square| position.piece_at(square)).filter(|piece| piece.role == role);
        pieces.min_by_key(|piece| piece.side.index())
    };
    Role::ALL.into_iter().rev().filter_map(of_role).collect()
}

fn show_piece(ui: &Ui, row: Rect, piece: Piece) {
    let colours = Colours::of(ui);
    let peg = Rect::from_min_size(row.min, Vec2::splat(row.height())).shrink(0.08 * row.height());
    paint::peg(ui.painter(), peg, cuchess_scene::art(piece), PieceSet::default(), 1.0);
    let words = row.with_min_x(peg.right() + 10.0);
    let name = one_line(ui, &piece.role.label(), theme::strong(15.0), colours.text, words.width());
    label_at(ui, ("name", piece.role), words.left_center() - vec2(0.0, name.size().y), name);
    let font = fitting_font(ui, way_of_moving(piece.role), FontId::proportional(13.0), words.width());
    let way = one_line(ui, way_of_moving(piece.role), font, colours.weak, words.width());
    label_at(ui, ("way", piece.role), words.left_center(), way);
}

fn way_of_moving(role: Role) -> &'static str {
    match role {
        Role::King => tr!("exercise-king-moves"),
        Role::Queen => tr!("exercise-queen-moves"),
        Role::Rook => tr!("exercise-rook-moves"),
        Role::Bishop => tr!("exercise-bishop-moves"),
        Role::Knight => tr!("exercise-knight-moves"),
        Role::Pawn => tr!("exercise-pawn-moves"),
    }
}
