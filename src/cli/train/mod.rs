//! `train`: rebuilds what the computer has learned.

mod cubar;
mod network;
mod self_play;
mod weights;

use std::io::Write;

use super::Failure;

/// Rebuild the computer's learned weights
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    command: TrainCommand,
}

#[derive(clap::Subcommand)]
enum TrainCommand {
    Cuchess(weights::Args),
    SelfPlay(self_play::Args),
    Network(network::Args),
    Cubar(cubar::Args),
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.command {
            TrainCommand::Cuchess(args) => args.run(out),
            TrainCommand::SelfPlay(args) => args.run(out),
            TrainCommand::Network(args) => args.run(out),
            TrainCommand::Cubar(args) => args.run(out),
        }
    }
}
