//! An attempt at a CuBar puzzle: one turn, judged when it ends.

use culica_core::cubar::{Placement, SeatView, Turn};

use super::attempt::PuzzleAttempt;
use crate::app::board::{BoardController, cubar_scene, cubar_words};
use crate::app::{Effect, Job, Phase, StatusMessage};
use crate::content::CubarGoal;
use crate::locale::{describe_pegs, tr};
use crate::scene::{Mark, Pointing, Scene};

/// The goal of an attempt at a rack, and its solution once that is wanted.
pub(super) struct CubarAttempt {
    view: SeatView,
    goal: CubarGoal,
    job: Option<Job<Option<Placement>>>,
    solution: Option<Placement>,
}

impl CubarAttempt {
    pub fn new(view: SeatView, goal: CubarGoal) -> CubarAttempt {
        CubarAttempt { view, goal, job: None, solution: None }
    }

    /// Going out needs no End turn. A last peg in the wrong slot is a miss, or any slot could be tried in turn.
    pub fn end_if_out(&mut self, attempt: &mut PuzzleAttempt) {
        let pegs = *attempt.board.placed();
        if self.goal != CubarGoal::GoOut || pegs.counts() != self.view.rack() {
            return;
        }
        if attempt.board.can_end_turn() {
            self.judge(attempt, Turn::Place(pegs));
        } else if pegs.len() == 1 {
            attempt.was_helped = true;
        }
    }

    pub fn judge(&mut self, attempt: &mut PuzzleAttempt, turn: Turn) {
        let Turn::Place(pegs) = turn else {
            return attempt.board.say(StatusMessage::error(tr!("puzzle-needs-pegs")));
        };
        attempt.board.set_placed(pegs);
        let left = self.view.rack() - pegs.counts();
        let (phase, verdict) = match self.goal {
            _ if left.is_empty() => (Phase::Solved, attempt.praise(tr!("puzzle-rack-empty"))),
            CubarGoal::Turn(wanted) if wanted == pegs => (Phase::Solved, attempt.praise(tr!("puzzle-authors-turn"))),
            CubarGoal::Turn(_) => (Phase::Wrong, StatusMessage::error(tr!("puzzle-not-authors-turn"))),
            CubarGoal::GoOut => {
                let why = tr!("puzzle-pegs-left", pegs = cubar_words::rack_in_words(left));
                (Phase::Wrong, StatusMessage::error(why))
            }
        };
        attempt.enter(phase, Some(verdict));
    }

    /// Looks for the solution: to hint at it, or if the player is waiting to lay it out.
    pub fn ask(&mut self, attempt: &PuzzleAttempt) {
        if self.job.is_none() && self.solution.is_none() {
            let (view, goal) = (self.view, self.goal);
            self.job = Some(Job::spawn(&attempt.waker, move |worker| goal.solution(&view, worker.stop())));
        }
    }

    pub fn tick(&mut self, attempt: &mut PuzzleAttempt) {
        if let Some(solution) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            self.solution = solution;
            if solution.is_none() {
                attempt.find_no_solution();
            }
        }
        if attempt.phase == Phase::Waiting
            && let Some(pegs) = self.solution
        {
            attempt.board.set_placed(pegs);
            attempt.board.emit(Effect::Show(pegs.occupied().iter().collect()));
            let solution = tr!("puzzle-solution-turn", pegs = describe_pegs(&pegs));
            attempt.enter(Phase::Shown, Some(StatusMessage::plain(solution)));
        }
    }

    /// Unlike a game, it never marks where a colour fits, since that is the answer.
    pub fn picture(&self, attempt: &PuzzleAttempt, pointing: Pointing) -> (Scene, StatusMessage) {
        let board = &attempt.board;
        let mut scene = board.scene_with_input(pointing, attempt.phase == Phase::Solving, false);
        if attempt.phase != Phase::Solving {
            return (scene, attempt.verdict.clone().unwrap_or_default());
        }
        let hint = self.hint(&mut scene, board.placed(), attempt.hints);
        (scene, hint.unwrap_or_else(|| StatusMessage::plain(self.next_step(board))))
    }

    fn next_step(&self, board: &BoardController) -> String {
        let placed = board.placed();
        let left = self.view.rack() - placed.counts();
        match board.colour_in_hand() {
            _ if self.job.is_some() => tr!("puzzle-looking-for-hint").to_owned(),
            Some(colour) if placed.is_empty() && left.len() == 1 => {
                tr!("puzzle-click-last-slot", colour = colour)
            }
            Some(colour) if placed.is_empty() => tr!("puzzle-click-slot", colour = colour),
            None if placed.is_empty() => tr!("puzzle-choose-colour").to_owned(),
            _ if !board.can_end_turn() && self.view.rack().len() == 1 => tr!("puzzle-last-peg-in-no-row").to_owned(),
            Some(colour) if left[colour] == 0 && !(self.view.loose_pegs(placed) & placed[colour]).is_empty() => {
                tr!("board-too-few-pegs", colour = colour)
            }
            _ if !board.can_end_turn() => tr!("puzzle-row-needs-three").to_owned(),
            _ if self.goal != CubarGoal::GoOut => tr!("puzzle-makes-a-turn").to_owned(),
            _ => tr!("puzzle-still-to-place", pegs = cubar_words::rack_in_words(left)),
        }
    }

    /// The first hint names a slot, and each further one gives away a colour. None once it has been followed.
    fn hint(&self, scene: &mut Scene, placed: &Placement, hints: usize) -> Option<StatusMessage> {
        let (Some(solution), 1..) = (self.solution, hints) else { return None };
        let colours: Vec<_> = solution.counts().colours().take(hints.max(2) - 1).collect();
        let given: Placement = solution.pegs().filter(|(_, colour)| colours.contains(colour)).collect();
        if hints == 1 {
            let (slot, colour) = given.pegs().next()?;
            let is_followed = placed.peg_at(slot) == Some(colour);
            scene.mark(slot, Mark::Hint);
            return (!is_followed).then(|| StatusMessage::plain(tr!("puzzle-hint-slot", colour = colour, slot = slot)));
        }
        let missing = given - *placed;
        if missing.is_empty() {
            return None;
        }
        cubar_scene::suggest(scene, &missing);
        Some(StatusMessage::plain(tr!("puzzle-hint-turn", advice = cubar_words::turn_as_advice(&Turn::Place(missing)))))
    }
}
