//! Counts move sequences, to test and time the move generator.

use super::movegen::Wanted;
use super::tables::{Tables, tables};
use super::{Move, Position};

impl Position {
    /// The number of ways to play `depth` half-moves. Draws are ignored, and nothing is cached.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            _ => count(tables(), self, depth, &mut Vec::new()),
        }
    }
}

/// Counts from a depth of two or more. Each level keeps its moves at the end of `stack`.
fn count(tables: &Tables, position: &Position, depth: u32, stack: &mut Vec<Move>) -> u64 {
    tables.cpu.run(
        #[inline(always)]
        || {
            let (first, mut leaves) = (stack.len(), 0);
            position.generate(tables, Wanted::ALL, stack);
            for index in first..stack.len() {
                let mut next = position.clone();
                next.play(tables, stack[index]);
                leaves += match depth {
                    2 => next.count_moves_with(tables) as u64,
                    _ => count(tables, &next, depth - 1, stack),
                };
            }
            stack.truncate(first);
            leaves
        },
    )
}
