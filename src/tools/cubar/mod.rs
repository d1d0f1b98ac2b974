//! The tools for CuBar.

pub mod ladder;
pub mod matches;
pub mod mine;
pub mod rate;
pub mod train;
