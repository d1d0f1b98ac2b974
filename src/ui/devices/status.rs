//! What the window says of the devices while their dialog is closed.

use egui::{Align2, Area, Context, Frame, Id, Order, Response, RichText, Ui};

use super::session::Session;
use crate::app::GameController;
use crate::locale::{and_list, tr};
use crate::record::{printable, shortened};
use crate::ui::theme::Colours;

pub fn button(ui: &mut Ui, session: &Session) -> Response {
    let text = match session.missing().len() {
        _ if session.server.is_err() => tr!("devices-button-offline").to_owned(),
        0 => return ui.button(tr!("devices-button")),
        count => tr!("devices-button-away", count = count),
    };
    ui.button(RichText::new(text).color(Colours::of(ui).bad))
}

/// Says whose answer an open question waits for. The host can close it, since they may never give one.
pub fn awaited_answers(ctx: &Context, controller: &mut GameController) {
    if controller.awaited_answers().is_empty() {
        return;
    }
    let awaited = controller.awaited_answers();
    let names = and_list(awaited.iter().map(|&seat| name(controller, seat)));
    let words = tr!("devices-waiting-for", names = names, count = awaited.len());
    Area::new(Id::unique("awaited answers")).order(Order::Foreground).anchor(Align2::CENTER_TOP, [0.0, 52.0]).show(
        ctx,
        |ui| {
            Frame::popup(ui.style()).show(ui, |ui| {
                ui.set_max_width(ctx.content_rect().width() - 80.0);
                ui.horizontal_wrapped(|ui| {
                    ui.label(words);
                    if ui.button(tr!("devices-withdraw")).clicked() {
                        controller.withdraw_question();
                    }
                });
            });
        },
    );
}

pub fn name(controller: &GameController, seat: usize) -> String {
    printable(&shortened(&controller.seat_name(seat), 24)).into_owned()
}
