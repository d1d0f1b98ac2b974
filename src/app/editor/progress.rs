//! How far the solver has come, for a progress bar.

use culica_core::cuchess::solver::{MateKind, SolverProgress};

use crate::locale::tr;

/// A progress bar's fraction and text.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchProgress {
    pub fraction: f32,
    pub text: String,
}

impl Default for SearchProgress {
    fn default() -> SearchProgress {
        SearchProgress { fraction: 0.0, text: tr!("solver-solving").to_owned() }
    }
}

impl SearchProgress {
    pub(crate) fn of_moves(kind: MateKind, SolverProgress { moves, done, total }: SolverProgress) -> SearchProgress {
        let text = tr!("solver-progress", kind = kind.word(), moves = moves, done = done, total = total);
        SearchProgress { fraction: done as f32 / total.max(1) as f32, text }
    }

    pub(super) fn of_pieces(done: usize, total: usize) -> SearchProgress {
        SearchProgress {
            fraction: done as f32 / total.max(1) as f32,
            text: tr!("solver-progress-pieces", done = done, total = total),
        }
    }
}
