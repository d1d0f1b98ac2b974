//! A move of CuChess with its piece's figure in place of the letter.

use culica_core::cuchess::{Piece, Role};
use egui::{Painter, Pos2, Rect, Vec2, vec2};

use crate::app::board::cuchess_scene;
use crate::scene::Sprite;
use crate::ui::board::paint;

/// The room that a figure takes before the text.
pub const WIDTH: f32 = 17.0;
const SIDE: f32 = 18.0;

/// The piece that a written move names, and the rest of the text.
pub fn split(written: &str) -> (Role, &str) {
    match written.chars().next().filter(char::is_ascii_uppercase).and_then(Role::from_letter) {
        Some(role) => (role, &written[1..]),
        None => (Role::Pawn, written),
    }
}

/// Each piece from the middle of its left side.
pub fn paint(painter: &Painter, mut figures: Vec<(Pos2, Piece)>) {
    // Those of one kind then share a mesh.
    figures.sort_unstable_by_key(|(_, piece)| (piece.side.index(), piece.role.index()));
    let shape = |(left, piece): (Pos2, Piece)| {
        let place = Rect::from_center_size(left + vec2(6.0, -1.0), Vec2::splat(SIDE));
        paint::sprite_shape(place, Sprite::Figurine(cuchess_scene::art(piece)), SIDE, 1.0)
    };
    paint::shapes(painter, figures.into_iter().map(shape).collect());
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pawn_on_column_b_or_k_is_no_bishop_or_king() {
        assert_eq!(split("Bz2-y3"), (Role::Bishop, "z2-y3"));
        assert_eq!(split("b5xa6"), (Role::Pawn, "b5xa6"));
        assert_eq!(split("k6-k5"), (Role::Pawn, "k6-k5"));
    }
}
