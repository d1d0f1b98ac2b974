//! The shipped CuChess puzzles, as `culica-cli mine cuchess` wrote them.

use std::sync::LazyLock;

use culica_core::cuchess::puzzle::Puzzle;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/puzzles/cuchess.txt").lines();
    let mut puzzles: Vec<Puzzle> = lines.map(|line| line.parse().expect("a test reads every puzzle")).collect();
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.moves, puzzle.position.pieces().count()));
    puzzles
});

/// Every shipped mate, the easiest and least crowded first. Keep progress under [`Puzzle::id`], not the index.
pub fn cuchess_puzzles() -> &'static [Puzzle] {
    &PUZZLES
}
