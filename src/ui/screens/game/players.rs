//! The players' cards: picture, name, clock and captures in CuChess, and pegs and latest turn in CuBar.

use culica_core::cubar::Turn;
use culica_core::cuchess::{Piece, Role, Side};
use egui::{Align, Align2, FontId, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use crate::app::board::{cubar_scene, cubar_words, cuchess_scene};
use crate::app::game::{ClockFace, SeatCard};
use crate::app::result;
use crate::app::words::{counted, listed};
use crate::record::printable;
use crate::scene::PieceSet;
use crate::ui::board::paint;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{badge, label_at, one_line, peg_row};

pub const CHESS_CARD_HEIGHT: f32 = 88.0;

/// A player's picture, in a square rectangle.
pub fn avatar(ui: &Ui, rect: Rect, seat: &SeatCard) {
    match seat.avatar {
        Some(picture) => crate::ui::avatar::paint(ui, rect, picture),
        None => badge(ui, rect.center(), rect.width() / 2.0, seat.badge),
    }
}

pub fn chess_card(ui: &Ui, rect: Rect, seat: &SeatCard, set: PieceSet) {
    let side = Side::ALL[seat.seat];
    paint_card(ui, rect, seat);
    let (mut upper, mut lower) = rect.shrink2(vec2(11.0, 8.0)).split_top_bottom_at_y(rect.top() + 52.0);
    avatar(ui, square_at_left(&mut upper, 42.0), seat);
    name_and_note(ui, upper, seat, seat.note.as_deref());

    lower.min.y += 2.0;
    let king = Rect::from_center_size(pos2(lower.left() + 12.0, lower.center().y), Vec2::splat(24.0));
    paint::peg(ui.painter(), king, cuchess_scene::art(Piece::new(side, Role::King)), readable(set), 1.0);
    lower.min.x = king.right() + 7.0;
    if let Some(face) = &seat.clock {
        lower.max.x = clock(ui, lower.right_center(), side, face).left() - 8.0;
    }
    if seat.captured.is_empty() && seat.material_lead == 0 {
        let colour = Colours::of(ui).weak;
        if seat.name != side.to_string() {
            ui.painter().text(lower.left_center(), Align2::LEFT_CENTER, side, FontId::proportional(13.0), colour);
        }
        return;
    }
    let arts: Vec<_> = seat.captured.iter().map(|&piece| Some(cuchess_scene::art(piece))).collect();
    let room = lower.with_max_x(lower.right() - 28.0).shrink2(vec2(0.0, 3.0));
    let taken = peg_row(ui, room, Align::Min, &arts, readable(set));
    if !arts.is_empty() {
        let roles = listed(seat.captured.iter().map(|piece| piece.role), "and");
        describe(ui, taken, "taken", &format!("{side} has taken: {roles}"));
    }
    material_lead(ui, taken.right_center() + vec2(4.0, 0.0), Align2::LEFT_CENTER, seat);
}

/// A line with a side's king, its player and its lead in material, for analysis.
pub fn chess_line(ui: &Ui, mut rect: Rect, seat: &SeatCard, set: PieceSet) {
    let king = cuchess_scene::art(Piece::new(Side::ALL[seat.seat], Role::King));
    paint::peg(ui.painter(), square_at_left(&mut rect, 22.0), king, readable(set), 1.0);
    if seat.material_lead > 0 {
        rect.max.x -= 28.0;
    }
    let name = one_line(ui, &printable(&seat.name), theme::strong(13.5), Colours::of(ui).text, rect.width());
    let name = label_at(ui, "name", rect.left_center() - vec2(0.0, name.size().y / 2.0), name);
    material_lead(ui, name.rect.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, seat);
}

/// Gives the place that it took.
pub fn clock(ui: &Ui, right_centre: egui::Pos2, side: Side, face: &ClockFace) -> Rect {
    let colours = Colours::of(ui);
    let colour = match face {
        ClockFace { low: true, .. } => colours.bad,
        ClockFace { running: true, .. } => colours.text,
        _ => colours.weak,
    };
    let galley = ui.painter().layout_no_wrap(face.reading.clone(), theme::strong(24.0), colour);
    let rect = Align2::RIGHT_CENTER.anchor_size(right_centre, galley.size());
    ui.painter().galley(rect.min, galley, colour);
    describe(ui, rect, "clock", &format!("{side}'s clock, {}", face.reading));
    rect
}

/// `arriving` of its pegs are still on their way from the bag.
pub fn cubar_card(ui: &Ui, rect: Rect, seat: &SeatCard, arriving: usize) {
    let colours = Colours::of(ui);
    paint_card(ui, rect, seat);
    let mut room = rect.shrink2(vec2(9.0, 3.0));
    avatar(ui, square_at_left(&mut room, (rect.height() - 12.0).min(42.0)), seat);

    let count = seat.pegs.saturating_sub(arriving);
    let number = ui.painter().text(room.right_center(), Align2::RIGHT_CENTER, count, theme::strong(20.0), colours.text);
    room.max.x = number.left() - 7.0;
    let (upper, lower) =
        Rect::from_center_size(room.center(), vec2(room.width(), 38.0)).split_top_bottom_at_fraction(0.5);

    let (mut arts, words, size) = match seat.open_rack {
        Some(rack) => {
            let arts = rack.pegs().map(|colour| Some(cubar_scene::art(colour))).collect();
            (arts, cubar_words::rack_in_words(rack), vec2(room.width(), 19.0))
        }
        None => (vec![None; seat.pegs], counted(seat.pegs, "peg"), vec2(0.4 * room.width(), 11.0)),
    };
    arts.truncate(count);
    let place = Align2::RIGHT_CENTER.align_size_within_rect(size, lower);
    let pegs = peg_row(ui, place, Align::Max, &arts, PieceSet::default());
    describe(ui, pegs.union(number), "pegs", &format!("{} holds {words}", seat.name));

    let turn = seat.last_turn.map(|turn| match turn {
        Turn::Place(pegs) => format!("laid {}", counted(pegs.len(), "peg")),
        Turn::Draw(_) | Turn::Pass => cubar_words::turn_in_words(&turn),
    });
    name_and_note(ui, upper, seat, None);
    let width = pegs.left() - lower.left() - 4.0;
    // The list has the turns too, so a note such as a computer's level comes first.
    if let Some(note) = seat.note.clone().or(turn)
        && width > 40.0
    {
        let note = one_line(ui, &note, FontId::proportional(12.5), colours.weak, width);
        label_at(ui, "note", lower.left_center() - vec2(0.0, note.size().y / 2.0), note);
    }
}

fn paint_card(ui: &Ui, rect: Rect, seat: &SeatCard) {
    let colours = Colours::of(ui);
    theme::paint_panel(ui, rect);
    if seat.has_won || seat.to_move {
        let colour = if seat.has_won { colours.gold } else { colours.good };
        ui.painter().rect_stroke(rect, theme::PANEL_RADIUS, Stroke::new(2.5, colour), StrokeKind::Inside);
    }
}

fn name_and_note(ui: &Ui, room: Rect, seat: &SeatCard, note: Option<&str>) {
    let colours = Colours::of(ui);
    let points = seat.points.filter(|&points| points > 0.0).map(result::points_in_words);
    let stars =
        points.as_ref().map(|points| one_line(ui, &format!("★ {points}"), theme::strong(13.0), colours.gold, 70.0));
    let width = room.width() - stars.as_ref().map_or(0.0, |stars| stars.size().x + 7.0);
    let name = one_line(ui, &printable(&seat.name), theme::strong(15.5), colours.text, width);
    let note = note.map(|note| one_line(ui, note, FontId::proportional(12.5), colours.weak, room.width()));
    let height = name.size().y + note.as_ref().map_or(0.0, |note| note.size().y);
    let name = label_at(ui, "name", room.left_center() - vec2(0.0, height / 2.0), name).rect;
    if let Some((stars, points)) = stars.zip(points) {
        let label = label_at(ui, "points", name.right_center() + vec2(7.0, -stars.size().y / 2.0), stars);
        label.accessible_name(format!("Points of {}: {points}", seat.name));
    }
    if let Some(note) = note {
        label_at(ui, "note", name.left_bottom(), note);
    }
}

fn material_lead(ui: &Ui, at: egui::Pos2, anchor: Align2, seat: &SeatCard) {
    if seat.material_lead > 0 {
        let (lead, side) = (seat.material_lead, Side::ALL[seat.seat]);
        let rect = ui.painter().text(at, anchor, format!("+{lead}"), theme::strong(14.0), Colours::of(ui).good);
        describe(ui, rect, "material", &format!("{side} leads by {lead} in material"));
    }
}

/// Takes a square off the left of a row.
fn square_at_left(row: &mut Rect, side: f32) -> Rect {
    let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), *row);
    row.min.x = square.right() + 0.22 * side;
    square
}

/// Tells a screen reader what is painted in a place.
fn describe(ui: &Ui, rect: Rect, salt: &str, words: &str) {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, words));
}

/// The toy's plain pegs cannot be told apart at this size.
fn readable(set: PieceSet) -> PieceSet {
    if set == PieceSet::Toy { PieceSet::Stickers } else { set }
}
