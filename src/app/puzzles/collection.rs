//! The shipped puzzles and the users' books, in one shape.

use serde::{Deserialize, Serialize};

use crate::app::notice::sentence;
use crate::content::{self, Book, CubarGoal, CuchessGoal, Goal, Puzzle, Task};
use crate::storage::BookStore;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Source {
    #[default]
    CuChess,
    CuBar,
    /// By its title.
    Book(String),
}

impl Source {
    pub fn title(&self) -> &str {
        match self {
            Source::CuChess => "CuChess mates",
            Source::CuBar => "CuBar: go out",
            Source::Book(title) => title,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Theme {
    pub title: String,
    /// Empty where the title says it all.
    pub meaning: String,
}

/// A puzzle as a collection lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct Card {
    /// Progress is kept under this, so that it outlasts any change to the list.
    pub id: String,
    /// From 1. In a book it is the number of the page, faulty ones counted.
    pub number: usize,
    pub puzzle: Puzzle,
    pub grade: Option<u8>,
    pub themes: Vec<Theme>,
}

#[derive(Debug, Default, PartialEq)]
pub struct Collection {
    pub source: Source,
    pub cards: Vec<Card>,
    /// What is wrong with the puzzles that were left out.
    pub faults: Vec<String>,
    /// All that its cards have.
    pub themes: Vec<Theme>,
    pub grades: Vec<u8>,
}

impl Collection {
    /// None if there is no such book.
    pub fn of(source: &Source, book_store: &BookStore) -> Option<Collection> {
        Some(match source {
            Source::CuChess => Collection::cuchess(),
            Source::CuBar => Collection::new(source.clone(), cubar_cards(), Vec::new()),
            Source::Book(title) => Collection::of_book(book_store.book(title)?),
        })
    }

    pub fn cuchess() -> Collection {
        Collection::new(Source::CuChess, cuchess_cards(), Vec::new())
    }

    pub fn of_book(book: &Book) -> Collection {
        let card = |(index, puzzle): (usize, &Puzzle)| {
            let goal = match puzzle.task.goal() {
                Goal::Mate(moves) => format!("mate in {moves}"),
                Goal::GoOut => "go out".to_owned(),
                Goal::Line(line) => line,
            };
            let id = format!("{};{goal}", puzzle.task.position_text());
            Card { id, number: index + 1, puzzle: puzzle.clone(), grade: None, themes: vec![goal_theme(&puzzle.task)] }
        };
        let (cards, faults) = (book.puzzles().map(card).collect(), book.faults().map(sentence).collect());
        Collection::new(Source::Book(book.title.clone()), cards, faults)
    }

    fn new(source: Source, cards: Vec<Card>, faults: Vec<String>) -> Collection {
        let mut themes: Vec<Theme> = cards.iter().flat_map(|card| card.themes.clone()).collect();
        themes.sort_by(|one, other| (!one.meaning.is_empty(), one).cmp(&(!other.meaning.is_empty(), other)));
        themes.dedup();
        let mut grades: Vec<u8> = cards.iter().filter_map(|card| card.grade).collect();
        grades.sort_unstable();
        grades.dedup();
        Collection { source, cards, faults, themes, grades }
    }
}

fn goal_theme(task: &Task) -> Theme {
    let title = match task.goal() {
        Goal::Mate(moves) => format!("Mate in {moves}"),
        Goal::GoOut => "Go out".to_owned(),
        Goal::Line(_) => "Author's line".to_owned(),
    };
    Theme { title, meaning: String::new() }
}

fn shipped(id: String, number: usize, task: Task, grade: u8, themes: Vec<Theme>) -> Card {
    let (title, author, note) = Default::default();
    Card { id, number, puzzle: Puzzle { title, author, note, task }, grade: Some(grade), themes }
}

fn cuchess_cards() -> Vec<Card> {
    let cards = content::cuchess_puzzles().iter().zip(1..).map(|(puzzle, number)| {
        let task = Task::CuChess(Box::new(puzzle.position.clone()), CuchessGoal::Mate(puzzle.moves));
        let themes =
            puzzle.themes.iter().map(|theme| Theme { title: theme.title().into(), meaning: theme.meaning().into() });
        let themes = [goal_theme(&task)].into_iter().chain(themes).collect();
        shipped(puzzle.id.clone(), number, task, puzzle.grade, themes)
    });
    cards.collect()
}

fn cubar_cards() -> Vec<Card> {
    let cards = content::cubar_puzzles().iter().zip(1..).filter_map(|(puzzle, number)| {
        let themes = puzzle.themes.iter().map(|theme| Theme {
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
    cards.collect()
}
