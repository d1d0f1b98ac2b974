//! CuBar's rules, text, opponent, solver and puzzles, through the public surface.

mod advice;
mod commands;
mod opponent;
mod plain;
mod properties;
mod puzzles;
mod refusals;
mod solver;
mod support;
mod vectors;
