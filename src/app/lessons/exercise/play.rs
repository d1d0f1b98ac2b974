//! What follows the learner's move: the verdict, the other side's reply, and the next step.

use std::time::Duration;

use culica_core::cubar::Turn;
use culica_core::cuchess::{Ending, Move, Position, SquareSet};

use super::{ExerciseController, IdleTimer, PendingReply, SearchAnswer};
use crate::app::board::{ChosenMove, cuchess_scene};
use crate::app::lessons::judge::{self, Verdict};
use crate::app::lessons::{ending, search};
use crate::app::{Effect, Job, Phase, Sound, StatusMessage};
use crate::content::{Challenge, EndingGoal};
use crate::locale::{sentences, tr};
use crate::record::{AnyMove, AnyPosition};

/// Long enough to see one's own move arrive.
const REPLY_PAUSE: Duration = Duration::from_millis(750);

impl ExerciseController {
    /// Takes in what has been found and makes any reply that is due. Gives the time until the next is.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        match self.job.as_mut().and_then(Job::poll).flatten() {
            Some(SearchAnswer::Hint(None)) => {
                self.board.say(StatusMessage::error(tr!("exercise-dead-end")));
            }
            Some(SearchAnswer::Hint(mv)) => self.shown = mv,
            Some(SearchAnswer::Verdict(Verdict::Solved)) => self.solve(),
            Some(SearchAnswer::Verdict(Verdict::Reply(mv))) => self.await_reply(AnyMove::CuChess(mv)),
            Some(SearchAnswer::Verdict(Verdict::Mistake(mistake))) => self.fail(mistake),
            None => {}
        }
        let Some(reply) = &mut self.reply else { return self.watch_for_idling(now) };
        let wait = (*reply.since.get_or_insert(now) + REPLY_PAUSE).saturating_sub(now);
        if !wait.is_zero() {
            return Some(wait);
        }
        let mv = self.reply.take()?.mv;
        self.board.play(mv, true);
        if let AnyMove::CuBar(Turn::Place(pegs)) = mv {
            self.board.emit(Effect::DropPegs(pegs.occupied().sorted()));
        }
        self.go_on();
        self.watch_for_idling(now)
    }

    pub(super) fn play(&mut self, ChosenMove { mv, slides }: ChosenMove) {
        // The lesson chooses what comes out of the bag.
        let mv = match (mv, self.current_step().map(|step| step.answer)) {
            (AnyMove::CuBar(Turn::Draw(_)), Some(drawn @ AnyMove::CuBar(Turn::Draw(_)))) => drawn,
            _ => mv,
        };
        self.before = self.board.position().clone();
        self.board.play(mv, slides);
        self.right_moves += 1;
        self.shown = None;
        self.job = None;
        match (self.current_step(), self.board.position(), mv) {
            (Some(step), after, _) => match (judge::mistake(step, &self.before, mv, after), step.reply) {
                (Some(mistake), _) => self.fail(mistake),
                (None, Some(reply)) => self.await_reply(reply),
                (None, None) => self.go_on(),
            },
            (None, AnyPosition::CuChess(position), _) => self.judge_by_search(position.clone()),
            (None, _, AnyMove::CuChess(mv)) => self.collect(mv),
            (None, _, AnyMove::CuBar(_)) => {}
        }
    }

    pub(super) fn solve(&mut self) {
        self.phase = Phase::Solved;
        if let Some(position) = self.board.position().cuchess()
            && position.ending() == Some(Ending::Checkmate)
        {
            self.board.emit(Effect::Celebrate(cuchess_scene::king_and_checkers(position)));
        } else if let Some(AnyMove::CuBar(Turn::Place(pegs))) = self.board.last_move() {
            self.board.emit(Effect::Celebrate(pegs.occupied().sorted()));
        }
        self.board.emit(Effect::Sound(Sound::End));
        self.announce(self.exercise.done.get());
    }

    /// For a mate or an ending, in which any move counts that keeps the goal in reach.
    fn judge_by_search(&mut self, after: Position) {
        let Some(no_mate) = judge::no_mate(&after) else { return self.solve() };
        let task = &self.exercise.task;
        if let &Challenge::Mate(moves) = task
            && (moves == 1 || after.ending().is_some())
        {
            return self.fail(no_mate);
        }
        self.phase = Phase::Waiting;
        self.job = Some(Job::spawn(&self.waker, move |worker| {
            let verdict = match *task {
                Challenge::Ending { goal, .. } => ending::judge(goal, &after),
                _ => search::defence(&after, worker.stop()),
            };
            verdict.map(SearchAnswer::Verdict)
        }));
    }

    fn collect(&mut self, mv: Move) {
        self.left &= !SquareSet::of(mv.to());
        if self.left.is_empty() {
            self.solve();
        } else if self.board.position().pieces().is_some_and(|pieces| pieces.legal_moves().is_empty()) {
            self.board.say(StatusMessage::error(tr!("exercise-no-move-left")));
        }
    }

    fn await_reply(&mut self, mv: AnyMove) {
        self.phase = Phase::Waiting;
        self.reply = Some(PendingReply { mv, since: None });
    }

    /// Goes on from a right move, once any reply to it has been made.
    fn go_on(&mut self) {
        self.phase = Phase::Solving;
        self.step += 1;
        self.idle = IdleTimer::default();
        let is_game_over = self.board.position().outcome().is_over();
        match (self.current_step(), &self.exercise.task) {
            (Some(_), _) => self.announce(self.prompt()),
            (None, Challenge::Steps(_)) => self.solve(),
            (None, &Challenge::Ending { goal: EndingGoal::Hold, par }) if is_game_over || self.step >= par => {
                self.solve();
            }
            _ => {}
        }
    }

    fn fail(&mut self, mistake: StatusMessage) {
        self.right_moves -= 1;
        self.wrong_moves += 1;
        self.phase = Phase::Wrong;
        let text = sentences([mistake.text.as_str(), self.exercise.wrong_words()]);
        self.board.say(StatusMessage { text, ..mistake });
    }
}
