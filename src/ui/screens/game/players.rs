//! The players' cards: picture, name and clock in CuChess, and pegs and latest turn in CuBar.

use culica_core::cubar::Turn;
use culica_core::cuchess::{Piece, Role, Side};
use egui::epaint::RectShape;
use egui::{Align, Align2, Color32, FontId, Rect, Sense, Shape, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::app::board::{cubar_scene, cubar_words, cuchess_scene};
use crate::app::game::{ClockFace, SeatCard};
use crate::app::{GameController, Mode, Settings, result};
use crate::locale::{Word, and_list, tr};
use crate::record::{GameKind, printable};
use crate::scene::{PegArt, PieceSet};
use crate::ui::board::paint;
use crate::ui::board_layout::{BAR_HEIGHT, CardNeeds};
use crate::ui::move_list::figurine;
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{badge, label_at, one_line, peg_row, text_width};

/// Of the row of a CuChess card that has the picture and the name, and of the one with the clock.
const NAME_ROW: f32 = 60.0;
const CLOCK_ROW: f32 = 36.0;
const TAKEN_SIZE: f32 = 30.0;
const LEAD_WIDTH: f32 = 40.0;
const CLOCK_SIZE: f32 = 21.0;

const CUBAR_CARD_HEIGHT: f32 = 54.0;
/// A card narrower than this has a smaller picture.
const WIDE_CARD: f32 = 170.0;
/// A CuBar card as wide as this has its words on the left and its pegs on the right.
const ROW_CARD: f32 = 290.0;

pub fn card_needs(controller: &GameController, is_folded: bool) -> CardNeeds {
    let header = controller.game().header();
    let has_clocks = header.time_control.is_some() && controller.state().mode() == Mode::Play;
    let height = match controller.game().kind() {
        GameKind::CuBar => CUBAR_CARD_HEIGHT,
        GameKind::CuChess if has_clocks => NAME_ROW + CLOCK_ROW,
        GameKind::CuChess => NAME_ROW,
    };
    CardNeeds { count: header.seats.len(), height, folded_panel: is_folded.then_some(BAR_HEIGHT) }
}

/// A player's picture, in a square rectangle.
pub fn avatar(ui: &Ui, rect: Rect, seat: &SeatCard) {
    match seat.avatar {
        Some(picture) => crate::ui::avatar::paint(ui, rect, picture),
        None => badge(ui, rect.center(), rect.width() / 2.0, seat.badge),
    }
}

/// A winner's picture at the foot of a rectangle, with a crown above it.
pub fn crowned(ui: &Ui, rect: Rect, seat: &SeatCard) {
    let picture = rect.with_min_y(rect.bottom() - rect.width());
    avatar(ui, picture, seat);
    crate::ui::avatar::paint_crown(ui, picture);
}

/// What is on a CuChess player's card. The picture wears its side's king, for when there is no room for the word.
///
/// `figures` may take room at the right of its row.
pub fn chess_card(ui: &Ui, rect: Rect, seat: &SeatCard, set: PieceSet, figures: impl FnOnce(&Ui, &mut Rect)) {
    let side = Side::ALL[seat.seat];
    let is_wide = rect.width() >= WIDE_CARD;
    let mut upper = rect.shrink2(vec2(if is_wide { 12.0 } else { 7.0 }, 0.0));
    if let Some(face) = &seat.clock {
        let place = if rect.height() < NAME_ROW + CLOCK_ROW {
            let width = text_width(ui, &face.reading.replace(char::is_numeric, "0"), theme::strong(CLOCK_SIZE)) + 14.0;
            let place = Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, 38.0), upper);
            upper.max.x = place.left() - 4.0;
            place
        } else {
            let lower;
            (upper, lower) = upper.split_top_bottom_at_y(rect.top() + NAME_ROW);
            lower.translate(vec2(0.0, -6.0)).shrink2(vec2(0.0, 3.0))
        };
        clock(ui, place, side, face);
    }

    figures(ui, &mut upper);
    let picture = square_at_left(&mut upper, if is_wide { 40.0 } else { 30.0 });
    avatar(ui, picture, seat);
    let king = Rect::from_center_size(picture.lerp_inside(vec2(1.0, 0.86)), 0.54 * picture.size());
    // The ring shows a black king on a dark card.
    ui.painter().circle_filled(king.center(), 0.5 * king.width(), Color32::WHITE);
    paint::peg(ui.painter(), king, cuchess_scene::king_art(side), readable(set), 1.0);
    upper.min.x += 7.0;

    let side_name = side.label();
    let note = seat.note.as_ref().or((seat.name != side_name).then_some(&side_name));
    name_and_note(ui, upper, seat, note.map(String::as_str));
}

