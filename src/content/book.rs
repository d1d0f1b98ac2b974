//! A book of users' own puzzles, and its JSON file.

use serde::de::IgnoredAny;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::value::{RawValue, to_raw_value};

use super::Task;
use super::page::{Page, text_of};
use crate::locale::{lazy_tr, tr};
use crate::record::json::{self, Document};
use crate::record::{Error, RawFields, WithUnknown, invalid};

const FORMAT: u64 = 1;
const MOST_PUZZLES: usize = 10_000;
const UNTITLED: &str = "A puzzle";
const RECEIVED: &str = "Received puzzles";
const BY_AUTHOR: &str = "Puzzles by ";

/// A task with its author's words.
#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub title: String,
    pub author: String,
    pub note: String,
    pub task: Task,
}

/// The page of a book that a puzzle in the editor came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    page: usize,
    title: String,
    position: String,
}

impl Origin {
    pub fn new(page: usize, puzzle: &Puzzle) -> Origin {
        Origin { page, title: puzzle.title.clone(), position: puzzle.task.position_text() }
    }
}

/// A titled list of puzzles.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    pub title: String,
    pub pages: Vec<Page>,
    /// What else the file held, to be written back.
    unknown: RawFields,
}

#[derive(Serialize, Deserialize)]
struct BookFile {
    #[serde(rename = "format", skip_serializing)]
    _format: IgnoredAny,
    title: Option<Box<RawValue>>,
    #[serde(deserialize_with = "pages")]
    puzzles: Vec<Page>,
}

impl Book {
    /// The title of the book that a user's puzzles go into, unless another is named.
    pub const OWN_TITLE: &str = "My puzzles";

    /// Of the book that keeps the problems that are pasted outside the editor.
    pub const PASTED_TITLE: &str = "Pasted puzzles";
    pub const NEW_TITLE: &str = "New book";

    /// The titles that Culica gives are stored in English, and shown in the current language.
    pub fn shown_title(title: &str) -> String {
        // The store numbers a title that is taken.
        if let Some((stem, number)) = title.strip_suffix(')').and_then(|rest| rest.rsplit_once(" ("))
            && number.parse::<u32>().is_ok()
        {
            return format!("{} ({number})", Book::translated_title(stem));
        }
        Book::translated_title(title)
    }

    fn translated_title(title: &str) -> String {
        match title {
            Book::OWN_TITLE => tr!("book-title-own").to_owned(),
            Book::PASTED_TITLE => tr!("book-title-pasted").to_owned(),
            Book::NEW_TITLE => tr!("book-title-new").to_owned(),
            UNTITLED => tr!("book-title-untitled").to_owned(),
            RECEIVED => tr!("book-title-received").to_owned(),
            _ if let Some(author) = title.strip_prefix(BY_AUTHOR) => tr!("book-title-by", author = author),
            _ => title.to_owned(),
        }
    }

    pub fn new(title: &str) -> Book {
        Book { title: title.to_owned(), ..Book::default() }
    }

    /// A book that holds one puzzle, and is named after it.
    pub fn of_one(puzzle: Puzzle) -> Book {
        let mut book = Book::new(if puzzle.title.is_empty() { UNTITLED } else { &puzzle.title });
        book.put(puzzle, None);
        book
    }

    /// The title that it should have among someone else's books, where it must not pass for their own book.
    pub fn title_as_a_gift(&self) -> String {
        match self.puzzles().map(|(_, puzzle)| puzzle.author.trim()).find(|author| !author.is_empty()) {
            _ if self.title != Book::OWN_TITLE => self.title.clone(),
            Some(author) => format!("{BY_AUTHOR}{author}"),
            None => RECEIVED.to_owned(),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Book, Error> {
        Book::parse(&Document::decode(bytes)?)
    }

    /// A faulty puzzle is no fault of the book: [`Book::faults`] names those.
    pub fn parse(document: &Document) -> Result<Book, Error> {
        let WithUnknown { known: BookFile { title, puzzles, .. }, unknown } = document.parse(FORMAT)?;
        Ok(Book { title: title.as_deref().map(text_of).unwrap_or_default(), pages: puzzles, unknown })
    }

    pub fn write(&self) -> Result<String, Error> {
        if self.pages.len() > MOST_PUZZLES {
            return Err(invalid!("book-too-many"));
        }
        let known =
            BookFile { _format: IgnoredAny, title: Some(to_raw_value(&self.title)?), puzzles: self.pages.clone() };
        json::write(&WithUnknown { known, unknown: self.unknown.clone() }, FORMAT)
    }

    /// The sound puzzles, each with the index of its page.
    pub fn puzzles(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.pages.iter().enumerate().filter_map(|(index, page)| Some((index, page.puzzle.as_ref().ok()?)))
    }

    /// What is wrong with each of the others, with its number and title.
    pub fn faults(&self) -> impl Iterator<Item = Error> {
        self.pages.iter().zip(1_u32..).filter_map(|(page, number)| {
            let error = page.puzzle.as_ref().err()?.clone();
            let title: String = page.title.chars().take(60).collect();
            let number = number.to_string();
            let place = if title.is_empty() {
                lazy_tr!("book-place", number = number)
            } else {
                lazy_tr!("book-place-titled", number = number, title = title)
            };
            Some(error.at_lazy(place))
        })
    }

    /// The index of the page that a puzzle would replace: the one that it was edited from, if it keeps that one's title
    /// or task; else one with its title, or with no titles its task.
    pub fn page_replaced_by(&self, puzzle: &Puzzle, origin: Option<&Origin>) -> Option<usize> {
        let has_task = |page: &Page| page.puzzle.as_ref().is_ok_and(|own| own.task == puzzle.task);
        let edited = origin.and_then(|origin| self.page_from(origin));
        edited.filter(|&index| self.pages[index].title == puzzle.title || has_task(&self.pages[index])).or_else(|| {
            let titled = || self.pages.iter().enumerate().filter(|(_, page)| page.title == puzzle.title);
            let same_task = titled().find(|(_, page)| has_task(page));
            same_task.or_else(|| titled().find(|_| !puzzle.title.is_empty())).map(|(index, _)| index)
        })
    }

    /// Where a puzzle that was taken to the editor is now, since pages before it may have gone.
    fn page_from(&self, origin: &Origin) -> Option<usize> {
        let same = self
            .puzzles()
            .filter(|(_, puzzle)| puzzle.title == origin.title && puzzle.task.position_text() == origin.position);
        same.map(|(index, _)| index).min_by_key(|index| index.abs_diff(origin.page))
    }

    /// The index of the page that holds this very puzzle.
    pub fn page_of(&self, puzzle: &Puzzle) -> Option<usize> {
        self.puzzles().find(|(_, own)| *own == puzzle).map(|(index, _)| index)
    }

    pub fn remove(&mut self, puzzle: &Puzzle) {
        if let Some(index) = self.page_of(puzzle) {
            self.pages.remove(index);
        }
    }

    /// Puts a puzzle in place of the page `same`, whose unknown fields it keeps, or else at the end. Gives its index.
    pub fn put(&mut self, puzzle: Puzzle, same: Option<usize>) -> usize {
        let page = Page::new(puzzle, same.map(|index| &self.pages[index]));
        let index = same.unwrap_or(self.pages.len());
        self.pages.splice(index..index + usize::from(same.is_some()), [page]);
        index
    }
}

fn pages<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Page>, D::Error> {
    json::at_most(from, MOST_PUZZLES, &tr!("book-too-many"))
}
