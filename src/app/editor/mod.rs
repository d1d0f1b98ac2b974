//! The editor: a position being set up, the solver's report on it, and the puzzle being made of it.

mod check;
mod controller;
mod draft;
mod form;
mod line_recorder;
mod mate_report;
mod progress;
mod report;
mod solver_session;

use std::path::PathBuf;

pub use check::{CheckState, PuzzleCheck};
pub use controller::{Brush, EditorController, UndoGroup};
pub use draft::Draft;
pub use form::PuzzleForm;
pub use line_recorder::LineRecorder;
pub use progress::SearchProgress;
pub use report::{ReportRow, ReportSection, RowContent, SolverReport};
use serde::{Deserialize, Serialize};
pub use solver_session::SolverSession;

use crate::storage::{Folders, Stored};

/// What of the editor survives a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct EditorWork {
    pub draft: Draft,
    pub puzzle: PuzzleForm,
}

impl Stored for EditorWork {
    fn path(folders: &Folders) -> PathBuf {
        folders.data("editor.json")
    }
}
