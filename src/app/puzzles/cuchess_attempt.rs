//! An attempt at a CuChess puzzle: the player's moves are judged in the background, and the trainer defends.

use std::collections::VecDeque;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use culica_core::cuchess::solver::{MateKind, Refutation, Solver, Stopped};
use culica_core::cuchess::{Ending, Move, Position};

use super::attempt::PuzzleAttempt;
use super::tactic;
use crate::app::words::counted;
use crate::app::{Job, Phase, StatusMessage};
use crate::content::CuchessGoal;
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Mark, Net, Pointing, Scene, TrailKind};

/// Long enough to see each move by itself.
const PAUSE: Duration = Duration::from_millis(550);

pub(super) enum SolverAnswer {
    /// With the defence, unless the line ends here.
    Right(Option<Move>),
    /// A right move of a helpmate, after which the player moves for the other side.
    Helps,
    /// A good move that is not the best. It is taken back with these words, and is no miss.
    Lesser(&'static str),
    /// With the refutation, and the reason.
    Wrong(Option<Move>, String),
    Solution(Option<Vec<Move>>),
}

/// The moves of an attempt at a mate or a line.
pub(super) struct CuchessAttempt {
    start: Position,
    goal: CuchessGoal,
    played: Vec<Move>,
    /// How many of those are known to be right, and how many are on the board.
    right: usize,
    shown: usize,

    job: Option<Job<Result<SolverAnswer, Stopped>>>,
    /// The moves that the trainer is about to make, and where that leaves the puzzle.
    script: Option<(VecDeque<Move>, Phase, StatusMessage)>,
    last_moved: Option<Duration>,
    hinted: Option<Move>,
}

impl CuchessAttempt {
    pub fn new(start: &Position, goal: &CuchessGoal) -> CuchessAttempt {
        CuchessAttempt {
            start: start.clone(),
            goal: goal.clone(),
            played: Vec::new(),
            right: 0,
            shown: 0,
            job: None,
            script: None,
            last_moved: None,
            hinted: None,
        }
    }

    /// The position on the board.
    fn position(&self) -> Position {
        self.played[..self.shown].iter().fold(self.start.clone(), |position, &mv| position.after(mv))
    }

    pub fn played(&self) -> &[Move] {
        &self.played
    }

    pub fn written(&self) -> String {
        self.goal.written(&self.start, &self.played)
    }

    /// Takes back the wrong move and its refutation.
    pub fn take_back(&mut self, attempt: &mut PuzzleAttempt) {
        self.played.truncate(self.right);
        self.show(attempt, self.right);
    }

    fn show(&mut self, attempt: &mut PuzzleAttempt, moves: usize) {
        self.shown = moves;
        let last = self.played[..moves].last().copied().map(AnyMove::CuChess);
        attempt.board.set_position(AnyPosition::CuChess(self.position()), last);
    }

    /// Looks for the rest of the solution: to hint at it, or if the player is waiting to play it.
    pub fn ask(&mut self, attempt: &PuzzleAttempt) {
        if attempt.phase == Phase::Waiting || self.hinted.is_none() && self.job.is_none() {
            let (position, goal) = (self.position(), self.goal.after(self.right));
            let work = move |stop: &AtomicBool| goal.solution(&position, stop).map(SolverAnswer::Solution);
            self.job = Some(Job::spawn(&attempt.waker, move |worker| work(worker.stop())));
        }
    }

    /// Where a step back or forward through the moves leads, if anywhere.
    pub fn step_target(&self, by: isize) -> Option<usize> {
        Some(self.shown.saturating_add_signed(by).min(self.played.len())).filter(|&to| to != self.shown)
    }

    pub fn step(&mut self, attempt: &mut PuzzleAttempt, by: isize) {
        let Some(to) = self.step_target(by) else { return };
        if to == self.shown + 1 {
            attempt.board.play(AnyMove::CuChess(self.played[self.shown]), true);
            self.shown = to;
        } else {
            self.show(attempt, to);
        }
    }

    /// Gives the time until it has more to do.
    pub fn tick(&mut self, attempt: &mut PuzzleAttempt, now: Duration) -> Option<Duration> {
        let last_moved = *self.last_moved.get_or_insert(now);
        if let Some(Ok(answer)) = self.job.as_mut().and_then(Job::poll) {
            self.job = None;
            self.take(attempt, answer);
        }
        let (mut moves, phase, verdict) = self.script.take()?;
        let mut wait = PAUSE.saturating_sub(now.saturating_sub(last_moved));
        if wait.is_zero()
            && let Some(mv) = moves.pop_front()
        {
            self.play(attempt, mv, true);
            self.last_moved = Some(now);
            wait = PAUSE;
        }
        if !moves.is_empty() {
            self.script = Some((moves, phase, verdict));
            return Some(wait);
        }
        if phase != Phase::Wrong {
            self.right = self.played.len();
        }
        attempt.enter(phase, Some(verdict));
        None
    }

