//! The solver's findings as lines that a composer can read and click.

use std::sync::atomic::AtomicBool;

use culica_core::cubar::{self, Placement, SeatView};
use culica_core::cuchess::solver::Stipulation;
use culica_core::cuchess::{Move, Position};

use crate::app::StatusMessage;
use crate::locale::{describe_pegs, tr};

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
        let text = rack_verdict(&verdict, view);
        let mut report =
            SolverReport::new(if is_sound { StatusMessage::good(text) } else { StatusMessage::error(text) });
        let heading = if verdict.goes_out() {
            tr!("solver-way-out").to_owned()
        } else {
            tr!("solver-shed", count = verdict.best.len())
        };
        report.add(&heading, ReportRow::of_pegs(verdict.best));
        report.add(tr!("solver-second-way-out"), verdict.other_way_out.and_then(ReportRow::of_pegs));
        report
    }
}

/// Whether the rack can go out, as a clause.
pub(super) fn rack_verdict(solution: &cubar::solver::Solution, view: &SeatView) -> String {
    let pegs = describe_pegs(&solution.best);
    let shed = solution.best.len();
    let held = view.rack().len();
    match (solution.goes_out(), solution.other_way_out, solution.is_proved) {
        (true, Some(_), _) => tr!("solver-rack-many-ways", pegs = pegs),
        (true, None, true) => tr!("solver-rack-one-way", pegs = pegs),
        (true, None, false) => tr!("solver-rack-some-way", pegs = pegs),
        (false, _, true) if shed == 0 => tr!("solver-rack-stuck").to_owned(),
        (false, _, true) => tr!("solver-rack-no-way", held = held, shed = shed, pegs = pegs),
        (false, _, false) => tr!("solver-rack-unproved", held = held, shed = shed, pegs = pegs),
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
        let text = tr!("solver-place", pegs = describe_pegs(&pegs));
        Some(ReportRow { text, shows: RowContent::Pegs(pegs) })
    }
}
