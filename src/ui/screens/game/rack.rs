//! The tray under the cube: the rack and the buttons of a turn, or the card that covers them.

use culica_core::cubar::{Colour, Rack};
use egui::{
    Align2, Button, Color32, FontId, Key, Rect, Response, RichText, Stroke, StrokeKind, TextStyle, Ui, UiBuilder, vec2,
};

use super::players;
use crate::app::GameController;
use crate::app::board::BoardInput;
use crate::app::game::{OpenRack, RackCard, SeatCard, TurnButton};
use crate::locale::tr;
use crate::record::printable;
use crate::ui::bag::Flights;
use crate::ui::rack::{self, PADDING, RackView, UNLIT, UNLIT_INK};
use crate::ui::theme::{self, Colours};
use crate::ui::widgets::{entered, fitting_font, keys_are_free, label_at, one_line};

/// The tray in one frame, and what is done to it.
struct Tray<'a> {
    ui: Ui,
    /// What is not yet taken by buttons.
    room: Rect,
    controller: &'a GameController,
    pressed: Option<TurnButton>,
    chosen: Option<Colour>,
    is_peeking: bool,
    wants_replay: bool,
}

/// Gives the seat whose rack is in sight.
pub fn show(
    ui: &mut Ui,
    rect: Rect,
    controller: &mut GameController,
    seats: &[SeatCard],
    flights: &Flights,
) -> Option<usize> {
    let (card, buttons) = (controller.rack_card(), controller.turn_buttons());
    let mut tray = Tray {
        pressed: if entered(ui) { buttons.first().copied() } else { None },
        is_peeking: keys_are_free(ui) && holds_to_peek(ui, Key::Num0, controller),
        ui: ui.new_child(UiBuilder::new().id_salt("tray").max_rect(rect)),
        room: rect.shrink(PADDING),
        controller,
        chosen: None,
        wants_replay: false,
    };
    if let RackCard::Open(_) = card {
        rack::paint_tray(ui, rect);
    } else {
        theme::paint_panel(ui, rect);
    }
    let mut seat_in_sight = None;
    match &card {
        RackCard::Empty => tray.nobody(),
        RackCard::HandOver { name } => tray.hand_over(name, &seats[tray.controller.state().mover()]),
        RackCard::Hidden { name, in_hand } => {
            tray.turn_buttons(&buttons);
            tray.hidden(name, *in_hand);
        }
        RackCard::Open(open) => {
            tray.turn_buttons(&buttons);
            tray.open(open, flights.arriving(open.seat));
            seat_in_sight = Some(open.seat);
        }
    }

    let Tray { pressed, chosen, is_peeking, wants_replay, .. } = tray;
    if let Some(colour) = chosen {
        controller.input(&BoardInput::ChooseColour(colour));
    }
    controller.set_peeking(is_peeking);
    if let Some(button) = pressed {
        controller.press(button);
    }
    if wants_replay {
        controller.replay();
    }
    seat_in_sight
}

