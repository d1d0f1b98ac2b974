//! `match`: games between computer players.

mod cubar;
mod cuchess;

use std::io::Write;

use super::Failure;

/// Measure one computer player against another
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    game: GameCommand,
}

#[derive(clap::Subcommand)]
enum GameCommand {
    Cuchess(Box<cuchess::Args>),
    Cubar(cubar::Args),
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.game {
            GameCommand::Cuchess(args) => args.run(out),
            GameCommand::Cubar(args) => args.run(out),
        }
    }
}
