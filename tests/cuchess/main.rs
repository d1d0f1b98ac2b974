//! CuChess through its public surface: the rules, the notation, the engine and what is built on it.

mod advice;
mod commands;
mod common;
mod engine;
mod notation;
mod properties;
mod puzzles;
mod reference;
mod setup;
mod solver;
mod uci;
mod vectors;
mod why_not;
