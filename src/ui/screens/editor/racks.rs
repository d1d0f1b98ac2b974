//! The racks of a CuBar position that is being set up, and whose turn it is.

use culica_core::cubar::{Colour, PEGS_PER_COLOUR, PLAYERS, Rack, Seat};
use egui::{Button, DragValue, Ui, vec2};

use super::edit::{change, change_in};
use crate::app::board::cubar_scene;
use crate::app::editor::{EditorController, UndoGroup};
use crate::locale::tr;
use crate::scene::PieceSet;
use crate::ui::widgets::{Choice, button_row, button_width, peg_button};

const LEAST_SEAT_WIDTH: f32 = 58.0;
const PEG: f32 = 25.0;

pub fn show(ui: &mut Ui, editor: &mut EditorController) {
    let players = editor.draft().cubar.racks.len();
    let counts = Vec::from_iter(PLAYERS.map(|count| (count, tr!("editor-players", count = count))));
    let choices = counts.iter().map(|(count, text)| Choice::new(text, *count).selected(*count == players));
    if let Some(count) = button_row(ui, choices) {
        editor.edit(|draft| draft.set_players(count));
    }
    for seat in Seat::all(editor.draft().cubar.racks.len().min(*PLAYERS.end())) {
        ui.horizontal(|ui| rack(ui, editor, seat));
    }
}

fn rack(ui: &mut Ui, editor: &mut EditorController, seat: Seat) {
    ui.spacing_mut().item_spacing.x = 1.0;
    ui.spacing_mut().button_padding.x = 2.0;
    ui.spacing_mut().interact_size.x = 0.0;
    let height = ui.spacing().interact_size.y;
    let name = tr!("editor-seat", seat = seat);
    let seat_width = button_width(ui, &name).max(LEAST_SEAT_WIDTH);
    let count_width = ((ui.available_width() - seat_width) / 4.0 - PEG - 5.0).floor();
    let button = Button::new(&name).selected(editor.draft().cubar.to_move == seat);
    let name = tr!("editor-seat-to-move", seat = seat);
    if ui.add_sized([seat_width, height], button).accessible_name(&name).on_hover_text(name).clicked() {
        editor.edit(|draft| draft.cubar.to_move = seat);
    }
    for colour in Colour::ALL {
        ui.add_space(3.0);
        let name = tr!("editor-add-to-rack", colour = colour, seat = seat);
        let peg = peg_button(ui, cubar_scene::art(colour), PEG, &name, false, PieceSet::default());
        let peg = peg.on_hover_text(tr!("editor-rack-help"));
        let rack = editor.draft().cubar.racks[seat.index()];
        // Typed text may hold more than the game has, which can be lessened but not added to.
        let most = if rack.len() < Rack::ALL.len() { rack[colour].max(PEGS_PER_COLOUR) } else { rack[colour] };
        change(editor, |draft| {
            let step = i8::from(peg.clicked()) - i8::from(peg.secondary_clicked());
            draft.cubar.racks[seat.index()][colour] = rack[colour].saturating_add_signed(step).min(most);
        });
        change_in(editor, Some(UndoGroup::Number(seat.index() * Colour::ALL.len() + colour.index())), |draft| {
            let count = DragValue::new(&mut draft.cubar.racks[seat.index()][colour]).range(0..=most).speed(0.05);
            let size = vec2(count_width, height);
            ui.add_sized(size, count.min_size(size).clip_text(true)).accessible_name(tr!(
                "editor-count-in-rack",
                colour = colour,
                seat = seat
            ));
        });
    }
}
