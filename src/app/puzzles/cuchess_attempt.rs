//! An attempt at a CuChess puzzle: the player's moves are judged in the background, and the trainer defends.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use culica_core::cuchess::solver::{MateKind, Refutation, Solver, SolverProgress, Stopped};
use culica_core::cuchess::{Ending, Move, Position};

use super::attempt::PuzzleAttempt;
use super::tactic;
use crate::app::editor::SearchProgress;
use crate::app::{Job, Phase, StatusMessage, Waker, Worker};
use crate::content::{CuchessGoal, end_of};
use crate::locale::{sentences, tr};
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
    Working(SearchProgress),
}

type SearchResult = Result<SolverAnswer, Stopped>;

/// The judging of a move, or the search for a hint or the solution, while it runs.
pub struct RunningSearch {
    pub begun: Instant,
    pub progress: SearchProgress,
    job: Job<SearchResult>,
}

impl RunningSearch {
    fn start(
        waker: &Waker,
        work: impl FnOnce(&Worker<SearchResult>) -> SearchResult + Send + 'static,
    ) -> RunningSearch {
        RunningSearch { begun: Instant::now(), progress: SearchProgress::default(), job: Job::spawn(waker, work) }
    }
}

/// The moves of an attempt at a mate or a line.
pub(super) struct CuchessAttempt {
    start: Position,
    goal: CuchessGoal,
    played: Vec<Move>,
    /// How many of those are known to be right, and how many are on the board.
    right: usize,
    shown: usize,

    search: Option<RunningSearch>,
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
            search: None,
            script: None,
            last_moved: None,
            hinted: None,
        }
    }

    /// The position on the board.
    fn position(&self) -> Position {
        end_of(&self.start, &self.played[..self.shown])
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
        if attempt.phase == Phase::Waiting || self.hinted.is_none() && self.search.is_none() {
            let (position, goal) = (self.position(), self.goal.after(self.right));
            self.search = Some(RunningSearch::start(&attempt.waker, move |worker| {
                goal.solution(&position, worker.stop(), reporter(&goal, worker)).map(SolverAnswer::Solution)
            }));
        }
    }

    pub fn search(&self) -> Option<&RunningSearch> {
        self.search.as_ref()
    }

    /// Ends the search. A move that was being judged is taken back, and counts neither way.
    pub fn cancel_search(&mut self, attempt: &mut PuzzleAttempt) {
        if self.search.take().is_some() {
            self.take_back(attempt);
            attempt.hints = 0;
            attempt.enter(Phase::Solving, None);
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
        if let Some(mut search) = self.search.take() {
            match search.job.poll() {
                Some(Ok(SolverAnswer::Working(progress))) => self.search = Some(RunningSearch { progress, ..search }),
                Some(Ok(answer)) => self.take(attempt, answer),
                Some(Err(Stopped)) | None => self.search = Some(search),
            }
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
                return Some(StatusMessage::plain(tr!("attempt-hint-piece", piece = role, square = mv.from())));
            }
            scene.mark(mv.to(), Mark::Hint);
            scene.join(mv.from(), mv.to(), TrailKind::Move);
            Some(StatusMessage::plain(tr!("attempt-hint-move", hint = position.written(mv))))
        });

        let looking = (is_solving && self.search.is_some()).then(|| StatusMessage::plain(tr!("attempt-looking")));
        let status = hint.or_else(|| attempt.board.guidance(net)).or(looking);
        (scene, status.or(attempt.verdict.clone()).unwrap_or_else(|| StatusMessage::plain(self.prompt(self.right))))
    }

    fn encouragement(&self, right: usize) -> String {
        sentences([tr!("attempt-right"), &self.prompt(right)])
    }

    fn prompt(&self, right: usize) -> String {
        let side = self.start.side_to_move();
        match self.goal.after(right) {
            CuchessGoal::Mate(moves) => tr!("attempt-mate", moves = moves, side = side),
            CuchessGoal::Helpmate { plies } => {
                let mover = if plies % 2 == 0 { side } else { !side };
                match plies {
                    1 => tr!("attempt-helpmate-last", side = side, mover = mover),
                    _ => tr!("attempt-helpmate", moves = plies.div_ceil(2), mover = mover, side = side),
                }
            }
            CuchessGoal::Selfmate(moves) => tr!("attempt-selfmate", moves = moves, side = side, opponent = !side),
            CuchessGoal::Tactic(goal) => tactic::prompt(side, &goal, right),
            CuchessGoal::Line(_) => tr!("attempt-line", side = side),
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
        self.search = Some(RunningSearch::start(&attempt.waker, move |worker| judge(&before, mv, &goal, worker)));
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
                (Vec::new(), Phase::Solved, attempt.praise(tr!("attempt-checkmate")))
            }
            SolverAnswer::Right(Some(reply))
                if matches!(self.goal, CuchessGoal::Selfmate(_)) && is_mate(&self.position(), reply) =>
            {
                (vec![reply], Phase::Solved, attempt.praise(tr!("attempt-forced-checkmate")))
            }
            SolverAnswer::Helps => {
                (Vec::new(), Phase::Solving, StatusMessage::good(self.encouragement(self.right + 1)))
            }
            SolverAnswer::Right(None) if let CuchessGoal::Tactic(goal) = &self.goal => {
                (Vec::new(), Phase::Solved, attempt.praise(&tactic::achievement(&self.start, goal)))
            }
            SolverAnswer::Right(reply) if reply.is_none() || is_finished => {
                (Vec::from_iter(reply), Phase::Solved, attempt.praise(tr!("attempt-authors-line")))
            }
            SolverAnswer::Right(reply) => {
                (Vec::from_iter(reply), Phase::Solving, StatusMessage::good(self.encouragement(right)))
            }
            SolverAnswer::Wrong(reply, why) => {
                attempt.was_helped = true;
                (Vec::from_iter(reply), Phase::Wrong, StatusMessage::error(why))
            }
            SolverAnswer::Lesser(words) => {
                self.take_back(attempt);
                (Vec::new(), Phase::Solving, StatusMessage::good(words))
            }
            SolverAnswer::Working(_) => return,
            SolverAnswer::Solution(None) => return attempt.find_no_solution(),
            SolverAnswer::Solution(Some(line)) if attempt.phase == Phase::Solving => {
                self.hinted = line.first().copied();
                return;
            }
            SolverAnswer::Solution(Some(line)) => {
                let whole = self.goal.written(&self.start, &[&self.played[..], &line].concat());
                (line, Phase::Shown, StatusMessage::plain(tr!("attempt-solution", line = whole)))
            }
        };
        self.script = Some((moves.into(), phase, verdict));
    }
}

