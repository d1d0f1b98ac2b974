//! Who plays a seat: the card that chooses it, and the dialog that changes it in the middle of a game.

use egui::{Align, Context, Id, Label, Layout, Margin, RichText, Ui, vec2};

use super::computers;
use crate::app::game::GameState;
use crate::app::players::Players;
use crate::app::{ComputerChoice, SeatChoice, seat_choice};
use crate::locale::{Language, tr};
use crate::record::{GameKind, SeatInfo, printable};

use crate::ui::player_chooser::{self, TileRow};
use crate::ui::theme;
use crate::ui::widgets::{Answer, check_box, form, strong, text_width, well};

/// The width of a dialog that has cards of seats.
pub const DIALOG_WIDTH: f32 = 880.0;
/// The height of a row of buttons.
pub const ROW: f32 = 34.0;
const LEAST_TITLE_WIDTH: f32 = 78.0;
/// In less width than this, the parts of a pair stand one under the other.
const TWO_COLUMNS: f32 = 720.0;
const PICTURE: f32 = 52.0;

/// A row of controls with its title at the left.
pub fn titled<R>(ui: &mut Ui, title: &str, height: f32, controls: impl FnOnce(&mut Ui) -> R) -> R {
    let width = title_width(ui, title);
    let row = |ui: &mut Ui| {
        ui.allocate_ui_with_layout(vec2(width, height), Layout::left_to_right(Align::Center), |ui| {
            ui.set_min_size(vec2(width, height));
            ui.add(Label::new(strong(printable(title), 14.0)).extend());
        });
        ui.spacing_mut().interact_size.y = ROW;
        controls(ui)
    };
    ui.push_id(title, |ui| ui.horizontal(row).inner).inner
}

/// That of the widest title shown so far in this language, so that the rows line up.
fn title_width(ui: &Ui, title: &str) -> f32 {
    let id = Id::unique(("width of the titles", Language::current()));
    let widest = ui.data(|data| data.get_temp(id)).unwrap_or(LEAST_TITLE_WIDTH);
    let needed = text_width(ui, title, theme::strong(14.0)) + 10.0;
    if needed > widest {
        ui.data_mut(|data| data.insert_temp(id, needed));
        ui.request_repaint();
    }
    needed.max(widest)
}

/// Shows a number of parts in two columns, or in one if the dialog is narrow.
pub fn in_pairs(ui: &mut Ui, count: usize, mut part: impl FnMut(&mut Ui, usize)) {
    let columns = if ui.available_width() >= TWO_COLUMNS { 2 } else { 1 };
    for first in (0..count).step_by(columns) {
        ui.columns(columns, |columns| {
            for (index, ui) in (first..count).zip(columns) {
                ui.with_layout(Layout::top_down(Align::Min), |ui| ui.push_id(index, |ui| part(ui, index)));
            }
        });
    }
}

/// A seat's title over the people and the computer, of whom one has the seat.
pub fn card(ui: &mut Ui, title: &str, kind: GameKind, choices: &mut [SeatChoice], seat: usize, players: &mut Players) {
    let (person, computer) = (choices[seat].chosen_person(players), choices[seat].computer_choice(kind));
    let shown = well(ui).corner_radius(12).inner_margin(Margin::symmetric(14, 10)).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        ui.horizontal(|ui| {
            ui.label(strong(printable(title), 17.0));
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                if choices[seat].level.is_none() {
                    device_box(ui, title, &mut choices[seat]);
                } else if computer == Some(ComputerChoice::Even) {
                    ui.add(Label::new(RichText::new(tr!("new-game-even-note")).size(13.0).weak()).wrap());
                }
            });
        });
        let tiles = ui.horizontal(|ui| {
            let row = TileRow { width: ui.available_width(), side: PICTURE, others: 1 };
            let is_guest = person.as_ref().is_some_and(|person| person.is_guest);
            let person = player_chooser::tiles(ui, players, person.as_ref(), is_guest, row, |name| match name {
                Some(name) => tr!("new-game-person-for", name = name, seat = title),
                None => tr!("new-game-other-person-for", seat = title),
            });
            let computer = computers::tile(ui, title, kind, computer, (row.side, row.share(players)));
            person.as_ref().map(SeatChoice::person).or(computer.map(SeatChoice::computer))
        });
        tiles.inner
    });
    if let Some(choice) = shown.inner {
        seat_choice::choose_seat(choices, seat, choice, players);
    }
}

fn device_box(ui: &mut Ui, title: &str, choice: &mut SeatChoice) {
    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Extend);
    check_box(ui, &mut choice.on_device, RichText::new(tr!("new-game-own-device")).size(13.0))
        .accessible_name(tr!("new-game-own-device-for", seat = title))
        .on_hover_text(tr!("new-game-own-device-note"));
}

/// Passes seats between people and the computer in a game under way.
pub struct SeatsDialog {
    kind: GameKind,
    seats: Vec<SeatInfo>,
    /// The choices as the dialog opened.
    before: Vec<SeatChoice>,
    choices: Vec<SeatChoice>,
    is_rated: bool,
}

impl SeatsDialog {
    pub fn new(state: &GameState, players: &Players) -> SeatsDialog {
        let game = state.game();
        let seats = game.header().seats.clone();
        let mut choices: Vec<SeatChoice> = seats.iter().map(|seat| SeatChoice::of_seat(seat, players)).collect();
        for seat in state.seats().remote() {
            choices[seat].on_device = true;
        }
        SeatsDialog { kind: game.kind(), seats, before: choices.clone(), choices, is_rated: game.header().rated }
    }

    /// Gives the seats, and which of them are on devices.
    pub fn show(&mut self, ctx: &Context, players: &mut Players) -> Answer<(Vec<SeatInfo>, Vec<usize>)> {
        let body = |ui: &mut Ui| {
            ui.label(tr!("new-game-change-seats-note"));
            ui.spacing_mut().item_spacing = vec2(12.0, 12.0);
            in_pairs(ui, self.choices.len(), |ui, seat| {
                card(ui, &self.kind.seat_name(&[], seat), self.kind, &mut self.choices, seat, players);
            });
            if self.is_rated {
                ui.weak(tr!("new-game-change-seats-unrated"));
            }
        };
        form(ctx, (tr!("new-game-change-seats"), DIALOG_WIDTH), tr!("new-game-change-seats-confirm"), body)
            .map(|()| (self.new_seats(players), seat_choice::on_devices(&self.choices)))
    }

    /// A seat that was not touched stays just as it was, and odds that are on the board stay with their seat.
    fn new_seats(&self, players: &Players) -> Vec<SeatInfo> {
        let mut seats = seat_choice::seats(self.kind, &self.choices, players);
        for (index, seat) in seats.iter_mut().enumerate() {
            if self.choices[index]
                == (SeatChoice { on_device: self.choices[index].on_device, ..self.before[index].clone() })
            {
                seat.clone_from(&self.seats[index]);
            }
            seat.odds.clone_from(&self.seats[index].odds);
        }
        seats
    }
}