impl Tray<'_> {
    fn nobody(&mut self) {
        let words = if self.controller.forced_turn().is_some() {
            tr!("table-no-hand-over")
        } else if self.controller.state().has_secrets() {
            tr!("table-racks-hidden")
        } else {
            tr!("table-racks-open")
        };
        let (font, colour) = (FontId::proportional(15.0), Colours::of(&self.ui).weak);
        let galley = self.ui.painter().layout(words.to_owned(), font, colour, self.room.width());
        label_at(&self.ui, "words", self.room.center() - galley.size() / 2.0, galley);
    }

    /// Show my rack stands where End turn does not, so that a second click on that uncovers nothing.
    fn hand_over(&mut self, name: &str, seat: &SeatCard) {
        let colours = Colours::of(&self.ui);
        let replay = self.take_column(1.0);
        let show = self.take_column(1.2);
        let response = self.button(show, TurnButton::ShowRack, true);
        if response.clicked() && !response.double_clicked() && !response.triple_clicked() {
            self.pressed = Some(TurnButton::ShowRack);
        }
        if self.controller.can_replay() {
            let button = self.plain_button(replay, tr!("table-watch-again"));
            self.wants_replay = self.put(replay, "replay", button).clicked();
        }
        let mut room = self.room.shrink2(vec2(6.0, 0.0));
        if room.width() > 260.0 {
            let picture = Align2::LEFT_CENTER.align_size_within_rect(egui::Vec2::splat(52.0), room);
            players::avatar(&self.ui, picture, seat);
            room.min.x = picture.right() + 14.0;
        }
        let size = if room.width() > 200.0 { 20.0 } else { 15.0 };
        let mut job = egui::text::LayoutJob::simple(
            tr!("table-hand-over", name = printable(name)),
            theme::strong(size),
            colours.text,
            room.width(),
        );
        job.wrap.max_rows = ((room.height() / (1.25 * size)) as usize).max(2);
        let title = self.ui.painter().layout_job(job);
        label_at(&self.ui, "words", room.left_center() - vec2(0.0, title.size().y / 2.0), title);
    }

    fn hidden(&mut self, name: &str, in_hand: Option<Colour>) {
        let words = tr!("table-takes-colour", name = printable(name));
        let title =
            one_line(&self.ui, &words, FontId::proportional(13.0), Colours::of(&self.ui).weak, self.room.width());
        let top = label_at(&self.ui, "words", self.room.min + vec2(3.0, 0.0), title).rect.bottom() + 3.0;
        self.chosen = rack::show_colours(&self.ui, self.room.with_min_y(top), in_hand);
    }

    fn open(&mut self, open: &OpenRack, arriving: usize) {
        let by_age = (open.pegs - open.new).pegs().chain(open.new.pegs());
        let arriving: Rack = by_age.skip(open.pegs.len().saturating_sub(arriving)).collect();
        let view = RackView {
            pegs: open.pegs,
            in_hand: open.in_hand,
            playable: open.playable.as_deref(),
            new: open.new,
            arriving,
        };
        self.chosen = rack::show_pegs(&self.ui, self.room, view);
    }

    /// With nothing to press, End turn stays in its place unlit.
    fn turn_buttons(&mut self, buttons: &[TurnButton]) {
        let main = buttons.first().copied().unwrap_or(TurnButton::EndTurn);
        let is_lit = !buttons.is_empty() && (main != TurnButton::EndTurn || self.controller.can_end_turn());
        let place = self.take_column(1.0);
        if self.button(place, main, is_lit).clicked() && !buttons.is_empty() {
            self.pressed = Some(main);
        }
        let (can_peek, can_draw) = (self.controller.can_peek(), buttons.len() > 1);
        if !can_peek && !can_draw {
            return;
        }
        let column = self.take_column(0.8);
        let (mut peek, mut draw) = (column, column);
        if can_peek && can_draw {
            peek.max.y = column.center().y - 2.0;
            draw.min.y = column.center().y + 2.0;
        }
        if can_peek {
            let button = self.plain_button(peek, tr!("table-peek")).sense(egui::Sense::click_and_drag());
            let peek = self.put(peek, "peek", button);
            let is_key_down = peek.has_focus() && holds_to_peek(&self.ui, Key::Space, self.controller);
            self.is_peeking |= peek.is_pointer_button_down_on() || is_key_down;
        }
        if can_draw && self.put(draw, "draw at will", self.plain_button(draw, tr!("table-draw"))).clicked() {
            self.pressed = Some(TurnButton::Draw);
        }
    }

    /// The place for a button, at a share of the usual width.
    fn take_column(&mut self, share: f32) -> Rect {
        let usual = (0.2 * self.ui.max_rect().width()).clamp(104.0, 180.0);
        rack::take_column(&mut self.room, share * usual)
    }

    fn button(&mut self, place: Rect, button: TurnButton, is_lit: bool) -> Response {
        let colours = Colours::of(&self.ui);
        let label = match button {
            TurnButton::ShowRack => tr!("table-show-rack"),
            TurnButton::EndTurn => tr!("table-end-turn"),
            TurnButton::Draw => tr!("table-draw"),
            TurnButton::Pass => tr!("table-pass"),
        };
        let (ink, fill) = if is_lit { (Color32::WHITE, colours.accent) } else { (UNLIT_INK, UNLIT) };
        let font = theme::strong(if place.width() > 140.0 { 18.0 } else { 15.0 });
        let text = self.label_to_fit(place, label, font).color(ink);
        let button = Button::new(text).fill(fill).stroke(Stroke::NONE).corner_radius(10);
        let response = self.put(place, label, button);
        if response.has_focus() {
            self.ui.painter().rect_stroke(place, 10, Stroke::new(2.0, colours.text), StrokeKind::Outside);
        }
        // Unlit, it still takes a click: to say why, and so that a click right after the last peg is not lost.
        if !is_lit {
            self.ui.accesskit_node_builder(response.id, |node| node.set_disabled());
        }
        response
    }

    fn plain_button(&self, place: Rect, label: &str) -> Button<'static> {
        Button::new(self.label_to_fit(place, label, TextStyle::Button.resolve(self.ui.style()))).corner_radius(10)
    }

    fn label_to_fit(&self, place: Rect, label: &str, font: FontId) -> RichText {
        RichText::new(label).font(fitting_font(&self.ui, label, font, place.width() - 8.0))
    }

    fn put(&mut self, place: Rect, salt: &str, button: Button) -> Response {
        self.child(place, salt).add_sized(place.size(), button.truncate())
    }

    /// Each button has an id of its own, so that neither a click nor the focus passes to the next in its place.
    fn child(&mut self, place: Rect, salt: &str) -> Ui {
        let mut ui = self.ui.new_child(UiBuilder::new().scope_id(egui::Id::unique(("tray", salt))).max_rect(place));
        ui.spacing_mut().button_padding = vec2(2.0, 0.0);
        ui.spacing_mut().interact_size.y = 20.0;
        ui
    }
}

/// Only a fresh press starts a peek, so a key that was held through a dialog or into a new round shows nothing.
fn holds_to_peek(ui: &Ui, wanted: Key, controller: &GameController) -> bool {
    let is_fresh = |event: &egui::Event| matches!(*event, egui::Event::Key { key, pressed: true, repeat: false, .. } if key == wanted);
    ui.input(|input| input.key_down(wanted) && (controller.is_peeking() || input.events.iter().any(is_fresh)))
}
