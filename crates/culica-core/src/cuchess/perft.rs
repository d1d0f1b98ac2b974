//! Counts move sequences, to test and time the move generator.

use super::movegen::TargetMasks;
use super::tables::{AttackTables, tables};
use super::{Move, Position};

impl Position {
    /// The number of ways to play `depth` half-moves. Draws are ignored, and nothing is cached.
    ///
    /// ```
    /// use culica_core::cuchess::Position;
    ///
    /// assert_eq!(Position::start().perft(2), 900);
    /// ```
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.count_moves() as u64,
            _ => count(tables(), self, depth, &mut Vec::new()),
        }
    }
}

/// Counts from a depth of two or more. Each level keeps its moves at the end of `stack`.
fn count(tables: &AttackTables, position: &Position, depth: u32, stack: &mut Vec<Move>) -> u64 {
    tables.cpu.run(
        #[inline(always)]
        || {
            let first = stack.len();
            let mut leaves = 0;
            position.generate(tables, TargetMasks::ALL, stack);
            for index in first..stack.len() {
                let mut next = position.clone();
                next.make_move(tables, stack[index]);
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
