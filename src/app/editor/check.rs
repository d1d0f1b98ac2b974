//! The solver's check of a puzzle before it is saved.

use std::time::Instant;

use culica_core::cubar::{self, State};
use culica_core::cuchess::Position;
use culica_core::cuchess::solver::{Flaw, MateKind, Solver, Stipulation, Stopped};

use super::SearchProgress;
use super::mate_report::{choices, dual_words};
use crate::app::words::sentence;
use crate::app::{Job, Waker, Worker};
use crate::content::{CubarGoal, Puzzle, Task, written_helpmate};

/// How a check stands.
#[derive(Clone, Debug, PartialEq)]
pub enum CheckState {
    Working(SearchProgress),
    Sound,
    /// With the warning.
    Flawed(String),
}

/// A puzzle on its way into a book.
pub struct PuzzleCheck {
    pub puzzle: Puzzle,
    pub begun: Instant,
    job: Job<CheckState>,
    state: CheckState,
}

impl PuzzleCheck {
    pub fn new(puzzle: Puzzle, waker: &Waker) -> PuzzleCheck {
        let task = puzzle.task.clone();
        let job = Job::spawn(waker, move |worker| match flaw(&task, worker) {
            Ok(None) => CheckState::Sound,
            Ok(Some(flaw)) => CheckState::Flawed(sentence(flaw)),
            Err(Stopped) => CheckState::Working(SearchProgress::default()),
        });
        PuzzleCheck { puzzle, begun: Instant::now(), job, state: CheckState::Working(SearchProgress::default()) }
    }

    pub fn poll(&mut self) {
        if let Some(state) = self.job.poll() {
            self.state = state;
        }
    }

    pub fn state(&self) -> &CheckState {
        &self.state
    }
}

/// What keeps a puzzle from having exactly one solution.
fn flaw(task: &Task, worker: &Worker<CheckState>) -> Result<Option<String>, Stopped> {
    match (task, task.goal().stipulation()) {
        (Task::CuChess(position, _), Some(asked)) => flaw_of_mate(position, asked, worker),
        (Task::CuBar(state, CubarGoal::GoOut), _) => Ok(flaw_of_way_out(state, worker)),
        _ => Ok(None),
    }
}

fn flaw_of_mate(
    position: &Position,
    asked: Stipulation,
    worker: &Worker<CheckState>,
) -> Result<Option<String>, Stopped> {
    let mut solver = Solver::for_kind(asked.kind, worker.stop())
        .with_every_core()
        .with_progress(|so_far| worker.report(CheckState::Working(SearchProgress::of_moves(asked.kind, so_far))));
    let Some(soundness) = solver.examine(position, asked.moves)? else {
        return Ok(Some(format!("it has no solution: there is no {asked}")));
    };
    let found = Stipulation { moves: soundness.moves, ..asked };
    let keys = choices(position, &Vec::from_iter(soundness.keys.iter().map(|play| play.key)));
    let line = |index: usize| written_helpmate(position, &soundness.lines[index]);
    Ok(soundness.flaw().map(|flaw| match (flaw, asked.kind) {
        (Flaw::Short, MateKind::Helpmate) => format!("it has a shorter solution: {found}, by {}", line(0)),
        (Flaw::Short, _) => format!("it has a shorter solution: {found}, by {keys}"),
        (Flaw::Cook, MateKind::Helpmate) => {
            format!("it has more than one solution, such as {} and {}", line(0), line(1))
        }
        (Flaw::Cook, _) => format!("it has more than one solution: the first move can be {keys}"),
        (Flaw::Dual, _) => format!("it has a dual: {}", dual_words(position, &soundness.duals[0])),
    }))
}

fn flaw_of_way_out(state: &State, worker: &Worker<CheckState>) -> Option<String> {
    let verdict = cubar::solver::solve(&state.view(state.to_move()), worker.stop());
    match verdict.other_way_out {
        Some(_) => Some(format!("it has a second solution: {verdict}")),
        None if !verdict.is_proved => Some(format!("it could not be proved: {verdict}")),
        None => (!verdict.goes_out()).then(|| format!("it has no solution: {verdict}")),
    }
}
