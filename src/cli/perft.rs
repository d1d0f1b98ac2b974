//! `perft`: the count of move sequences.

use std::io::Write;

use super::{Failure, Source};

/// Far beyond what could ever finish, and shallow enough for the stack.
const DEEPEST: i64 = 100;

/// Count CuChess's move sequences of a given length, ignoring draws
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// The length, in half-moves
    #[arg(value_parser = clap::value_parser!(u32).range(..=DEEPEST))]
    depth: u32,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        Ok(writeln!(out, "{}", self.source.open_cuchess("perft")?.position().perft(self.depth))?)
    }
}
