//! `convert`: a game written as another kind of file.

use std::fs;
use std::path::{Path, PathBuf};

use super::{Failure, Source};
use crate::app::game_scene;
use crate::record::{Error, Game, NodeId, write_culica, write_pgn};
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
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        let games = self.source.games()?;
        let game = self.source.pick(&games)?;
        let not_written = |cause: Error| Failure::file(&self.out, format_args!("not written: {cause}"));
        if is_same_file(self.source.source.as_ref(), &self.out) {
            let has_moves = || games.game(0).is_ok_and(|game| !game.node(NodeId::START).children().is_empty());
            if games.count() > 1 {
                return Err(not_written(Error::invalid("this is the source, and its other games would be lost")));
            } else if !matches!(&*extension(&self.out), "culica" | "pgn") && has_moves() {
                return Err(not_written(Error::invalid("this is the source, and its moves would be lost")));
            }
        }
        let contents = contents(&game, &self.out).map_err(not_written)?;
        write_atomically(&self.out, &contents).map_err(|error| not_written(error.into()))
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
