//! `moves`: what the mover may do.

use std::io::Write;

use culica_core::cubar::Turn;

use super::{Failure, Source};
use crate::record::Game;

/// List CuChess's legal moves, or CuBar's legal steps, a line each
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let mut lines = choices(&self.source.open()?);
        lines.sort();
        Ok(lines.iter().try_for_each(|line| writeln!(out, "{line}"))?)
    }
}

fn choices(game: &Game) -> Vec<String> {
    match game {
        _ if game.outcome().is_over() => Vec::new(),
        Game::CuChess(record) => record.position().legal_moves().iter().map(ToString::to_string).collect(),
        Game::CuBar(record) => {
            let state = record.position();
            let mut turns: Vec<Turn> = state.steps().into_iter().map(Turn::Place).collect();
            if turns.is_empty() {
                turns.push(state.view(state.to_move()).draw_or_pass());
            }
            turns.iter().map(ToString::to_string).collect()
        }
    }
}
