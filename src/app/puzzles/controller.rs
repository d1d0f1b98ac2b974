//! One attempt at one puzzle, of either game.

use std::time::Duration;

use culica_core::cuchess::Move;

use super::attempt::PuzzleAttempt;
use super::cubar_attempt::CubarAttempt;
use super::cuchess_attempt::{CuchessAttempt, RunningSearch};
use crate::app::board::{BoardController, BoardInput, Picture, cuchess_scene};
use crate::app::words::sentence;
use crate::app::{Effect, Phase, StatusMessage, Waker};
use crate::content::Task;
use crate::locale::tr;
use crate::record::AnyMove;
use crate::scene::{Net, Pointing};

enum Judge {
    CuChess(Box<CuchessAttempt>),
    CuBar(Box<CubarAttempt>),
}

/// Takes the player's moves in a puzzle, and gives the verdicts, the replies, hints and the solution.
pub struct PuzzleController {
    attempt: PuzzleAttempt,
    judge: Judge,
    /// The other side's move that led to the puzzle.
    lead_in: Option<Move>,
    is_recorded: bool,
    is_new: bool,
    took_hint: bool,
}

impl PuzzleController {
    pub fn new(task: &Task, waker: &Waker) -> PuzzleController {
        let (judge, in_sight) = match task {
            Task::CuChess(position, goal) => (
                Judge::CuChess(Box::new(CuchessAttempt::new(position, goal))),
                vec![position.king(!position.side_to_move())],
            ),
            Task::CuBar(state, goal) => (
                Judge::CuBar(Box::new(CubarAttempt::new(state.view(state.to_move()), *goal))),
                state.cube().occupied().iter().collect(),
            ),
        };
        let mut board = BoardController::new(task.start());
        for effect in [Effect::CancelMotion, Effect::Announce(sentence(task)), Effect::Show(in_sight)] {
            board.emit(effect);
        }
        let attempt = PuzzleAttempt {
            board,
            phase: Phase::Solving,
            verdict: None,
            hints: 0,
            was_helped: false,
            waker: waker.clone(),
        };
        PuzzleController { attempt, judge, lead_in: None, is_recorded: false, is_new: true, took_hint: false }
    }

    /// Shows the other side's last move, as a game would.
    pub fn with_lead_in(self, lead_in: Option<Move>) -> PuzzleController {
        PuzzleController { lead_in, ..self }
    }

    pub fn phase(&self) -> Phase {
        self.attempt.phase
    }

    pub fn board(&self) -> &BoardController {
        &self.attempt.board
    }

    /// True once, for the screen to turn its board.
    pub fn take_is_new(&mut self) -> bool {
        std::mem::take(&mut self.is_new)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.attempt.board.take_effects()
    }

    /// Whether it was solved unaided: given once, as soon as that is settled.
    pub fn take_result(&mut self) -> Option<bool> {
        let is_settled = self.attempt.was_helped || self.phase() == Phase::Solved;
        (is_settled && !std::mem::replace(&mut self.is_recorded, true)).then_some(!self.attempt.was_helped)
    }

    /// Says whether the input made a move. After a wrong move, any input first takes that back.
    pub fn input(&mut self, input: &BoardInput) -> bool {
        let was_wrong = self.phase() == Phase::Wrong;
        self.try_again();
        let attempt = &mut self.attempt;
        match (attempt.phase, input) {
            (_, &BoardInput::Gesture(gesture)) if was_wrong => attempt.board.pick_up_quietly(gesture),
            (Phase::Solving, _) => {
                let chosen = attempt.board.input(input);
                match (&mut self.judge, chosen.map(|chosen| (chosen.mv, chosen.slides))) {
                    (Judge::CuChess(judge), Some((AnyMove::CuChess(mv), slides))) => {
                        judge.try_move(attempt, mv, slides)
                    }
                    (Judge::CuBar(judge), Some((AnyMove::CuBar(turn), _))) => judge.judge(attempt, turn),
                    (Judge::CuBar(judge), _) => judge.end_if_out(attempt),
                    (Judge::CuChess(_), _) => {}
                }
                return attempt.phase != Phase::Solving;
            }
            (Phase::Waiting, BoardInput::Typed(_)) => {
                attempt.board.say(StatusMessage::error(tr!("puzzle-wait-for-reply")))
            }
            (_, BoardInput::Typed(_)) => attempt.board.say(StatusMessage::error(tr!("puzzle-is-over"))),
            _ => attempt.board.clear_message(),
        }
        false
    }

