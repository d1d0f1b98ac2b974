//! One player working through a collection: the way of training, the puzzle on the board, and the keeping of results.

use std::collections::VecDeque;
use std::time::Duration;

use jiff::civil::Date;

use super::selection::{Candidates, Selector, puzzle_of_the_day};
use super::{
    Collection, ListedPuzzle, PuzzleController, PuzzleProgress, PuzzleStatus, PuzzleSummary, ThemeLabel, TimedRun,
};
use crate::app::board::BoardInput;
use crate::app::players::Person;
use crate::app::{Phase, Waker};

/// How the puzzles are chosen, and what their results count for.
#[derive(Clone, Debug, PartialEq)]
pub enum TrainingMode {
    /// Puzzles that suit the player's rating, or a book's in order.
    Usual,
    /// The same, of one theme.
    Theme(ThemeLabel),
    Daily,
    /// It changes no rating and no result, but for the best score.
    Run(TimedRun),
    /// The player's own mistakes that are still to come. They have a store of their own.
    Mistakes(VecDeque<ListedPuzzle>),
}

/// The puzzle on the board.
pub struct OpenPuzzle {
    pub listed: ListedPuzzle,
    pub controller: PuzzleController,
    /// Whether it was solved unaided, once that is settled.
    pub result: Option<bool>,
    /// What the result did to the player's rating, if it counted.
    pub rating_change: Option<i32>,
    /// Whether the player had missed it before.
    pub is_retry: bool,
    /// Its place in the collection. None for a player's own mistake.
    index: Option<usize>,
}

/// A collection, with a player and the puzzle that they are at.
pub struct Trainer {
    collection: Collection,
    player: Person,
    mode: TrainingMode,
    /// None if there are no puzzles.
    open: Option<OpenPuzzle>,
    selector: Selector,
    summary: PuzzleSummary,
    /// The results since the collection was opened, the latest last.
    recent: Vec<bool>,
    waker: Waker,
}

impl Trainer {
    /// Starts at the puzzle that the player should do next.
    pub fn new(collection: Collection, player: Person, progress: &PuzzleProgress, waker: &Waker) -> Trainer {
        let mut trainer = Trainer {
            summary: PuzzleSummary::new(&collection, &player, progress),
            collection,
            player,
            mode: TrainingMode::Usual,
            open: None,
            selector: Selector::default(),
            recent: Vec::new(),
            waker: waker.clone(),
        };
        trainer.next(progress);
        trainer
    }

    pub fn collection(&self) -> &Collection {
        &self.collection
    }

    pub fn player(&self) -> &Person {
        &self.player
    }

    pub fn mode(&self) -> &TrainingMode {
        &self.mode
    }

    pub fn timed_run(&self) -> Option<&TimedRun> {
        if let TrainingMode::Run(run) = &self.mode { Some(run) } else { None }
    }

    pub fn summary(&self) -> &PuzzleSummary {
        &self.summary
    }

    pub fn recent(&self) -> &[bool] {
        &self.recent
    }

    pub fn open(&self) -> Option<&OpenPuzzle> {
        self.open.as_ref()
    }

    /// The index of the puzzle on the board, if it is one of the collection's.
    pub fn index(&self) -> Option<usize> {
        self.open.as_ref()?.index
    }

    pub fn controller_mut(&mut self) -> Option<&mut PuzzleController> {
        self.open.as_mut().map(|open| &mut open.controller)
    }

    /// Says whether the input made a move. In a run a puzzle has one try, and none once the time is up.
    pub fn input(&mut self, input: &BoardInput) -> bool {
        let is_run = self.timed_run().is_some();
        let is_over = self.timed_run().is_some_and(TimedRun::is_over);
        let Some(open) = &mut self.open else { return false };
        if is_over || is_run && (open.result.is_some() || open.controller.phase() == Phase::Wrong) {
            return false;
        }
        open.controller.input(input)
    }

    pub fn status(&self, index: usize, progress: &PuzzleProgress) -> PuzzleStatus {
        self.collection.puzzles.get(index).map_or(PuzzleStatus::New, |listed| progress.status(&self.player, &listed.id))
    }

    /// Takes in results that have changed.
    pub fn refresh(&mut self, progress: &PuzzleProgress) {
        self.summary = PuzzleSummary::new(&self.collection, &self.player, progress);
    }

    /// Begins a puzzle that the player chose, and goes on in the usual way after it.
    pub fn choose(&mut self, index: usize, progress: &PuzzleProgress) {
        self.mode = TrainingMode::Usual;
        self.begin(index, progress);
    }

