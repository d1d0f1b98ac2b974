//! A CuBar rack, from which a colour is chosen or a peg is dragged.

use culica_core::cubar::{Colour, Rack};
use egui::{Color32, Key, Rect, Response, Sense, Stroke, StrokeKind, Ui, Vec2, pos2, vec2};

use super::board::paint;
use super::theme::{self, Colours};
use super::widgets::{keys_are_free, one_line};
use crate::app::board::cubar_scene;
use crate::locale::tr;
use crate::scene::{Palette, PieceSet, Rgba, Sprite, join_notes};

/// Of a rack in a panel.
pub const HEIGHT: f32 = 56.0;
/// The wood is the same in either theme, and so is what is written on it.
pub const WOOD: Color32 = theme::hex(0xa97747);
/// A button on the wood that is not lit.
pub const UNLIT: Color32 = theme::hex(0xc9a87f);
/// The writing on it.
pub const UNLIT_INK: Color32 = theme::hex(0x553a1e);
/// Round the groove and the buttons on the tray.
pub const PADDING: f32 = 8.0;
pub const GROOVE: Color32 = theme::hex(0x74502f);
const COLOUR_KEYS: [Key; 4] = [Key::Num1, Key::Num2, Key::Num3, Key::Num4];

/// The pegs of a rack, and what is marked on them.
#[derive(Clone, Copy, Debug, Default)]
pub struct RackView<'a> {
    pub pegs: Rack,
    pub in_hand: Option<Colour>,
    /// The colours that fit on the cube, if that is to be shown.
    pub playable: Option<&'a [Colour]>,
    /// Those of the pegs that were just drawn.
    pub new: Rack,
    /// Those that are still on their way from the bag.
    pub arriving: Rack,
}

/// A rack as wide as the panel. With no `pegs` it offers each colour, and tells nothing of what is held.
pub fn show(ui: &mut Ui, pegs: Option<Rack>, in_hand: Option<Colour>) -> Option<Colour> {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), HEIGHT));
    match pegs {
        Some(pegs) => show_pegs(ui, rect, RackView { pegs, in_hand, ..RackView::default() }),
        None => show_colours(ui, rect, in_hand),
    }
}

/// The wood under a large rack and its buttons.
pub fn paint_tray(ui: &Ui, rect: Rect) {
    theme::paint_shadow(ui, rect);
    ui.painter().add(theme::gradient(ui.painter(), rect, 18, |at| UNLIT.lerp_to_gamma(WOOD, 0.55 + 0.45 * at.y)));
    ui.painter().rect_stroke(rect, 18, Stroke::new(1.5, Color32::from_white_alpha(40)), StrokeKind::Inside);
}

/// Takes the place for a button off the right of the room on a tray.
pub fn take_column(room: &mut Rect, width: f32) -> Rect {
    let column = room.with_min_x(room.right() - width);
    room.max.x = column.left() - PADDING;
    column.shrink2(vec2(0.0, ((column.height() - 60.0) / 2.0).max(0.0)))
}

/// The pegs in their groove, fanned out by colour. Gives the colour that was clicked, dragged or called by its key.
pub fn show_pegs(ui: &Ui, groove: Rect, rack: RackView) -> Option<Colour> {
    let shade = GROOVE.lerp_to_gamma(Color32::BLACK, 0.25);
    ui.painter().add(theme::gradient(ui.painter(), groove, 12, |at| shade.lerp_to_gamma(GROOVE, at.y)));
    let inside = groove.shrink2(vec2(12.0, 0.0));
    let piles = rack.pegs.colours().count() as f32;
    let side = (0.88 * groove.height()).min(inside.width() / (1.3 * piles));
    // The sockets fill the groove evenly.
    let sockets = (inside.width() / (1.06 * side)).floor().max(2.0);
    let gap = ((inside.width() - sockets * side) / (sockets - 1.0)).max(0.0);
    let spare = inside.width() - piles * (side + gap) + gap;
    let step = (spare / (rack.pegs.len() as f32 - piles).max(1.0)).min(side + gap);

    let mut chosen = called_by_key(ui);
    let mut left = inside.left();
    for colour in rack.pegs.colours() {
        let count = rack.pegs[colour];
        let pile = Rect::from_x_y_ranges(left..=left + side + step * f32::from(count - 1), inside.y_range());
        left = pile.right() + gap;
        let name = tr!("board-take-from-pile", colour = colour, count = count);
        let response = handle(ui, pile, colour, &name, rack.in_hand);
        ui.accesskit_node_builder(response.id, |node| node.set_description(description(&rack, colour)));
        if response.clicked() || response.drag_started() {
            chosen = Some(colour);
        }
        if response.has_focus() {
            ui.painter().rect_stroke(pile.expand2(vec2(3.0, -1.0)), 10, (2.0, Color32::WHITE), StrokeKind::Inside);
        }
        Pile { rect: pile, colour, side, step }.paint(ui, &rack, &response);
    }
    // The rest of the groove has empty sockets.
    while left + side <= inside.right() + 1.0 && side > 0.0 {
        let centre = pos2(left + side / 2.0, groove.center().y);
        ui.painter().circle(centre, 0.36 * side, Color32::from_black_alpha(30), (1.0, Color32::from_white_alpha(14)));
        left += side + gap;
    }
    chosen
}

