//! `review`: where a game could have been played better.

mod cubar;
mod cuchess;

use std::io::Write;

use culica_core::cuchess::review::USUAL_NODES;

use super::{Failure, Source};
use crate::record::Game;

/// Go through a game and mark the moves that could have been better
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// For CuChess, the nodes to search in each position
    #[arg(long, value_name = "N", default_value_t = USUAL_NODES, value_parser = clap::value_parser!(u64).range(1000..=1_000_000_000))]
    nodes: u64,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.source.open()? {
            Game::CuChess(record) => cuchess::run(&record, self.nodes, out),
            Game::CuBar(record) => cubar::run(&record, out),
        }
    }
}
