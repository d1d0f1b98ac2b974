//! A book of users' own puzzles, and its JSON file.

use culica_core::cubar::HouseRules;
use serde::{Deserialize, Serialize, Serializer};
use serde_json::{Map, Value};

use super::{Goal, Task};
use crate::record::{self, Error, json};

const FORMAT: u64 = 1;
const MOST_PUZZLES: usize = 10_000;
const LIMIT_RULE: &str = "limit_counts_any_colour";
/// In the order in which they are written.
const FIELDS: [&str; 7] = ["title", "author", "note", "position", "goal", "line", LIMIT_RULE];

type Fields = Map<String, Value>;

#[derive(Clone, Debug, PartialEq)]
pub struct Puzzle {
    pub title: String,
    pub author: String,
    pub note: String,
    pub task: Task,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Book {
    pub title: String,
    pub pages: Vec<Page>,
    /// What else the file held, to be written back.
    other: Fields,
}

/// One puzzle as the file has it. A faulty one is kept too, so that saving the book loses nothing.
#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    written: Value,
    puzzle: Result<Puzzle, Error>,
}

#[derive(Serialize, Deserialize)]
struct File<P> {
    #[serde(default)]
    title: Value,
    #[serde(flatten)]
    other: Fields,
    puzzles: Vec<P>,
}

impl Book {
    /// The title of the book that a user's puzzles go into, unless another is named.
    pub const OWN_TITLE: &str = "My puzzles";

    pub fn new(title: &str) -> Book {
        Book { title: title.to_owned(), ..Book::default() }
    }

    /// The title that it should have on someone else's shelf, where it must not pass for their own book.
    pub fn title_as_a_gift(&self) -> String {
        match self.puzzles().map(|(_, puzzle)| puzzle.author.trim()).find(|author| !author.is_empty()) {
            _ if self.title != Book::OWN_TITLE => self.title.clone(),
            Some(author) => format!("Puzzles by {author}"),
            None => "Received puzzles".to_owned(),
        }
    }

    /// Whether these bytes are meant as a book, though perhaps a damaged one.
    pub fn is_meant_by(bytes: &[u8]) -> bool {
        json::has_key(bytes, "puzzles")
    }

    /// A faulty puzzle is no fault of the book: [`Book::faults`] names those.
    pub fn read(bytes: &[u8]) -> Result<Book, Error> {
        let File::<Value> { title, mut other, puzzles } = json::read(bytes, FORMAT)?;
        check_size(puzzles.len())?;
        other.remove("format");
        let pages = puzzles.into_iter().map(|written| Page { puzzle: read_puzzle(&written), written }).collect();
        Ok(Book { title: text_of(&title).trim().to_owned(), pages, other })
    }

    pub fn write(&self) -> Result<String, Error> {
        check_size(self.pages.len())?;
        let (title, puzzles) = (self.title.as_str().into(), self.pages.iter().collect());
        json::write(&File::<&Page> { title, other: self.other.clone(), puzzles }, FORMAT)
    }

    /// The sound puzzles, each with the index of its page.
    pub fn puzzles(&self) -> impl Iterator<Item = (usize, &Puzzle)> {
        self.pages.iter().enumerate().filter_map(|(index, page)| Some((index, page.puzzle.as_ref().ok()?)))
    }

    /// What is wrong with each of the others, with its number and title.
    pub fn faults(&self) -> impl Iterator<Item = Error> {
        self.pages.iter().zip(1..).filter_map(|(page, number)| {
            let title: String = field(&page.written, "title").chars().take(60).collect();
            let named = if title.is_empty() { title } else { format!(", “{title}”") };
            Some(page.puzzle.as_ref().err()?.clone().at(format_args!("puzzle {number}{named}")))
        })
    }

    /// The index of the page that a puzzle would replace: the one with its title, or with no titles its task.
    pub fn page_replaced_by(&self, puzzle: &Puzzle) -> Option<usize> {
        self.pages.iter().position(|page| {
            let has_task = page.puzzle.as_ref().is_ok_and(|own| own.task == puzzle.task);
            field(&page.written, "title") == puzzle.title && (has_task || !puzzle.title.is_empty())
        })
    }

