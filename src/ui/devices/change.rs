//! What the host can change about the devices, and the question that comes first.

use std::net::SocketAddr;

use egui::Context;

use super::session::Session;
use super::status::name;
use crate::app::GameController;
use crate::locale::{sentences, tr};
use crate::record::SeatInfo;
use crate::ui::widgets::confirm_irreversible;

const STAND_IN_LEVEL: u8 = 2;

/// Something that could show a rack, or shut a player out, so it is asked about first.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    NewCode(usize),
    ToScreen(usize),
    ToComputer(usize),
    AllToScreen,
    Address(SocketAddr),
}

impl Change {
    /// Whether to make it; none until that is answered.
    pub fn ask(self, ctx: &Context, session: &Session, controller: &GameController) -> Option<bool> {
        let (title, yes, effect) = match self {
            Change::Address(address) if address == session.seats.address() || session.joined().is_empty() => {
                return Some(true);
            }
            Change::Address(_) => {
                (tr!("devices-address-title"), tr!("devices-address-yes"), tr!("devices-address-effect").to_owned())
            }
            Change::NewCode(seat) => (
                tr!("devices-new-code-title"),
                tr!("devices-new-code-yes"),
                tr!("devices-new-code-effect", name = name(controller, seat)),
            ),
            Change::ToScreen(seat) => (
                tr!("devices-to-screen-title"),
                tr!("devices-play-here"),
                tr!("devices-to-screen-effect", name = name(controller, seat)),
            ),
            Change::ToComputer(seat) => (
                tr!("devices-to-computer-title"),
                tr!("devices-to-computer-yes"),
                tr!("devices-to-computer-effect", name = name(controller, seat)),
            ),
            Change::AllToScreen => (
                tr!("devices-all-to-screen-title"),
                tr!("devices-play-here"),
                tr!("devices-all-to-screen-effect").to_owned(),
            ),
        };
        let warning = if controller.state().has_secrets() && !matches!(self, Change::ToComputer(_)) {
            tr!("devices-could-show-rack")
        } else {
            tr!("devices-all-are-told")
        };
        confirm_irreversible(ctx, title, sentences([&effect, warning]), [yes, tr!("common-cancel")])
    }

    pub fn apply(self, session: &mut Session, controller: &mut GameController) {
        let mut seats = controller.game().header().seats.clone();
        let mut remote = session.seats.device_seats();
        match self {
            Change::NewCode(seat) => return session.seats.give_new_code(controller, seat),
            Change::Address(address) => return session.listen_on(address, controller),
            Change::ToScreen(seat) => remote.retain(|&other| other != seat),
            Change::ToComputer(seat) => {
                remote.retain(|&other| other != seat);
                let SeatInfo { name, odds, .. } = seats[seat].clone();
                seats[seat] = SeatInfo { odds, ..SeatInfo::computer(name, STAND_IN_LEVEL) };
            }
            Change::AllToScreen => remote.clear(),
        }
        controller.set_seats(seats, &remote);
        session.seats.tick(controller);
    }
}
