//! `train`: rebuilds what the computer has learned.

mod cubar;
mod cuchess;

use std::io::Write;

use super::Failure;

/// Rebuild the computer's learned weights
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    Cuchess(cuchess::Args),
    Cubar(cubar::Args),
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.game {
            Game::Cuchess(args) => args.run(out),
            Game::Cubar(args) => args.run(out),
        }
    }
}
