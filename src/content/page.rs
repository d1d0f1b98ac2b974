//! One puzzle as a book's file has it.

use std::collections::BTreeMap;
use std::sync::Arc;

use culica_core::cubar::HouseRules;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::{Goal, Puzzle, Task};
use crate::record::{self, Error, LIMIT_RULE, invalid};

/// In the order in which they are written.
const FIELDS: [&str; 7] = ["title", "author", "note", "position", "goal", "line", LIMIT_RULE];

type Fields<'a> = BTreeMap<String, &'a RawValue>;

/// A puzzle with its JSON. A faulty one is kept too, so that saving the book loses nothing.
#[derive(Clone, Debug)]
pub struct Page {
    json: Arc<RawValue>,
    pub(super) title: String,
    pub(super) puzzle: Result<Puzzle, Error>,
}

impl Page {
    /// A puzzle's page. It takes over the unknown fields of the page that it replaces.
    pub(super) fn new(puzzle: Puzzle, replaced: Option<&Page>) -> Page {
        let known: Vec<_> = write_puzzle(&puzzle).map(|(name, value)| (name.to_owned(), raw(&value))).collect();
        let mut fields = replaced.and_then(Page::fields).unwrap_or_default();
        fields.retain(|name, _| !FIELDS.iter().any(|known| is_named(name, known)));
        fields.extend(known.iter().map(|(name, value)| (name.clone(), &**value)));
        Page { json: raw(&fields).into(), title: puzzle.title.clone(), puzzle: Ok(puzzle) }
    }

    /// None if it is no object.
    fn fields(&self) -> Option<Fields<'_>> {
        serde_json::from_str(self.json.get()).ok()
    }
}

/// Pages are equal however their fields are laid out.
impl PartialEq for Page {
    fn eq(&self, other: &Page) -> bool {
        serde_json::to_string(self).ok() == serde_json::to_string(other).ok()
    }
}

impl Serialize for Page {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Some(fields) = self.fields() else { return self.json.serialize(serializer) };
        let mut fields: Vec<_> = fields.into_iter().collect();
        fields.sort_by_key(|(name, _)| FIELDS.iter().position(|known| known == name).unwrap_or(FIELDS.len()));
        serializer.collect_map(fields)
    }
}

impl<'de> Deserialize<'de> for Page {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Page, D::Error> {
        let json: Arc<RawValue> = Box::<RawValue>::deserialize(from)?.into();
        let (title, puzzle) = match serde_json::from_str(json.get()) {
            Ok(fields) => (field(&fields, "title"), read_puzzle(&fields)),
            Err(_) => (String::new(), Err(invalid!("learn-book-no-object"))),
        };
        Ok(Page { json, title, puzzle })
    }
}

fn raw(value: &impl Serialize) -> Box<RawValue> {
    to_raw_value(value).expect("text and JSON can be written as JSON")
}

fn is_named(written: &str, name: &str) -> bool {
    written.trim().eq_ignore_ascii_case(name)
}

/// A field as text, however its name is capitalised. A missing one is empty.
fn field(fields: &Fields, name: &str) -> String {
    fields.iter().find(|(written, _)| is_named(written, name)).map(|(_, value)| text_of(value)).unwrap_or_default()
}

/// People who edit a book write a title as a bare number, and a line as a list.
pub(super) fn text_of(value: &RawValue) -> String {
    let json = value.get();
    let text = serde_json::from_str::<Option<String>>(json).map(Option::unwrap_or_default);
    let text = text.or_else(|_| serde_json::from_str::<Vec<String>>(json).map(|parts| parts.join(" ")));
    text.as_deref().unwrap_or(json).trim().to_owned()
}

fn read_puzzle(fields: &Fields) -> Result<Puzzle, Error> {
    let [title, author, note, position, goal, line, limit] = FIELDS.map(|name| field(fields, name));
    if position.is_empty() {
        return Err(invalid!("learn-book-no-position"));
    }
    let limit_counts_any_colour = match limit.to_lowercase().as_str() {
        "" | "false" => false,
        "true" => true,
        _ => return Err(invalid!("learn-book-not-boolean", field = LIMIT_RULE)),
    };
    let rules = HouseRules { limit_counts_any_colour, ..HouseRules::default() };
    let task = Task::new(
        &record::read_setup(&position)?,
        rules,
        &Goal::read(&goal, &line).ok_or_else(|| invalid!("learn-book-no-goal"))?,
    )?;
    Ok(Puzzle { title, author, note, task })
}

fn write_puzzle(puzzle: &Puzzle) -> impl Iterator<Item = (&'static str, Value)> {
    let goal = puzzle.task.goal();
    let line = if let Goal::Line(line) = &goal { line.clone() } else { String::new() };

    let texts = [
        puzzle.title.clone(),
        puzzle.author.clone(),
        puzzle.note.clone(),
        puzzle.task.position_text(),
        goal.to_string(),
        line,
    ];
    let given = FIELDS.into_iter().zip(texts).filter(|(_, text)| !text.is_empty());
    let rule = puzzle.task.house_rule().map(|_| (LIMIT_RULE, Value::Bool(true)));
    given.map(|(name, text)| (name, Value::String(text))).chain(rule)
}