    pub fn picture(&self, attempt: &PuzzleAttempt, pointing: Pointing, net: &Net) -> (Scene, StatusMessage) {
        let (position, is_solving) = (self.position(), attempt.phase == Phase::Solving);
        let mut scene = attempt.board.scene(pointing, is_solving);
        if attempt.phase == Phase::Wrong {
            scene.mark_all(self.played.get(self.right).map(|mv| mv.to()), Mark::Fault);
        }
        let hint = self.hinted.and_then(|mv| {
            if !is_solving || attempt.hints == 0 {
                return None;
            }
            scene.mark(mv.from(), Mark::Hint);
            if attempt.hints == 1 {
                let role = position.piece_at(mv.from())?.role;
                return Some(StatusMessage::plain(format!("Hint: move the {role} on {}", mv.from())));
            }
            scene.mark(mv.to(), Mark::Hint);
            scene.join(mv.from(), mv.to(), TrailKind::Move);
            Some(StatusMessage::plain(format!("Hint: play {}", position.written(mv))))
        });

        let looking = (is_solving && self.job.is_some()).then(|| StatusMessage::plain("Looking for a hint…"));
        let status = hint.or_else(|| attempt.board.guidance(net)).or(looking);
        (scene, status.or(attempt.verdict.clone()).unwrap_or_else(|| StatusMessage::plain(self.prompt(self.right))))
    }

    fn prompt(&self, right: usize) -> String {
        let side = self.start.side_to_move();
        match self.goal.after(right) {
            CuchessGoal::Mate(moves) => format!("{side} to move, and mate in {}", counted(moves as usize, "move")),
            CuchessGoal::Helpmate { plies } => {
                let mover = if plies % 2 == 0 { side } else { !side };
                match plies {
                    1 => format!("Now mate {side} with a move of {mover}'s"),
                    _ => format!(
                        "You play both sides. Move for {mover}, so that {side} is mated in {moves}",
                        moves = counted(plies.div_ceil(2) as usize, "move")
                    ),
                }
            }
            CuchessGoal::Selfmate(moves) => format!(
                "{side} to move, and force {other} to give mate in {moves}",
                other = !side,
                moves = counted(moves as usize, "move")
            ),
            CuchessGoal::Tactic(goal) => tactic::prompt(side, &goal, right),
            CuchessGoal::Line(_) => format!("{side} to move: find the author's move"),
        }
    }

    /// Plays the player's move, and has it judged.
    pub fn try_move(&mut self, attempt: &mut PuzzleAttempt, mv: Move, slides: bool) {
        let (before, goal) = (self.position(), self.goal.after(self.right));
        self.play(attempt, mv, slides);
        self.last_moved = None;
        self.hinted = None;
        attempt.hints = 0;
        attempt.enter(Phase::Waiting, Some(StatusMessage::plain(format!("{}…", before.written(mv)))));
        self.job = Some(Job::spawn(&attempt.waker, move |worker| judge(&before, mv, &goal, worker.stop())));
    }

    fn play(&mut self, attempt: &mut PuzzleAttempt, mv: Move, slides: bool) {
        attempt.board.play(AnyMove::CuChess(mv), slides);
        self.played.push(mv);
        self.shown = self.played.len();
    }

