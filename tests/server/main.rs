//! The server for people on other devices. Everything here listens on, and connects to, loopback alone.

mod client;
#[cfg(unix)]
mod command;
mod consent;
mod guards;
mod languages;
mod play;
mod secrecy;
mod table;
