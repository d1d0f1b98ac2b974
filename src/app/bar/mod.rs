//! CuBar on the board, for any screen: its picture, its words, and the hand that places its pegs.
//!
//! Nothing here is given more than the cube or one seat's view, so nothing here can show another rack.

mod hand;
mod picture;

pub use hand::Hand;
pub use picture::{
    art, colour_of, rack_in_words, scene, scene_after, show_rings, suggest, turn_as_advice, turn_in_words,
};
