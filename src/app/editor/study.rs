//! The solver at work on the editor's position, in the background, and the line of its report that is on the board.

use culica_core::cubar::Placement;
use culica_core::cuchess::solver::{Progress, Solver, Stopped, Try};
use culica_core::cuchess::{Move, Position, Role};

use super::{Report, Row, Shown};
use crate::app::{Attempt, Job, StatusMessage, Waker, bar, chess};
use crate::content::written_line;
use crate::record::AnyPosition;
use crate::scene::{Gesture, Pointing, Scene};

enum Step {
    Working(Progress),
    Reported(Report),
    Tried(Row),
    Stopped,
}

/// It belongs to one playable position: make another when that changes.
pub struct SolverSession {
    start: AnyPosition,
    waker: Waker,
    job: Option<Job<Step>>,
    progress: Progress,
    report: Option<Report>,
    shown: Option<Row>,
    pub hand: chess::Hand,
    notice: Option<StatusMessage>,
}

impl SolverSession {
    pub fn new(start: AnyPosition, waker: &Waker) -> SolverSession {
        let (progress, hand) = Default::default();
        SolverSession {
            start,
            waker: waker.clone(),
            job: None,
            progress,
            report: None,
            shown: None,
            hand,
            notice: None,
        }
    }

    /// Looks for a mate in at most so many moves, or for CuBar's best turn.
    pub fn solve(&mut self, within: u32) {
        *self = SolverSession::new(self.start.clone(), &self.waker);
        let start = self.start.clone();
        self.job = Some(Job::spawn(&self.waker, move |worker| match start {
            AnyPosition::Drill(_) => unreachable!(),
            AnyPosition::CuChess(position) => {
                let mut solver =
                    Solver::new(worker.stop()).with_progress(|so_far| worker.report(Step::Working(so_far)));
                Report::on_mate(&mut solver, &position, within).map_or(Step::Stopped, Step::Reported)
            }
            AnyPosition::CuBar(state) => Step::Reported(Report::on_rack(&state.view(state.to_move()), worker.stop())),
        }));
    }

    pub fn cancel(&mut self) {
        if self.job.take().is_some() {
            self.notice = Some(StatusMessage::plain("The solver was stopped"));
        }
    }

    pub fn poll(&mut self) {
        match self.job.as_mut().and_then(Job::poll) {
            Some(Step::Working(progress)) => return self.progress = progress,
            Some(Step::Reported(report)) => self.report = Some(report),
            Some(Step::Tried(row)) => self.shown = Some(row),
            Some(Step::Stopped) => {}
            None if self.job.as_ref().is_some_and(Job::is_finished) => {}
            None => return,
        }
        (self.job, self.progress) = (None, Progress::default());
    }

    /// While the solver works: how far it is with the present length, and what it is doing.
    pub fn progress(&self) -> Option<(f32, String)> {
        let Progress { moves, done, total } = self.job.as_ref().map(|_| self.progress)?;
        Some(match total {
            0 => (0.0, "Solving…".to_owned()),
            _ => (done as f32 / total as f32, format!("Mate in {moves}: move {done} of {total}")),
        })
    }

    pub fn report(&self) -> Option<&Report> {
        self.report.as_ref()
    }

    pub fn shown(&self) -> Option<&Row> {
        self.shown.as_ref()
    }

    /// Puts a row on the board, or takes it off again.
    pub fn toggle(&mut self, row: Row) {
        self.shown = Some(row).filter(|row| self.shown.as_ref() != Some(row));
        (self.hand, self.notice) = Default::default();
    }

    /// A move made on the board is tried: the solver says whether it mates in time, or why not.
    pub fn gesture(&mut self, gesture: Gesture, within: u32) {
        self.notice = None;
        let (AnyPosition::CuChess(position), None) = (&self.start, self.shown.take()) else { return };
        match self.hand.gesture(position, gesture) {
            Attempt::Play(mv) => self.try_move(mv, within),
            Attempt::Refused(notice) => self.notice = Some(notice),
            Attempt::Nothing => {}
        }
    }

    pub fn promote(&mut self, role: Role, within: u32) {
        self.hand.promote(role).into_iter().for_each(|mv| self.try_move(mv, within));
    }

    fn try_move(&mut self, mv: Move, within: u32) {
        let AnyPosition::CuChess(position) = self.start.clone() else { return };
        self.progress = Progress::default();
        self.job = Some(Job::spawn(&self.waker, move |worker| {
            tried(&mut Solver::new(worker.stop()), &position, mv, within).map_or(Step::Stopped, Step::Tried)
        }));
    }

    pub fn scene(&self, pointing: Pointing) -> Scene {
        match (&self.start, self.shown.as_ref().map(|row| &row.shows)) {
            (AnyPosition::CuChess(position), Some(Shown::Moves(moves))) => chess::scene_after(position, moves, false),
            (AnyPosition::CuChess(position), _) => {
                let mut scene = chess::scene(position, None, true);
                self.hand.decorate(&mut scene, position, pointing);
                scene
            }
            (AnyPosition::CuBar(state), Some(Shown::Pegs(pegs))) => bar::scene_after(state.cube(), pegs),
            (AnyPosition::Drill(_), _) => unreachable!(),
            (AnyPosition::CuBar(state), _) => bar::scene(state.cube(), &Placement::NONE),
        }
    }

    pub fn status(&self) -> StatusMessage {
        match (&self.notice, &self.shown, &self.report, &self.start) {
            (Some(notice), ..) => notice.clone(),
            _ if self.job.is_some() => StatusMessage::plain("The solver is at work"),
            (_, Some(row), ..) => {
                StatusMessage::plain(format!("{}. Click the board to go back", row.text.trim_end_matches('.')))
            }
            (.., Some(report), _) => report.headline.clone(),
            (.., AnyPosition::CuChess(_) | AnyPosition::Drill(_)) => {
                StatusMessage::plain("Solve finds every key: a first move that forces mate. Or try a move on the board")
            }
            (.., AnyPosition::CuBar(_)) => {
                StatusMessage::plain("Find whether the mover can go out, and the most pegs to shed")
            }
        }
    }
}

fn tried(solver: &mut Solver, position: &Position, mv: Move, within: u32) -> Result<Row, Stopped> {
    if let Some(refutation) = solver.refute(position, mv, within)? {
        let row = Row::of_try(position, Try { mv, refutation });
        return Ok(Row { text: format!("No mate in {within}: {}", row.text), ..row });
    }
    let toughest = solver.toughest_defence(&position.after(mv), within - 1)?;
    let moves = 1 + toughest.and_then(|defence| defence.reply).map_or(0, |mate| mate.moves);
    Ok(Row { text: format!("{} mates in {moves}", written_line(position, &[mv])), shows: Shown::Moves(vec![mv]) })
}
