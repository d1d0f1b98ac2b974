//! Tools built on the engines: matches that measure players, training of the weights, and mining of puzzles.

mod adam;
pub mod cubar;
pub mod cuchess;
mod parallel;
mod puzzle_rating;
