//! `mine cubar`: "go out in one turn" puzzles.

use std::io::Write;

use culica_core::cubar::puzzle::Miner;

use crate::cli::{Failure, Progress};

/// Print CuBar puzzles as POSITION;GRADE;THEMES;SOLUTION; the defaults give the shipped ones
#[derive(clap::Args)]
pub(super) struct Args {
    /// The number of puzzles, of each grade in turn
    #[arg(long, value_name = "N", default_value_t = 72)]
    count: usize,

    /// Fixes the games that are searched
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = Progress::new(self.count, "puzzles");
        for puzzle in Miner::new(self.seed).take(self.count) {
            progress.print(out, puzzle)?;
            progress.advance(1);
        }
        Ok(())
    }
}
