//! `train network`: fits the CuChess network to games of self-play.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};

use clap::{ValueHint, value_parser};

use crate::cli::{Failure, ProgressReporter};
use crate::record::decode;
use crate::storage::{check_writable, write_atomically};
use crate::tools::cuchess::train::NetworkTrainer;

/// Learn the network that corrects the CuChess evaluation, from the output of `train self-play`
#[derive(clap::Args)]
pub(super) struct Args {
    /// The network to write
    #[arg(value_hint = ValueHint::FilePath)]
    out: PathBuf,

    /// The files of games
    #[arg(long, value_name = "FILE", required = true, num_args = 1.., value_hint = ValueHint::FilePath)]
    from: Vec<PathBuf>,

    /// The passes over the games
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u32).range(1..=1000))]
    epochs: u32,

    /// Fixes the first weights and the order of the positions
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        check_writable(&self.out).map_err(|error| Failure::file(&self.out, error))?;
        let mut trainer = NetworkTrainer::new(self.seed);
        for path in &self.from {
            add_games(&mut trainer, path)?;
        }
        if trainer.positions() == 0 {
            return Err(Failure::refused("the files hold no quiet position to learn from"));
        }
        let mut progress = ProgressReporter::new(self.epochs as usize, "passes");
        for epoch in 0..self.epochs {
            trainer.learn(epoch, self.epochs);
            progress.advance(1);
        }
        drop(progress);
        write_atomically(&self.out, &trainer.file()).map_err(|error| Failure::file(&self.out, error))?;
        write!(out, "{} positions", trainer.positions())?;
        if let Some([without, with]) = trainer.errors() {
            write!(out, ", error {with:.5} ({without:.5} without the network)")?;
        }
        Ok(writeln!(out)?)
    }
}

fn add_games(trainer: &mut NetworkTrainer, path: &Path) -> Result<(), Failure> {
    let text = decode(&fs::read(path).map_err(|error| Failure::file(path, error))?);
    for (line, number) in text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty()) {
        trainer.add(&line.parse().map_err(|error| Failure::file(path, format!("line {number}: {error}")))?);
    }
    Ok(())
}
