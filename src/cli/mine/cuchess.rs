//! `mine cuchess`: mates with one key.

use std::io::Write;
use std::ops::ControlFlow;

use culica_core::cuchess::mine::mine;

use crate::cli::threads::Threads;
use crate::cli::{Failure, Progress};

/// Print CuChess mates in 1 to 4 as POSITION;N;KEY;GRADE;THEMES;ID
#[derive(clap::Args)]
pub(super) struct Args {
    /// The number of puzzles, shared among the four lengths
    #[arg(long, value_name = "N", default_value_t = 320)]
    count: u32,

    /// Fixes the games that are searched
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = Progress::new(self.count as usize, "puzzles");
        let flow = mine(self.count as usize, self.seed, self.threads.count(), |puzzle| {
            let printed = progress.print(out, puzzle);
            progress.advance(1);
            printed.map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        flow.break_value().map_or(Ok(()), |error| Err(error.into()))
    }
}
