//! Bytes to text in whichever encoding they were saved, and users' text made safe to show.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::Error;

pub(super) const BOM: char = '\u{feff}';

/// How the files that people take for text begin.
const NOT_TEXT: [(&[u8], &str); 9] = [
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"<svg", "a picture"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "rich text"),
    (b"PK\x03\x04", "an archive or an office document"),
    (b"\xd0\xcf\x11\xe0", "an office document"),
    (b"\x1f\x8b", "an archive"),
    (b"\xff\xfe\0\0", "UTF-32"),
];

/// Decodes UTF-8, UTF-16 or Windows-1252, and drops every byte order mark.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Error> {
    let refuse = |what| Err(Error::faulty(format!("this is {what}, not plain text in UTF-8, UTF-16 or Windows-1252")));
    if let Some((_, what)) = NOT_TEXT.iter().find(|(start, _)| bytes.starts_with(start)) {
        return refuse(*what);
    }
    let mut text = match utf_16(bytes) {
        Some(encoding) => encoding.decode_without_bom_handling(bytes).0.into_owned(),
        None => str::from_utf8(bytes).map_or_else(|_| decode_by_line(bytes), str::to_owned),
    };
    if text.contains(BOM) {
        text = text.replace(BOM, "");
    }
    // Old editors end a file with Ctrl-Z, and the clipboard may end it with NUL.
    text.truncate(text.trim_end_matches(['\0', '\u{1a}']).len());
    if text.bytes().take(64).any(|byte| byte == 0) { refuse("binary data") } else { Ok(text) }
}

fn utf_16(bytes: &[u8]) -> Option<&'static Encoding> {
    match bytes {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, 1..=0x7f, 0, ..] => Some(UTF_16LE),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, 0, 1..=0x7f, ..] => Some(UTF_16BE),
        _ => None,
    }
}

/// A file joined from several may change its encoding from one line to the next.
fn decode_by_line(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r')) {
        let line = line.strip_prefix(b"\xef\xbb\xbf").unwrap_or(line);
        match str::from_utf8(line) {
            Ok(line) if line.is_ascii() || is_meant_as_utf_8(line) => text.push_str(line),
            _ => text.push_str(&WINDOWS_1252.decode_without_bom_handling(line).0),
        }
    }
    text
}

/// Windows-1252's `ß…` or `É’` is valid UTF-8 by chance, but makes a lone letter of a rare script. Real UTF-8 has an
/// accented Latin letter, a sign, or several characters of its script together.
fn is_meant_as_utf_8(line: &str) -> bool {
    let is_usual = |c| matches!(c, '\u{a0}'..='\u{17f}' | 'Ș'..='ț' | '\u{1e00}'..='\u{2bff}' | '\u{fe00}'..);
    line.contains(is_usual)
        || line.chars().zip(line.chars().skip(1)).any(|(one, next)| !one.is_ascii() && !next.is_ascii())
}

pub(super) fn is_line_end(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}')
}

/// Makes every line end a line feed.
pub(super) fn unify_line_ends(text: String) -> String {
    if text.bytes().all(|byte| !matches!(byte, 0xb..=0xd | 0x85 | 0xa8 | 0xa9)) {
        return text;
    }
    let mut unified = String::with_capacity(text.len());
    let mut after_return = false;
    for c in text.chars() {
        if !(after_return && c == '\n') {
            unified.push(if is_line_end(c) { '\n' } else { c });
        }
        after_return = c == '\r';
    }
    unified
}

/// White space, and the invisible characters that come along when text is copied from a page or a chat.
pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{1a}' | '\u{200b}'..='\u{200f}' | '\u{2060}') || reorders(c)
}

pub(super) fn is_dash(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2015}' | '\u{2212}')
}

/// The controls of writing direction, which can make a line read as something else.
fn reorders(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A character that acts on a terminal or a line of text instead of showing.
pub(super) fn is_active(c: char) -> bool {
    c.is_control() || is_line_end(c) || reorders(c)
}

/// The text on one line, with each control character spelt out, so that it cannot act on a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_active) {
        return text.into();
    }
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        if is_active(c) { shown.extend(c.escape_default()) } else { shown.push(c) }
    }
    shown.into()
}

/// The text cut to so many characters.
pub fn shortened(text: &str, length: usize) -> Cow<'_, str> {
    match text.char_indices().nth(length) {
        Some((end, _)) => format!("{}…", &text[..end]).into(),
        None => text.into(),
    }
}

/// As much of a piece of input as a message should quote.
pub(super) fn excerpt(text: &str) -> Cow<'_, str> {
    shortened(text, 60)
}
