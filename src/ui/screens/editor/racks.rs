//! The racks of a CuBar position that is being set up, and whose turn it is.

use culica_core::cubar::{Colour, PEGS_PER_COLOUR, PLAYERS, Rack, Seat};
use egui::{
    Align, Button, Color32, CursorIcon, DragValue, Rect, Response, Role, Sense, Stroke, StrokeKind, Ui, UiBuilder,
    Vec2, WidgetInfo, vec2,
};

use super::edit::{change, change_in};
use crate::app::board::cubar_scene;
use crate::app::editor::{EditorController, UndoGroup};
use crate::locale::tr;
use crate::scene::PieceSet;
use crate::ui::board::paint;
use crate::ui::rack::{GROOVE, UNLIT, WOOD};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{Choice, button_row, label_width, peg_row, strong};

/// The least room in which four racks fit beside the net.
pub const LEAST_CORNER: Vec2 = vec2(340.0, 190.0);
const GAP: f32 = 6.0;
const TALLEST_IN_PANEL: f32 = 38.0;
/// What the panel keeps for the controls under the racks.
const ROOM_BELOW: f32 = 140.0;
const TALLEST: f32 = 68.0;
const COUNT_WIDTH: f32 = 20.0;
/// A pile of more pegs than this looks no larger.
const PEGS_DRAWN: u8 = 5;
const INK_ON_WOOD: Color32 = theme::hex(0x3a2512);
const INK_IN_GROOVE: Color32 = theme::hex(0xf3e4cb);

pub fn show_in_panel(ui: &mut Ui, editor: &mut EditorController) {
    player_count(ui, editor);
    let share = (ui.available_height() - ROOM_BELOW) / seat_count(editor).max(1) as f32 - ui.spacing().item_spacing.y;
    let height = share.floor().min(TALLEST_IN_PANEL).max(ui.spacing().interact_size.y);
    racks(ui, editor, height);
}

/// Fills a corner of the net.
pub fn show_in_corner(ui: &mut Ui, editor: &mut EditorController) {
    ui.spacing_mut().item_spacing.y = GAP;
    ui.spacing_mut().interact_size.y = 30.0;
    ui.horizontal(|ui| {
        ui.label(strong(tr!("game-racks"), 19.0));
        ui.add_space(GAP);
        player_count(ui, editor);
    });
    let count = seat_count(editor).max(1) as f32;
    let height = ((ui.available_height() + GAP) / count - GAP).floor().min(TALLEST);
    racks(ui, editor, height);
}

fn seat_count(editor: &EditorController) -> usize {
    editor.draft().cubar.racks.len().min(*PLAYERS.end())
}

fn player_count(ui: &mut Ui, editor: &mut EditorController) {
    let players = editor.draft().cubar.racks.len();
    let counts = Vec::from_iter(PLAYERS.map(|count| (count, tr!("editor-players", count = count))));
    let choices = counts.iter().map(|(count, text)| Choice::new(text, *count).selected(*count == players));
    if let Some(count) = button_row(ui, choices) {
        editor.edit(|draft| draft.set_players(count));
    }
}

fn racks(ui: &mut Ui, editor: &mut EditorController, height: f32) {
    let seats = Vec::from_iter(Seat::all(seat_count(editor)));
    let widest = seats.iter().map(|&seat| label_width(ui, &tr!("editor-seat", seat = seat))).fold(0.0, f32::max);
    for seat in seats {
        let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
        let mut rack = ui.new_child(UiBuilder::new().id_salt(("rack", seat.index())).max_rect(rect));
        rack.spacing_mut().button_padding = Vec2::ZERO;
        rack.spacing_mut().interact_size = Vec2::ZERO;
        let rim = (0.1 * height).round();
        ui.painter().rect(rect, 12, WOOD, Stroke::new(1.5, Color32::from_white_alpha(40)), StrokeKind::Inside);
        let inside = rect.shrink(rim);
        let button = inside.with_max_x(inside.left() + widest + 4.0 * rim);
        seat_button(&mut rack, button.shrink2(vec2(0.0, (button.height() - 40.0).max(0.0) / 2.0)), editor, seat);

        let groove = inside.with_min_x(button.right() + rim);
        ui.painter().rect(groove, 9, GROOVE, Stroke::new(1.5, Color32::from_black_alpha(70)), StrokeKind::Inside);
        let size = vec2(groove.width() / Colour::ALL.len() as f32, groove.height());
        for colour in Colour::ALL {
            let place = Rect::from_min_size(groove.min + vec2(size.x * colour.index() as f32, 0.0), size);
            if colour.index() > 0 {
                ui.painter().vline(place.left(), place.y_range(), Stroke::new(1.5, WOOD.gamma_multiply(0.5)));
            }
            compartment(&mut rack, place.shrink2(vec2(2.0, 0.0)), editor, seat, colour);
        }
    }
}

