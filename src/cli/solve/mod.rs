//! `solve`: the exact answer to a puzzle.

mod cuchess;

use std::io::Write;

use super::{Failure, Source};
use crate::cuchess::solver::LONGEST_MATE;

/// Find CuChess's shortest forced mate, and every first move that leads to it
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// Look for a mate in at most this many of the mover's moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(LONGEST_MATE)))]
    mate: u32,

    /// Print the reply to each defence too, and the tries with what defeats them
    #[arg(long)]
    explain: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        cuchess::run(&self.source.open_cuchess("solve")?.position(), self.mate, self.explain, out)
    }
}