/// Passes the solver's progress on a goal to the screen.
fn reporter(goal: &CuchessGoal, worker: &Worker<SearchResult>) -> impl FnMut(SolverProgress) {
    let kind = match goal {
        CuchessGoal::Helpmate { .. } => MateKind::Helpmate,
        CuchessGoal::Selfmate(_) => MateKind::Selfmate,
        CuchessGoal::Mate(_) | CuchessGoal::Line(_) | CuchessGoal::Tactic(_) => MateKind::Direct,
    };
    move |so_far| worker.report(Ok(SolverAnswer::Working(SearchProgress::of_moves(kind, so_far))))
}

fn is_mate(before: &Position, mv: Move) -> bool {
    before.after(mv).ending() == Some(Ending::Checkmate)
}

/// Any move that still reaches the goal in time is right, and so is any mate on the spot, if the goal is to give one.
fn judge(before: &Position, mv: Move, goal: &CuchessGoal, worker: &Worker<SearchResult>) -> SearchResult {
    let stop = worker.stop();
    let solver = |kind| Solver::for_kind(kind, stop).with_every_core().with_progress(reporter(goal, worker));
    let written = before.written(mv);
    Ok(match goal {
        &CuchessGoal::Helpmate { plies } => judge_help(&mut solver(MateKind::Helpmate), before, mv, plies)?,
        &CuchessGoal::Selfmate(within) => judge_forcing(&mut solver(MateKind::Selfmate), before, mv, within)?,
        _ if is_mate(before, mv) => SolverAnswer::Right(None),
        CuchessGoal::Tactic(goal) => tactic::judge(before, mv, goal, stop)?,
        CuchessGoal::Line(line) if line.first() == Some(&mv) => SolverAnswer::Right(line.get(1).copied()),
        CuchessGoal::Line(_) => SolverAnswer::Wrong(None, tr!("attempt-not-authors", played = written)),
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
                (MateKind::Selfmate, 0) => tr!("attempt-need-not-mate", played = written, side = side, answer = answer),
                (MateKind::Selfmate, _) => {
                    tr!("attempt-no-selfmate-left", played = written, side = side, answer = answer, moves = left)
                }
                (_, 0) => tr!("attempt-no-mate", played = written, side = side, answer = answer),
                _ => tr!("attempt-no-mate-left", played = written, side = side, answer = answer, moves = left),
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
        Some(Ending::Stalemate) => tr!("attempt-stalemate", played = written),
        Some(Ending::Checkmate) => tr!("attempt-wrong-king", played = written),
        _ => tr!("attempt-too-slow", played = written),
    };
    SolverAnswer::Wrong(None, why)
}
