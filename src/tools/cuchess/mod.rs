//! The tools for CuChess.

pub mod matches;
pub mod mine;
pub mod train;
