//! One PGN tag as text: reading it however its value was quoted, and writing it so that nothing in it can break out.

use super::escape;
use crate::record::text::{is_blank, is_quote, skip_spaces};

/// A value may have been wrapped, as by a mail program, onto so many more lines.
const MOST_WRAPS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Tag<'a> {
    pub name: &'a str,
    /// The value as it stands between its quotes.
    raw: &'a str,
}

impl Tag<'_> {
    pub fn value(&self) -> String {
        // A lone final backslash shows that the writer escaped nothing.
        let is_literal = self.raw.bytes().rev().take_while(|&byte| byte == b'\\').count() % 2 == 1;
        let mut value = String::with_capacity(self.raw.len());
        // A wrapped value has one space where it was wrapped, however its lines were indented.
        let lines: Vec<&str> =
            self.raw.split('\n').map(|line| line.trim_matches(is_blank)).filter(|line| !line.is_empty()).collect();
        let joined = if self.raw.contains('\n') { &lines.join(" ") } else { self.raw };
        let mut chars = joined.chars().peekable();
        while let Some(c) = chars.next() {
            let escaped = chars.next_if(|next| c == '\\' && !is_literal && matches!(next, '\\' | '"'));
            value.push(escaped.unwrap_or(c));
        }
        escape::decode(&value).into_owned()
    }
}

pub(super) fn write(name: &str, value: &str) -> String {
    format!("[{name} \"{}\"]\n", escape::for_tag(value).replace('\\', "\\\\").replace('"', "\\\""))
}

pub(super) fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphanumeric) && name.chars().all(is_name_char)
}

fn is_name_char(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '-' | '+' | '#' | '.' | ':' | '=')
}

/// The name after an opening bracket, and what follows the name.
fn name(text: &str) -> Option<(&str, &str)> {
    let text = text.strip_prefix('[')?.trim_start_matches(is_blank);
    let (name, rest) = text.split_at(text.find(|c| !is_name_char(c)).unwrap_or(text.len()));
    is_name(name).then_some((name, rest))
}

/// Whether the text opens with a bracket, a name and a quote.
pub(super) fn opens(text: &str) -> bool {
    // An apostrophe straight after a word, as in `[White's idea]`, opens no value.
    name(text).is_some_and(|(_, rest)| !rest.starts_with(['\'', '’']) && rest.trim_start().starts_with(is_quote))
}

pub(super) fn opens_line(line: &str) -> bool {
    opens(line.trim_start_matches(|c| c != '\n' && (is_blank(c) || c == '>')))
}

/// Reads `[Name "value"]`, and gives what follows it.
pub(super) fn quoted(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, rest) = name(text)?;
    let rest = rest.trim_start();
    let value = rest.strip_prefix(is_quote)?;
    let strictly = rest.starts_with('"').then(|| strict_end(value)).flatten();
    let (raw, rest) = strictly.or_else(|| loose_end(value))?;
    Some((Tag { name, raw }, rest))
}

/// Reads `[Name value]`, and gives what follows it.
pub(super) fn unquoted(text: &str) -> Option<(Tag<'_>, &str)> {
    let (name, rest) = name(text)?;
    let (raw, rest) = rest.split_at(rest.find(['[', ']', '\n'])?);
    Some((Tag { name, raw: raw.trim() }, rest.strip_prefix(']')?))
}

/// Ends a value at its first unescaped quote, if the tag may end there.
fn strict_end(text: &str) -> Option<(&str, &str)> {
    let mut escaped = false;
    let end = text.bytes().position(|byte| {
        let ends = byte == b'\n' || (byte == b'"' && !escaped);
        escaped = byte == b'\\' && !escaped;
        ends
    })?;
    let rest = text[end..].strip_prefix('"')?.trim_start_matches(is_blank).strip_prefix(']')?;
    may_follow_a_tag(rest).then_some((&text[..end], rest))
}

/// Ends a value that holds bare quotes or a final backslash, is wrapped, or lacks its bracket.
fn loose_end(text: &str) -> Option<(&str, &str)> {
    let (mut closed, mut unclosed, mut wraps) = (None, None, 0);
    for (at, c) in text.char_indices() {
        let after = &text[at + c.len_utf8()..];
        if is_quote(c) {
            match after.trim_start_matches(is_blank).strip_prefix(']') {
                Some(rest) if may_follow_a_tag(rest) => return Some((&text[..at], rest)),
                Some(rest) => closed = Some((&text[..at], rest)),
                None if skip_spaces(after).starts_with('\n') => unclosed = unclosed.or(Some((&text[..at], after))),
                None => {}
            }
        } else if c == '\n' {
            wraps += 1;
            let moves_follow = unclosed.is_some() && skip_spaces(after).starts_with(['\n', '1']);
            if closed.is_some() || wraps > MOST_WRAPS || opens_line(after) || moves_follow {
                break;
            }
        }
    }
    closed.or(unclosed)
}

fn may_follow_a_tag(rest: &str) -> bool {
    let rest = skip_spaces(rest);
    rest.is_empty() || opens(rest) || rest.starts_with(['\n', '{', ';', '*']) || rest.starts_with("1.")
}
