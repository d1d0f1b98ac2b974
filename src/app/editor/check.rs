//! The solver's check of a puzzle before it is saved.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use culica_core::cubar;
use culica_core::cuchess::solver::{Solver, Stopped};

use crate::app::words::{listed, sentence};
use crate::app::{Job, Waker};
use crate::content::{CubarGoal, CuchessGoal, Puzzle, Task};

/// A puzzle on its way into a book.
pub struct PuzzleCheck {
    pub puzzle: Puzzle,
    pub begun: Instant,
    check: Job<Option<String>>,
    /// None until the check is done, and then None inside if the puzzle is sound.
    warning: Option<Option<String>>,
}

impl PuzzleCheck {
    pub fn new(puzzle: Puzzle, waker: &Waker) -> PuzzleCheck {
        let task = puzzle.task.clone();
        let check = Job::spawn(waker, move |worker| flaw(&task, worker.stop()).ok().flatten().map(sentence));
        PuzzleCheck { puzzle, begun: Instant::now(), check, warning: None }
    }

    pub fn is_checked(&mut self) -> bool {
        self.warning = self.check.poll().or(self.warning.take());
        self.warning.is_some()
    }

    pub fn warning(&self) -> Option<&str> {
        self.warning.as_ref()?.as_deref()
    }
}

/// What keeps a puzzle from having exactly one solution.
fn flaw(task: &Task, stop: &AtomicBool) -> Result<Option<String>, Stopped> {
    match task {
        Task::CuChess(position, CuchessGoal::Mate(within)) => {
            let mut solver = Solver::new(stop);
            let Some(mate) = solver.solve(position, *within)? else {
                return Ok(Some(format!("it has no solution: there is no mate in {within}")));
            };
            let keys = listed(mate.keys.iter().map(|&key| position.written(key)), "or");
            Ok(match mate.keys.len() {
                _ if mate.moves < *within => {
                    Some(format!("it has a shorter solution: mate in {}, by {keys}", mate.moves))
                }
                1 => None,
                _ => Some(format!("it has more than one solution: the first move can be {keys}")),
            })
        }
        Task::CuBar(state, CubarGoal::GoOut) => {
            let verdict = cubar::solver::solve(&state.view(state.to_move()), stop);
            Ok(match verdict.other_way_out {
                Some(_) => Some(format!("it has a second solution: {verdict}")),
                None if !verdict.is_proved => Some(format!("it could not be proved: {verdict}")),
                None => (!verdict.goes_out()).then(|| format!("it has no solution: {verdict}")),
            })
        }
        Task::CuChess(_, CuchessGoal::Line(_)) | Task::CuBar(_, CubarGoal::Turn(_)) => Ok(None),
    }
}
