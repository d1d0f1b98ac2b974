//! Records, the files that hold them, and the folders that keep those.

mod common;
mod culica_file;
mod exports;
mod faithful;
mod game_store;
mod language;
mod large;
mod limits;
mod lists;
mod mutated;
mod pgn;
mod playable;
mod positions;
mod review;
mod round_trip;
mod samples;
mod saving;
mod tree;
