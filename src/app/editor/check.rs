//! The solver's check of a puzzle before it is saved.

use std::time::Instant;

use culica_core::cubar::{self, State};
use culica_core::cuchess::Position;
use culica_core::cuchess::solver::{Flaw, MateKind, Solver, Stipulation, Stopped};

use super::SearchProgress;
use super::mate_report::choices;
use super::report::rack_verdict;
use crate::app::words::sentence;
use crate::app::{Job, Waker, Worker};
use crate::content::{CubarGoal, Puzzle, Task, end_of, written_helpmate, written_line};
use crate::locale::tr;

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
    let kind = asked.kind.word();
    let Some(soundness) = solver.examine(position, asked.moves)? else {
        return Ok(Some(tr!("editor-flaw-no-solution", kind = kind, moves = asked.moves)));
    };
    let moves = soundness.moves;
    let keys = choices(position, &Vec::from_iter(soundness.keys.iter().map(|play| play.key)));
    let line = |index: usize| written_helpmate(position, &soundness.lines[index]);
    Ok(soundness.flaw().map(|flaw| match (flaw, asked.kind) {
        (Flaw::Short, MateKind::Helpmate) => tr!("editor-flaw-short-line", moves = moves, line = line(0)),
        (Flaw::Short, _) => tr!("editor-flaw-short", kind = kind, moves = moves, keys = keys),
        (Flaw::Cook, MateKind::Helpmate) => {
            tr!("editor-flaw-two-lines", first = line(0), second = line(1))
        }
        (Flaw::Cook, _) => tr!("editor-flaw-two-keys", keys = keys),
        (Flaw::Dual, _) => {
            let dual = &soundness.duals[0];
            let end = end_of(position, &dual.line);
            tr!(
                "editor-flaw-dual",
                line = written_line(position, &dual.line),
                side = end.side_to_move(),
                choices = choices(&end, &dual.choices)
            )
        }
    }))
}

fn flaw_of_way_out(state: &State, worker: &Worker<CheckState>) -> Option<String> {
    let view = state.view(state.to_move());
    let solution = cubar::solver::solve(&view, worker.stop());
    let verdict = rack_verdict(&solution, &view);
    match solution.other_way_out {
        Some(_) => Some(tr!("editor-flaw-second-way", verdict = verdict)),
        None if !solution.is_proved => Some(tr!("editor-flaw-unproved", verdict = verdict)),
        None if !solution.goes_out() => Some(tr!("editor-flaw-no-way", verdict = verdict)),
        None => None,
    }
}
