//! Short ways to read a game and to look at it.

use std::path::{Path, PathBuf};

use culica::record::{Game, Games, NodeId, Record, Tree, Visit, read};
use culica_core::cuchess::Position;

use crate::faithful::{SEEDED, assert_plain_refusal};

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

pub fn games(text: &str) -> Games {
    read(text.as_bytes(), &SEEDED).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// The only game of some text.
pub fn game(text: &str) -> Game {
    let games = games(text);
    assert_eq!(games.count(), 1, "{text:?}");
    games.game(0).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

pub fn record(text: &str) -> Record<Position> {
    let Game::CuChess(record) = game(text) else { panic!("{text:?} is not CuChess") };
    record
}

pub fn refusal(input: impl AsRef<[u8]>) -> String {
    let error = read(input.as_ref(), &SEEDED).and_then(|games| games.game(0)).map(|game| moves(&game));
    let error = error.expect_err(&String::from_utf8_lossy(&input.as_ref()[..input.as_ref().len().min(500)]));
    assert_plain_refusal(&error);
    error.to_string()
}

#[track_caller]
pub fn assert_says(message: &str, wanted: &str) {
    assert!(message.contains(wanted), "{message:?} does not say {wanted:?}");
}

/// Every move, with the variations in brackets: `b1-b3 ( c1-c3 ) a6-a4`.
pub fn moves(tree: &Tree) -> String {
    let word = |visit| match visit {
        Visit::Move(id) => tree.node(id).text(),
        Visit::Open => "(",
        Visit::Close => ")",
    };
    tree.reading_order().map(word).collect::<Vec<_>>().join(" ")
}

/// The main line's move with this number, counted in half-moves from 1.
pub fn ply(tree: &Tree, number: usize) -> NodeId {
    tree.line_through(NodeId::START)[number - 1]
}
