//! Seats that are played from other devices.
//!
//! [`DeviceSeats`] lives beside the game's controller, on its thread. It answers the devices' requests, and publishes
//! a [`DeviceView`] for each key and language in use. The server has only the other end, a [`Hub`], so it can send
//! nothing else.

mod addresses;
mod cards;
mod consent;
mod hub;
mod input;
mod notice;
mod page;
mod requests;
mod seats;
mod view;

pub use addresses::{LocalAddress, Network, local_addresses};
pub use cards::picture_name;
pub use hub::{Action, Hub, RequestError};
pub use seats::{DeviceSeats, Presence};
pub use view::DeviceView;

pub use crate::storage::Secret;