/// A labelled button for each colour. They are not pegs, so that nobody takes them for the rack that is hidden.
pub fn show_colours(ui: &Ui, rect: Rect, in_hand: Option<Colour>) -> Option<Colour> {
    let colours = Colours::of(ui);
    let mut chosen = called_by_key(ui);
    let size = vec2(rect.width() / 4.0, rect.height());
    for colour in Colour::ALL {
        let place = Rect::from_min_size(rect.min + vec2(size.x * colour.index() as f32, 0.0), size).shrink(2.0);
        let response = handle(ui, place, colour, &tr!("board-take-colour", colour = colour), in_hand);
        if response.clicked() || response.drag_started() {
            chosen = Some(colour);
        }
        let is_in_hand = in_hand == Some(colour);
        let fill = if response.hovered() { colours.hover } else { colours.card };
        let stroke = if is_in_hand || response.has_focus() { (2.0, colours.text) } else { (1.0, colours.hover) };
        ui.painter().rect(place, 7, if is_in_hand { colours.chosen } else { fill }, stroke, StrokeKind::Inside);
        let stripe = place.with_min_y(place.bottom() - 11.0).shrink2(vec2(7.0, 3.5)).translate(vec2(0.0, -1.5));
        ui.painter().rect_filled(stripe, 2, theme::colour(cubar_scene::art(colour).hue().colour()));
        let font = theme::strong(if size.x > 64.0 { 15.0 } else { 11.0 });
        let name = one_line(ui, &tr!("board-colour-button", colour = colour), font, colours.text, place.width());
        ui.painter().galley(place.center() - vec2(0.0, 3.0) - name.size() / 2.0, name, colours.text);
    }
    chosen
}

/// Where [`show_pegs`] has put the pegs of a colour in this `ui`.
pub fn pile_rect(ui: &Ui, colour: Colour) -> Option<Rect> {
    Some(ui.read_response(ui.scope_id().with(colour))?.rect)
}

fn called_by_key(ui: &Ui) -> Option<Colour> {
    let is_called = |colour: &Colour| ui.input(|input| input.key_pressed(COLOUR_KEYS[colour.index()]));
    if keys_are_free(ui) { Colour::ALL.into_iter().find(is_called) } else { None }
}

/// A place to take a colour from.
fn handle(ui: &Ui, rect: Rect, colour: Colour, name: &str, in_hand: Option<Colour>) -> Response {
    let response = ui.interact(rect, ui.scope_id().with(colour), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::selected(egui::Role::Button, true, in_hand == Some(colour), name));
    response.dnd_set_drag_payload(cubar_scene::art(colour));
    response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// A pile's marks, for a screen reader.
fn description(rack: &RackView, colour: Colour) -> String {
    let mut notes = Vec::new();
    if let Some(playable) = rack.playable {
        let note = if playable.contains(&colour) { tr!("board-pile-playable") } else { tr!("board-pile-unplayable") };
        notes.push(note.to_owned());
    }
    if rack.new[colour] > 0 {
        notes.push(tr!("board-pile-new", count = rack.new[colour]));
    }
    join_notes(notes)
}

/// The pegs of one colour.
struct Pile {
    rect: Rect,
    colour: Colour,
    side: f32,
    /// From one peg to the next.
    step: f32,
}

impl Pile {
    fn paint(&self, ui: &Ui, rack: &RackView, response: &Response) {
        let Pile { rect, colour, side, step } = *self;
        let painter = ui.painter();
        let count = rack.pegs[colour];
        let arrived = count - rack.arriving[colour];
        let fits = rack.playable.map(|playable| playable.contains(&colour));
        let is_in_hand = rack.in_hand == Some(colour);
        let lift = 0.03 * side * ui.animate_bool(response.id, is_in_hand) + if response.hovered() { 2.0 } else { 0.0 };
        let centre = |index: u8| pos2(rect.left() + side / 2.0 + step * f32::from(index), rect.center().y - lift);
        for index in 0..arrived {
            if is_in_hand {
                painter.circle_filled(centre(index), 0.44 * side + 3.0, Color32::WHITE);
            } else if fits == Some(true) {
                let glow = Rect::from_center_size(centre(index), Vec2::splat(1.24 * side));
                paint::sprite(painter, glow, Sprite::Glow(Palette::GOLD.mixed(Rgba::WHITE, 0.6)), side, 0.8);
            }
        }
        for index in 0..arrived {
            let place = Rect::from_center_size(centre(index), Vec2::splat(side));
            paint::peg(painter, place, cubar_scene::art(colour), PieceSet::default(), 1.0);
            if fits == Some(false) && !is_in_hand {
                painter.circle_filled(place.center(), 0.47 * side, GROOVE.gamma_multiply(0.45));
            }
        }
        // Where pegs hide each other they are hard to count, and the last one's tag speaks for all that are new.
        let is_crowded = step < side / 2.0;
        if is_crowded && arrived > 1 {
            tag(ui, centre(arrived - 1) + Vec2::splat(0.3 * side), &count.to_string(), Rgba::WHITE);
        }
        for index in (count - rack.new[colour]..arrived).filter(|&index| !is_crowded || index + 1 == count) {
            tag(ui, centre(index) - vec2(0.0, 0.58 * side), tr!("board-peg-new"), Palette::GOLD);
        }
    }
}

fn tag(ui: &Ui, centre: egui::Pos2, text: &str, fill: Rgba) {
    let ink = theme::colour(Rgba::INK);
    let galley = ui.painter().layout_no_wrap(text.to_owned(), theme::strong(12.0), ink);
    let rect = Rect::from_center_size(centre, galley.size());
    ui.painter().rect(rect.expand2(vec2(5.0, 1.0)), 8, theme::colour(fill), (1.0, ink), StrokeKind::Outside);
    ui.painter().galley(rect.min, galley, ink);
}
