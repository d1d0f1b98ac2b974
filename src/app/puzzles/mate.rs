//! A go at a CuChess puzzle: the player's moves are judged in the background, and the trainer defends.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use culica_core::cuchess::solver::{Refutation, Solver, Stopped};
use culica_core::cuchess::{Ending, Move, Position, Role};

use super::course::{Course, Phase};
use crate::app::notice::counted;
use crate::app::{Attempt, Effect, Job, StatusMessage, chess};
use crate::content::{CuchessGoal, written_line};
use crate::scene::{Gesture, Mark, Net, Pointing, Scene, TrailKind};

/// Long enough to see each move by itself.
const PAUSE: Duration = Duration::from_millis(550);

enum Answer {
    /// With the defence, unless the line ends here.
    Right(Option<Move>),
    /// With the refutation, and the reason.
    Wrong(Option<Move>, String),
    Solution(Option<Vec<Move>>),
}

pub(super) struct Mate {
    start: Position,
    goal: CuchessGoal,
    played: Vec<Move>,
    /// How many of those are known to be right, and how many are on the board.
    right: usize,
    shown: usize,
    pub hand: chess::Hand,
    job: Option<Job<Result<Answer, Stopped>>>,
    /// The moves that the trainer is about to make, and where that leaves the puzzle.
    script: Option<(VecDeque<Move>, Phase, StatusMessage)>,
    last_moved: Option<Duration>,
    hinted: Option<Move>,
}

impl Mate {
    pub fn new(start: &Position, goal: &CuchessGoal) -> Mate {
        let (start, goal, played, hand) = (start.clone(), goal.clone(), Vec::new(), chess::Hand::default());
        Mate { start, goal, played, right: 0, shown: 0, hand, job: None, script: None, last_moved: None, hinted: None }
    }

    /// The position on the board.
    pub fn position(&self) -> Position {
        chess::after(&self.start, &self.played[..self.shown])
    }

    pub fn played(&self) -> &[Move] {
        &self.played
    }

    pub fn written(&self) -> String {
        written_line(&self.start, &self.played)
    }

    pub fn gesture(&mut self, course: &mut Course, gesture: Gesture) {
        match self.hand.gesture(&self.position(), gesture) {
            Attempt::Play(mv) => self.attempt(course, mv, !matches!(gesture, Gesture::Drop { .. })),
            Attempt::Refused(notice) => course.refusal = Some(notice),
            Attempt::Nothing => {}
        }
    }

    pub fn promote(&mut self, course: &mut Course, role: Role) {
        self.hand.promote(role).into_iter().for_each(|mv| self.attempt(course, mv, true));
    }

    pub fn type_move(&mut self, course: &mut Course, text: &str) -> Result<(), StatusMessage> {
        let mv = self
            .position()
            .read_move(text)
            .map_err(|error| StatusMessage::mistyped(text, &error).with(error.evidence()).under(&error))?;
        self.attempt(course, mv, true);
        Ok(())
    }

    /// Takes back the wrong move and its refutation.
    pub fn take_back(&mut self) {
        self.played.truncate(self.right);
        self.shown = self.right;
    }

    /// Looks for the rest of the solution: to hint at it, or if the player is waiting to play it.
    pub fn ask(&mut self, course: &Course) {
        if course.phase == Phase::Waiting || self.hinted.is_none() && self.job.is_none() {
            let (position, goal) = (self.position(), self.goal.after(self.right));
            let work = move |stop: &AtomicBool| goal.solution(&position, stop).map(Answer::Solution);
            self.job = Some(Job::spawn(&course.waker, move |worker| work(worker.stop())));
        }
    }

    /// Where a step back or forward through the moves leads, if anywhere.
    pub fn step_target(&self, by: isize) -> Option<usize> {
        Some(self.shown.saturating_add_signed(by).min(self.played.len())).filter(|&to| to != self.shown)
    }

    pub fn step(&mut self, course: &mut Course, by: isize) {
        let Some(to) = self.step_target(by) else { return };
        let is_next = to == self.shown + 1;
        course.effects.extend(if is_next {
            chess::effects(&self.position(), self.played[to - 1], true)
        } else {
            vec![Effect::Settle]
        });
        self.shown = to;
    }

