//! The tools for CuBar.

pub mod matches;
pub mod mine;
pub mod train;
