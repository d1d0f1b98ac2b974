//! A patch of flat board that shows how one kind of piece moves.

use culica_core::cuchess::{Piece, Role, Side};
use egui::{CornerRadius, Rect, Ui, Vec2, vec2};

use crate::app::board::cuchess_scene;
use crate::scene::PieceSet;
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};

/// The squares on each side of the piece.
const REACH: i8 = 3;

/// The size of the largest diagram that fits a room, if one does. A low room loses a row at each end.
pub fn size(room: Vec2) -> Option<Vec2> {
    let heights = [REACH, REACH - 1].map(|up| square_side(room.x) * f32::from(2 * up + 1));
    heights.into_iter().find(|&height| height <= room.y).map(|height| vec2(room.x, height))
}

fn square_side(width: f32) -> f32 {
    width / f32::from(2 * REACH + 1)
}

pub fn paint(ui: &Ui, rect: Rect, piece: Piece) {
    let (painter, side, colours) = (ui.painter(), square_side(rect.width()), Colours::of(ui));
    let (across, up) = (REACH, (rect.height() / side / 2.0) as i8);
    for (x, y) in (-across..=across).flat_map(|x| (-up..=up).map(move |y| (x, y))) {
        let centre = rect.center() + vec2(f32::from(x), f32::from(-y)) * side;
        let rounded = |corner| if (x, y) == corner { theme::RADIUS } else { 0 };
        let [nw, ne, sw, se] = [(-across, up), (across, up), (-across, -up), (across, -up)].map(rounded);
        let fill = if (x + y) % 2 == 0 { colours.hover } else { colours.card };
        painter.rect_filled(Rect::from_center_size(centre, Vec2::splat(side)), CornerRadius { nw, ne, sw, se }, fill);
        if can_step(piece, x, y) {
            painter.circle_filled(centre, 0.14 * side, colours.good);
        }
    }
    let place = Rect::from_center_size(rect.center(), Vec2::splat((1.3 * side).round()));
    paint::peg(painter, place, cuchess_scene::art(piece), PieceSet::default(), 1.0);
}

/// Whether a piece alone on a flat board can go this many squares right and up.
fn can_step(piece: Piece, x: i8, y: i8) -> bool {
    let (is_straight, is_diagonal) = ((x == 0) != (y == 0), x != 0 && x.abs() == y.abs());
    match piece.role {
        Role::King => x.abs().max(y.abs()) == 1,
        Role::Queen => is_straight || is_diagonal,
        Role::Rook => is_straight,
        Role::Bishop => is_diagonal,
        Role::Knight => (x * y).abs() == 2,
        Role::Pawn => (x, y) == (0, if piece.side == Side::White { 1 } else { -1 }),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_piece_reaches_its_own_number_of_squares() {
        let squares = || (-3..=3).flat_map(|x| (-2..=2).map(move |y| (x, y)));
        let count = |role| squares().filter(|&(x, y)| can_step(Piece::new(Side::White, role), x, y)).count();
        assert_eq!(Role::ALL.map(count), [1, 8, 8, 10, 18, 8]);
    }
}
