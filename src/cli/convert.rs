//! `convert`: a game written as another kind of file.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::{Failure, Source};
use crate::app::game_scene;
use crate::record::{Error, ErrorKind, Game, Games, MAX_BYTES, read_bytes, write_culica, write_pgn};
use crate::scene::diagram;
use crate::storage::write_atomically;

/// Write a game as the kind of file that OUT's extension names
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// A .culica or .pgn file, a .svg or .png diagram, or .txt for the position
    #[arg(value_name = "OUT")]
    out: PathBuf,

    /// Write every game of a file of many, to a .pgn file
    #[arg(long, conflicts_with_all = ["game", "after"])]
    all: bool,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        if self.all && extension(&self.out) != "pgn" {
            return Err(Failure::Usage("--all needs a .pgn file, since the other kinds hold one game".into()));
        }
        let (games, input) = self.source.games_and_input()?;
        let contents = if self.all { self.all_games(&games)? } else { self.one_game(&games, input)? };
        write_atomically(&self.out, &contents).map_err(|error| self.not_written(error))?;
        if !self.all && self.source.game.is_none() && games.count() > 1 {
            let count = games.count();
            _ = writeln!(
                io::stderr(),
                "culica-cli: only the first of {count} games was written; add --all, or choose one with --game"
            );
        }
        Ok(())
    }

    fn one_game(&self, games: &Games, input: Option<Vec<u8>>) -> Result<Vec<u8>, Failure> {
        let game = self.source.pick(games)?;
        // Standard input has no name to compare, and may come through a pipe.
        let is_source = match input {
            Some(input) => self.out.is_file() && read_bytes(&self.out).is_ok_and(|old| old == input),
            None => is_same_file(self.source.source.as_ref(), &self.out),
        };
        if is_source && games.count() > 1 {
            return Err(self.not_written("this is the source, and its other games would be lost"));
        }
        if is_source && !matches!(&*extension(&self.out), "culica" | "pgn") && games.game(0)?.move_count() > 0 {
            return Err(self.not_written("this is the source, and its moves would be lost"));
        }
        contents(&game, &self.out).map_err(|error| self.not_written(error))
    }

    fn all_games(&self, games: &Games) -> Result<Vec<u8>, Failure> {
        let mut all = Vec::new();
        for index in 0..games.count() {
            let written = contents(&games.game(index)?, &self.out);
            all.extend(written.map_err(|error| self.not_written(error.at(format_args!("game {}", index + 1))))?);
            if all.len() > MAX_BYTES {
                return Err(self.not_written(ErrorKind::TooLarge));
            }
        }
        Ok(all)
    }

    fn not_written(&self, cause: impl Display) -> Failure {
        Failure::file(&self.out, format_args!("not written: {cause}"))
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    fs::canonicalize(one).is_ok_and(|one| fs::canonicalize(other).is_ok_and(|other| one == other))
}

fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase()
}

fn contents(game: &Game, out: &Path) -> Result<Vec<u8>, Error> {
    let captioned = || diagram::Options { caption: game.caption(), ..diagram::Options::default() };
    Ok(match (extension(out).as_str(), game) {
        ("culica", _) => write_culica(game)?.into(),
        ("pgn", Game::CuChess(record)) => write_pgn(record)?.into(),
        ("pgn", Game::CuBar(_)) => return Err(Error::invalid("PGN is for CuChess only; save CuBar as .culica")),
        ("txt", _) => (game.position_text() + "\n").into(),
        ("svg", _) => diagram::svg(&game_scene::of(game), &captioned()).into(),
        ("png", _) => diagram::png(&game_scene::of(game), &captioned()),
        _ => return Err(Error::invalid("the name must end in .culica, .pgn, .txt, .svg or .png")),
    })
}
