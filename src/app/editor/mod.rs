//! The editor: a position being set up, the solver's report on it, and the puzzle being made of it.

mod composer;
mod draft;
mod edits;
mod report;
mod study;

pub use composer::{Composer, Form, Saving};
pub use draft::Draft;
pub use edits::{Brush, Editor, Run};
pub use report::{Report, Row, Shown};
use serde::{Deserialize, Serialize};
pub use study::SolverSession;

use crate::storage::Stored;

/// What of the editor survives a restart.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Work {
    pub draft: Draft,
    pub puzzle: Form,
}

impl Stored for Work {}
