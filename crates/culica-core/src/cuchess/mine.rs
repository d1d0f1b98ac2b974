//! Finds mate puzzles in the engine's own games.

use std::collections::HashSet;
use std::ops::ControlFlow;

use rand::{Rng, RngExt};

use super::engine::{Engine, Limits, Score};
use super::parallel::{in_order, job_rng};
use super::puzzle::Puzzle;
use super::{Playout, Position};

const LONGEST_PUZZLE: u32 = 4;

/// Finds `count` puzzles, as many of each length up to four, and hands them to `found`, which can end the work.
///
/// A game gives at most one, so that none is the tail of another. The same seed gives the same puzzles.
pub fn mine<B>(
    count: usize,
    seed: u64,
    threads: usize,
    mut found: impl FnMut(Puzzle) -> ControlFlow<B>,
) -> ControlFlow<B> {
    let mut seen = HashSet::new();
    for moves in 1..=LONGEST_PUZZLE {
        let goal = count.saturating_mul(moves as usize).div_ceil(LONGEST_PUZZLE as usize);
        let worker = || {
            let mut engine = Engine::with_memory(1);
            move |game| prospect(&mut engine, moves, &mut job_rng(seed.wrapping_mul(8) ^ u64::from(moves), game))
        };
        let flow = in_order(usize::MAX, threads, worker, |puzzle| {
            if let Some(puzzle) = puzzle.filter(|puzzle| seen.len() < goal && seen.insert(puzzle.id.clone())) {
                found(puzzle).map_break(Some)?;
            }
            if seen.len() < goal { ControlFlow::Continue(()) } else { ControlFlow::Break(None) }
        });
        if let ControlFlow::Break(Some(reason)) = flow {
            return ControlFlow::Break(reason);
        }
    }
    ControlFlow::Continue(())
}

/// Plays a game between two middling levels until one of them announces a mate in `moves` that makes a puzzle.
fn prospect(engine: &mut Engine, moves: u32, rng: &mut impl Rng) -> Option<Puzzle> {
    engine.forget();
    let levels: [u8; 2] = [rng.random_range(7..=8), rng.random_range(6..=8)];
    let (mut game, stronger) = (Playout::random(&Position::start(), 4, rng), rng.random_range(0..2));
    while !game.is_over() {
        let position = game.position();
        let limits = Limits::level(levels[position.side_to_move().index() ^ stronger], rng.random());
        let line = engine.think(position, game.earlier_keys(), &limits).lines.pop()?;
        // Out of check and against more than a lone king, the key is neither forced nor routine.
        let worthy = !position.in_check() && !position.has_lone_king(!position.side_to_move());
        if worthy && line.score == Score::Mate(moves as i32) {
            return Puzzle::prove(position, moves).filter(|puzzle| puzzle.moves == moves);
        }
        game.play(line.moves[0]);
    }
    None
}
