//! JSON files with a format number.

use std::marker::PhantomData;
use std::{fmt, io};

use serde::de::{self, DeserializeOwned, IgnoredAny, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::error::Category;
use serde_json::value::RawValue;

use super::error::{Error, ErrorKind, MAX_BYTES, invalid};
use super::text::{BOM, decode, is_blank, shortened};
use crate::locale::{in_english, lazy_tr};

/// The text of a JSON object that has a format number.
#[derive(Debug)]
pub struct Document {
    text: String,
    format: u64,
    has_puzzles: bool,
}

impl Document {
    pub fn decode(bytes: &[u8]) -> Result<Document, Error> {
        Document::new(decode(bytes))
    }

    pub(super) fn new(mut text: String) -> Result<Document, Error> {
        #[derive(Deserialize)]
        #[serde(expecting = "an object in braces")]
        struct Keys {
            format: Option<u64>,
            puzzles: Option<IgnoredAny>,
        }

        let keys: Keys = serde_json::from_str(&text).or_else(|_| {
            text = without_message(&text);
            serde_json::from_str(&text)
        })?;
        match keys.format {
            None | Some(0) => Err(invalid!("file-json-no-format")),
            Some(format) => Ok(Document { text, format, has_puzzles: keys.puzzles.is_some() }),
        }
    }

    pub(super) fn has_puzzles(&self) -> bool {
        self.has_puzzles
    }

    /// A format above `newest` is refused, whatever else the file holds.
    pub fn parse<T: DeserializeOwned>(&self, newest: u64) -> Result<T, Error> {
        if self.format > newest {
            return Err(ErrorKind::NewerFormat { format: self.format }.into());
        }
        Ok(serde_json::from_str(&self.text)?)
    }
}

/// Reads an object whose `format` is at most `newest`.
pub fn read<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Error> {
    Document::decode(bytes)?.parse(newest)
}

fn is_margin(c: char) -> bool {
    is_blank(c) || c == '>'
}

/// The offset of the text's first bracket, if that opens both a line and an object.
pub(super) fn find_object(text: &str) -> Option<usize> {
    let start = text.find(['{', '['])?;
    let opens_line = text[..start].rsplit(['\n', '\r']).next()?.chars().all(is_margin);
    (opens_line && text[start..].strip_prefix('{')?.trim_start_matches(is_margin).starts_with('"')).then_some(start)
}

/// A file that came in a message, without the words round it, the marks of a reply and the mail's no-break spaces.
/// Its lines and columns keep their numbers.
fn without_message(text: &str) -> String {
    let start = find_object(text).unwrap_or(0);
    let end = text.rfind('}').filter(|&end| start > 0 && end > start).map_or(text.len(), |end| end + 1);
    let mut file: String = text[..start].matches('\n').collect();
    let mut in_margin = true;
    for c in text[start..end].chars() {
        in_margin = c == '\n' || c == '\r' || (in_margin && is_margin(c));
        file.push(if c == '\u{a0}' || (in_margin && !c.is_ascii_whitespace()) { ' ' } else { c });
    }
    file
}

/// Writes an indented object that opens with its format number. The value must not have a `format` of its own.
pub fn write<T: Serialize>(value: &T, format: u64) -> Result<String, Error> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u64,
        #[serde(flatten)]
        value: &'a T,
    }

    let mut json = Writer::default();
    in_english(|| serde_json::to_writer_pretty(&mut json, &Versioned { format, value }))?;
    json.push("\n").map_err(|_| ErrorKind::TooLarge)?;
    Ok(json.0)
}

/// A value that [`write()`] keeps on one line.
pub(super) fn one_line(value: &impl Serialize) -> Result<Box<RawValue>, Error> {
    let mut json = Writer::default();
    serde_json::to_writer(&mut json, value)?;
    Ok(RawValue::from_string(json.0)?)
}

/// JSON that will be read back as it is. It stops at the limit, since escapes can make text six times as long.
#[derive(Default)]
struct Writer(String);

impl Writer {
    fn push(&mut self, text: &str) -> io::Result<()> {
        // Reading drops a byte order mark that is not escaped.
        let text = if text.is_ascii() { text } else { &text.replace(BOM, "\\ufeff") };
        if self.0.len() + text.len() > MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        self.0.push_str(text);
        Ok(())
    }
}

impl io::Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(str::from_utf8(bytes).map_err(io::Error::other)?)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

impl From<serde_json::Error> for Error {
    fn from(error: serde_json::Error) -> Error {
        let place = lazy_tr!(
            "file-place-line-and-column",
            line = error.line().to_string(),
            column = error.column().to_string()
        );
        match error.classify() {
            Category::Io => ErrorKind::TooLarge.into(),
            Category::Eof => invalid!("file-json-cut-off").at_lazy(place),
            Category::Syntax => invalid!("file-json-syntax").at_lazy(place),
            // These words name the place themselves.
            Category::Data => invalid!("file-json-value", text = shortened(&error.to_string(), 300).into_owned()),
        }
    }
}

/// Reads a list and stops at the first item too many, since three bytes of one can cost a hundred times that in memory.
pub fn at_most<'de, D: Deserializer<'de>, T: Deserialize<'de>>(
    from: D,
    most: usize,
    excess: &dyn fmt::Display,
) -> Result<Vec<T>, D::Error> {
    struct AtMost<'a, T>(usize, &'a dyn fmt::Display, PhantomData<T>);

    impl<'de, T: Deserialize<'de>> Visitor<'de> for AtMost<'_, T> {
        type Value = Vec<T>;

        fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
            f.write_str("a list")
        }

        fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Vec<T>, A::Error> {
            let AtMost(most, excess, _) = self;
            let mut items = Vec::new();
            while let Some(item) = list.next_element()? {
                if items.len() == most {
                    return Err(de::Error::custom(excess));
                }
                items.push(item);
            }
            Ok(items)
        }
    }

    from.deserialize_seq(AtMost(most, excess, PhantomData))
}
