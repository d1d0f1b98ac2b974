//! The computer's play: a search that is a plain function of a position, limits and a stop flag.

mod limits;

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

pub use limits::{Clock, LEVELS, Limits, Line, Report, Score};

use super::{Position, Side};

const MATE: i32 = 30_000;

/// A searcher with its own memory. Keep one for a whole game.
#[derive(Default)]
pub struct Engine {
    nodes: u64,
}

impl Engine {
    pub fn new() -> Engine {
        Engine::default()
    }

    /// Searches `position`. `history` holds the keys of the game's earlier positions, oldest first.
    pub fn search(
        &mut self,
        position: &Position,
        _history: &[u64],
        limits: &Limits,
        stop: &AtomicBool,
        mut progress: impl FnMut(&Report),
    ) -> Report {
        let (started, mut report) = (Instant::now(), Report::default());
        for depth in 1..=limits.depth.unwrap_or(3).min(3) {
            let mut scored = Vec::from_iter(
                position
                    .legal_moves()
                    .into_iter()
                    .map(|mv| (-self.alpha_beta(&position.after(mv), depth - 1, -MATE, MATE), mv)),
            );
            scored.sort_by_key(|&(value, _)| -value);
            let line = |&(value, mv): &_| Line { moves: vec![mv], score: Score::Centipawns(value) };
            let lines = scored.iter().take(limits.lines).map(line).collect();
            let best = scored.first().map(|&(_, mv)| mv);
            report = Report { best, lines, depth, nodes: self.nodes, elapsed: started.elapsed() };
            progress(&report);
            if stop.load(Ordering::Relaxed) {
                break;
            }
        }
        report
    }

    /// Whether the computer, playing `side` at `level`, takes a draw in this position. It thinks for a moment.
    pub fn accepts_draw(&mut self, position: &Position, _history: &[u64], side: Side, _level: u8) -> bool {
        let value = self.alpha_beta(position, 2, -MATE, MATE);
        if side == position.side_to_move() { value < 0 } else { value > 0 }
    }

    fn alpha_beta(&mut self, position: &Position, depth: u32, mut alpha: i32, beta: i32) -> i32 {
        self.nodes += 1;
        let moves = position.legal_moves();
        if moves.is_empty() {
            return if position.in_check() { -MATE } else { 0 };
        }
        if depth == 0 {
            let sign = |side| if side == position.side_to_move() { 1 } else { -1 };
            return position
                .pieces()
                .map(|(_, piece)| sign(piece.side) * [100, 300, 300, 500, 900, 0][piece.role.index()])
                .sum();
        }
        for mv in moves {
            alpha = alpha.max(-self.alpha_beta(&position.after(mv), depth - 1, -beta, -alpha));
            if alpha >= beta {
                break;
            }
        }
        alpha
    }
}