/// Lit for the seat that is to move.
fn seat_button(ui: &mut Ui, place: Rect, editor: &mut EditorController, seat: Seat) {
    let is_to_move = editor.draft().cubar.to_move == seat;
    let (ink, fill) = if is_to_move { (Color32::WHITE, Colours::of(ui).accent) } else { (INK_ON_WOOD, UNLIT) };
    let button = Button::new(strong(tr!("editor-seat", seat = seat), 14.0).color(ink)).selected(is_to_move);
    let button = button.fill(fill).stroke(Stroke::NONE).wrap_mode(egui::TextWrapMode::Extend);
    let name = tr!("editor-seat-to-move", seat = seat);
    let response = ui.put(place, button).accessible_name(&name).on_hover_text(name);
    outline_focus(ui, &response);
    if response.clicked() {
        editor.edit(|draft| draft.cubar.to_move = seat);
    }
}

/// The pegs of one colour, and their number.
fn compartment(ui: &mut Ui, place: Rect, editor: &mut EditorController, seat: Seat, colour: Colour) {
    let (pile, number) = place.split_left_right_at_x(place.right() - COUNT_WIDTH);
    let rack = editor.draft().cubar.racks[seat.index()];
    let response = ui.interact(pile, ui.scope_id().with(colour.index()), Sense::click());
    let name = tr!("editor-add-to-rack", colour = colour, seat = seat);
    response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), &name));
    if response.hovered() {
        ui.painter().rect_filled(place, 7, Color32::from_white_alpha(22));
    }
    paint_pile(ui, pile, colour, rack[colour]);
    outline_focus(ui, &response);
    let response = response.on_hover_cursor(CursorIcon::PointingHand).on_hover_text(tr!("editor-rack-help"));
    // Typed text may hold more than the game has, which can be lessened but not added to.
    let most = if rack.len() < Rack::ALL.len() { rack[colour].max(PEGS_PER_COLOUR) } else { rack[colour] };
    change(editor, |draft| {
        let step = i8::from(response.clicked()) - i8::from(response.secondary_clicked());
        draft.cubar.racks[seat.index()][colour] = rack[colour].saturating_add_signed(step).min(most);
    });

    let number = Rect::from_center_size(number.center(), vec2(COUNT_WIDTH, 22.0));
    let mut field = ui.new_child(UiBuilder::new().id_salt(("count", colour.index())).max_rect(number));
    let visuals = field.visuals_mut();
    visuals.widgets.inactive.weak_bg_fill = Color32::TRANSPARENT;
    visuals.widgets.inactive.bg_stroke = Stroke::NONE;
    visuals.widgets.inactive.fg_stroke.color = INK_IN_GROOVE;
    visuals.override_text_color = None;
    change_in(editor, Some(UndoGroup::Number(seat.index() * Colour::ALL.len() + colour.index())), |draft| {
        let count = DragValue::new(&mut draft.cubar.racks[seat.index()][colour]).range(0..=most).speed(0.05);
        let name = tr!("editor-count-in-rack", colour = colour, seat = seat);
        field.add_sized(number.size(), count.min_size(number.size()).clip_text(true)).accessible_name(name);
    });
}

/// An empty compartment shows its colour faintly.
fn paint_pile(ui: &Ui, room: Rect, colour: Colour, count: u8) {
    let (art, side) = (cubar_scene::art(colour), room.height().min(0.76 * room.width()));
    let row = Rect::from_center_size(room.center() + vec2(1.0, 0.0), vec2(room.width(), side));
    if count == 0 {
        paint::peg(
            ui.painter(),
            Rect::from_center_size(row.center(), Vec2::splat(side)),
            art,
            PieceSet::default(),
            0.22,
        );
    } else {
        peg_row(ui, row, Align::Center, &vec![Some(art); count.min(PEGS_DRAWN).into()], PieceSet::default());
    }
}

fn outline_focus(ui: &Ui, response: &Response) {
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, 7, (2.0, Color32::WHITE), StrokeKind::Inside);
    }
}
