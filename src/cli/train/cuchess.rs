//! `train cuchess`: learns the engine's evaluation from its games against itself.

use std::io::Write;
use std::ops::ControlFlow;
use std::path::PathBuf;

use clap::{ValueHint, value_parser};
use culica_core::cuchess::Role;
use culica_core::cuchess::engine::Weights;
use culica_core::cuchess::train::{Event, Plan, train};

use crate::cli::threads::Threads;
use crate::cli::{Failure, Progress};
use crate::storage::{check_writable, write_atomically};

/// Learn the CuChess evaluation from self-play; the defaults rebuild crates/culica-core/assets/cuchess/weights.txt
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
        let plan = Plan { games: games as usize, rounds, nodes, seed, threads: self.threads.count() };
        let mut progress = Progress::new(plan.games, "games");
        let flow = train(start, &plan, |event| {
            self.record(event, &mut progress, out).map_or_else(ControlFlow::Break, ControlFlow::Continue)
        });
        flow.break_value().map_or(Ok(()), Err)
    }

    fn record(&self, event: Event, progress: &mut Progress, out: &mut dyn Write) -> Result<(), Failure> {
        let Event::Fitted { round, positions, errors: [by_material, error], weights } = event else {
            progress.advance(1);
            return Ok(());
        };
        write_atomically(&self.out, weights.to_string().as_bytes()).map_err(|error| Failure::file(&self.out, error))?;
        let worth = |&role: &Role| format!("{role} {:.2}", f64::from(weights.centipawns(role)) / 100.0);
        let values = Vec::from_iter(Role::ALL[1..5].iter().map(worth)).join(", ");
        let errors = format!("error {error:.5} ({by_material:.5} by material alone)");
        Ok(progress.print(out, format_args!("round {round}: {positions} positions, {errors}; in pawns, {values}"))?)
    }
}