    /// Goes on with puzzles of one theme, or with none of all themes.
    pub fn practise(&mut self, theme: Option<ThemeLabel>, progress: &PuzzleProgress) {
        self.mode = theme.map_or(TrainingMode::Usual, TrainingMode::Theme);
        self.next(progress);
    }

    pub fn start_daily(&mut self, today: Date, progress: &PuzzleProgress) {
        self.mode = TrainingMode::Daily;
        self.begin(puzzle_of_the_day(&self.collection, today), progress);
    }

    /// A book has no ratings, and so no run.
    pub fn start_run(&mut self, now: Duration, progress: &PuzzleProgress) {
        if let Some(game) = self.collection.source.game() {
            self.mode = TrainingMode::Run(TimedRun::new(now, progress.best_run(&self.player, game)));
            self.next(progress);
        }
    }

    pub fn start_mistakes(&mut self, mistakes: Vec<ListedPuzzle>, progress: &PuzzleProgress) {
        self.mode = TrainingMode::Mistakes(mistakes.into());
        self.next(progress);
    }

    /// Begins the next puzzle, and says whether there is one. After the day's puzzle or the last mistake, the usual
    /// training goes on.
    pub fn next(&mut self, progress: &PuzzleProgress) -> bool {
        if let TrainingMode::Mistakes(mistakes) = &mut self.mode
            && let Some(mistake) = mistakes.pop_front()
        {
            self.put_on_board(mistake, None, false);
            return true;
        }
        if matches!(self.mode, TrainingMode::Daily | TrainingMode::Mistakes(_)) {
            self.mode = TrainingMode::Usual;
        }
        let next = if let TrainingMode::Run(run) = &self.mode {
            Some(run.draw(&self.collection.puzzles))
        } else {
            let theme = if let TrainingMode::Theme(theme) = &self.mode { Some(theme) } else { None };
            let current = self.index();
            self.selector.next(&Candidates {
                collection: &self.collection,
                theme,
                current,
                player: &self.player,
                progress,
            })
        };
        if let Some(index) = next {
            self.begin(index, progress);
        }
        next.is_some()
    }

    /// Keeps the result of the puzzle on the board as soon as it is settled, and gives it that once. The caller keeps
    /// the result of a player's own mistake.
    pub fn settle(&mut self, progress: &mut PuzzleProgress) -> Option<bool> {
        let open = self.open.as_mut()?;
        let is_solved = open.controller.take_result()?;
        open.result = Some(is_solved);
        let game = open.listed.puzzle.task.kind();
        match &mut self.mode {
            TrainingMode::Mistakes(_) => {}
            TrainingMode::Run(run) => {
                run.count(is_solved);
                progress.record_run(&self.player, game, run.solved);
            }
            TrainingMode::Usual | TrainingMode::Theme(_) | TrainingMode::Daily => {
                if let Some(rating) = open.listed.rating
                    && progress.status(&self.player, &open.listed.id) == PuzzleStatus::New
                {
                    open.rating_change = Some(progress.rate(&self.player, game, rating, is_solved));
                }
                progress.record(&self.player, &open.listed.id, is_solved);
                self.recent.push(is_solved);
                self.refresh(progress);
            }
        }
        Some(is_solved)
    }

    /// Makes the other side's moves and runs the clock. Gives the time until there is more to do.
    pub fn tick(&mut self, now: Duration, progress: &PuzzleProgress) -> Option<Duration> {
        let open = self.open.as_mut()?;
        let wait = open.controller.tick(now);
        let TrainingMode::Run(run) = &mut self.mode else { return wait };
        let outcome = match open.controller.phase() {
            Phase::Solved => Some(true),
            Phase::Wrong => Some(false),
            _ => None,
        };
        let is_due = run.advance(now, outcome);
        let wait = wait.into_iter().chain(run.wait(now)).min();
        if is_due {
            self.next(progress);
        }
        wait
    }

    fn begin(&mut self, index: usize, progress: &PuzzleProgress) {
        if let Some(listed) = self.collection.puzzles.get(index) {
            self.put_on_board(listed.clone(), Some(index), self.status(index, progress) == PuzzleStatus::Missed);
        }
    }

    fn put_on_board(&mut self, listed: ListedPuzzle, index: Option<usize>, is_retry: bool) {
        let controller = PuzzleController::new(&listed.puzzle.task, &self.waker).with_lead_in(listed.last_move);
        self.open = Some(OpenPuzzle { listed, controller, result: None, rating_change: None, is_retry, index });
    }
}
