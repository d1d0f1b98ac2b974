//! How far the solver has come, for a progress bar.

use culica_core::cuchess::solver::{MateKind, SolverProgress, Stipulation};

use crate::app::words::sentence;

/// A progress bar's fraction and text.
#[derive(Clone, Debug, PartialEq)]
pub struct SearchProgress {
    pub fraction: f32,
    pub text: String,
}

impl Default for SearchProgress {
    fn default() -> SearchProgress {
        SearchProgress { fraction: 0.0, text: "Solving…".to_owned() }
    }
}

impl SearchProgress {
    pub(super) fn of_moves(kind: MateKind, SolverProgress { moves, done, total }: SolverProgress) -> SearchProgress {
        let mut text = sentence(format!("{}: move {done} of {total}", Stipulation { kind, moves }));
        text.pop();
        SearchProgress { fraction: done as f32 / total.max(1) as f32, text }
    }

    pub(super) fn of_pieces(done: usize, total: usize) -> SearchProgress {
        SearchProgress {
            fraction: done as f32 / total.max(1) as f32,
            text: format!("Pieces checked: {done} of {total}"),
        }
    }
}
