//! The players of a stored game, in the corners of its picture.

use egui::{Align, Align2, FontId, Rect, Ui, Vec2, vec2};

use crate::app::levels;
use crate::app::players::Players;
use crate::record::{Summary, printable};
use crate::ui::avatar;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::one_line;

const AVATAR: f32 = 40.0;
/// In the order of the seats. CuChess's players are level with their bases.
const CORNERS: [Align2; 4] = [Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_TOP, Align2::LEFT_BOTTOM];

/// The seats in `winners` wear a crown.
pub fn paint(ui: &Ui, picture: Rect, summary: &Summary, winners: &[usize], players: &Players) {
    let room = picture.shrink(12.0).with_min_y(picture.top() + 18.0);
    for (index, (seat, corner)) in summary.seats.iter().zip(CORNERS).enumerate() {
        let place = corner.align_size_within_rect(Vec2::splat(AVATAR), room);
        // The cross leaves more room at its right.
        let width = if corner.x() == Align::Max { 0.47 } else { 0.28 } * room.width() - AVATAR - 12.0;
        let words = (summary.seat_name(index), levels::strength(summary.kind, seat));
        paint_name(ui, place, corner.x(), words, width);
        let face = players.participant(summary.kind, seat).avatar;
        if winners.contains(&index) {
            avatar::paint_winner(ui, place, face);
        } else {
            avatar::paint_rimmed(ui, place, face, Colours::of(ui).panel);
        }
    }
}

/// A name, and a computer's strength, on a tab that comes out from behind a picture at one `end` of the card.
fn paint_name(ui: &Ui, picture: Rect, end: Align, (name, strength): (String, Option<String>), width: f32) {
    let (painter, colours) = (ui.painter(), Colours::of(ui));
    let mut lines = vec![one_line(ui, &printable(&name), theme::strong(14.5), colours.text, width)];
    lines.extend(strength.map(|strength| one_line(ui, &strength, FontId::proportional(11.5), colours.weak, width)));
    let size = lines.iter().fold(Vec2::ZERO, |size, line| vec2(size.x.max(line.size().x), size.y + line.size().y));
    let inwards = if end == Align::Max { -1.0 } else { 1.0 };
    let words = Rect::from_center_size(picture.center() + vec2(inwards * (AVATAR + size.x + 10.0) / 2.0, 0.0), size);
    let tab = words.expand2(vec2(10.0, 0.0)).union(Rect::from_center_size(picture.center(), vec2(0.0, 30.0)));
    painter.rect_filled(tab, 15, colours.panel);
    let mut corner = words.min;
    for line in lines {
        let height = line.size().y;
        painter.galley(corner, line, colours.text);
        corner.y += height;
    }
}
