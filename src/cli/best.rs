//! `best`: the computer's move.

use std::io::Write;
use std::thread::available_parallelism;
use std::time::Duration;

use culica_core::NEVER;
use culica_core::cubar::player;
use culica_core::cuchess::engine::{self, Engine};

use super::{Failure, Source};
use crate::record::{Game, GameKind};
use crate::storage::{Folders, TablebaseCache};

/// Print the computer's move, or its whole CuBar turn
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// Play at this level, from 1 [default: the top level]
    #[arg(long, value_name = "N")]
    level: Option<u8>,

    /// For CuChess, play at this rating, from 0 to 2800 on the scale of the levels
    #[arg(long, value_name = "R", conflicts_with = "level", value_parser = clap::value_parser!(u16).range(..=i64::from(engine::MAX_RATING)))]
    rating: Option<u16>,

    /// Think for at most this many milliseconds
    #[arg(long, value_name = "N")]
    ms: Option<u64>,

    /// Search at most this many nodes, on one thread, so that the same --seed gives the same answer
    #[arg(long, value_name = "N")]
    nodes: Option<u64>,
}

impl Args {
    pub fn run(self, out: &mut dyn Write) -> Result<(), Failure> {
        let game = self.source.open()?;
        let level = self.level_for(game.kind())?;
        let outcome = game.outcome();
        let over = || Failure::refused(format_args!("the game is already over ({})", outcome.status.word()));
        if outcome.is_over() {
            return Err(over());
        }
        let time = self.ms.map(Duration::from_millis);
        let nodes = self.nodes;
        let seed = self.source.seed.unwrap_or_else(rand::random);
        let answer = match &game {
            Game::CuChess(record) => {
                let threads = available_parallelism().map_or(1, usize::from);
                let limits =
                    engine::Limits { rating: self.rating, time, nodes, threads, ..engine::Limits::level(level, seed) };
                let history = record.earlier_keys(record.current());
                let mut engine = Engine::new();
                TablebaseCache::new(&Folders::find()).supply(&mut engine, &record.position(), &limits);
                engine.think(&record.position(), &history, &limits).best.ok_or_else(over)?.to_string()
            }
            Game::CuBar(record) => {
                let state = record.position();
                let view = state.view(state.to_move());
                let history = record.history(record.current(), Some(state.to_move()));
                player::choose(&view, &history, level, player::Limits { time, nodes, seed }, &NEVER).to_string()
            }
        };
        Ok(writeln!(out, "{answer}")?)
    }

    fn level_for(&self, kind: GameKind) -> Result<u8, Failure> {
        let top = match kind {
            GameKind::CuChess => engine::LEVELS,
            GameKind::CuBar if self.rating.is_some() => {
                return Err(Failure::Usage("--rating is for CuChess only, and this is CuBar".to_owned()));
            }
            GameKind::CuBar => player::LEVELS,
        };
        match self.level.unwrap_or(top) {
            level if (1..=top).contains(&level) => Ok(level),
            level => Err(Failure::Usage(format!("--level {level}: the levels of {} are 1 to {top}", kind.name()))),
        }
    }
}
