//! Finds puzzles that win material or have one defence, in the computer's games at all levels.

mod game;
mod line;
mod quota;

use std::collections::HashSet;

use culica_core::cuchess::engine::Engine;
use culica_core::cuchess::puzzle::puzzle_id;
pub use line::{LEAST_GAIN, sure_lead};
use quota::Quota;

use crate::content::RatedPuzzle;
use crate::tools::parallel::{in_order, job_rng};

/// The games of one round all see the same quota, so that the number of threads changes nothing.
const GAMES_IN_A_ROUND: usize = 48;

/// Finds and rates `count` puzzles, and hands them to `found`, whose error ends the work.
pub fn mine<E>(
    count: usize,
    seed: u64,
    threads: usize,
    mut found: impl FnMut(RatedPuzzle) -> Result<(), E>,
) -> Result<(), E> {
    let mut quota = Quota::new(count);
    let mut ids = HashSet::new();
    let mut games_played = 0;
    while ids.len() < count {
        let quota_at_start = &quota.clone();
        let worker = || {
            let mut engine = Engine::with_memory(1);
            move |game| game::puzzles_of_a_game(&mut engine, quota_at_start, &mut job_rng(seed, games_played + game))
        };
        in_order(GAMES_IN_A_ROUND, threads, worker, |games| {
            for puzzle in games.flatten() {
                if quota.wants(&puzzle) && ids.insert(puzzle_id(&puzzle.position)) {
                    quota.add(&puzzle);
                    found(puzzle.rated())?;
                }
                if ids.len() == count {
                    break;
                }
            }
            Ok(())
        })?;
        games_played += GAMES_IN_A_ROUND;
    }
    Ok(())
}
