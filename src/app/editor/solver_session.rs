//! The solver at work on the editor's position, in the background, and the line of its report that is on the board.

use culica_core::cuchess::Move;
use culica_core::cuchess::solver::{MateKind, Solver, Stipulation};

use super::mate_report::{report_on, tried};
use super::{ReportRow, RowContent, SearchProgress, SolverReport};
use crate::app::board::{BoardController, BoardInput, Picture};
use crate::app::words::sentence;
use crate::app::{Effect, Job, StatusMessage, Waker, Worker};
use crate::locale::{Language, sentences, tr};
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Net, Pointing};

enum SolverUpdate {
    /// With the report so far, once there is one.
    Working(SearchProgress, Option<SolverReport>),
    Reported(SolverReport),
    Tried(ReportRow),
    Stopped,
}

/// The solver's work and report. It belongs to one playable position: make another when that changes.
pub struct SolverSession {
    start: AnyPosition,
    question: Stipulation,
    /// The language that the report is written in.
    language: Language,
    waker: Waker,
    job: Option<Job<SolverUpdate>>,
    progress: SearchProgress,
    report: Option<SolverReport>,
    shown: Option<ReportRow>,
    board: BoardController,
}

impl SolverSession {
    pub fn new(start: AnyPosition, question: Stipulation, waker: &Waker) -> SolverSession {
        let board = BoardController::new(start.clone());
        SolverSession {
            start,
            question,
            language: Language::current(),
            waker: waker.clone(),
            job: None,
            progress: SearchProgress::default(),
            report: None,
            shown: None,
            board,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.board.take_effects()
    }

    /// Looks for a mate in at most so many moves, or for CuBar's best turn.
    pub fn solve(&mut self) {
        self.clear();
        let within = self.question;
        let start = self.start.clone();
        self.job = Some(Job::spawn(&self.waker, move |worker| match start {
            AnyPosition::Drill(_) => SolverUpdate::Stopped,
            AnyPosition::CuChess(position) => {
                let mut solver = solver(within.kind, worker);
                let interim = |report: &SolverReport, done, total| {
                    worker.report(SolverUpdate::Working(SearchProgress::of_pieces(done, total), Some(report.clone())));
                };
                report_on(&mut solver, &position, within.moves, interim)
                    .map_or(SolverUpdate::Stopped, SolverUpdate::Reported)
            }
            AnyPosition::CuBar(state) => {
                SolverUpdate::Reported(SolverReport::on_rack(&state.view(state.to_move()), worker.stop()))
            }
        }));
    }

    /// Another question drops the work and the report, which were about the old one.
    pub fn set_question(&mut self, question: Stipulation) {
        if question != self.question {
            self.question = question;
            self.clear();
        }
    }

    fn clear(&mut self) {
        *self = SolverSession::new(self.start.clone(), self.question, &self.waker);
    }

    pub fn cancel(&mut self) {
        if self.job.take().is_some() {
            self.board.say(StatusMessage::plain(tr!("solver-stopped")));
        }
    }

    pub fn poll(&mut self) {
        if self.language != Language::current() {
            if self.report.is_some() || self.job.is_some() {
                self.solve();
            } else {
                self.clear();
            }
        }
        match self.job.as_mut().and_then(Job::poll) {
            Some(SolverUpdate::Working(progress, report)) => {
                self.progress = progress;
                self.report = report.or(self.report.take());
                return;
            }
            Some(SolverUpdate::Reported(report)) => self.report = Some(report),
            Some(SolverUpdate::Tried(row)) => self.show(Some(row)),
            Some(SolverUpdate::Stopped) => {}
            None if self.job.as_ref().is_some_and(Job::is_finished) => {}
            None => return,
        }
        self.job = None;
        self.progress = SearchProgress::default();
    }

    /// While the solver works: how far it is with the present length, and what it is doing.
    pub fn progress(&self) -> Option<&SearchProgress> {
        self.job.is_some().then_some(&self.progress)
    }

    pub fn report(&self) -> Option<&SolverReport> {
        self.report.as_ref()
    }

    pub fn shown(&self) -> Option<&ReportRow> {
        self.shown.as_ref()
    }

    /// Puts a row on the board, or takes it off again.
    pub fn toggle(&mut self, row: ReportRow) {
        self.show(Some(row).filter(|row| self.shown.as_ref() != Some(row)));
    }

    fn show(&mut self, row: Option<ReportRow>) {
        self.board.set_position(self.start.clone(), None);
        match row.as_ref().map(|row| &row.shows) {
            Some(RowContent::Moves(start, moves)) => {
                self.board.set_position(AnyPosition::CuChess((**start).clone()), None);
                for &mv in moves {
                    if let Some(next) = self.board.position().after(AnyMove::CuChess(mv)) {
                        self.board.set_position(next, Some(AnyMove::CuChess(mv)));
                    }
                }
            }
            Some(RowContent::Pegs(pegs)) => self.board.set_placed(*pegs),
            None => {}
        }
        self.shown = row;
    }

    /// A move made on the board is tried: the solver says whether it mates in time, or why not.
    pub fn input(&mut self, input: &BoardInput) {
        if !self.takes_moves() {
            self.show(None);
        } else if let Some(mv) = self.board.input(input).and_then(|chosen| chosen.mv.cuchess()) {
            self.try_move(mv);
        }
    }

    fn takes_moves(&self) -> bool {
        self.shown.is_none() && self.start.cuchess().is_some()
    }

    fn try_move(&mut self, mv: Move) {
        let within = self.question;
        let AnyPosition::CuChess(position) = self.start.clone() else { return };
        self.progress = SearchProgress::default();
        self.job = Some(Job::spawn(&self.waker, move |worker| {
            tried(&mut solver(within.kind, worker), &position, mv, within.moves)
                .map_or(SolverUpdate::Stopped, SolverUpdate::Tried)
        }));
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> Picture {
        let status = match (&self.shown, &self.report) {
            (None, _) if self.job.is_some() => StatusMessage::plain(tr!("solver-working")),
            (Some(row), _) => StatusMessage::plain(sentences([sentence(&row.text).as_str(), tr!("solver-go-back")])),
            (_, Some(report)) => report.headline.clone(),
            _ if self.takes_moves() => StatusMessage::plain(tr!("solver-help-cuchess")),
            _ => StatusMessage::plain(tr!("solver-help-cubar")),
        };
        self.board.picture(self.board.scene(pointing, self.takes_moves()), status, pointing, net)
    }
}

fn solver(kind: MateKind, worker: &Worker<SolverUpdate>) -> Solver<'_> {
    let report = move |so_far| worker.report(SolverUpdate::Working(SearchProgress::of_moves(kind, so_far), None));
    Solver::for_kind(kind, worker.stop()).with_every_core().with_progress(report)
}

#[cfg(test)]
mod tests {
    use std::time::{Duration, Instant};

    use culica_core::cuchess::Position;

    use super::*;

    #[test]
    fn a_tried_move_shows_its_progress() {
        let question = Stipulation { kind: MateKind::Direct, moves: 20 };
        let mut session = SolverSession::new(AnyPosition::CuChess(Position::start()), question, &Waker::new(|| {}));
        session.input(&BoardInput::Typed("b1b3".to_owned()));
        let begun = Instant::now();
        while !session.progress().unwrap().text.contains(": move ") {
            assert!(begun.elapsed() < Duration::from_secs(60), "no progress came");
            std::thread::yield_now();
            session.poll();
        }
    }
}
