//! Finds mate puzzles in the engine's own games.

use std::collections::HashSet;

use culica_core::cuchess::engine::{Engine, Limits, Score};
use culica_core::cuchess::puzzle::Puzzle;
use culica_core::cuchess::{Playout, Position};
use rand::{Rng, RngExt};

use crate::tools::parallel::{in_order, job_rng};

const LONGEST_PUZZLE: u32 = 4;

/// Finds `count` puzzles, as many of each length up to four, and hands them to `found`, whose error ends the work.
///
/// A game gives at most one, so that none is the tail of another. The same seed gives the same puzzles.
pub fn mine<E>(
    count: usize,
    seed: u64,
    threads: usize,
    mut found: impl FnMut(Puzzle) -> Result<(), E>,
) -> Result<(), E> {
    let mut seen = HashSet::new();
    for moves in 1..=LONGEST_PUZZLE {
        let goal = count.saturating_mul(moves as usize).div_ceil(LONGEST_PUZZLE as usize);
        let worker = || {
            let mut engine = Engine::with_memory(1);
            move |game| find_puzzle(&mut engine, moves, &mut job_rng(seed.wrapping_mul(8) ^ u64::from(moves), game))
        };
        let wanted = goal - seen.len();
        in_order(usize::MAX, threads, worker, |puzzles| {
            puzzles.flatten().filter(|puzzle| seen.insert(puzzle.id.clone())).take(wanted).try_for_each(&mut found)
        })?;
    }
    Ok(())
}

/// Plays a game between two middling levels until one of them announces a mate in `moves` that makes a puzzle.
fn find_puzzle(engine: &mut Engine, moves: u32, rng: &mut impl Rng) -> Option<Puzzle> {
    engine.clear();
    let levels: [u8; 2] = [rng.random_range(7..=8), rng.random_range(6..=8)];
    let mut game = Playout::random(&Position::start(), 4, rng);
    let stronger = rng.random_range(0..2);
    while !game.is_over() {
        let position = game.position();
        let limits = Limits::level(levels[position.side_to_move().index() ^ stronger], rng.random());
        let line = engine.think(position, game.earlier_keys(), &limits).lines.pop()?;
        // Out of check and against more than a lone king, the key is neither forced nor routine.
        let is_open = !position.in_check() && !position.has_lone_king(!position.side_to_move());
        if is_open && line.score == Score::Mate(moves as i32) {
            return Puzzle::prove(position, moves).filter(|puzzle| puzzle.moves == moves);
        }
        game.play(line.moves[0]);
    }
    None
}
