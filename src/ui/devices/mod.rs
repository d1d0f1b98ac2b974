//! The window's side of play on other devices: the server's life, and the dialog with the codes.

mod change;
mod dialog;
mod qr;
mod session;
mod status;

use egui::Context;

use self::session::Session;
use super::context::AppContext;
use crate::app::GameController;
use crate::app::game::remote::{DeviceSeats, LocalAddress, local_addresses};
use crate::record::Game;
use crate::storage::GameFile;

/// Serves the game on the table once one of its seats is on a device. Until then nothing listens.
pub struct Devices {
    session: Option<Session>,
    dialog: Option<dialog::DevicesDialog>,
    /// Tests have no real window, and are offered loopback alone.
    is_native: bool,
}

impl Devices {
    pub fn new(is_native: bool) -> Devices {
        Devices { session: None, dialog: None, is_native }
    }

    /// Closes the port, since the game has left the table.
    pub fn stop(&mut self) {
        self.session = None;
        self.dialog = None;
    }

    /// Serves a game that has been opened as it was last served, unless it was not, or nothing is left to play.
    pub fn resume(&mut self, controller: &mut GameController, file: &GameFile, app: &mut AppContext) {
        let has_more_rounds =
            controller.game().header().series.as_ref().is_some_and(|series| series.round < series.rounds);
        if controller.state().outcome().is_over() && !has_more_rounds {
            return;
        }
        match file.devices() {
            Ok(Some(access)) if access.seats.iter().any(Option::is_some) => {
                self.session = DeviceSeats::resume(controller, access).map(Session::start);
            }
            Ok(_) => {}
            Err(error) => app.banners.error(error),
        }
        if self.session.as_ref().is_some_and(|session| session.server.is_err() || session.has_open_invitations()) {
            self.open_dialog(app);
        }
    }

    /// Takes the devices on from a finished game to its rematch.
    pub fn next_round(&mut self, finished: &Game, file: &GameFile, next: &mut GameController, app: &AppContext) {
        if let Some(session) = &mut self.session {
            file.save_devices(&app.saver, None);
            session.seats.next_round(finished, next);
        }
    }

    /// Follows each tick of the controller, whatever the window shows.
    pub fn tick(&mut self, controller: &mut GameController, file: &GameFile, app: &AppContext) {
        if self.session.is_none() && controller.has_devices() {
            // An address that the internet or a VPN may reach is used only if the host chooses it.
            let home = self.addresses().into_iter().find(|address| address.network.is_home());
            let ip = home.unwrap_or_else(LocalAddress::loopback).ip;
            self.session = Some(Session::start(DeviceSeats::new(controller, (ip, 0).into())));
        }
        let Some(session) = &mut self.session else { return };
        session.seats.tick(controller);
        session.seats.save(file, &app.saver);
        if session.take_new_invitations() && self.dialog.is_none() {
            self.open_dialog(app);
        }
    }

    pub fn show(&mut self, ctx: &Context, controller: &mut GameController, file: &GameFile, app: &mut AppContext) {
        let Some(session) = &mut self.session else { return };
        status::awaited_answers(ctx, controller);
        if let Some(dialog) = &mut self.dialog {
            match dialog.show(ctx, session, controller, app.now) {
                dialog::DialogState::Open => {}
                dialog::DialogState::Closed => self.dialog = None,
                dialog::DialogState::StopServing => {
                    file.save_devices(&app.saver, None);
                    self.stop();
                }
            }
        }
        // A move made in this frame reaches the devices without waiting for the next.
        self.tick(controller, file, app);
    }

    /// The button that says who is missing and opens the dialog, if the game is being served.
    pub fn button(&mut self, ui: &mut egui::Ui, app: &AppContext) {
        let Some(session) = &self.session else { return };
        if status::button(ui, session).clicked() {
            self.open_dialog(app);
        }
        ui.add_space(4.0);
    }

    /// Each seat's link and the watch link, for tests.
    pub fn links(&self) -> Vec<String> {
        let Some(session) = &self.session else { return Vec::new() };
        let seats = session.seats.device_seats().into_iter().filter_map(|seat| session.seats.invitation(seat));
        seats.chain([session.seats.watch_invitation()]).map(|invitation| session.link(invitation)).collect()
    }

    fn open_dialog(&mut self, app: &AppContext) {
        self.dialog = Some(dialog::DevicesDialog::new(self.addresses(), app.now));
        app.waker.wake();
    }

    fn addresses(&self) -> Vec<LocalAddress> {
        if self.is_native { local_addresses() } else { vec![LocalAddress::loopback()] }
    }
}
