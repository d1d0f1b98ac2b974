//! The parts that the pages of Learn share.

use culica_core::cubar::Seat;
use egui::{Button, Label, Pos2, Rect, RichText, Ui, vec2};

use crate::app::board::{BoardController, BoardInput};
use crate::app::lessons::{HandTarget, MAX_STARS};
use crate::locale::tr;
use crate::ui::rack;
use crate::ui::theme::Colours;
use crate::ui::widgets::{card, entered, paint_progress, primary, strong};

pub const MAIN_HEIGHT: f32 = 36.0;

/// The way back, and a title. Returns whether the way back was taken.
pub fn heading(ui: &mut Ui, back: &str, title: &str) -> bool {
    let row = ui.horizontal(|ui| {
        let clicked = ui.button(back).clicked();
        ui.add_space(4.0);
        ui.add(Label::new(strong(title, 17.0)).wrap());
        clicked
    });
    row.inner
}

/// Where the thing that the hand should point at has been drawn in this frame.
#[derive(Default)]
pub struct HandPlace {
    pub target: Option<HandTarget>,
    pub found: Option<Pos2>,
}

impl HandPlace {
    pub fn new(target: Option<HandTarget>) -> HandPlace {
        HandPlace { target, found: None }
    }

    /// Tells where a control is. The fingertip keeps clear of its label.
    pub fn offer(&mut self, control: HandTarget, rect: Rect) {
        if self.target == Some(control) {
            self.found = Some(rect.lerp_inside(vec2(0.86, 0.5)));
        }
    }
}

/// A bar that is filled to a share from 0 to 1.
pub fn progress_bar(ui: &Ui, rect: Rect, share: f32) {
    let colours = Colours::of(ui);
    paint_progress(ui, rect, share, colours.weak.gamma_multiply(0.22), colours.good);
}

pub fn show_stars(ui: &mut Ui, earned: u8, size: f32) {
    let signs = RichText::new(stars(earned)).size(size).color(Colours::of(ui).gold);
    ui.label(signs).accessible_name(tr!("learn-stars", earned = earned, most = MAX_STARS));
}

/// As in `★★☆`.
pub fn stars(earned: u8) -> String {
    (0..MAX_STARS).map(|nth| if nth < earned { '★' } else { '☆' }).collect()
}

/// The wide button for what most people want next, which Enter presses too.
pub fn main_button(ui: &mut Ui, text: &str) -> bool {
    let button = ui.push_id(text, |ui| ui.add_sized([ui.available_width(), MAIN_HEIGHT], primary(ui, text))).inner;
    button.clicked() || entered(ui)
}

pub fn fold_words(is_folded: bool) -> &'static str {
    if is_folded { tr!("learn-open-net") } else { tr!("learn-fold-net") }
}

/// A seat's rack beside a page of the rules, with the buttons that end its turn.
pub fn rack(ui: &mut Ui, board: &BoardController, seat: Seat, title: &str) -> Option<BoardInput> {
    let state = board.position().cubar()?;
    let (pegs, in_hand) =
        if seat == state.to_move() { (board.rack(), board.colour_in_hand()) } else { (Some(state.rack(seat)), None) };
    let mut input = None;
    card(ui, ui.is_enabled()).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        ui.scope(|ui| {
            ui.spacing_mut().interact_size.y = 18.0;
            let rival = tr!("learn-rival-pegs", count = state.rack(seat.after(1, state.players())).len());
            ui.horizontal_wrapped(|ui| {
                ui.label(strong(title, 14.0));
                let words = format!("{rival} · {}", tr!("learn-bag", count = state.bag().len()));
                ui.label(RichText::new(words).size(12.0).color(Colours::of(ui).weak));
            });
        });
        input = rack::show(ui, pegs, in_hand).map(BoardInput::ChooseColour);
        ui.horizontal(|ui| {
            let (size, must_draw) = (vec2(ui.available_width() / 2.0 - 4.5, 30.0), !state.view(seat).can_place());
            let mut press = |text: &str, is_next: bool| {
                let button = if is_next { primary(ui, text) } else { Button::new(text) };
                ui.add_sized(size, button).clicked() || is_next && ui.is_enabled() && entered(ui)
            };
            if press(tr!("learn-end-turn"), board.can_end_turn()) {
                input = Some(BoardInput::EndTurn);
            }
            if press(
                if state.bag().is_empty() { tr!("learn-pass") } else { tr!("learn-draw") },
                must_draw && board.placed().is_empty(),
            ) {
                input = Some(BoardInput::DrawOrPass);
            }
        });
    });
    input
}
