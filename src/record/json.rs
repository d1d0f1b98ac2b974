//! JSON files with a format number, read however an editor has saved them.

use std::borrow::Cow;
use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Cause, Error, MAX_BYTES};
use super::text::{BOM, decode, is_blank, shortened};

const QUOTES: [char; 4] = ['"', '“', '”', '„'];

/// Reads an object whose `format` is at most `newest`. A newer one is refused whatever else it holds.
pub fn read<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Error> {
    parse(&decode(bytes)?, newest)
}

/// Whether the bytes open as an object and have this key somewhere, even if the rest is damaged.
pub fn has_key(bytes: &[u8], key: &str) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    text_has_key(&text, key)
}

pub(super) fn text_has_key(text: &str, key: &str) -> bool {
    let opens_with = |text: &str, sign| text.trim_start_matches(is_blank).starts_with(sign);
    let is_object = opens_with(text, '{') || own_object(text).is_some();
    is_object && text.split(&format!("\"{key}\"")).skip(1).any(|rest| opens_with(rest, ':'))
}

/// Where one of our files starts in a message that quotes it: after a greeting, a fence or the marks of a reply.
pub(super) fn own_object(text: &str) -> Option<usize> {
    let is_margin = |c| is_blank(c) || c == '>';
    let start = text.find(['{', '['])?;
    let opens_line = text[..start].rsplit(['\n', '\r']).next()?.chars().all(is_margin);
    let key = text[start..].strip_prefix('{')?.trim_start_matches(is_margin).strip_prefix(QUOTES)?;
    (opens_line && key.strip_prefix("format")?.strip_prefix(QUOTES)?.starts_with(':')).then_some(start)
}

/// The file without the message round it. Its lines keep their numbers.
fn unwrapped(text: &str) -> Cow<'_, str> {
    let Some(start) = own_object(text).filter(|&start| !text[..start].chars().all(is_blank)) else {
        return text.into();
    };
    let end = text.rfind('}').filter(|&end| end > start).map_or(text.len(), |end| end + 1);
    let lines = text[start..end].split_inclusive('\n').map(|line| line.trim_start_matches(['>', ' ']));
    text[..start].matches('\n').chain(lines).collect()
}

pub(super) fn parse<T: DeserializeOwned>(text: &str, newest: u64) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<u64>,
    }

    let text = &unwrapped(text);
    let text = &plain_spaces(text);
    if own_object(text).is_some() && !text.contains("\"format\"") {
        return Err(Error::faulty(
            "the quotation marks of this file have been made curly, and JSON needs straight ones",
        ));
    }
    if !text.trim_start().starts_with('{') {
        return Err(Error::faulty(if text.trim().is_empty() { "the file is empty" } else { "not a JSON object" }));
    }
    match serde_json::from_str::<Versioned>(text).map_err(refusal)?.format {
        None | Some(0) => Err(Error::faulty("this JSON is not a Culica file: it has no \"format\" number from 1")),
        Some(format) if format > newest => Err(Cause::NewerFormat(format).into()),
        Some(_) => serde_json::from_str(text).map_err(refusal),
    }
}

/// Writes a struct as an indented object that opens with its format number.
pub fn write<T: Serialize>(value: &T, format: u64) -> Result<String, Error> {
    #[derive(Serialize)]
    struct Versioned<'a, T> {
        format: u64,
        #[serde(flatten)]
        value: &'a T,
    }

    let mut json = Writer::default();
    serde_json::to_writer_pretty(&mut json, &Versioned { format, value }).map_err(unwritten)?;
    json.push("\n")?;
    Ok(json.into_text())
}

/// JSON that will be read back as it is. It stops at the limit, since escapes can make text six times as long.
#[derive(Default)]
pub(super) struct Writer(String);

impl Writer {
    pub fn push(&mut self, text: &str) -> Result<(), Error> {
        for (index, part) in text.split(BOM).enumerate() {
            let escape = if index > 0 { "\\ufeff" } else { "" };
            if self.0.len() + escape.len() + part.len() > MAX_BYTES {
                return Err(Cause::TooLarge.into());
            }
            self.0.extend([escape, part]);
        }
        Ok(())
    }

    /// Adds a value, all on one line.
    pub fn push_value(&mut self, value: &impl Serialize) -> Result<(), Error> {
        serde_json::to_writer(self, value).map_err(unwritten)
    }

    pub fn into_text(self) -> String {
        self.0
    }
}

impl io::Write for Writer {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.push(str::from_utf8(bytes).map_err(io::Error::other)?).map_err(io::Error::other)?;
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn unwritten(error: serde_json::Error) -> Error {
    io::Error::from(error).downcast().unwrap_or_else(Error::faulty)
}

fn refusal(error: serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let known = [Cause::TooManyMoves, Cause::TooManyTags].into_iter().find(|limit| limit.to_string() == cause);
    let refusal = match known {
        Some(limit) => limit.into(),
        None if error.is_eof() => Error::faulty("the file is cut off before its end"),
        None => match cause.rsplit_once("expected struct ") {
            Some((found, _)) => Error::faulty(format_args!("{}expected an object in braces", shortened(found, 200))),
            None => Error::faulty(shortened(cause, 200)),
        },
    };
    refusal.at(format_args!("line {}, column {}", error.line(), error.column()))
}

/// Mail and web pages indent with no-break spaces, which JSON allows only inside strings.
fn plain_spaces(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    let (mut in_string, mut escaped) = (false, false);
    let plain = text.chars().map(|c| {
        in_string ^= c == '"' && !escaped;
        escaped = c == '\\' && !escaped;
        if !in_string && !c.is_ascii() && is_blank(c) { ' ' } else { c }
    });
    plain.collect::<String>().into()
}
