//! The window, driven as a user drives it, with no display.

mod analysis;
mod board;
mod books;
mod composing;
mod cubar;
mod cuchess;
mod devices;
mod driver;
mod editor;
mod files;
mod home;
mod languages;
mod layout;
mod learn;
mod legibility;
mod monkey;
mod players;
mod printing;
mod puzzles;
mod released;
mod safety;
mod secrecy;
