//! `.culica` files: either game, whole, as JSON.

mod layout;
mod read;
mod write;

pub(super) use read::{read, read_head};
pub use write::write_culica;

const FORMAT: u64 = 1;

/// In a file as we write it, all that a list of games needs stands before this.
pub(super) const END_OF_HEAD: &str = ",\n  \"start\":";
