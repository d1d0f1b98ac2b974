//! The graded CuBar puzzles, as `culica-cli mine cubar` wrote them. They are among the rated puzzles too.

use std::sync::LazyLock;

use culica_core::cubar::puzzle::Puzzle;

static PUZZLES: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
    let lines = include_str!("../../assets/puzzles/cubar.txt").lines();
    let mut puzzles: Vec<Puzzle> = lines.map(|line| line.parse().expect("a test reads every puzzle")).collect();
    puzzles.sort_by_key(|puzzle| (puzzle.grade, puzzle.solution.len()));
    puzzles
});

/// The easiest first.
pub fn cubar_puzzles() -> &'static [Puzzle] {
    &PUZZLES
}