    fn take(&mut self, attempt: &mut PuzzleAttempt, answer: SolverAnswer) {
        let right = self.right + 2;
        let is_finished = matches!(self.goal.after(right), CuchessGoal::Line(rest) if rest.is_empty());
        let (moves, phase, verdict) = match answer {
            SolverAnswer::Right(None) if self.position().ending() == Some(Ending::Checkmate) => {
                (Vec::new(), Phase::Solved, attempt.praise("Checkmate."))
            }
            SolverAnswer::Right(Some(reply))
                if matches!(self.goal, CuchessGoal::Selfmate(_)) && is_mate(&self.position(), reply) =>
            {
                (vec![reply], Phase::Solved, attempt.praise("Checkmate, as you forced it."))
            }
            SolverAnswer::Helps => {
                (Vec::new(), Phase::Solving, StatusMessage::good(format!("Right. {}", self.prompt(self.right + 1))))
            }
            SolverAnswer::Right(None) if let CuchessGoal::Tactic(goal) = &self.goal => {
                (Vec::new(), Phase::Solved, attempt.praise(&tactic::achievement(&self.start, goal)))
            }
            SolverAnswer::Right(reply) if reply.is_none() || is_finished => {
                (Vec::from_iter(reply), Phase::Solved, attempt.praise("That is the author's line."))
            }
            SolverAnswer::Right(reply) => {
                (Vec::from_iter(reply), Phase::Solving, StatusMessage::good(format!("Right. {}", self.prompt(right))))
            }
            SolverAnswer::Wrong(reply, why) => {
                attempt.was_helped = true;
                (Vec::from_iter(reply), Phase::Wrong, StatusMessage::error(why))
            }
            SolverAnswer::Lesser(words) => {
                self.take_back(attempt);
                (Vec::new(), Phase::Solving, StatusMessage::good(words))
            }
            SolverAnswer::Solution(None) => return attempt.find_no_solution(),
            SolverAnswer::Solution(Some(line)) if attempt.phase == Phase::Solving => {
                return self.hinted = line.first().copied();
            }
            SolverAnswer::Solution(Some(line)) => {
                let whole = self.goal.written(&self.start, &[&self.played[..], &line].concat());
                (line, Phase::Shown, StatusMessage::plain(format!("The solution is {whole}")))
            }
        };
        self.script = Some((moves.into(), phase, verdict));
    }
}

fn is_mate(before: &Position, mv: Move) -> bool {
    before.after(mv).ending() == Some(Ending::Checkmate)
}

/// Any move that still reaches the goal in time is right, and so is any mate on the spot, if the goal is to give one.
fn judge(before: &Position, mv: Move, goal: &CuchessGoal, stop: &AtomicBool) -> Result<SolverAnswer, Stopped> {
    let solver = |kind| Solver::for_kind(kind, stop).with_every_core();
    let written = before.written(mv);
    Ok(match goal {
        &CuchessGoal::Helpmate { plies } => judge_help(&mut solver(MateKind::Helpmate), before, mv, plies)?,
        &CuchessGoal::Selfmate(within) => judge_forcing(&mut solver(MateKind::Selfmate), before, mv, within)?,
        _ if is_mate(before, mv) => SolverAnswer::Right(None),
        CuchessGoal::Tactic(goal) => tactic::judge(before, mv, goal, stop)?,
        CuchessGoal::Line(line) if line.first() == Some(&mv) => SolverAnswer::Right(line.get(1).copied()),
        CuchessGoal::Line(_) => SolverAnswer::Wrong(None, format!("The author's move is not {written}")),
        &CuchessGoal::Mate(within) => judge_forcing(&mut solver(MateKind::Direct), before, mv, within)?,
    })
}

/// Judges a move of a direct mate or a selfmate, and chooses the reply.
fn judge_forcing(solver: &mut Solver, before: &Position, mv: Move, within: u32) -> Result<SolverAnswer, Stopped> {
    let after = before.after(mv);
    let written = before.written(mv);
    let left = within - 1;
    Ok(match solver.refute(before, mv, within)? {
        None => SolverAnswer::Right(solver.toughest_defence(&after, left)?.map(|defence| defence.mv)),
        Some(Refutation::Defence(reply)) => {
            let side = after.side_to_move();
            let answer = after.written(reply);
            let why = match (solver.kind(), left) {
                (MateKind::Selfmate, 0) => format!("Not {written}: {side} need not mate, and plays {answer}"),
                (MateKind::Selfmate, _) => {
                    format!("Not {written}: {side} answers {answer}, and no selfmate in {left} is left")
                }
                (_, 0) => format!("Not {written}: that is no mate, since {side} has {answer}"),
                _ => format!("Not {written}: {side} answers {answer}, and no mate in {left} is left"),
            };
            SolverAnswer::Wrong(Some(reply), why)
        }
        Some(_) => dead_end(before, mv),
    })
}

fn judge_help(solver: &mut Solver, before: &Position, mv: Move, plies: u32) -> Result<SolverAnswer, Stopped> {
    Ok(if !solver.helps(before, mv, plies)? {
        dead_end(before, mv)
    } else if is_mate(before, mv) {
        SolverAnswer::Right(None)
    } else {
        SolverAnswer::Helps
    })
}

/// The verdict on a wrong move that has no reply to show.
fn dead_end(before: &Position, mv: Move) -> SolverAnswer {
    let written = before.written(mv);
    let why = match before.after(mv).ending() {
        Some(Ending::Stalemate) => format!("Not {written}: that is stalemate"),
        Some(Ending::Checkmate) => format!("Not {written}: that mates the wrong king"),
        _ => format!("Not {written}: after that, the mate cannot come in time"),
    };
    SolverAnswer::Wrong(None, why)
}
