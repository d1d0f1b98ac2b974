//! Solves many puzzles, so that one that is too deep does not hold up the rest.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{RecvTimeoutError, channel};
use std::thread;
use std::time::Duration;

use crate::app::puzzles::ListedPuzzle;
use crate::locale::tr;

/// The time for each puzzle in each round. A round takes those that the one before left open.
const ROUNDS: [Duration; 4] =
    [Duration::from_millis(20), Duration::from_millis(300), Duration::from_secs(1), Duration::from_secs(4)];
/// A round after the first ends once it has spent so long on puzzles that it did not settle.
const PATIENCE: Duration = Duration::from_secs(10);

/// What became of the search for a puzzle's solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SolveResult {
    /// As it is written.
    Solved(String),
    NoSolution,
    TooDeep,
}

impl SolveResult {
    /// The solution, or a sentence on why there is none.
    pub fn text(&self) -> &str {
        match self {
            SolveResult::Solved(solution) => solution,
            SolveResult::NoSolution => tr!("worksheet-no-solution"),
            SolveResult::TooDeep => tr!("worksheet-too-deep"),
        }
    }
}

/// One result for each puzzle. A shipped one needs no search, and once `hurry` is set no long search is begun.
pub fn solve_all(puzzles: &[ListedPuzzle], hurry: &AtomicBool) -> Vec<SolveResult> {
    in_rounds(puzzles.len(), &ROUNDS, PATIENCE, hurry, |index, stop| match puzzles[index].shipped {
        Some(shipped) => shipped.written_solution(),
        None => puzzles[index].puzzle.task.written_solution(stop),
    })
}

fn in_rounds(
    count: usize,
    rounds: &[Duration],
    patience: Duration,
    hurry: &AtomicBool,
    solve: impl Fn(usize, &AtomicBool) -> Option<String>,
) -> Vec<SolveResult> {
    let mut results = vec![SolveResult::TooDeep; count];
    for (round, &limit) in rounds.iter().enumerate() {
        let mut wasted = Duration::ZERO;
        for (index, result) in results.iter_mut().enumerate() {
            if *result == SolveResult::TooDeep && (round == 0 || wasted < patience && !hurry.load(Ordering::Relaxed)) {
                *result = within(limit, |stop| solve(index, stop));
                if *result == SolveResult::TooDeep {
                    wasted += limit;
                }
            }
        }
    }
    results
}

/// `solve` runs on this thread, and so in its language. The other thread only keeps the time.
fn within(limit: Duration, solve: impl FnOnce(&AtomicBool) -> Option<String>) -> SolveResult {
    let stop = &AtomicBool::new(false);
    let (running, ended) = channel::<()>();
    let solution = thread::scope(|scope| {
        scope.spawn(move || stop.store(ended.recv_timeout(limit) == Err(RecvTimeoutError::Timeout), Ordering::Relaxed));
        let solution = solve(stop);
        drop(running);
        solution
    });
    match solution {
        Some(solution) => SolveResult::Solved(solution),
        None if stop.load(Ordering::Relaxed) => SolveResult::TooDeep,
        None => SolveResult::NoSolution,
    }
}

#[cfg(test)]
mod tests {
    use std::cell::RefCell;

    use super::*;
    use crate::app::puzzles::Collection;
    use crate::content::{CuchessGoal, Task};
    use crate::record::GameKind;

    #[test]
    fn a_shipped_mate_is_not_solved_again() {
        let mut listed = Collection::shipped(GameKind::CuChess)
            .puzzles
            .iter()
            .find(|listed| matches!(listed.puzzle.task, Task::CuChess(_, CuchessGoal::Mate(4))))
            .unwrap()
            .clone();
        let Task::CuChess(_, goal) = &mut listed.puzzle.task else { panic!() };
        // No search would find this.
        *goal = CuchessGoal::Mate(1);
        let results = solve_all(&[listed], &AtomicBool::new(true));
        assert!(results[0].text().starts_with("1.") && results[0].text().ends_with('#'), "{results:?}");
    }

    #[test]
    fn every_puzzle_has_a_turn_before_a_deep_one_has_another() {
        let tried = RefCell::new(Vec::new());
        let solve = |index: usize, stop: &AtomicBool| {
            tried.borrow_mut().push(index);
            while index < 2 && !stop.load(Ordering::Relaxed) {
                thread::sleep(Duration::from_millis(1));
            }
            (index == 2).then(|| "found".to_owned())
        };
        let limit = Duration::from_millis(2);
        let results = in_rounds(3, &[limit, limit], limit, &AtomicBool::new(false), solve);
        assert_eq!(results, [SolveResult::TooDeep, SolveResult::TooDeep, SolveResult::Solved("found".to_owned())]);
        assert_eq!(tried.take(), [0, 1, 2, 0]);
        in_rounds(3, &[limit, limit], limit, &AtomicBool::new(true), solve);
        assert_eq!(tried.take(), [0, 1, 2]);
    }
}
