//! `review`: where a game could have been played better.

mod cubar;

use std::io::Write;

use super::{Failure, Source};
use crate::record::Game;

/// Go through a game and mark the moves that could have been better
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        match self.source.open()? {
            Game::CuChess(_) => Err(Failure::refused("review is for CuBar only, and this is CuChess")),
            Game::CuBar(record) => cubar::run(&record, out),
        }
    }
}
