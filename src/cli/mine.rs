//! `mine`: finds puzzles in the computer's own games.

use std::io::Write;

use super::threads::Threads;
use super::{Failure, ProgressReporter};
use crate::tools::cubar::ladder;
use crate::tools::cubar::mine::Miner;
use crate::tools::cubar::rate::rated;
use crate::tools::cuchess::mine::mine;
use crate::tools::cuchess::rate::SolvedPuzzle;
use crate::tools::cuchess::tactics;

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
    Tactics(TacticsArgs),
    Ladder(LadderArgs),
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.game {
            GameCommand::Cuchess(args) => args.run(out),
            GameCommand::Cubar(args) => args.run(out),
            GameCommand::Tactics(args) => args.run(out),
            GameCommand::Ladder(args) => args.run(out),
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

    /// Rate each puzzle, and print it as `puzzles --json` does
    #[arg(long)]
    json: bool,

    #[command(flatten)]
    threads: Threads,
}

impl CuchessArgs {
    fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = ProgressReporter::new(self.count as usize, "puzzles");
        mine(self.count as usize, self.seed, self.threads.count(), |puzzle| {
            if !self.json {
                progress.print(out, puzzle)?;
            } else if let Some(solved) = SolvedPuzzle::of_mate(&puzzle) {
                progress.print(out, solved.rated())?;
            }
            progress.advance(1);
            Ok(())
        })
    }
}

/// Print CuBar puzzles as POSITION;GRADE;THEMES;SOLUTION; the defaults give some of the shipped ones
#[derive(clap::Args)]
struct CubarArgs {
    /// The number of puzzles, of each grade in turn
    #[arg(long, value_name = "N", default_value_t = 72)]
    count: usize,

    /// Fixes the games that are searched
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    /// Rate each puzzle, and print it as `puzzles --json` does
    #[arg(long)]
    json: bool,
}

impl CubarArgs {
    fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = ProgressReporter::new(self.count, "puzzles");
        for puzzle in Miner::new(self.seed).take(self.count) {
            if !self.json {
                progress.print(out, puzzle)?;
            } else if let Some(rated) = rated(&puzzle) {
                progress.print(out, rated)?;
            }
            progress.advance(1);
        }
        Ok(())
    }
}

/// Print rated CuChess puzzles that win material or have one defence, as `puzzles --json` does
#[derive(clap::Args)]
struct TacticsArgs {
    /// The number of puzzles
    #[arg(long, value_name = "N", default_value_t = 100)]
    count: u32,

    /// Fixes the games that are searched
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    threads: Threads,
}

impl TacticsArgs {
    fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = ProgressReporter::new(self.count as usize, "puzzles");
        tactics::mine(self.count as usize, self.seed, self.threads.count(), |puzzle| {
            progress.print(out, puzzle)?;
            progress.advance(1);
            Ok(())
        })
    }
}

/// Print rated CuBar puzzles that grow from one peg on a nearly empty cube, as `puzzles --json` does
#[derive(clap::Args)]
struct LadderArgs {
    /// The number of puzzles, shared among racks of one to four pegs
    #[arg(long, value_name = "N", default_value_t = 240)]
    count: u32,

    /// Fixes the games that are searched
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl LadderArgs {
    fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut progress = ProgressReporter::new(self.count as usize, "puzzles");
        for puzzle in ladder::mine(self.count as usize, self.seed).filter_map(|puzzle| rated(&puzzle)) {
            progress.print(out, puzzle)?;
            progress.advance(1);
        }
        Ok(())
    }
}
