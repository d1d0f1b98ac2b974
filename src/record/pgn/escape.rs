//! Keeps users' text whole inside PGN, which has no way to write a brace in a comment or a line end in a tag.
//!
//! Such a character is written as HTML would, `&#125;`. Other programs show that as it stands and stay in step.

use std::borrow::Cow;
use std::fmt::Write;

use crate::record::MAX_BYTES;
use crate::record::text::{BOM, is_active, is_blank};

/// The reference that opens some text, and its length. Only those that we might write count: others are plain text.
fn reference(text: &str) -> Option<(char, usize)> {
    let digits = text.strip_prefix("&#")?;
    let length = digits.bytes().take(6).take_while(u8::is_ascii_digit).count();
    let c = char::from_u32(digits[..length].parse().ok()?)?;
    let ours = matches!(c, '{' | '}' | '[' | '%' | '&' | BOM) || is_active(c) || is_blank(c);
    (ours && digits[length..].starts_with(';')).then_some((c, length + "&#;".len()))
}

pub(super) fn decode(text: &str) -> Cow<'_, str> {
    if !text.contains("&#") {
        return text.into();
    }
    let (mut decoded, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(first) = rest.chars().next() {
        let (c, length) = reference(rest).unwrap_or((first, first.len_utf8()));
        decoded.push(c);
        rest = &rest[length..];
    }
    decoded.into()
}

/// A line end after a space is where a long comment was wrapped, and no part of its text.
pub(super) fn decode_comment(text: &str) -> String {
    decode(&text.replace(" \n", " ")).into_owned()
}

/// Replaces each character for which `is_unsafe`, given its offset too, holds.
fn encode(text: &str, is_unsafe: impl Fn(usize, char) -> bool) -> String {
    let mut encoded = String::with_capacity(text.len().min(MAX_BYTES));
    for (at, c) in text.char_indices() {
        // The file will be refused as too large, so the rest would only take memory.
        if encoded.len() > MAX_BYTES {
            break;
        }
        if is_unsafe(at, c) || c == BOM || reference(&text[at..]).is_some() {
            let _ = write!(encoded, "&#{};", u32::from(c));
        } else {
            encoded.push(c);
        }
    }
    encoded
}

pub(super) fn for_tag(text: &str) -> String {
    encode(text, |_, c| is_active(c))
}

pub(super) fn for_comment(text: &str) -> String {
    encode(text, |at, c| {
        // Readers that go line by line take these for a tag, an escape, or the end of the game.
        let opens_line = text[..at].ends_with('\n');
        let at_an_end = at == 0 || at + c.len_utf8() == text.len();
        match c {
            '{' | '}' => true,
            '[' => opens_line || text[at..].starts_with("[%"),
            '%' => opens_line,
            ' ' if text[at + 1..].starts_with('\n') => true,
            '\n' => opens_line || at_an_end,
            _ => is_active(c) || (is_blank(c) && at_an_end),
        }
    })
}
