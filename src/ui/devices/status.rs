//! What the window says of the devices while their dialog is closed.

use egui::{Align2, Area, Context, Frame, Id, Order, Response, RichText, Ui};

use super::session::Session;
use crate::app::GameController;
use crate::app::words::listed;
use crate::record::{printable, shortened};
use crate::ui::theme::Colours;

pub fn button(ui: &mut Ui, session: &Session) -> Response {
    let text = match session.missing().len() {
        _ if session.server.is_err() => "Devices: offline".to_owned(),
        0 => return ui.button("Devices"),
        count => format!("Devices: {count} away"),
    };
    ui.button(RichText::new(text).color(Colours::of(ui).bad))
}

/// Says whose answer an open question waits for. The host can close it, since they may never give one.
pub fn awaited_answers(ctx: &Context, controller: &mut GameController) {
    if controller.awaited_answers().is_empty() {
        return;
    }
    let words = format!("Waiting for {} to answer…", names(controller, controller.awaited_answers()));
    Area::new(Id::unique("awaited answers")).order(Order::Foreground).anchor(Align2::CENTER_TOP, [0.0, 52.0]).show(
        ctx,
        |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.horizontal(|ui| {
                    ui.label(words);
                    if ui.button("Withdraw").clicked() {
                        controller.withdraw_question();
                    }
                });
            });
        },
    );
}

pub fn name(controller: &GameController, seat: usize) -> String {
    printable(&shortened(&controller.game().seat_name(seat), 24)).into_owned()
}

fn names(controller: &GameController, seats: &[usize]) -> String {
    listed(seats.iter().map(|&seat| name(controller, seat)), "and")
}
