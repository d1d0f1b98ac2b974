//! The shipped mates with their grades, as `culica-cli mine cuchess` wrote them. They are among the rated puzzles too.

use std::sync::LazyLock;

use culica_core::cuchess::puzzle::Puzzle;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/puzzles/cuchess.txt").lines();
    let mut puzzles: Vec<Puzzle> = lines.map(|line| line.parse().expect("a test reads every puzzle")).collect();
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.moves, puzzle.position.pieces().count()));
    puzzles
});

/// Every shipped mate, the easiest and least crowded first.
pub fn cuchess_puzzles() -> &'static [Puzzle] {
    &PUZZLES
}
