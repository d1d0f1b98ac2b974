//! The shipped puzzles and the users' books, in one shape.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use culica_core::cuchess::Move;
use serde::{Deserialize, Serialize};

use super::ThemeLabel;
use crate::content::{Book, Goal, Puzzle, RatedGoal, RatedPuzzle, shipped_puzzles};
use crate::locale::tr;
use crate::record::{Error, GameKind};
use crate::storage::BookStore;

/// By game.
static SHIPPED: [OnceLock<Collection>; 2] = [OnceLock::new(), OnceLock::new()];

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
    pub fn of_game(game: GameKind) -> CollectionId {
        match game {
            GameKind::CuChess => CollectionId::CuChess,
            GameKind::CuBar => CollectionId::CuBar,
        }
    }

    /// The game whose shipped puzzles these are. None for a book, which may hold both.
    pub fn game(&self) -> Option<GameKind> {
        match self {
            CollectionId::CuChess => Some(GameKind::CuChess),
            CollectionId::CuBar => Some(GameKind::CuBar),
            CollectionId::Book(_) => None,
        }
    }

    /// For a book, the title under which it is stored.
    pub fn title(&self) -> &str {
        match self {
            CollectionId::CuChess => tr!("puzzle-collection-cuchess"),
            CollectionId::CuBar => tr!("puzzle-collection-cubar"),
            CollectionId::Book(title) => title,
        }
    }

    /// In the current language.
    pub fn shown_title(&self) -> String {
        Book::shown_title(self.title())
    }
}

/// A puzzle as a collection lists it.
#[derive(Clone, Debug, PartialEq)]
pub struct ListedPuzzle {
    /// Progress is kept under this, so that it outlasts any change to the list.
    pub id: String,
    /// From 1. In a book it is the number of the page, faulty ones counted.
    pub number: usize,
    pub puzzle: Puzzle,
    pub rating: Option<u16>,
    /// The most telling first.
    pub themes: Vec<ThemeLabel>,
    /// The other side's move that led to the position, if that is known.
    pub last_move: Option<Move>,
    /// The record of a shipped puzzle, which has its answer.
    pub shipped: Option<&'static RatedPuzzle>,
}

impl ListedPuzzle {
    /// With no rating and no themes.
    pub fn new(id: String, number: usize, puzzle: Puzzle) -> ListedPuzzle {
        ListedPuzzle { id, number, puzzle, rating: None, themes: Vec::new(), last_move: None, shipped: None }
    }

    fn of_rated(rated: &'static RatedPuzzle, number: usize) -> Option<ListedPuzzle> {
        let task = rated.task()?;
        let mut themes: Vec<ThemeLabel> =
            rated.themes.iter().filter_map(|word| ThemeLabel::from_word(rated.game, word)).collect();
        if let RatedGoal::Mate(moves) = rated.goal {
            themes.push(ThemeLabel::Mate(moves));
        }
        let puzzle = Puzzle { title: String::new(), author: String::new(), note: String::new(), task };
        let listed = ListedPuzzle::new(rated.id.clone(), number, puzzle);
        Some(ListedPuzzle {
            rating: Some(rated.rating),
            themes,
            last_move: rated.last_move(),
            shipped: Some(rated),
            ..listed
        })
    }
}

/// One game's shipped puzzles, the easiest first, or one book's.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Collection {
    pub source: CollectionId,
    pub puzzles: Vec<ListedPuzzle>,
    /// What is wrong with the puzzles that were left out.
    pub errors: Vec<Error>,
    /// All that its puzzles have, in their own order.
    pub themes: Vec<ThemeLabel>,
}

impl Collection {
    /// None if there is no such book. It may read the shipped puzzles: see [`Collection::is_read`].
    pub fn of(source: &CollectionId, book_store: &BookStore) -> Option<Collection> {
        match source.game() {
            Some(game) => Some(Collection::shipped(game).clone()),
            None => book_store.book(source.title()).map(Collection::of_book),
        }
    }

    /// The first call for a game reads its puzzles, so make it off the UI thread.
    pub fn shipped(game: GameKind) -> &'static Collection {
        SHIPPED[game as usize].get_or_init(|| {
            let numbered = shipped_puzzles(game).iter().zip(1..);
            let puzzles = numbered.filter_map(|(rated, number)| ListedPuzzle::of_rated(rated, number)).collect();
            Collection::new(CollectionId::of_game(game), puzzles, Vec::new())
        })
    }

    /// Whether [`Collection::shipped`] would return at once.
    pub fn is_read(game: GameKind) -> bool {
        SHIPPED[game as usize].get().is_some()
    }

    pub fn of_book(book: &Book) -> Collection {
        let listed = |(index, puzzle): (usize, &Puzzle)| {
            let goal = match puzzle.task.goal() {
                Goal::Line(line) => line,
                goal => goal.to_string(),
            };
            let id = format!("{};{goal}", puzzle.task.position_text());
            ListedPuzzle {
                themes: vec![ThemeLabel::of_goal(&puzzle.task.goal())],
                ..ListedPuzzle::new(id, index + 1, puzzle.clone())
            }
        };
        let puzzles = book.puzzles().map(listed).collect();
        Collection::new(CollectionId::Book(book.title.clone()), puzzles, book.faults().collect())
    }

    fn new(source: CollectionId, puzzles: Vec<ListedPuzzle>, errors: Vec<Error>) -> Collection {
        let themes: BTreeSet<&ThemeLabel> = puzzles.iter().flat_map(|listed| &listed.themes).collect();
        let themes = themes.into_iter().copied().collect();
        Collection { source, puzzles, errors, themes }
    }
}
