//! `.culica` files: either game, whole, as JSON.

mod layout;
mod read;
mod write;

pub(super) use read::{read, read_summary};
pub use write::write_culica;

const FORMAT: u64 = 1;
