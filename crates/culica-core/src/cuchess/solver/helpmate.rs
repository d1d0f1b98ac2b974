//! The solutions of a helpmate, as whole lines.
//!
//! They are counted in half-moves here, since either side may be to move. With an even number left it is the side that
//! will be mated. All of this needs a solver of the kind [`MateKind::Helpmate`](super::MateKind::Helpmate).

use std::ops::ControlFlow;

use super::proof::Prover;
use super::{Solver, SolverProgress, Stopped, chosen};
use crate::cuchess::{Ending, Move, Position};

#[doc(hidden)]
impl Solver<'_> {
    /// Hands `visit` each line of exactly `plies` half-moves that ends in mate, sorted by plain form, until it breaks.
    /// No line is kept, since there may be millions.
    pub fn visit_helpmates<B>(
        &mut self,
        position: &Position,
        plies: u32,
        mut visit: impl FnMut(&[Move]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stopped> {
        self.extend(position, plies, &mut Vec::new(), &mut visit)
    }

    /// The first `most` of those lines.
    pub fn helpmates(&mut self, position: &Position, plies: u32, most: usize) -> Result<Vec<Vec<Move>>, Stopped> {
        let mut lines = Vec::new();
        _ = self.visit_helpmates(position, plies, |line| {
            lines.push(line.to_vec());
            if lines.len() < most { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        })?;
        Ok(lines)
    }

    /// The first of the shortest lines that reach the mate within `plies` half-moves. Either side may be to move.
    pub fn shortest_help(&mut self, position: &Position, plies: u32) -> Result<Option<Vec<Move>>, Stopped> {
        for length in (2 - plies % 2..=plies).step_by(2) {
            if let Some(line) = self.helpmates(position, length, 1)?.pop() {
                return Ok(Some(line));
            }
        }
        Ok(None)
    }

    /// Whether a legal move keeps the mate within `plies` half-moves, itself included.
    pub fn helps(&mut self, position: &Position, mv: Move, plies: u32) -> Result<bool, Stopped> {
        let after = position.after(mv);
        if plies <= 2 || after.ending() == Some(Ending::Checkmate) {
            return helps(&mut self.pool.prover(0), position, mv, plies);
        }
        let replies = after.legal_moves();
        // Shorter searches come first, since what they store sizes the table and tells whether threads will pay.
        for left in (1 + plies % 2..plies).step_by(2) {
            let moves = left / 2 + 1;
            let leads_to_mate = |prover: &mut Prover, reply| helps(prover, &after, reply, left);
            let progress = |done| (self.progress)(SolverProgress { moves, done, total: replies.len() });
            if self.pool.find(&replies, left.div_ceil(2), leads_to_mate, progress)?.is_some() {
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn extend<B>(
        &mut self,
        position: &Position,
        plies: u32,
        line: &mut Vec<Move>,
        visit: &mut impl FnMut(&[Move]) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stopped> {
        if plies == 0 {
            let is_mate = position.ending() == Some(Ending::Checkmate);
            return Ok(if is_mate { visit(line) } else { ControlFlow::Continue(()) });
        }
        let candidates = position.legal_moves();
        let moves = plies.div_ceil(2);
        let progress = |done| {
            if line.is_empty() {
                (self.progress)(SolverProgress { moves, done, total: candidates.len() });
            }
        };
        let helping = self.pool.map(&candidates, moves, |prover, mv| helps(prover, position, mv, plies), progress)?;
        for mv in chosen(&candidates, &helping) {
            line.push(mv);
            let flow = self.extend(&position.after(mv), plies - 1, line, visit)?;
            line.pop();
            if flow.is_break() {
                return Ok(flow);
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

fn helps(prover: &mut Prover, position: &Position, mv: Move, plies: u32) -> Result<bool, Stopped> {
    let after = position.after(mv);
    let left = plies.saturating_sub(1) / 2;
    if plies.is_multiple_of(2) { prover.wins_after_move(&after, left) } else { prover.wins(&after, left) }
}