    /// The index of the page that holds this very puzzle.
    pub fn page_of(&self, puzzle: &Puzzle) -> Option<usize> {
        self.puzzles().find(|(_, own)| *own == puzzle).map(|(index, _)| index)
    }

    pub fn remove(&mut self, puzzle: &Puzzle) {
        self.page_of(puzzle).into_iter().for_each(|index| drop(self.pages.remove(index)));
    }

    /// Puts a puzzle in place of the one that it replaces, or else at the end, and gives its page's index.
    pub fn put(&mut self, puzzle: Puzzle) -> usize {
        let (same, page) =
            (self.page_replaced_by(&puzzle), Page { written: write_puzzle(&puzzle), puzzle: Ok(puzzle) });
        let index = same.unwrap_or(self.pages.len());
        self.pages.splice(index..index + usize::from(same.is_some()), [page]);
        index
    }
}

impl Serialize for Page {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(fields) = self.written.as_object() else { return self.written.serialize(serializer) };
        let mut fields: Vec<_> = fields.iter().collect();
        fields.sort_by_key(|(name, _)| FIELDS.iter().position(|known| known == name).unwrap_or(FIELDS.len()));
        serializer.collect_map(fields)
    }
}

fn check_size(puzzles: usize) -> Result<(), Error> {
    if puzzles > MOST_PUZZLES {
        Err(Error::faulty("more than the limit of 10,000 puzzles in one book"))
    } else {
        Ok(())
    }
}

/// A field as text, however its name is capitalised. A missing one is empty.
fn field(puzzle: &Value, name: &str) -> String {
    let mut fields = puzzle.as_object().into_iter().flatten();
    let found = fields.find(|(own, _)| own.trim().eq_ignore_ascii_case(name));
    found.map(|(_, value)| text_of(value).trim().to_owned()).unwrap_or_default()
}

/// People who edit a book write a title as a bare number, and a line as a list.
fn text_of(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.clone(),
        Value::Array(parts) => parts.iter().map(text_of).collect::<Vec<_>>().join(" "),
        _ => value.to_string(),
    }
}

fn read_puzzle(written: &Value) -> Result<Puzzle, Error> {
    if !written.is_object() {
        return Err(Error::faulty("a puzzle is a JSON object with a \"position\" and a \"goal\""));
    }
    let [title, author, note, position, goal, line, limit] = FIELDS.map(|name| field(written, name));
    if position.is_empty() {
        return Err(Error::faulty("it has no \"position\""));
    }
    let limit_counts_any_colour = match limit.to_lowercase().as_str() {
        "" | "false" => false,
        "true" => true,
        _ => return Err(Error::faulty(format!("\"{LIMIT_RULE}\" must be true or false"))),
    };
    let rules = HouseRules { limit_counts_any_colour, ..HouseRules::default() };
    let task = Task::new(&record::read_setup(&position)?, rules, &read_goal(&goal, line)?)?;
    Ok(Puzzle { title, author, note, task })
}

fn read_goal(goal: &str, line: String) -> Result<Goal, Error> {
    let goal = goal.to_lowercase();
    let read = match goal.trim_end_matches('.').split_whitespace().collect::<Vec<_>>()[..] {
        ["mate", "in", moves] => moves.parse().ok().map(Goal::Mate),
        ["go", "out"] | ["go-out"] => Some(Goal::GoOut),
        ["line"] => Some(Goal::Line(line)),
        _ => None,
    };
    read.ok_or_else(|| Error::faulty("its \"goal\" must be \"mate in N\" with a number, \"go out\" or \"line\""))
}

fn write_puzzle(puzzle: &Puzzle) -> Value {
    let (goal, line) = match puzzle.task.goal() {
        Goal::Mate(moves) => (format!("mate in {moves}"), String::new()),
        Goal::GoOut => ("go out".to_owned(), String::new()),
        Goal::Line(line) => ("line".to_owned(), line),
    };
    let texts = [&puzzle.title, &puzzle.author, &puzzle.note, &puzzle.task.position_text(), &goal, &line];
    let given = FIELDS.into_iter().zip(texts).filter(|(_, text)| !text.is_empty());
    let mut fields: Fields = given.map(|(name, text)| (name.to_owned(), text.as_str().into())).collect();
    if puzzle.task.house_rule().is_some() {
        fields.insert(LIMIT_RULE.to_owned(), true.into());
    }
    fields.into()
}
