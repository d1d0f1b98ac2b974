//! `convert`: a game written as another kind of file, or a puzzle book as a worksheet.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use culica_core::NEVER;

use super::{Failure, Source};
use crate::app::game_scene;
use crate::app::printing::{SolveResult, game_article, save_worksheet};
use crate::app::puzzles::Collection;
use crate::content::Book;
use crate::print::Paper;
use crate::record::{Error, ErrorKind, Game, Games, MAX_BYTES, printable, read_bytes, write_culica, write_pgn};
use crate::scene::{Orientation, diagram};
use crate::storage::{Import, write_atomically};

/// Write a game as the kind of file that OUT's extension names, or a puzzle book as a worksheet
#[derive(clap::Args)]
pub(super) struct Args {
    #[command(flatten)]
    source: Source,

    /// A .culica or .pgn file, a .svg or .png diagram, .txt for the position, or .pdf to print
    #[arg(value_name = "OUT")]
    out: PathBuf,

    /// Write every game of a file of many, to a .pgn file
    #[arg(long, conflicts_with_all = ["game", "after"])]
    all: bool,

    /// The paper of a .pdf file [default: as the locale]
    #[arg(long, value_name = "SIZE", ignore_case = true)]
    paper: Option<Paper>,
}

impl Args {
    pub fn run(self) -> Result<(), Failure> {
        if self.all && extension(&self.out) != "pgn" {
            return Err(Failure::Usage("--all needs a .pgn file, since the other kinds hold one game".into()));
        }
        let is_pdf = extension(&self.out) == "pdf";
        if self.paper.is_some() && !is_pdf {
            return Err(Failure::Usage("--paper needs a .pdf file".into()));
        }
        let (import, input) = self.source.import_and_input()?;
        let games = match import {
            Import::Book(book) if is_pdf => return self.worksheet(&book, input),
            import => self.source.only_games(import)?,
        };
        let contents = if self.all { self.all_games(&games)? } else { self.one_game(&games, input)? };
        write_atomically(&self.out, &contents).map_err(|error| self.not_written(error))?;
        if !self.all && self.source.game.is_none() && games.count() > 1 {
            let count = games.count();
            let remedy = if is_pdf { "choose one with --game" } else { "add --all, or choose one with --game" };
            warn(format_args!("only the first of {count} games was written; {remedy}"));
        }
        Ok(())
    }

    fn worksheet(&self, book: &Book, input: Option<Vec<u8>>) -> Result<(), Failure> {
        if self.source.game.is_some() || self.source.plays_on() {
            return Err(Failure::Usage("--game and --after are for games, and this is a puzzle book".into()));
        }
        if self.is_source(input) {
            return Err(self.not_written("this is the source, and its puzzles would be lost"));
        }
        for fault in book.faults() {
            warn(format_args!("left out: {fault}"));
        }
        let puzzles = Collection::of_book(book).puzzles;
        if puzzles.is_empty() {
            return Err(self.not_written("the book has no puzzle to print"));
        }
        let saved =
            save_worksheet(&self.out, &book.title, &puzzles, self.paper(), &NEVER, || {}).map_err(Failure::refused)?;
        for (number, result) in &saved.unsolved {
            let cause = if *result == SolveResult::TooDeep { "was too deep to solve" } else { "has no solution" };
            warn(format_args!("puzzle {number} of the worksheet {cause}"));
        }
        if saved.is_renamed {
            warn(format_args!("the solutions are in {}, since their usual name was taken", saved.solutions.display()));
        }
        Ok(())
    }

    fn one_game(&self, games: &Games, input: Option<Vec<u8>>) -> Result<Vec<u8>, Failure> {
        let game = self.source.pick(games)?;
        let is_source = self.is_source(input);
        if is_source && games.count() > 1 {
            return Err(self.not_written("this is the source, and its other games would be lost"));
        }
        if is_source && !matches!(&*extension(&self.out), "culica" | "pgn") && games.game(0)?.move_count() > 0 {
            return Err(self.not_written("this is the source, and its moves would be lost"));
        }
        self.contents(&game).map_err(|error| self.not_written(error))
    }

    fn all_games(&self, games: &Games) -> Result<Vec<u8>, Failure> {
        let mut all = Vec::new();
        for index in 0..games.count() {
            let written = self.contents(&games.game(index)?);
            all.extend(written.map_err(|error| self.not_written(error.at(format_args!("game {}", index + 1))))?);
            if all.len() > MAX_BYTES {
                return Err(self.not_written(ErrorKind::TooLarge));
            }
        }
        Ok(all)
    }

    fn contents(&self, game: &Game) -> Result<Vec<u8>, Error> {
        let captioned = || diagram::Options { caption: game.caption(), ..diagram::Options::default() };
        Ok(match (extension(&self.out).as_str(), game) {
            ("culica", _) => write_culica(game)?.into(),
            ("pgn", Game::CuChess(record)) => write_pgn(record)?.into(),
            ("pgn", Game::CuBar(_)) => return Err(Error::invalid("PGN is for CuChess only; save CuBar as .culica")),
            ("txt", _) => (game.position_text() + "\n").into(),
            ("svg", _) => diagram::svg(&game_scene::of(game), &captioned()).into(),
            ("png", _) => diagram::png(&game_scene::of(game), &captioned()),
            ("pdf", _) => game_article(game, Orientation::default()).pdf(self.paper()).map_err(Error::invalid)?,
            _ => {
                return Err(Error::invalid(
                    "the name must end in .culica, .pgn, .txt, .svg or .png, or in .pdf to print",
                ));
            }
        })
    }

    fn paper(&self) -> Paper {
        self.paper.unwrap_or_else(Paper::local)
    }

    /// Whether OUT is the SOURCE. Standard input has no name to compare, and may come through a pipe.
    fn is_source(&self, input: Option<Vec<u8>>) -> bool {
        match input {
            Some(input) => self.out.is_file() && read_bytes(&self.out).is_ok_and(|old| old == input),
            None => is_same_file(self.source.source.as_ref(), &self.out),
        }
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

fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "culica-cli: {}", printable(&message.to_string()));
}
