//! `puzzles`: the shipped CuChess puzzles.

use std::io::Write;

use super::Failure;
use crate::content::cuchess_puzzles;

/// Print the shipped CuChess puzzles as POSITION;N;KEY, the easiest first
#[derive(clap::Args)]
pub(super) struct Args {}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        for puzzle in cuchess_puzzles() {
            writeln!(out, "{};{};{}", puzzle.position, puzzle.moves, puzzle.key)?;
        }
        Ok(())
    }
}
