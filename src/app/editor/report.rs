//! The solver's findings as lines that a composer can read and click.

use std::sync::atomic::AtomicBool;

use culica_core::cubar::{self, Placement, SeatView};
use culica_core::cuchess::solver::Stipulation;
use culica_core::cuchess::{Move, Position};

use crate::app::StatusMessage;
use crate::app::board::cubar_words;
use crate::app::words::counted;

/// What the solver found in a position.
#[derive(Clone, Debug, PartialEq)]
pub struct SolverReport {
    /// Its tone is good only if the problem is sound.
    pub headline: StatusMessage,
    /// The shortest mate, if one was found.
    pub found: Option<Stipulation>,
    /// Sentences that sum up the sections.
    pub notes: Vec<String>,
    pub sections: Vec<ReportSection>,
}

/// The rows under one heading.
#[derive(Clone, Debug, PartialEq)]
pub struct ReportSection {
    pub heading: String,
    pub rows: Vec<ReportRow>,
}

/// One finding, which a click puts on the board.
#[derive(Clone, Debug, PartialEq)]
pub struct ReportRow {
    pub text: String,
    pub shows: RowContent,
}

/// What a row puts on the board.
#[derive(Clone, Debug, PartialEq)]
pub enum RowContent {
    /// A position of CuChess, and moves from it.
    Moves(Box<Position>, Vec<Move>),
    Pegs(Placement),
}

impl SolverReport {
    pub(super) fn new(headline: StatusMessage) -> SolverReport {
        SolverReport { headline, found: None, notes: Vec::new(), sections: Vec::new() }
    }

    /// Adds a section, unless it has no rows.
    pub(super) fn add(&mut self, heading: &str, rows: impl IntoIterator<Item = ReportRow>) {
        let rows = Vec::from_iter(rows);
        if !rows.is_empty() {
            self.sections.push(ReportSection { heading: heading.to_owned(), rows });
        }
    }

    pub fn on_rack(view: &SeatView, stop: &AtomicBool) -> SolverReport {
        let verdict = cubar::solver::solve(view, stop);
        let is_sound = verdict.goes_out() && verdict.is_proved && verdict.other_way_out.is_none();
        let mut report =
            SolverReport::new(if is_sound { StatusMessage::good(&verdict) } else { StatusMessage::error(&verdict) });
        let heading = if verdict.goes_out() {
            "The way out".to_owned()
        } else {
            format!("{} shed", counted(verdict.best.len(), "peg"))
        };
        report.add(&heading, ReportRow::of_pegs(verdict.best));
        report.add("A second way out", verdict.other_way_out.and_then(ReportRow::of_pegs));
        report
    }
}

impl ReportRow {
    pub(super) fn of_moves(text: String, start: &Position, moves: &[Move]) -> ReportRow {
        ReportRow { text, shows: RowContent::Moves(Box::new(start.clone()), moves.to_vec()) }
    }

    fn of_pegs(pegs: Placement) -> Option<ReportRow> {
        if pegs.is_empty() {
            return None;
        }
        let text = StatusMessage::plain(cubar_words::turn_as_advice(&cubar::Turn::Place(pegs))).text;
        Some(ReportRow { text, shows: RowContent::Pegs(pegs) })
    }
}
