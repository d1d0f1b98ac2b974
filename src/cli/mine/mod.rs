//! `mine`: finds puzzles in the computer's own games.

mod cubar;

use std::io::Write;

use super::Failure;

/// Find puzzles in the computer's own games
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    game: Game,
}

#[derive(clap::Subcommand)]
enum Game {
    Cubar(cubar::Args),
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.game {
            Game::Cubar(args) => args.run(out),
        }
    }
}
