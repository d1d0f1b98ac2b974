//! `train self-play`: plays the games that the network learns from.

use std::io::Write;
use std::path::PathBuf;
use std::sync::Arc;

use clap::{ValueHint, value_parser};
use culica_core::cuchess::engine::network::Network;

use crate::cli::threads::Threads;
use crate::cli::{Failure, ProgressReporter};
use crate::tools::cuchess::train::SelfPlay;

/// Print CuChess games with the score of every move, one a line, for `train network`
#[derive(clap::Args)]
pub(super) struct Args {
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 12_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// About how many nodes to search for a move
    #[arg(long, value_name = "N", default_value_t = 600, value_parser = value_parser!(u64).range(100..=1_000_000_000))]
    nodes: u64,

    /// Play at full strength with this network [default: search and evaluate as the levels do]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    network: Option<PathBuf>,

    /// Fixes the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let network = match &self.network {
            Some(path) => Some(Arc::new(Network::read(path).map_err(|error| Failure::file(path, error))?)),
            None => None,
        };
        let Args { games, nodes, seed, .. } = self;
        let plan = SelfPlay { games: games as usize, nodes, network, seed, threads: self.threads.count() };
        let mut progress = ProgressReporter::new(plan.games, "games");
        plan.play(|game| {
            progress.advance(1);
            Ok(progress.print(out, game)?)
        })
    }
}