/// On a wooden tray at one end of the room, with the lead in material before them. They overlap if they must.
pub fn taken_pieces(ui: &Ui, room: Rect, end: Align2, seat: &SeatCard, settings: &Settings) {
    if seat.captured.is_empty() {
        return;
    }
    let row = end.align_size_within_rect(vec2(room.width(), TAKEN_SIZE), room);
    let arts: Vec<_> = seat.captured.iter().map(|&piece| Some(cuchess_scene::art(piece))).collect();
    let tray = ui.painter().add(Shape::Noop);
    let all = peg_row(ui, row.with_min_x(row.left() + LEAD_WIDTH), end.x(), &arts, readable(settings.piece_set()));
    let wood = settings.board_theme.colours();
    let (fill, rim) = (theme::colour(wood.dark), Stroke::new(3.0, theme::colour(wood.border)));
    ui.painter().set(tray, RectShape::new(all.expand(2.0), TAKEN_SIZE, fill, rim, StrokeKind::Outside));
    material_lead(ui, all.left_center() - vec2(12.0, 0.0), Align2::RIGHT_CENTER, seat);
    describe(ui, all, "taken", || {
        let pieces = seat.captured.iter().map(|piece| tr!("table-taken-piece", piece = piece.role));
        tr!("table-taken", side = Side::ALL[seat.seat], pieces = and_list(pieces))
    });
}

/// A line with a side's king, its player and its lead in material, for analysis.
pub fn chess_line(ui: &Ui, mut rect: Rect, seat: &SeatCard, set: PieceSet) {
    let king = cuchess_scene::king_art(Side::ALL[seat.seat]);
    paint::peg(ui.painter(), square_at_left(&mut rect, 22.0), king, readable(set), 1.0);
    if seat.material_lead > 0 {
        rect.max.x -= 28.0;
    }
    let name = one_line(ui, &printable(&seat.name), theme::strong(13.5), Colours::of(ui).text, rect.width());
    let name = label_at(ui, "name", rect.left_center() - vec2(0.0, name.size().y / 2.0), name);
    material_lead(ui, name.rect.right_center() + vec2(6.0, 0.0), Align2::LEFT_CENTER, seat);
}

fn clock(ui: &Ui, rect: Rect, side: Side, face: &ClockFace) {
    let colours = Colours::of(ui);
    let colour = match face {
        ClockFace { low: true, .. } => colours.bad,
        ClockFace { running: true, .. } => colours.text,
        _ => colours.weak,
    };
    ui.painter().rect_filled(rect, 7, if face.running { colours.chosen } else { colours.well });
    ui.painter().text(rect.center(), Align2::CENTER_CENTER, &face.reading, theme::strong(CLOCK_SIZE), colour);
    describe(ui, rect, "clock", || tr!("table-clock", side = side, time = &face.reading));
}

/// `arriving` of its pegs are still on their way from the bag, and those `put_down` in this turn leave hollow rings.
pub fn cubar_card(ui: &Ui, rect: Rect, seat: &SeatCard, arriving: usize, put_down: &[PegArt]) {
    let colours = Colours::of(ui);
    paint_card(ui, rect, seat);
    let is_row = rect.width() >= ROW_CARD;
    let mut room = rect.shrink2(vec2(if is_row { 13.0 } else { 9.0 }, 7.0));
    avatar(ui, square_at_left(&mut room, if rect.width() >= WIDE_CARD { 38.0 } else { 28.0 }), seat);
    let (mut upper, lower) = if is_row { (room, room) } else { room.split_top_bottom_at_fraction(0.53) };

    let count = seat.pegs.saturating_sub(arriving + put_down.len());
    let at = upper.right_center() - vec2(2.0, 0.0);
    let number = ui.painter().text(at, Align2::RIGHT_CENTER, count, theme::strong(19.0), colours.text);
    upper.max.x = number.left() - 6.0;

    let mut arts = match seat.open_rack {
        Some(rack) => rack.pegs().map(|colour| Some(cubar_scene::art(colour))).collect(),
        None => vec![None; seat.pegs],
    };
    for &art in put_down {
        if let Some(index) = arts.iter().position(|&held| held == Some(art)) {
            arts.remove(index);
        }
    }
    arts.truncate(count);
    let place = if is_row {
        let side = if seat.open_rack.is_some() { 24.0 } else { 18.0 };
        let width = ((arts.len() + put_down.len()) as f32 * (side + 1.0)).min(0.48 * room.width());
        Align2::RIGHT_CENTER.align_size_within_rect(vec2(width, side), room.with_max_x(room.right() - 32.0))
    } else {
        let size = if seat.open_rack.is_some() { lower.size() } else { vec2(lower.width().min(88.0), 13.0) };
        Align2::LEFT_CENTER.align_size_within_rect(size, lower)
    };
    let pegs = pegs_and_rings(ui, place, &arts, put_down.len());
    describe(ui, pegs.union(number), "pegs", || match seat.open_rack {
        Some(rack) => tr!("table-holds-rack", name = &seat.name, pegs = cubar_words::rack_in_words(rack)),
        None => tr!("table-holds-pegs", name = &seat.name, count = seat.pegs),
    });

    let turn = seat.last_turn.map(|turn| match turn {
        Turn::Place(pegs) => tr!("table-laid", count = pegs.len()),
        Turn::Draw(_) => tr!("table-drew").to_owned(),
        Turn::Pass => tr!("table-passed").to_owned(),
    });
    if is_row {
        let note = turn.or_else(|| seat.note.clone());
        return name_and_note(ui, room.with_max_x(place.left() - 6.0), seat, note.as_deref());
    }
    name_and_note(ui, upper, seat, None);
    let width = lower.right() - pegs.right() - 4.0;
    // The list has the turns too, so a note such as a computer's level comes first.
    if let Some(note) = seat.note.clone().or(turn)
        && width > 40.0
    {
        let line = one_line(ui, &note, FontId::proportional(12.5), colours.weak, width);
        let note =
            if line.elided { ui.painter().layout(note, FontId::proportional(10.0), colours.weak, width) } else { line };
        label_at(ui, "note", lower.right_center() - note.size() * vec2(1.0, 0.5), note);
    }
}

