//! Seats that are played from other devices.
//!
//! [`DeviceSeats`] lives beside the game's controller, on its thread. It answers the devices' requests, and publishes
//! a [`DeviceView`] for each key. The server has only the other end, a [`Hub`], so it can send nothing else.

mod addresses;
mod consent;
mod hub;
mod input;
mod page;
mod requests;
mod seats;
mod view;

pub use addresses::{LocalAddress, Network, local_addresses};
pub use hub::{Action, Attendance, Hub, RequestError};
pub use page::picture_name;
pub use seats::{DeviceSeats, Presence};
pub use view::DeviceView;

pub use crate::storage::Secret;
