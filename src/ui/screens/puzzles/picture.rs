//! A small picture of what to look for. It is the same for every puzzle of a game, so that it tells nothing of one.

use culica_core::cuchess::{Piece, Role, Side};

use egui::{Align2, FontId, Rect, StrokeKind, Ui, Vec2, vec2};

use crate::app::board::cuchess_scene;
use crate::locale::tr;
use crate::scene::{Hue, Palette, PegArt, PieceSet, Sprite};
use crate::ui::board::paint;
use crate::ui::rack;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::one_line;

const RIM: f32 = 5.0;
const CAPTION_HEIGHT: f32 = 14.0;
const GAP: f32 = 6.0;

/// A face of the cube with a row of three across it.
pub fn cubar(ui: &Ui, rect: Rect, held: PegArt) {
    // In another colour than the puzzle's, so that it is not taken for the answer.
    let art = PegArt::Plain(if held.hue() == Hue::Red { Hue::Green } else { Hue::Red });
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

/// Three pegs as wide as the room: a check, a capture and a threat against one side's pieces.
pub fn cuchess(ui: &mut Ui, against: Side) {
    let step = (ui.available_width() + GAP) / 3.0;
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), step + CAPTION_HEIGHT));
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    let tiles = [
        (Role::King, "+", tr!("puzzle-look-check")),
        (Role::Rook, "×", tr!("puzzle-look-capture")),
        (Role::Queen, "!", tr!("puzzle-look-threat")),
    ];
    for (index, (role, sign, caption)) in (0_u8..).zip(tiles) {
        let square = Rect::from_min_size(rect.min + vec2(f32::from(index) * step, 0.0), Vec2::splat(step - GAP));

        let peg = Rect::from_center_size(square.center(), 0.8 * square.size());
        paint::peg(painter, peg, cuchess_scene::art(Piece::new(against, role)), PieceSet::Stickers, 1.0);
        let badge = peg.lerp_inside(Vec2::splat(0.85));
        painter.circle(badge, 10.0, colours.gold, (1.5, colours.panel));
        painter.text(badge, Align2::CENTER_CENTER, sign, theme::strong(15.0), colours.panel);
        let caption = one_line(ui, caption, FontId::proportional(13.5), colours.weak, square.width());
        painter.galley(square.center_bottom() + vec2(-caption.size().x / 2.0, 0.0), caption, colours.text);
    }
}
