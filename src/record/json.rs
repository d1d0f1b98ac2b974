//! JSON files with a format number, read however an editor has saved them.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::error::{Cause, Error, MAX_BYTES};
use super::text::{BOM, decode, is_blank, shortened};

/// Reads an object whose `format` is at most `newest`. A newer one is refused whatever else it holds.
pub fn read<T: DeserializeOwned>(bytes: &[u8], newest: u64) -> Result<T, Error> {
    parse(&decode(bytes)?, newest)
}

/// Whether the bytes open as an object and have this key somewhere, even if the rest is damaged.
pub fn has_key(bytes: &[u8], key: &str) -> bool {
    let Ok(text) = decode(bytes) else { return false };
    let opens_with = |text: &str, sign| text.trim_start_matches(is_blank).starts_with(sign);
    opens_with(&text, '{') && text.split(&format!("\"{key}\"")).skip(1).any(|rest| opens_with(rest, ':'))
}

pub(super) fn parse<T: DeserializeOwned>(text: &str, newest: u64) -> Result<T, Error> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<u64>,
    }

    let text = &plain_spaces(text);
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

    finish(serde_json::to_string_pretty(&Versioned { format, value }).map_err(Error::faulty)? + "\n")
}

/// Makes sure that written JSON will be read back as it is.
pub(super) fn finish(text: String) -> Result<String, Error> {
    let text = if text.contains(BOM) { text.replace(BOM, "\\ufeff") } else { text };
    if text.len() > MAX_BYTES { Err(Cause::TooLarge.into()) } else { Ok(text) }
}

fn refusal(error: serde_json::Error) -> Error {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(message.as_str(), |(cause, _)| cause);
    let known = [Cause::TooManyMoves, Cause::TooManyTags].into_iter().find(|limit| limit.to_string() == cause);
    let refusal = match known {
        Some(limit) => limit.into(),
        None if error.is_eof() => Error::faulty("the file is cut off before its end"),
        None => Error::faulty(shortened(cause, 200)),
    };
    refusal.at(format_args!("line {}, column {}", error.line(), error.column()))
}

/// Mail and web pages indent with no-break spaces, which JSON allows only inside strings.
fn plain_spaces(text: &str) -> std::borrow::Cow<'_, str> {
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
