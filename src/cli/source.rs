//! SOURCE and its options, which every command that takes a game flattens into its own.

use std::ffi::OsString;
use std::io;
use std::num::NonZeroUsize;

use clap::ValueHint;
use clap::builder::RangedU64ValueParser;
use culica_core::cubar::PLAYERS;
use culica_core::cuchess::Position;

use super::Failure;
use crate::record::{self, Game, Games, ReadOptions, Record};
use crate::storage::Import;

#[derive(clap::Args)]
pub(super) struct Source {
    /// cuchess, cubar, - for standard input, a file, or a position
    #[arg(value_name = "SOURCE", value_hint = ValueHint::FilePath)]
    pub source: OsString,

    /// Play these moves on from there
    #[arg(long, value_name = "MOVES")]
    after: Vec<String>,

    /// Which game to take from a file of many, from 1 [default: 1]
    #[arg(long, value_name = "N",  value_parser = game_number)]
    pub game: Option<NonZeroUsize>,

    /// The number of seats in a new CuBar deal, 2 to 4
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = seat_counts())]
    players: usize,

    /// Fixes whatever is left to chance, such as a new CuBar deal or bag [default: random]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

fn game_number(text: &str) -> Result<NonZeroUsize, &'static str> {
    text.parse().map_err(|_| "games are numbered from 1")
}

pub(super) fn seat_counts() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(*PLAYERS.start() as u64..=*PLAYERS.end() as u64)
}

impl Source {
    /// Whether `--after` takes the game beyond what SOURCE holds.
    pub fn plays_on(&self) -> bool {
        !self.after.is_empty()
    }

    /// The game, standing after the moves of `--after`.
    pub fn open(&self) -> Result<Game, Failure> {
        self.pick(&self.games()?)
    }

    /// As [`Source::open`], for a command that CuBar has no use for.
    pub fn open_cuchess(&self, command: &str) -> Result<Record<Position>, Failure> {
        match self.open()? {
            Game::CuChess(record) => Ok(record),
            Game::CuBar(_) => Err(Failure::refused(format_args!("{command} is for CuChess only, and this is CuBar"))),
        }
    }

    pub fn games(&self) -> Result<Games, Failure> {
        self.only_games(Import::from_source(&self.source, &self.options())?)
    }

    /// The games or the puzzle book, with what was read from standard input if that is the SOURCE.
    pub fn import_and_input(&self) -> Result<(Import, Option<Vec<u8>>), Failure> {
        if self.source != "-" {
            return Ok((Import::from_source(&self.source, &self.options())?, None));
        }
        let input = record::read_to_limit(io::stdin());
        let import = Import::named(input.clone(), "standard input".into(), &self.options())?;
        Ok((import, input.ok()))
    }

    fn options(&self) -> ReadOptions {
        ReadOptions { players: self.players, seed: self.seed }
    }

    pub fn only_games(&self, import: Import) -> Result<Games, Failure> {
        import.into_games().map_err(|error| Failure::file(self.source.as_ref(), error))
    }

    pub fn pick(&self, games: &Games) -> Result<Game, Failure> {
        Ok(games.game_after(self.game.map_or(0, |number| number.get() - 1), &self.after.join(" "))?)
    }
}
