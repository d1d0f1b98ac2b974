//! The solver at work on the editor's position, in the background, and the line of its report that is on the board.

use culica_core::cuchess::solver::{Solver, SolverProgress, Stopped, Try};
use culica_core::cuchess::{Move, Position};

use super::{ReportRow, RowContent, SolverReport};
use crate::app::board::{BoardController, BoardInput, Picture};
use crate::app::{Effect, Job, StatusMessage, Waker};
use crate::content::written_line;
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Net, Pointing};

enum SolverUpdate {
    Working(SolverProgress),
    Reported(SolverReport),
    Tried(ReportRow),
    Stopped,
}

/// The solver's work and report. It belongs to one playable position: make another when that changes.
pub struct SolverSession {
    start: AnyPosition,
    waker: Waker,
    job: Option<Job<SolverUpdate>>,
    progress: SolverProgress,
    report: Option<SolverReport>,
    shown: Option<ReportRow>,
    board: BoardController,
}

impl SolverSession {
    pub fn new(start: AnyPosition, waker: &Waker) -> SolverSession {
        let board = BoardController::new(start.clone());
        SolverSession {
            start,
            waker: waker.clone(),
            job: None,
            progress: SolverProgress::default(),
            report: None,
            shown: None,
            board,
        }
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.board.take_effects()
    }

    /// Looks for a mate in at most so many moves, or for CuBar's best turn.
    pub fn solve(&mut self, within: u32) {
        *self = SolverSession::new(self.start.clone(), &self.waker);
        let start = self.start.clone();
        self.job = Some(Job::spawn(&self.waker, move |worker| match start {
            AnyPosition::Drill(_) => SolverUpdate::Stopped,
            AnyPosition::CuChess(position) => {
                let mut solver =
                    Solver::new(worker.stop()).with_progress(|so_far| worker.report(SolverUpdate::Working(so_far)));
                SolverReport::on_mate(&mut solver, &position, within)
                    .map_or(SolverUpdate::Stopped, SolverUpdate::Reported)
            }
            AnyPosition::CuBar(state) => {
                SolverUpdate::Reported(SolverReport::on_rack(&state.view(state.to_move()), worker.stop()))
            }
        }));
    }

    pub fn cancel(&mut self) {
        if self.job.take().is_some() {
            self.board.say(StatusMessage::plain("The solver was stopped"));
        }
    }

    pub fn poll(&mut self) {
        match self.job.as_mut().and_then(Job::poll) {
            Some(SolverUpdate::Working(progress)) => return self.progress = progress,
            Some(SolverUpdate::Reported(report)) => self.report = Some(report),
            Some(SolverUpdate::Tried(row)) => self.show(Some(row)),
            Some(SolverUpdate::Stopped) => {}
            None if self.job.as_ref().is_some_and(Job::is_finished) => {}
            None => return,
        }
        self.job = None;
        self.progress = SolverProgress::default();
    }

    /// While the solver works: how far it is with the present length, and what it is doing.
    pub fn progress(&self) -> Option<(f32, String)> {
        self.job.as_ref()?;
        let SolverProgress { moves, done, total } = self.progress;
        Some(match total {
            0 => (0.0, "Solving…".to_owned()),
            _ => (done as f32 / total as f32, format!("Mate in {moves}: move {done} of {total}")),
        })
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
            Some(RowContent::Moves(moves)) => {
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
    pub fn input(&mut self, input: &BoardInput, within: u32) {
        if !self.takes_moves() {
            self.show(None);
        } else if let Some(mv) = self.board.input(input).and_then(|chosen| chosen.mv.cuchess()) {
            self.try_move(mv, within);
        }
    }

    fn takes_moves(&self) -> bool {
        self.shown.is_none() && self.start.cuchess().is_some()
    }

    fn try_move(&mut self, mv: Move, within: u32) {
        let AnyPosition::CuChess(position) = self.start.clone() else { return };
        self.progress = SolverProgress::default();
        self.job = Some(Job::spawn(&self.waker, move |worker| {
            tried(&mut Solver::new(worker.stop()), &position, mv, within)
                .map_or(SolverUpdate::Stopped, SolverUpdate::Tried)
        }));
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> Picture {
        let status = match (&self.shown, &self.report) {
            _ if self.job.is_some() => StatusMessage::plain("The solver is at work"),
            (Some(row), _) => {
                StatusMessage::plain(format!("{}. Click the board to go back", row.text.trim_end_matches('.')))
            }
            (_, Some(report)) => report.headline.clone(),
            _ if self.takes_moves() => {
                StatusMessage::plain("Solve finds every key: a first move that forces mate. Or try a move on the board")
            }
            _ => StatusMessage::plain("Find whether the mover can go out, and the most pegs to shed"),
        };
        self.board.picture(self.board.scene(pointing, self.takes_moves()), status, pointing, net)
    }
}

fn tried(solver: &mut Solver, position: &Position, mv: Move, within: u32) -> Result<ReportRow, Stopped> {
    if let Some(refutation) = solver.refute(position, mv, within)? {
        let row = ReportRow::of_try(position, Try { mv, refutation });
        return Ok(ReportRow { text: format!("No mate in {within}: {}", row.text), ..row });
    }
    let toughest = solver.toughest_defence(&position.after(mv), within - 1)?;
    let moves = 1 + toughest.and_then(|defence| defence.reply).map_or(0, |mate| mate.moves);
    Ok(ReportRow {
        text: format!("{} mates in {moves}", written_line(position, &[mv])),
        shows: RowContent::Moves(vec![mv]),
    })
}
