//! A player's results in one collection: in all, and by theme.

use super::{Collection, PuzzleProgress, PuzzleStatus, PuzzleTally, ThemeLabel};
use crate::app::players::Person;

/// Fewer tries say too little to call a theme weak.
const FEWEST_TRIES: usize = 3;

/// How a player has done at the puzzles of one theme.
#[derive(Clone, Debug, PartialEq)]
pub struct ThemeResult {
    pub theme: ThemeLabel,
    pub puzzles: usize,
    pub tried: usize,
    /// Solved unaided at the first try.
    pub right: usize,
}

impl ThemeResult {
    fn is_weak(&self) -> bool {
        self.tried >= FEWEST_TRIES && self.right < self.tried
    }

    /// The chance of solving the next one, by the rule of succession, so that one miss weighs less than five.
    fn expected(&self) -> f64 {
        (self.right + 1) as f64 / (self.tried + 2) as f64
    }
}

/// All that the screen tells of a player's results. It takes a pass over the collection, so keep it between frames.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PuzzleSummary {
    pub tally: PuzzleTally,
    /// Those that were tried come first, the weakest at the top.
    pub themes: Vec<ThemeResult>,
}

impl PuzzleSummary {
    pub fn new(collection: &Collection, player: &Person, progress: &PuzzleProgress) -> PuzzleSummary {
        let untried = |&theme: &ThemeLabel| ThemeResult { theme, puzzles: 0, tried: 0, right: 0 };
        let mut themes: Vec<ThemeResult> = collection.themes.iter().map(untried).collect();
        let mut tally = PuzzleTally::default();
        for listed in &collection.puzzles {
            let status = progress.status(player, &listed.id);
            tally.solved += usize::from(status == PuzzleStatus::Solved);
            tally.missed += usize::from(status == PuzzleStatus::Missed);
            let is_right = status == PuzzleStatus::Solved && !progress.took_another_try(player, &listed.id);
            for index in listed.themes.iter().filter_map(|theme| collection.themes.binary_search(theme).ok()) {
                themes[index].puzzles += 1;
                themes[index].tried += usize::from(status != PuzzleStatus::New);
                themes[index].right += usize::from(is_right);
            }
        }
        themes.sort_by_cached_key(|result| result.theme.title());
        let rank = |result: &ThemeResult| (!result.is_weak(), result.tried == 0);
        themes.sort_by(|one, other| rank(one).cmp(&rank(other)).then(one.expected().total_cmp(&other.expected())));
        PuzzleSummary { tally, themes }
    }

    /// None until some theme has been tried a few times, and missed.
    pub fn weakest(&self) -> Option<&ThemeResult> {
        self.themes.first().filter(|result| result.is_weak())
    }
}
