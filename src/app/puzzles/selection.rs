//! Which puzzle comes next.

use std::collections::BTreeSet;

use jiff::civil::Date;

use super::{Collection, PuzzleProgress, PuzzleStatus, ThemeLabel};
use crate::app::players::Person;

/// A prime larger than any collection, so that its multiples visit every puzzle before any comes again.
const DAILY_STRIDE: usize = 100_003;

/// The index of a day's puzzle, which is the same for everyone. It is from the middle third of a list that has the
/// easiest first.
pub fn puzzle_of_the_day(collection: &Collection, day: Date) -> usize {
    let third = (collection.puzzles.len() / 3).max(1);
    let days = (day.duration_since(Date::MIN).as_hours() / 24) as usize;
    third + days % third * DAILY_STRIDE % third
}

/// Chooses puzzles for one player, and remembers what it has offered.
#[derive(Debug, Default)]
pub(super) struct Selector {
    /// A new puzzle that was skipped is not offered again while there are others.
    offered: BTreeSet<usize>,
    /// A missed puzzle is offered once for each miss, so that it can be skipped too.
    brought_back: BTreeSet<(usize, u64)>,
}

/// What the next puzzle is chosen from, and for whom.
pub(super) struct Candidates<'a> {
    pub collection: &'a Collection,
    pub theme: Option<&'a ThemeLabel>,
    /// The index of the puzzle on the board.
    pub current: Option<usize>,
    pub player: &'a Person,
    pub progress: &'a PuzzleProgress,
}

impl Selector {
    /// A missed puzzle that is due, or else a new one, a missed one or any other. Of the shipped puzzles it takes the
    /// one that suits the player's rating best, and in a book the next in order.
    pub fn next(&mut self, candidates: &Candidates) -> Option<usize> {
        let &Candidates { collection, theme, current, player, progress } = candidates;
        let puzzles = &collection.puzzles;
        let mut order: Vec<usize> = (0..puzzles.len()).collect();
        if let Some(game) = collection.source.game() {
            let wanted = progress.rating(player, game).suitable_puzzle();
            order.sort_by_key(|&index| {
                (self.offered.contains(&index), puzzles[index].rating.map(|own| own.abs_diff(wanted)))
            });
        } else {
            order.rotate_left(current.map_or(0, |index| index + 1));
        }
        order
            .retain(|&index| Some(index) != current && theme.is_none_or(|theme| puzzles[index].themes.contains(theme)));

        let due = order.iter().filter_map(|&index| Some((index, progress.due(player, &puzzles[index].id)?)));
        if let Some(due) = due.filter(|due| !self.brought_back.contains(due)).min_by_key(|&(_, missed_at)| missed_at) {
            self.brought_back.insert(due);
            return Some(due.0);
        }
        let first = |status| order.iter().copied().find(|&index| progress.status(player, &puzzles[index].id) == status);
        let next = first(PuzzleStatus::New).or_else(|| first(PuzzleStatus::Missed)).or(order.first().copied())?;
        self.offered.insert(next);
        Some(next)
    }
}