    /// Whether pegs of CuBar are down, and the turn has not been judged.
    pub fn has_begun_turn(&self) -> bool {
        self.phase() == Phase::Solving && !self.board().placed().is_empty()
    }

    pub fn can_take_back(&self) -> bool {
        self.phase() == Phase::Wrong || self.has_begun_turn()
    }

    /// Takes back a wrong move, or the pegs put down so far.
    pub fn take_back(&mut self) {
        if !self.can_take_back() {
            return;
        }
        match &mut self.judge {
            Judge::CuChess(judge) => judge.take_back(&mut self.attempt),
            Judge::CuBar(_) => self.attempt.board.clear_input(),
        }
        self.attempt.enter(Phase::Solving, None);
    }

    pub fn search(&self) -> Option<&RunningSearch> {
        match &self.judge {
            Judge::CuChess(judge) => judge.search(),
            Judge::CuBar(_) => None,
        }
    }

    pub fn cancel_search(&mut self) {
        if let Judge::CuChess(judge) = &mut self.judge {
            judge.cancel_search(&mut self.attempt);
        }
    }

    pub fn can_help(&self) -> bool {
        matches!(self.phase(), Phase::Solving | Phase::Wrong)
    }

    pub fn took_hint(&self) -> bool {
        self.took_hint
    }

    /// Each call gives away more.
    pub fn hint(&mut self) {
        self.took_hint |= self.can_help();
        self.help(|attempt| {
            attempt.hints += 1;
            attempt.board.clear_message();
        });
    }

    pub fn show_solution(&mut self) {
        self.help(|attempt| attempt.enter(Phase::Waiting, Some(StatusMessage::plain(tr!("puzzle-solution-coming")))));
    }

    /// The moves on the board so far, and their text. CuBar has none.
    pub fn line(&self) -> (&[Move], String) {
        match &self.judge {
            Judge::CuChess(judge) => (judge.played(), judge.written()),
            Judge::CuBar(_) => Default::default(),
        }
    }

    /// Whether there are moves that way to step through, which is so only once the puzzle is over.
    pub fn can_step(&self, by: isize) -> bool {
        matches!(&self.judge, Judge::CuChess(judge) if self.phase().is_over() && judge.step_target(by).is_some())
    }

    pub fn step(&mut self, by: isize) {
        if self.can_step(by)
            && let Judge::CuChess(judge) = &mut self.judge
        {
            judge.step(&mut self.attempt, by);
        }
    }

    /// Takes the jobs' answers and makes the other side's moves. Gives the time until there is more to do.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        match &mut self.judge {
            Judge::CuChess(judge) => return judge.tick(&mut self.attempt, now),
            Judge::CuBar(judge) => judge.tick(&mut self.attempt),
        }
        None
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> Picture {
        let (mut scene, status) = match &self.judge {
            Judge::CuChess(judge) => judge.picture(&self.attempt, pointing, net),
            Judge::CuBar(judge) => judge.picture(&self.attempt, pointing),
        };
        if let (Some(mv), None) = (self.lead_in, self.board().last_move()) {
            cuchess_scene::mark_last_move(&mut scene, mv);
        }
        self.board().picture(scene, status, pointing, net)
    }

    fn try_again(&mut self) {
        if self.phase() == Phase::Wrong {
            self.take_back();
        }
    }

    fn help(&mut self, change: impl FnOnce(&mut PuzzleAttempt)) {
        if !self.can_help() {
            return;
        }
        self.try_again();
        self.attempt.was_helped = true;
        change(&mut self.attempt);
        match &mut self.judge {
            Judge::CuChess(judge) => judge.ask(&self.attempt),
            Judge::CuBar(judge) => judge.ask(&self.attempt),
        }
    }
}
