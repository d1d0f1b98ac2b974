//! The controllers behind the screens, with no window.

mod board;
mod books;
mod clocks;
mod endings;
mod household;
mod players;
mod puzzles;
mod racks;
mod ratings;
mod review;
mod simulation;
mod stored;
mod support;
mod table;
mod terms;