/// A row of small pegs, and after them some empty rings. Gives the place that they take.
fn pegs_and_rings(ui: &Ui, room: Rect, arts: &[Option<PegArt>], rings: usize) -> Rect {
    let side = room.height();
    let step = ((room.width() - side) / (arts.len() + rings).saturating_sub(1).max(1) as f32).min(side + 1.0);
    let mut taken =
        peg_row(ui, room.with_max_x(room.right() - step * rings as f32), Align::Min, arts, PieceSet::default());
    for index in arts.len()..arts.len() + rings {
        let place = Rect::from_min_size(room.min + vec2(step * index as f32, 0.0), Vec2::splat(side));
        ui.painter().circle_stroke(place.center(), 0.36 * side, Stroke::new(1.2, Colours::of(ui).weak));
        taken |= place;
    }
    taken
}

pub fn paint_card(ui: &Ui, rect: Rect, seat: &SeatCard) {
    let colours = Colours::of(ui);
    if seat.has_won || seat.to_move {
        let colour = if seat.has_won { colours.gold } else { colours.outline };
        theme::paint_tinted_panel(ui, rect, colour);
        ui.painter().rect_stroke(rect, theme::PANEL_RADIUS, Stroke::new(2.0, colour), StrokeKind::Inside);
    } else {
        theme::paint_panel(ui, rect);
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
        label.accessible_name(tr!("table-points", name = &seat.name, points = points));
    }
    if let Some(note) = note {
        label_at(ui, "note", name.left_bottom(), note);
    }
}

/// The lead in material at the right of a row, which is left with the rest.
pub fn lead_at_right(ui: &Ui, row: &mut Rect, seat: &SeatCard) {
    if seat.material_lead > 0 {
        // The lead is counted in pawns.
        let at = row.right_center() - vec2(figurine::WIDTH + 12.0, 0.0);
        figurine::paint(ui.painter(), vec![(at + vec2(3.0, 0.0), Piece::new(Side::ALL[seat.seat], Role::Pawn))]);
        material_lead(ui, at, Align2::RIGHT_CENTER, seat);
        row.max.x = at.x - 26.0;
    }
}

fn material_lead(ui: &Ui, at: egui::Pos2, anchor: Align2, seat: &SeatCard) {
    if seat.material_lead > 0 {
        let (lead, side) = (seat.material_lead, Side::ALL[seat.seat]);
        let rect = ui.painter().text(at, anchor, format!("+{lead}"), theme::strong(15.5), Colours::of(ui).good);
        describe(ui, rect, "material", || tr!("table-material-lead", side = side, lead = lead));
    }
}

/// Takes a square off the left of a row.
fn square_at_left(row: &mut Rect, side: f32) -> Rect {
    let square = Align2::LEFT_CENTER.align_size_within_rect(Vec2::splat(side), *row);
    row.min.x = square.right() + 0.22 * side;
    square
}

/// Tells a screen reader what is painted in a place.
fn describe(ui: &Ui, rect: Rect, salt: &str, words: impl Fn() -> String) {
    let response = ui.interact(rect, ui.scope_id().with(salt), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, words()));
}

/// The toy's plain pegs cannot be told apart at this size.
fn readable(set: PieceSet) -> PieceSet {
    if set == PieceSet::Toy { PieceSet::Stickers } else { set }
}
