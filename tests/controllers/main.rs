//! The controllers behind the screens, with no window.

mod board;
mod books;
mod clocks;
mod racks;
mod stored;
mod support;
mod table;
