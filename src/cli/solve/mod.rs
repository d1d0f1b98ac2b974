//! `solve`: the exact answer to a puzzle.

mod cubar;
mod cuchess;

use std::io::Write;

use culica_core::cuchess::solver::LONGEST_MATE;

use super::{Failure, Source};
use crate::record::Game;

/// Find CuChess's shortest forced mate and its keys, or the most that a CuBar rack can shed
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// For CuChess, look for a mate in at most this many of the mover's moves
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=i64::from(LONGEST_MATE)))]
    mate: Option<u32>,

    /// Print the reply to each defence too, and the tries with what defeats them
    #[arg(long, requires = "mate")]
    explain: bool,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let Some(mate) = self.mate else {
            return match self.source.open()? {
                Game::CuChess(_) => Err(Failure::Usage("solve needs --mate N for CuChess".to_owned())),
                Game::CuBar(record) => cubar::run(&record.position(), out),
            };
        };
        cuchess::run(&self.source.open_cuchess("solve --mate")?.position(), mate, self.explain, out)
    }
}
