//! The picker for what a pawn becomes.

use egui::{Align2, Area, Frame, Id, Key, Order, Ui};

use super::board::{self, Board, View, paint};
use super::widgets::peg_button;
use crate::cuchess::{Piece, Role, Side};
use crate::play::chess;
use crate::scene::Gesture;
use crate::surface::Square;

/// Shows the four pieces over the pawn's new square. Escape gives the gesture that puts the pawn back.
pub fn show(ui: &Ui, board: &Board, (square, side): (Square, Side), figures: bool) -> Option<Result<Role, Gesture>> {
    let views = [View::Net, View::Solid].into_iter().filter_map(|view| board.projection(view));
    let largest = views.max_by(|one, other| one.unit.total_cmp(&other.unit))?;
    let (at, peg_side) = (paint::to_pos(largest.centre(square)), largest.unit.clamp(44.0, 90.0));
    let area = Area::new(Id::unique("promotion")).order(Order::Foreground).pivot(Align2::CENTER_CENTER).fixed_pos(at);
    let mut chosen = ui.input(|input| input.key_pressed(Key::Escape)).then_some(Err(Gesture::Cancel));
    area.show(ui, |ui| {
        Frame::window(ui.style()).inner_margin(8).show(ui, |ui| {
            ui.horizontal(|ui| {
                for role in Role::PROMOTIONS {
                    let name = format!("Promote to a {role}");
                    let button = peg_button(ui, chess::art(Piece::new(side, role)), peg_side, &name, false, figures);
                    if role == Role::Queen && board.has_focus() {
                        button.request_focus();
                    }
                    if button.clicked() {
                        chosen = Some(Ok(role));
                    }
                    if chosen.is_some() && (button.has_focus() || button.lost_focus()) {
                        ui.memory_mut(|memory| memory.request_focus(board::main_id()));
                    }
                    button.on_hover_text(name);
                }
            });
        });
    });
    chosen
}
