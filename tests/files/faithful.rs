//! What must hold for any input at all. The tests and the fuzz targets share it.

use culica::record::{
    Declared, Error, Game, Header, NodeId, Notes, ReadOptions, for_display, printable, read, write_culica, write_pgn,
};

pub const SEEDED: ReadOptions = ReadOptions { players: 2, seed: Some(1) };

/// A move with its depth in the tree, its nesting and all that hangs on it.
type Entry<'a> = (usize, usize, &'a str, &'a Notes, Option<Declared>);

/// The start with its house rules and bag, then every move.
fn lines(game: &Game) -> (String, Vec<Entry<'_>>) {
    let start = match game {
        Game::CuChess(record) => format!("{} {:?}", record.start(), record.start().rules()),
        Game::CuBar(record) => format!("{:?}", record.start()),
    };
    let nodes = game.descent(NodeId::START).map(|id| game.node(id));
    (start, nodes.map(|node| (node.ply(), node.nesting(), node.text(), node.notes(), node.declared())).collect())
}

fn current(game: &Game) -> Option<usize> {
    game.descent(NodeId::START).position(|id| id == game.current())
}

fn only_game(text: &str) -> Game {
    let games = read(text.as_bytes(), &SEEDED).unwrap_or_else(|error| panic!("{error}\n{text}"));
    assert_eq!(games.count(), 1, "{text}");
    games.game(0).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

pub fn assert_culica_keeps(game: &Game) {
    let text = write_culica(game).unwrap();
    let again = only_game(&text);
    assert_eq!((again.header(), lines(&again), current(&again)), (game.header(), lines(game), current(game)), "{text}");
}

/// Gives the header as it was read back, for a caller that knows PGN to have room for all of it.
pub fn assert_pgn_keeps_the_moves(game: &Game) -> Option<Header> {
    let Game::CuChess(record) = game else { return None };
    let text = write_pgn(record).unwrap();
    assert!(text.split('\n').all(|line| printable(line) == for_display(line)), "{text:?}");
    let again = only_game(&text);
    assert_eq!(lines(&again), lines(game), "{text}");
    Some(again.header().clone())
}

pub fn assert_plain_refusal(error: &Error) {
    let message = error.to_string();
    assert!(!message.is_empty() && !message.contains(char::is_control), "{message:?}");
}

/// The input is refused in plain words, or its games come back whole from both formats.
pub fn assert_refused_or_kept(input: &[u8]) {
    let games = match read(input, &SEEDED) {
        Ok(games) => games,
        Err(error) => return assert_plain_refusal(&error),
    };
    assert!(games.count() > 0);
    for index in 0..games.count() {
        games.label(index);
        match games.game(index) {
            Ok(game) => {
                assert_culica_keeps(&game);
                assert_pgn_keeps_the_moves(&game);
            }
            Err(error) => assert_plain_refusal(&error),
        }
    }
}
