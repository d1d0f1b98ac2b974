//! CuChess through its public surface: the rules, the notation, the engine and what is built on it.

mod common;
mod notation;
mod properties;
mod reference;
mod setup;
mod vectors;
mod why_not;
