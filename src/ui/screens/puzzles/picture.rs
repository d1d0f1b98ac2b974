//! A small picture of what to look for. It is the same for every puzzle of a game, so that it tells nothing of one.

use culica_core::cuchess::{Piece, Role, Side};
use egui::{Align2, Color32, CornerRadius, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::app::Settings;
use crate::app::board::cuchess_scene;
use crate::scene::{Palette, PegArt, PieceSet, Sprite};
use crate::ui::board::paint;
use crate::ui::{rack, theme};

const RIM: f32 = 5.0;
/// Of CuChess's squares.
const HEIGHT: f32 = 64.0;

/// A face of the cube with a row of three across it.
pub fn cubar(ui: &Ui, rect: Rect, art: PegArt) {
    let (painter, face) = (ui.painter(), rect.shrink(RIM + 1.0));
    painter.rect(rect, 14, theme::colour(Palette::PLASTIC), (RIM - 1.0, rack::GROOVE), StrokeKind::Inside);
    let side = face.width() / 3.0;
    let slot = |x: f32, y: f32| Rect::from_center_size(face.center() + vec2(x, y) * side, Vec2::splat(side));
    let link = (0.16 * side, theme::colour(art.hue().colour()));
    painter.hline(face.x_range().shrink(side / 2.0), face.center().y, link);
    for x in [-1.0, 0.0, 1.0] {
        for y in [-1.0, 1.0] {
            let turn = if x == 0.0 { std::f32::consts::FRAC_PI_2 } else { 0.0 };
            paint::turned_sprite(painter, slot(x, y), Sprite::Socket, turn);
        }
        paint::peg(painter, slot(x, 0.0), art, PieceSet::default(), 1.0);
    }
}

/// Three squares as wide as the room, with a check, a capture and a threat against one side's pieces.
pub fn cuchess(ui: &mut Ui, against: Side, settings: &Settings) {
    let side = (ui.available_width() - 2.0 * RIM) / 3.0;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT + 2.0 * RIM));
    let (painter, wood) = (ui.painter(), settings.board_theme.colours());
    painter.rect_filled(rect, 12, theme::colour(wood.border));
    let squares = [
        (Role::King, "+", wood.dark, CornerRadius { nw: 8, sw: 8, ..CornerRadius::ZERO }),
        (Role::Rook, "×", wood.light, CornerRadius::ZERO),
        (Role::Queen, "!", wood.dark, CornerRadius { ne: 8, se: 8, ..CornerRadius::ZERO }),
    ];
    for (index, (role, sign, fill, corners)) in (0_u8..).zip(squares) {
        let square = Rect::from_min_size(rect.min + vec2(RIM + f32::from(index) * side, RIM), vec2(side, HEIGHT));
        painter.rect_filled(square, corners, theme::colour(fill));
        let art = cuchess_scene::art(Piece::new(against, role));
        paint::peg(
            painter,
            Rect::from_center_size(square.center(), Vec2::splat(HEIGHT - 8.0)),
            art,
            PieceSet::Stickers,
            1.0,
        );
        let badge = square.center() + Vec2::splat(0.29 * HEIGHT);
        painter.circle(badge, 10.0, theme::colour(Palette::DANGER), (1.5, Color32::WHITE));
        painter.text(badge, Align2::CENTER_CENTER, sign, theme::strong(15.0), Color32::WHITE);
    }
}
