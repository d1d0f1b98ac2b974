//! CuChess on the board, for any screen: its picture, its words, and the hand that moves its pieces.

mod hand;
mod picture;
mod words;

pub use hand::Hand;
pub use picture::{after, art, effects, piece_of, plain_effects, plain_scene, scene, scene_after, show_threats};
pub use words::{face_name, move_in_words, route_in_words, threats_in_words};
