//! A game's devices, with the server that they reach it by.

use std::net::SocketAddr;

use crate::app::GameController;
use crate::app::game::remote::{DeviceSeats, Presence, Secret};
use crate::server::{self, ListenError, Server};

pub struct Session {
    /// The seats stay on their devices while there is no server, so no rack comes to the screen unasked.
    pub server: Result<Server, ListenError>,
    pub seats: DeviceSeats,
    /// The open invitations that the host has been shown.
    shown: Vec<Secret>,
}

impl Session {
    pub fn start(mut seats: DeviceSeats) -> Session {
        let server = Server::start(seats.address(), seats.hub());
        if let Ok(server) = &server {
            seats.set_address(server.address());
        }
        Session { server, seats, shown: Vec::new() }
    }

    /// Moves to an address. A browser keeps its key for one address alone, so at another, each seat gets a new code.
    pub fn listen_on(&mut self, address: SocketAddr, controller: &mut GameController) {
        self.server = Server::start(address, self.seats.hub());
        let address = self.server.as_ref().map_or(address, Server::address);
        if address != self.seats.address() {
            self.seats.set_address(address);
            for seat in self.joined() {
                self.seats.give_new_code(controller, seat);
            }
        }
    }

    pub fn link(&self, invitation: Secret) -> String {
        server::link(self.seats.address(), invitation)
    }

    /// The seats whose invitations are spent.
    pub fn joined(&self) -> Vec<usize> {
        self.seats.device_seats().into_iter().filter(|&seat| self.seats.presence(seat) != Presence::Invited).collect()
    }

    /// The seats that have no page open.
    pub fn missing(&self) -> Vec<usize> {
        self.seats.device_seats().into_iter().filter(|&seat| self.seats.presence(seat) != Presence::Here).collect()
    }

    pub fn has_open_invitations(&self) -> bool {
        self.joined().len() < self.seats.device_seats().len()
    }

    /// Whether there is an open invitation that there was not at the last call.
    pub fn take_new_invitations(&mut self) -> bool {
        let invited =
            self.seats.device_seats().into_iter().filter(|&seat| self.seats.presence(seat) == Presence::Invited);
        let open: Vec<Secret> = invited.filter_map(|seat| self.seats.invitation(seat)).collect();
        let has_new = open.iter().any(|invitation| !self.shown.contains(invitation));
        self.shown = open;
        has_new
    }
}
