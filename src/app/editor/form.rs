//! What the author says of a puzzle besides its position.

use culica_core::cubar;
use culica_core::cuchess::solver::{MateKind, Stipulation};
use serde::{Deserialize, Serialize};

use super::Draft;
use crate::content::{Book, Goal, Origin, Puzzle, Task};
use crate::record::{Error, GameKind};
use crate::storage::BookStore;

/// A puzzle's words, goal and book, as they are typed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct PuzzleForm {
    pub title: String,
    pub author: String,
    pub note: String,
    pub book: String,
    /// Whether the goal is the author's line, and not to mate or go out.
    pub by_line: bool,
    #[serde(with = "MateKindInFile", skip_serializing_if = "is_direct")]
    pub kind: MateKind,
    pub moves: u32,
    pub line: String,
    /// Set while a puzzle of a book is being edited.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub origin: Option<Origin>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "MateKind", rename_all = "lowercase")]
enum MateKindInFile {
    Direct,
    Helpmate,
    Selfmate,
}

fn is_direct(kind: &MateKind) -> bool {
    *kind == MateKind::Direct
}

impl Default for PuzzleForm {
    fn default() -> PuzzleForm {
        PuzzleForm {
            title: String::new(),
            author: String::new(),
            note: String::new(),
            book: Book::OWN_TITLE.to_owned(),
            by_line: false,
            kind: MateKind::Direct,
            moves: 2,
            line: String::new(),
            origin: None,
        }
    }
}

impl PuzzleForm {
    /// Takes all from a puzzle but its position.
    pub fn fill(&mut self, page: usize, puzzle: Puzzle) {
        self.origin = Some(Origin::new(page, &puzzle));
        self.set_goal(puzzle.task.goal());
        self.title = puzzle.title;
        self.author = puzzle.author;
        self.note = puzzle.note;
    }

    pub fn set_goal(&mut self, goal: Goal) {
        self.by_line = matches!(goal, Goal::Line(_));
        if let Some(Stipulation { kind, moves }) = goal.stipulation() {
            self.kind = kind;
            self.moves = moves;
        }
        self.line = if let Goal::Line(line) = goal { line } else { String::new() };
    }

    pub fn book_title(&self) -> &str {
        Some(self.book.trim()).filter(|title| !title.is_empty()).unwrap_or(Book::OWN_TITLE)
    }

    /// The index of the page on which the form's book has this very puzzle.
    pub fn page_of(&self, puzzle: &Puzzle, book_store: &BookStore) -> Option<usize> {
        book_store.book(self.book_title())?.page_of(puzzle)
    }

    pub fn puzzle(&self, draft: &Draft) -> Result<Puzzle, Error> {
        let goal = match draft.game {
            _ if self.by_line => Goal::Line(self.line.clone()),
            GameKind::CuChess => Goal::from(Stipulation { kind: self.kind, moves: self.moves }),
            GameKind::CuBar => Goal::GoOut,
        };
        let rules = cubar::HouseRules { may_draw_freely: false, ..draft.cubar_rules() };
        let [title, author, note] = [&self.title, &self.author, &self.note].map(|text| text.trim().to_owned());
        Ok(Puzzle { title, author, note, task: Task::new(&draft.setup(), rules, &goal)? })
    }
}
