//! Learning, free of egui: an exercise under way, the stars earned, the explorer and the rules' live diagrams.

mod bench;
mod explorer;
mod judge;
pub mod manual;
mod progress;
mod run;
mod sandbox;
pub mod search;

pub use bench::Bench;
pub use explorer::Explorer;
pub use progress::{Place, Progress};
pub use run::{MOST_STARS, Phase, Run, par};
pub use sandbox::Sandbox;
