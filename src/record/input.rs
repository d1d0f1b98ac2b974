//! Tells what some bytes hold, by their content alone.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use super::error::invalid;
use super::json::{self, Document};
use super::pgn::Splitter;
use super::text::{decode, split_line, unify_line_ends};
use super::{Error, ErrorKind, Game, Games, MAX_BYTES, ReadOptions, culica};
use crate::locale::lazy_tr;

/// How the files that people take for text begin, and their kinds in the message `file-not-text`.
const NOT_TEXT: [(&[u8], &str); 8] = [
    (b"\x89PNG", "picture"),
    (b"\xff\xd8\xff", "picture"),
    (b"<svg", "picture"),
    (b"%PDF-", "pdf"),
    (b"{\\rtf", "rich-text"),
    (b"PK\x03\x04", "archive-or-office"),
    (b"\xd0\xcf\x11\xe0", "office"),
    (b"\x1f\x8b", "archive"),
];

/// What a file, a paste or a pipe holds.
#[derive(Debug)]
pub enum Input {
    Games(Games),
    /// For `content::Book` to parse.
    Book(Document),
}

pub fn classify(bytes: &[u8], options: &ReadOptions) -> Result<Input, Error> {
    if bytes.len() > MAX_BYTES {
        return Err(ErrorKind::TooLarge.into());
    }
    if let Some(&(_, kind)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(invalid!("file-not-text", kind = kind));
    }
    let text = decode(bytes);
    if text.bytes().take(64).any(|byte| byte == 0) {
        return Err(invalid!("file-not-text", kind = "binary"));
    }
    // PGN may open with a brace too, and even with a quotation inside that. So may a list of puzzles, an object a line.
    let is_text = |start: usize| {
        Splitter::holds_games(&text)
            || split_line(&text[start..]).0.trim_end().ends_with('}') && text.contains("\"position\"")
    };
    if json::find_object(&text).is_some_and(|start| text.contains("\"format\"") || !is_text(start)) {
        let document = Document::new(text)?;
        return Ok(if document.has_puzzles() {
            Input::Book(document)
        } else {
            Input::Games(Games::one(culica::read(&document)?))
        });
    }
    Games::from_text(unify_line_ends(text), options).map(Input::Games)
}

/// Reads a `.culica` file, PGN, position text or a list of moves.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Games, Error> {
    match classify(bytes, options)? {
        Input::Games(games) => Ok(games),
        Input::Book(_) => Err(ErrorKind::PuzzleBook.into()),
    }
}

/// Reads a file that must be a `.culica` one.
pub fn read_culica(path: &Path) -> Result<Game, Error> {
    culica::read(&Document::decode(&read_bytes(path)?)?)
}

/// A whole file, unless it is past the limit.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>, Error> {
    let metadata = path.metadata()?;
    if metadata.is_dir() {
        return Err(ErrorKind::Unreadable(lazy_tr!("file-is-folder")).into());
    }
    // With room for all of it, a small file takes one read and not ten.
    read_into(Vec::with_capacity(metadata.len().min(MAX_BYTES as u64) as usize + 1), File::open(path)?)
}

/// A pipe has no size to ask for, and may never end.
pub fn read_to_limit(from: impl Read) -> Result<Vec<u8>, Error> {
    read_into(Vec::new(), from)
}

fn read_into(mut bytes: Vec<u8>, from: impl Read) -> Result<Vec<u8>, Error> {
    from.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_BYTES { Err(ErrorKind::TooLarge.into()) } else { Ok(bytes) }
}
