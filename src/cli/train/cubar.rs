//! `train cubar`: learns the evaluator for one number of seats.

use std::io::Write;
use std::path::PathBuf;

use clap::ValueHint;

use crate::cli::source::seat_counts;
use crate::cli::{Failure, ProgressReporter};
use crate::storage::{check_writable, write_atomically};
use crate::tools::cubar::train::Trainer;

/// Learn the CuBar evaluator for one number of seats; the defaults rebuild crates/culica-core/assets/cubar/N-seats.weights
#[derive(clap::Args)]
pub(super) struct Args {
    /// The file of weights to write
    #[arg(value_hint = ValueHint::FilePath)]
    out: PathBuf,

    /// The number of seats, 2 to 4
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = seat_counts())]
    players: usize,

    /// The number of games to learn from
    #[arg(long, value_name = "N", default_value_t = 400_000, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,

    /// Fixes the first weights and the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let failed = |error| Failure::file(&self.out, error);
        check_writable(&self.out).map_err(failed)?;
        let mut trainer = Trainer::new(self.players, self.games as usize, self.seed);
        let mut progress = ProgressReporter::new(self.games as usize, "games");
        while let Some(games) = trainer.advance() {
            progress.advance(games);
        }
        drop(progress);
        write_atomically(&self.out, &trainer.weights()).map_err(failed)?;
        Ok(writeln!(out, "learned from {} games of {} seats", self.games, self.players)?)
    }
}
