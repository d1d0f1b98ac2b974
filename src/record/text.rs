//! Bytes to text, and users' text made safe to show.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

pub(super) const BOM: char = '\u{feff}';

/// Decodes text in whichever encoding it was saved, and drops every byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // The detector is slow, and learns nothing from ASCII.
    for line in bytes.split_inclusive(|&byte| byte == b'\n').filter(|line| !line.is_ascii()) {
        detector.feed(line, false);
    }
    detector.feed(&[], true);
    // The domain makes Windows-1252 the choice where a few accents fit several encodings.
    detector.guess(Some(b"uk"), Utf8Detection::Allow).decode(bytes).0.replace(BOM, "")
}

fn is_line_end(c: char) -> bool {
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

pub(super) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '“' | '”' | '„' | '‘' | '’' | '«' | '»')
}

/// The text after its first blanks, on the same line.
pub(super) fn skip_spaces(text: &str) -> &str {
    text.trim_start_matches(|c| c != '\n' && is_blank(c))
}

/// The first line, and the rest from its line feed on.
pub(super) fn split_line(text: &str) -> (&str, &str) {
    text.split_at(text.find('\n').unwrap_or(text.len()))
}

/// The controls of writing direction, which can make a line read as something else.
fn reorders(c: char) -> bool {
    matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// A character that acts on a terminal or a line of text instead of showing.
pub(super) fn is_active(c: char) -> bool {
    c.is_control() || is_line_end(c) || reorders(c)
}

/// As much of a user's text as is worth laying out: a page or so. Never store or export the result.
pub fn for_display(text: &str) -> Cow<'_, str> {
    shortened(text, 4000)
}

/// As [`for_display`], on one line and with each control character spelt out, so that it cannot act on a terminal.
pub fn printable(text: &str) -> Cow<'_, str> {
    let text = for_display(text);
    if !text.contains(is_active) {
        return text;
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