    /// Gives the time until it has more to do.
    pub fn tick(&mut self, course: &mut Course, now: Duration) -> Option<Duration> {
        let last_moved = *self.last_moved.get_or_insert(now);
        if let Some(Ok(answer)) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            self.take(course, answer);
        }
        let (mut moves, phase, said) = self.script.take()?;
        let mut wait = PAUSE.saturating_sub(now.saturating_sub(last_moved));
        if let Some(mv) = moves.pop_front_if(|_| wait.is_zero()) {
            self.play(course, mv, true);
            (self.last_moved, wait) = (Some(now), PAUSE);
        }
        if !moves.is_empty() {
            self.script = Some((moves, phase, said));
            return Some(wait);
        }
        if phase != Phase::Wrong {
            self.right = self.played.len();
        }
        course.enter(phase, Some(said));
        None
    }

    pub fn picture(&self, course: &Course, pointing: Pointing, net: &Net) -> (Scene, StatusMessage) {
        let (position, is_solving) = (self.position(), course.phase == Phase::Solving);
        let mut scene = chess::scene_after(&self.start, &self.played[..self.shown], is_solving);
        if course.phase == Phase::Wrong {
            scene.mark_all(self.played.get(self.right).map(|mv| mv.to()), Mark::Fault);
        }
        let hint = self.hinted.filter(|_| is_solving && course.hints > 0).and_then(|mv| {
            scene.mark(mv.from(), Mark::Hint);
            if course.hints == 1 {
                let role = position.piece_at(mv.from())?.role;
                return Some(StatusMessage::plain(format!("Hint: move the {role} on {}", mv.from())));
            }
            scene.mark(mv.to(), Mark::Hint);
            scene.join(mv.from(), mv.to(), TrailKind::Move);
            Some(StatusMessage::plain(format!("Hint: play {}", position.written(mv))))
        });
        self.hand.decorate(&mut scene, &position, pointing);
        let looking = (is_solving && self.job.is_some()).then(|| StatusMessage::plain("Looking for a hint…"));
        let pointed = self.hand.describe_pointed(&position, pointing, net);
        let status = pointed.or(hint).or_else(|| self.hand.describe_held(&position, net)).or(looking);
        (scene, status.or(course.said.clone()).unwrap_or_else(|| StatusMessage::plain(self.prompt(self.right))))
    }

    fn prompt(&self, right: usize) -> String {
        let side = self.start.side_to_move();
        match self.goal.after(right) {
            CuchessGoal::Mate(moves) => format!("{side} to move, and mate in {}", counted(moves as usize, "move")),
            CuchessGoal::Line(_) => format!("{side} to move: find the author's move"),
        }
    }

    fn attempt(&mut self, course: &mut Course, mv: Move, slides: bool) {
        let (before, goal) = (self.position(), self.goal.after(self.right));
        self.play(course, mv, slides);
        (self.last_moved, self.hinted, course.hints) = (None, None, 0);
        course.enter(Phase::Waiting, Some(StatusMessage::plain(format!("{}…", before.written(mv)))));
        self.job = Some(Job::spawn(&course.waker, move |worker| judge(&before, mv, &goal, worker.stop())));
    }

    fn play(&mut self, course: &mut Course, mv: Move, slides: bool) {
        course.effects.extend(chess::effects(&self.position(), mv, slides));
        self.played.push(mv);
        (self.shown, self.hand) = (self.played.len(), chess::Hand::default());
    }

    fn take(&mut self, course: &mut Course, answer: Answer) {
        let right = self.right + 2;
        let is_finished = matches!(self.goal.after(right), CuchessGoal::Line(rest) if rest.is_empty());
        let (moves, phase, said) = match answer {
            Answer::Right(None) if self.position().ending() == Some(Ending::Checkmate) => {
                (Vec::new(), Phase::Solved, course.praise("Checkmate."))
            }
            Answer::Right(reply) if reply.is_none() || is_finished => {
                (Vec::from_iter(reply), Phase::Solved, course.praise("That is the author's line."))
            }
            Answer::Right(reply) => {
                (Vec::from_iter(reply), Phase::Solving, StatusMessage::good(format!("Right. {}", self.prompt(right))))
            }
            Answer::Wrong(reply, why) => {
                course.has_slipped = true;
                (Vec::from_iter(reply), Phase::Wrong, StatusMessage::error(why))
            }
            Answer::Solution(None) => return course.find_no_solution(),
            Answer::Solution(Some(line)) if course.phase == Phase::Solving => {
                return self.hinted = line.first().copied();
            }
            Answer::Solution(Some(line)) => {
                let whole = written_line(&self.start, &[&self.played[..], &line].concat());
                (line, Phase::Shown, StatusMessage::plain(format!("The solution is {whole}")))
            }
        };
        self.script = Some((moves.into(), phase, said));
    }
}

/// Any move that still mates in time is right, and so is any mate on the spot.
fn judge(before: &Position, mv: Move, goal: &CuchessGoal, stop: &AtomicBool) -> Result<Answer, Stopped> {
    let (after, written, mut solver) = (before.after(mv), before.written(mv), Solver::new(stop));
    Ok(match goal {
        _ if after.ending() == Some(Ending::Checkmate) => Answer::Right(None),
        CuchessGoal::Line(line) if line.first() == Some(&mv) => Answer::Right(line.get(1).copied()),
        CuchessGoal::Line(_) => Answer::Wrong(None, format!("The author's move is not {written}")),
        &CuchessGoal::Mate(within) => match solver.refute(before, mv, within)? {
            None => Answer::Right(solver.toughest_defence(&after, within - 1)?.map(|defence| defence.mv)),
            Some(Refutation::Stalemate) => Answer::Wrong(None, format!("Not {written}: that is stalemate")),
            Some(Refutation::Defence(reply)) => {
                let (side, answer) = (after.side_to_move(), after.written(reply));
                Answer::Wrong(
                    Some(reply),
                    match within {
                        1 => format!("Not {written}: that is no mate, since {side} has {answer}"),
                        _ => format!("Not {written}: {side} answers {answer}, and no mate in {} is left", within - 1),
                    },
                )
            }
        },
    })
}
