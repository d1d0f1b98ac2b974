//! `train cuchess`: learns the weights of the evaluation's features.

use std::io::Write;
use std::path::PathBuf;

use clap::{ValueHint, value_parser};
use culica_core::cuchess::Role;
use culica_core::cuchess::engine::Weights;

use crate::cli::threads::Threads;
use crate::cli::{Failure, ProgressReporter};
use crate::storage::{check_writable, write_atomically};
use crate::tools::cuchess::train::{TrainingEvent, TrainingPlan, train};

/// Learn the CuChess evaluation from self-play; the shipped weights were made with the defaults
#[derive(clap::Args)]
pub(super) struct Args {
    /// The file of weights to write, after each round
    #[arg(value_hint = ValueHint::FilePath)]
    out: PathBuf,

    /// The number of games in all
    #[arg(long, value_name = "N", default_value_t = 15_000, value_parser = value_parser!(u32).range(1..))]
    games: u32,

    /// The number of rounds; each plays twice the games of the last, with what that one learned
    #[arg(long, value_name = "N", default_value_t = 4, value_parser = value_parser!(u32).range(1..=20))]
    rounds: u32,

    /// About how many nodes to search for a move
    #[arg(long, value_name = "N", default_value_t = 400, value_parser = value_parser!(u64).range(100..=1_000_000_000))]
    nodes: u64,

    /// Play the first round with these weights [default: chess's piece values and nothing else]
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    from: Option<PathBuf>,

    /// Fixes the first weights and the games
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,

    #[command(flatten)]
    threads: Threads,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        check_writable(&self.out).map_err(|error| Failure::file(&self.out, error))?;
        let start = match &self.from {
            Some(path) => Weights::read(path).map_err(|error| Failure::file(path, error))?,
            None => Weights::untrained(),
        };
        let Args { games, rounds, nodes, seed, .. } = self;
        let plan = TrainingPlan { games: games as usize, rounds, nodes, seed, threads: self.threads.count() };
        let mut progress = ProgressReporter::new(plan.games, "games");
        train(start, &plan, |event| self.record(event, &mut progress, out))
    }

    fn record(
        &self,
        event: TrainingEvent,
        progress: &mut ProgressReporter,
        out: &mut dyn Write,
    ) -> Result<(), Failure> {
        let TrainingEvent::Fitted { round, positions, errors: [by_material, error], weights } = event else {
            progress.advance(1);
            return Ok(());
        };
        write_atomically(&self.out, weights.to_string().as_bytes()).map_err(|error| Failure::file(&self.out, error))?;
        let value = |&role: &Role| format!("{role} {:.2}", f64::from(weights.centipawns(role)) / 100.0);
        let values = Vec::from_iter(Role::ALL[1..5].iter().map(value)).join(", ");
        let errors = format!("error {error:.5} ({by_material:.5} by material alone)");
        Ok(progress.print(out, format_args!("round {round}: {positions} positions, {errors}; in pawns, {values}"))?)
    }
}
