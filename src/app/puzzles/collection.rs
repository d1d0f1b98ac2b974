//! The shipped puzzles and the users' books, in one shape.

use serde::{Deserialize, Serialize};

use crate::app::words::sentence;
use crate::content::{self, Book, CubarGoal, CuchessGoal, Goal, Puzzle, Task};
use crate::storage::BookStore;

/// Names a collection.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum CollectionId {
    #[default]
    CuChess,
    CuBar,
    /// By its title.
    Book(String),
}

impl CollectionId {
    pub fn title(&self) -> &str {
        match self {
            CollectionId::CuChess => "CuChess mates",
            CollectionId::CuBar => "CuBar: go out",
            CollectionId::Book(title) => title,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ThemeLabel {
    pub title: String,
    /// Empty where the title says it all.
    pub meaning: String,
}

/// A puzzle as a collection lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedPuzzle {
    /// Progress is kept under this, so that it outlasts any change to the list.
    pub id: String,
    /// From 1. In a book it is the number of the page, faulty ones counted.
    pub number: usize,
    pub puzzle: Puzzle,
    pub grade: Option<u8>,
    pub themes: Vec<ThemeLabel>,
}

/// One game's shipped puzzles, or one book's.
#[derive(Debug, Default, PartialEq)]
pub struct Collection {
    pub source: CollectionId,
    pub puzzles: Vec<ListedPuzzle>,
    /// What is wrong with the puzzles that were left out.
    pub errors: Vec<String>,
    /// All that its puzzles have.
    pub themes: Vec<ThemeLabel>,
    pub grades: Vec<u8>,
}

impl Collection {
    /// None if there is no such book.
    pub fn of(source: &CollectionId, book_store: &BookStore) -> Option<Collection> {
        Some(match source {
            CollectionId::CuChess => Collection::cuchess(),
            CollectionId::CuBar => Collection::new(source.clone(), shipped_cubar(), Vec::new()),
            CollectionId::Book(title) => Collection::of_book(book_store.book(title)?),
        })
    }

    pub fn cuchess() -> Collection {
        Collection::new(CollectionId::CuChess, shipped_cuchess(), Vec::new())
    }

    pub fn of_book(book: &Book) -> Collection {
        let listed = |(index, puzzle): (usize, &Puzzle)| {
            let goal = match puzzle.task.goal() {
                Goal::Mate(moves) => format!("mate in {moves}"),
                goal @ (Goal::Helpmate(_) | Goal::Selfmate(_) | Goal::GoOut) => goal.to_string(),
                Goal::Line(line) => line,
            };
            let id = format!("{};{goal}", puzzle.task.position_text());
            ListedPuzzle {
                id,
                number: index + 1,
                puzzle: puzzle.clone(),
                grade: None,
                themes: vec![goal_theme(&puzzle.task)],
            }
        };
        let (puzzles, errors) = (book.puzzles().map(listed).collect(), book.faults().map(sentence).collect());
        Collection::new(CollectionId::Book(book.title.clone()), puzzles, errors)
    }

    fn new(source: CollectionId, puzzles: Vec<ListedPuzzle>, errors: Vec<String>) -> Collection {
        let mut themes: Vec<ThemeLabel> = puzzles.iter().flat_map(|listed| listed.themes.clone()).collect();
        themes.sort_by(|one, other| (!one.meaning.is_empty(), one).cmp(&(!other.meaning.is_empty(), other)));
        themes.dedup();
        let mut grades: Vec<u8> = puzzles.iter().filter_map(|listed| listed.grade).collect();
        grades.sort_unstable();
        grades.dedup();
        Collection { source, puzzles, errors, themes, grades }
    }
}

fn goal_theme(task: &Task) -> ThemeLabel {
    let title = match task.goal() {
        Goal::Mate(moves) => format!("Mate in {moves}"),
        Goal::Helpmate(moves) => format!("Helpmate in {moves}"),
        Goal::Selfmate(moves) => format!("Selfmate in {moves}"),
        Goal::GoOut => "Go out".to_owned(),
        Goal::Line(_) => "Author's line".to_owned(),
    };
    ThemeLabel { title, meaning: String::new() }
}

fn shipped(id: String, number: usize, task: Task, grade: u8, themes: Vec<ThemeLabel>) -> ListedPuzzle {
    let (title, author, note) = Default::default();
    ListedPuzzle { id, number, puzzle: Puzzle { title, author, note, task }, grade: Some(grade), themes }
}

fn shipped_cuchess() -> Vec<ListedPuzzle> {
    let puzzles = content::cuchess_puzzles().iter().zip(1..).map(|(puzzle, number)| {
        let task = Task::CuChess(Box::new(puzzle.position.clone()), CuchessGoal::Mate(puzzle.moves));
        let themes = puzzle
            .themes
            .iter()
            .map(|theme| ThemeLabel { title: theme.title().into(), meaning: theme.meaning().into() });
        let themes = [goal_theme(&task)].into_iter().chain(themes).collect();
        shipped(puzzle.id.clone(), number, task, puzzle.grade, themes)
    });
    puzzles.collect()
}

fn shipped_cubar() -> Vec<ListedPuzzle> {
    let puzzles = content::cubar_puzzles().iter().zip(1..).filter_map(|(puzzle, number)| {
        let themes = puzzle.themes.iter().map(|theme| ThemeLabel {
            title: sentence(theme.name()).trim_end_matches('.').to_owned(),
            meaning: sentence(theme.description()),
        });
        Some(shipped(
            puzzle.id(),
            number,
            Task::CuBar(puzzle.start().ok()?, CubarGoal::GoOut),
            puzzle.grade,
            themes.collect(),
        ))
    });
    puzzles.collect()
}
