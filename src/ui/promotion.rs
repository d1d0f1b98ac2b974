//! The picker for what a pawn becomes.

use culica_core::cuchess::{Piece, Role};
use egui::{Align2, Area, Context, Frame, Id, Key, Modifiers, Order, Ui};

use super::board::{self, Board, View, paint};
use super::widgets::{keys_are_free, peg_button};
use crate::app::board::{BoardInput, Promotion, cuchess_scene};
use crate::locale::tr;
use crate::scene::{Gesture, PieceSet};

const LETTERS: [(Key, Role); 4] =
    [(Key::Q, Role::Queen), (Key::R, Role::Rook), (Key::B, Role::Bishop), (Key::N, Role::Knight)];

fn id() -> Id {
    Id::unique("promotion")
}

/// Whether the last frame left it waiting, so that the letters and the arrow keys are its own.
pub fn is_open(ctx: &Context) -> bool {
    ctx.data(|data| data.get_temp::<u64>(id())).is_some_and(|pass| pass + 1 >= ctx.cumulative_pass_nr())
}

/// Shows the four pieces over the pawn's new square. Escape gives the gesture that puts the pawn back.
pub fn show(ui: &Ui, board: &Board, Promotion { square, side }: Promotion, piece_set: PieceSet) -> Option<BoardInput> {
    let mut views = [View::Net, View::Solid].into_iter().filter_map(|view| board.projection(view));
    let main = views.find(|projection| !projection.is_secondary)?;
    let (at, peg_side) = (paint::to_pos(main.centre(square)), main.unit.clamp(44.0, 90.0));
    let area = Area::new(id()).order(Order::Foreground).pivot(Align2::CENTER_CENTER).fixed_pos(at);
    let is_pressed = |key| keys_are_free(ui) && ui.input_mut(|input| input.consume_key(Modifiers::NONE, key));
    let typed = LETTERS.into_iter().find_map(|(key, role)| is_pressed(key).then_some(BoardInput::Promote(role)));
    let mut chosen = typed.or(is_pressed(Key::Escape).then_some(BoardInput::Gesture(Gesture::Cancel)));
    let takes_focus = keys_are_free(ui) && ui.memory(|memory| memory.focused()).is_none_or(|id| id == board::main_id());
    area.show(ui, |ui| {
        Frame::window(ui.style()).inner_margin(8).show(ui, |ui| {
            ui.horizontal(|ui| {
                for role in Role::PROMOTIONS {
                    let name = tr!("board-promote-to", piece = role);
                    let button =
                        peg_button(ui, cuchess_scene::art(Piece::new(side, role)), peg_side, &name, false, piece_set);
                    if role == Role::Queen && takes_focus {
                        button.request_focus();
                    }
                    if button.clicked() {
                        chosen = Some(BoardInput::Promote(role));
                    }
                    button.on_hover_text(name);
                }
            });
        });
    });
    if chosen.is_none() {
        let pass = ui.cumulative_pass_nr();
        ui.data_mut(|data| data.insert_temp(id(), pass));
    } else if board.has_been_walked() && !ui.input(|input| input.pointer.any_click()) {
        ui.memory_mut(|memory| memory.request_focus(board::main_id()));
    }
    chosen
}
