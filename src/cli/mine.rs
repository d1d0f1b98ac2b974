//! `mine`: finds puzzles in the computer's own games.

use std::io::Write;

use super::threads::Threads;
use super::{Failure, ProgressReporter};
use crate::tools::cubar::mine::Miner;
use crate::tools::cuchess::mine::mine;

/// Find puzzles in the computer's own games
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(subcommand)]
    game: GameCommand,
}

#[derive(clap::Subcommand)]
enum GameCommand {
    Cuchess(CuchessArgs),
    Cubar(CubarArgs),
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.game {
            GameCommand::Cuchess(args) => args.run(out),
            GameCommand::Cubar(args) => args.run(out),
        }
    }
}

/// Print CuChess mates in 1 to 4 as POSITION;N;KEY;GRADE;THEMES;ID
#[derive(clap::Args)]
struct CuchessArgs {
    /// The number of puzzles, shared among the four lengths
    #[arg(long, value_name = "N", default_value_t = 320)]
    count: u32,

    /// Fixes the games that are searched
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    threads: Threads,
}

impl CuchessArgs {
    fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = ProgressReporter::new(self.count as usize, "puzzles");
        mine(self.count as usize, self.seed, self.threads.count(), |puzzle| {
            progress.print(out, puzzle)?;
            progress.advance(1);
            Ok(())
        })
    }
}

/// Print CuBar puzzles as POSITION;GRADE;THEMES;SOLUTION; the defaults give the shipped ones
#[derive(clap::Args)]
struct CubarArgs {
    /// The number of puzzles, of each grade in turn
    #[arg(long, value_name = "N", default_value_t = 72)]
    count: usize,

    /// Fixes the games that are searched
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl CubarArgs {
    fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = ProgressReporter::new(self.count, "puzzles");
        for puzzle in Miner::new(self.seed).take(self.count) {
            progress.print(out, puzzle)?;
            progress.advance(1);
        }
        Ok(())
    }
}
