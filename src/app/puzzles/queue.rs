//! One player working through a collection: the filter, the current puzzle, and which comes next.

use std::collections::BTreeSet;

use super::{Collection, ListedPuzzle, PuzzleController, PuzzleProgress, PuzzleStatus, ThemeLabel};
use crate::app::Waker;
use crate::app::players::Person;

/// None lets everything through.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleFilter {
    pub theme: Option<ThemeLabel>,
    pub grade: Option<u8>,
    pub status: Option<PuzzleStatus>,
}

/// A collection, with the current puzzle.
pub struct PuzzleQueue {
    pub collection: Collection,
    pub player: Person,
    filter: PuzzleFilter,
    /// The index of the current puzzle. None if there are no puzzles.
    current: Option<(usize, PuzzleController)>,
    /// A missed puzzle is offered once for each miss, so that it can be skipped.
    brought_back: BTreeSet<(usize, u64)>,
    waker: Waker,
}

impl PuzzleQueue {
    /// Starts at the first puzzle that is left to do.
    pub fn new(collection: Collection, player: Person, progress: &PuzzleProgress, waker: &Waker) -> PuzzleQueue {
        let (filter, brought_back) = Default::default();
        let mut queue = PuzzleQueue { collection, player, filter, current: None, brought_back, waker: waker.clone() };
        queue.next(progress);
        queue
    }

    pub fn filter(&self) -> &PuzzleFilter {
        &self.filter
    }

    /// Moves to a puzzle that fits, unless the current one does or none does.
    pub fn set_filter(&mut self, filter: PuzzleFilter, progress: &PuzzleProgress) {
        self.filter = filter;
        let fitting = self.fitting(progress);
        if !fitting.is_empty() && self.index().is_none_or(|index| !fitting.contains(&index)) {
            self.current = None;
            self.next(progress);
        }
    }

    /// The indices of the puzzles that pass the filter.
    pub fn fitting(&self, progress: &PuzzleProgress) -> Vec<usize> {
        let PuzzleFilter { theme, grade, status } = &self.filter;
        let fits = |&index: &usize| {
            let listed = &self.collection.puzzles[index];
            theme.as_ref().is_none_or(|theme| listed.themes.contains(theme))
                && grade.is_none_or(|grade| listed.grade == Some(grade))
                && status.is_none_or(|status| self.status(index, progress) == status)
        };
        (0..self.collection.puzzles.len()).filter(fits).collect()
    }

    pub fn status(&self, index: usize, progress: &PuzzleProgress) -> PuzzleStatus {
        progress.status(&self.player, &self.collection.puzzles[index].id)
    }

    pub fn index(&self) -> Option<usize> {
        self.current.as_ref().map(|(index, _)| *index)
    }

    pub fn current(&self) -> Option<&ListedPuzzle> {
        self.collection.puzzles.get(self.index()?)
    }

    pub fn controller(&self) -> Option<&PuzzleController> {
        self.current.as_ref().map(|(_, controller)| controller)
    }

    pub fn controller_mut(&mut self) -> Option<&mut PuzzleController> {
        self.current.as_mut().map(|(_, controller)| controller)
    }

    pub fn begin(&mut self, index: usize) {
        if let Some(listed) = self.collection.puzzles.get(index) {
            self.current = Some((index, PuzzleController::new(&listed.puzzle.task, &self.waker)));
        }
    }

    /// Begins a missed puzzle that is due, or else the next new one, the next missed one or just the next.
    /// Says whether any passes the filter.
    pub fn next(&mut self, progress: &PuzzleProgress) -> bool {
        let (mut order, current) = (self.fitting(progress), self.index());
        let passed = order.partition_point(|&index| Some(index) <= current);
        order.rotate_left(passed);
        let others = || order.iter().copied().filter(|&index| Some(index) != current);
        let due =
            others().filter_map(|index| Some((index, progress.due(&self.player, &self.collection.puzzles[index].id)?)));
        let due = due.filter(|due| !self.brought_back.contains(due)).min_by_key(|&(_, missed)| missed);
        let first = |status| others().find(|&index| self.status(index, progress) == status);
        let next =
            due.map(|(index, _)| index).or_else(|| first(PuzzleStatus::New)).or_else(|| first(PuzzleStatus::Missed));
        self.brought_back.extend(due);
        next.or_else(|| others().next()).map(|index| self.begin(index)).is_some()
    }
}
