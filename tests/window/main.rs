//! The window, driven as a user drives it, with no display.

mod analysis;
mod cubar;
mod cuchess;
mod driver;
mod files;
mod layout;
mod monkey;
mod secrecy;
