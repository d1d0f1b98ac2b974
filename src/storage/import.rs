//! The one way in for what a user opens: it is read once, classified once, then parsed.

use std::ffi::OsStr;
use std::io;
use std::path::Path;

use super::book_store::name_after_file;
use crate::content::Book;
use crate::locale::lazy_tr;
use crate::record::{self, Error, ErrorKind, GameKind, Games, Input, ReadOptions, shortened};

/// What Open, a paste, a dropped file or a SOURCE gave.
#[derive(Debug)]
pub enum Import {
    Games(Games),
    Book(Book),
}

impl Import {
    pub fn from_bytes(bytes: &[u8], options: &ReadOptions) -> Result<Import, Error> {
        match record::classify(bytes, options)? {
            Input::Games(games) => Ok(Import::Games(games)),
            Input::Book(document) => Book::parse(&document).map(Import::Book),
        }
    }

    /// Errors name the file, and a book with no title takes the file's.
    pub fn from_file(path: &Path, options: &ReadOptions) -> Result<Import, Error> {
        let mut import = Import::named(record::read_bytes(path), path.display().to_string(), options)?;
        if let Import::Book(book) = &mut import {
            name_after_file(book, path);
        }
        Ok(import)
    }

    /// Opens a SOURCE: `cuchess`, `cubar`, `-` for standard input, an existing file, or a position, in that order.
    pub fn from_source(source: &OsStr, options: &ReadOptions) -> Result<Import, Error> {
        let (text, path) = (source.to_string_lossy(), Path::new(source));
        let missing = path.metadata().err();
        if let Some(kind) = GameKind::of_word(&text)
            && (text == kind.word() || missing.is_some())
        {
            return Games::fresh(kind, options).map(Import::Games);
        }
        let error = match missing {
            _ if text == "-" => {
                return Import::named(record::read_to_limit(io::stdin()), "standard input".into(), options);
            }
            None => return Import::from_file(path, options),
            Some(_) if record::holds_position(&text) && !is_path(&text) => {
                return Import::from_bytes(text.as_bytes(), options);
            }
            Some(error) if error.kind() == io::ErrorKind::PermissionDenied => Error::from(error),
            Some(_) => ErrorKind::Unreadable(lazy_tr!("file-no-such-source")).into(),
        };
        Err(error.at(shortened(&text, 300)))
    }

    /// For a caller that has no use for a book.
    pub fn into_games(self) -> Result<Games, Error> {
        match self {
            Import::Games(games) => Ok(games),
            Import::Book(_) => Err(ErrorKind::PuzzleBook.into()),
        }
    }

    /// Errors name `origin`.
    pub fn named(bytes: Result<Vec<u8>, Error>, origin: String, options: &ReadOptions) -> Result<Import, Error> {
        match bytes.and_then(|bytes| Import::from_bytes(&bytes, options)).map_err(|error| error.at(&origin))? {
            Import::Games(games) => Ok(Import::Games(games.with_origin(origin))),
            book @ Import::Book(_) => Ok(book),
        }
    }
}

fn is_path(text: &str) -> bool {
    let extension = Path::new(text).extension().and_then(OsStr::to_str);
    text.starts_with(['/', '.', '~']) || extension.is_some_and(|end| end.starts_with(char::is_alphabetic))
}
