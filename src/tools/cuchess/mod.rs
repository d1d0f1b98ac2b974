//! The tools for CuChess.

pub mod matches;
pub mod mine;
pub mod rate;
pub mod tactics;
pub mod train;
