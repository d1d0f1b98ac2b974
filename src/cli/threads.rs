//! The `--threads` option of the commands that play many games.

use std::thread::available_parallelism;

use culica_core::cuchess::engine::MOST_THREADS;

#[derive(clap::Args)]
pub(super) struct Threads {
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = counts())]
    threads: Option<usize>,
}

pub(super) fn counts() -> clap::builder::RangedU64ValueParser<usize> {
    (1..=MOST_THREADS as u64).into()
}

impl Threads {
    pub fn count(&self) -> usize {
        self.threads.unwrap_or_else(|| available_parallelism().map_or(1, usize::from))
    }
}
