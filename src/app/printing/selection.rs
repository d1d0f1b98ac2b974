//! Which puzzles go on a worksheet: a list to choose from, its filters, and the ticks.

use std::collections::{BTreeSet, HashSet};

use crate::app::puzzles::{ListedPuzzle, ThemeLabel, sheet};
use crate::print::PUZZLES_PER_PAGE;

/// The state of the worksheet's dialog.
///
/// It suggests a page of whatever is shown, until the user changes a tick. From then on ticks outlast every filter.
pub struct PuzzleSelection {
    /// The worksheet's title. It follows the list's name while the ticks are a suggestion, unless it has been edited.
    pub title: String,
    list_name: String,
    puzzles: Vec<ListedPuzzle>,
    theme: Option<ThemeLabel>,
    search: String,
    /// The indices of the puzzles that pass the filters.
    shown: Vec<usize>,
    /// In the order in which they were ticked, which is their order on the sheet.
    ticked: Vec<ListedPuzzle>,
    is_suggestion: bool,
}

/// Tells a puzzle from all others. A book may have one position and goal on two pages.
fn key(listed: &ListedPuzzle) -> (&str, usize) {
    (&listed.id, listed.number)
}

impl PuzzleSelection {
    /// Suggests the page of puzzles that starts at the index `first`.
    pub fn new(name: String, puzzles: Vec<ListedPuzzle>, first: usize) -> PuzzleSelection {
        PuzzleSelection {
            title: name.clone(),
            list_name: name,
            theme: None,
            search: String::new(),
            shown: (0..puzzles.len()).collect(),
            ticked: puzzles.iter().skip(first).take(PUZZLES_PER_PAGE).cloned().collect(),
            is_suggestion: true,
            puzzles,
        }
    }

    pub fn list_name(&self) -> &str {
        &self.list_name
    }

    /// Shows other puzzles, with no filter.
    pub fn set_list(&mut self, name: &str, puzzles: Vec<ListedPuzzle>) {
        if self.is_suggestion && self.title == self.list_name {
            self.title = name.to_owned();
        }
        self.list_name = name.to_owned();
        self.puzzles = puzzles;
        self.set_filter(None, String::new());
    }

    /// Lists the ticked puzzles, wherever they are from.
    pub fn list_ticked(&mut self, name: &str) {
        self.is_suggestion = false;
        self.set_list(name, self.ticked.clone());
    }

    /// The themes of the list's puzzles, by title.
    pub fn themes(&self) -> Vec<ThemeLabel> {
        let themes: BTreeSet<ThemeLabel> = self.puzzles.iter().flat_map(|listed| &listed.themes).copied().collect();
        let mut themes = Vec::from_iter(themes);
        themes.sort_by_cached_key(|theme| theme.title());
        themes
    }

    pub fn theme(&self) -> Option<ThemeLabel> {
        self.theme
    }

    pub fn search(&self) -> &str {
        &self.search
    }

    /// A puzzle passes if it has the theme, and each word of the search is in its heading or its details.
    pub fn set_filter(&mut self, theme: Option<ThemeLabel>, search: String) {
        let words = search.to_lowercase();
        let fits = |listed: &ListedPuzzle| {
            let has_words = || {
                let text = format!("{} {}", sheet::heading(listed), sheet::details(listed)).to_lowercase();
                words.split_whitespace().all(|word| text.contains(word))
            };
            theme.is_none_or(|theme| listed.themes.contains(&theme)) && (words.is_empty() || has_words())
        };
        self.shown = (0..self.puzzles.len()).filter(|&index| fits(&self.puzzles[index])).collect();
        self.theme = theme;
        self.search = search;
        if self.is_suggestion {
            self.ticked = self.shown.iter().take(PUZZLES_PER_PAGE).map(|&index| self.puzzles[index].clone()).collect();
        }
    }

    /// How many puzzles pass the filters.
    pub fn rows(&self) -> usize {
        self.shown.len()
    }

    pub fn puzzle(&self, row: usize) -> &ListedPuzzle {
        &self.puzzles[self.shown[row]]
    }

    pub fn ticked(&self) -> &[ListedPuzzle] {
        &self.ticked
    }

    pub fn is_ticked(&self, row: usize) -> bool {
        self.place_on_sheet(row).is_some()
    }

    pub fn toggle(&mut self, row: usize) {
        self.is_suggestion = false;
        match self.place_on_sheet(row) {
            Some(place) => _ = self.ticked.remove(place),
            None => self.ticked.push(self.puzzle(row).clone()),
        }
    }

    /// Ticks every puzzle that passes the filters.
    pub fn tick_all(&mut self) {
        self.is_suggestion = false;
        let ticked: HashSet<_> = self.ticked.iter().map(key).collect();
        let shown = (0..self.rows()).map(|row| self.puzzle(row));
        let new: Vec<ListedPuzzle> = shown.filter(|listed| !ticked.contains(&key(listed))).cloned().collect();
        self.ticked.extend(new);
    }

    pub fn untick_all(&mut self) {
        self.is_suggestion = false;
        self.ticked.clear();
    }

    fn place_on_sheet(&self, row: usize) -> Option<usize> {
        self.ticked.iter().position(|ticked| key(ticked) == key(self.puzzle(row)))
    }
}
