//! `puzzles`: the shipped puzzles.

use std::io::Write;

use super::Failure;
use crate::content::{cuchess_puzzles, shipped_puzzles};
use crate::record::GameKind;

/// Print the shipped CuChess mates as POSITION;N;KEY, the easiest first
#[derive(clap::Args)]
pub(super) struct Args {
    /// Print every shipped puzzle of both games instead, as one JSON object a line
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        if self.json {
            for puzzle in [GameKind::CuChess, GameKind::CuBar].into_iter().flat_map(shipped_puzzles) {
                writeln!(out, "{puzzle}")?;
            }
        } else {
            for puzzle in cuchess_puzzles() {
                writeln!(out, "{};{};{}", puzzle.position, puzzle.moves, puzzle.key)?;
            }
        }
        Ok(())
    }
}
