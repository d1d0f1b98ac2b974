//! What stands between braces: the user's text, and commands such as `[%clk 0:09:58]`.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use super::{escape, result};
use crate::record::notes::{split_list, write_list};
use crate::record::text::{BOM, is_active, is_blank};
use crate::record::{Declared, Notes, Outcome, Status};

/// Opens a variation that goes on from the end of a line. PGN has only alternatives, so it repeats the line's last move.
pub(super) const CONTINUES: &str = "[%continues]";
/// Opens a comment that holds the variations of a game with no move, which PGN has no other place for.
pub(super) const ANALYSIS: &str = "[%analysis]";

/// The inside of the command that opens some text.
fn command(text: &str) -> Option<&str> {
    let inside = text.strip_prefix("[%")?;
    let end =
        inside.find(|c: char| matches!(c, '[' | ']' | '{' | '}' | BOM) || (is_active(c) && !c.is_whitespace()))?;
    (inside.starts_with(char::is_alphabetic) && inside[end..].starts_with(']')).then(|| &inside[..end])
}

/// Puts a command into `notes`, or gives the result that it declares. What is not understood is kept as it stands.
fn apply(command: &str, notes: &mut Notes) -> Option<Declared> {
    /// Adds the marks that can be read, and gives the others.
    fn add_marks<T: FromStr>(list: &str, marks: &mut Vec<T>) -> String {
        let mut unknown = String::new();
        for item in split_list(list) {
            match item.parse() {
                Ok(mark) => marks.push(mark),
                Err(_) => unknown.extend([if unknown.is_empty() { "" } else { "," }, item]),
            }
        }
        unknown
    }
    let (name, value) = command.split_once(char::is_whitespace).unwrap_or((command, ""));
    let unknown = match name {
        "clk" if let Some(clock) = read_clock(value.trim()) => {
            notes.clock = Some(clock);
            return None;
        }
        "result" if let Some(declared) = read_result(value.trim()) => return Some(declared),
        "continues" | "analysis" => return None,
        "cal" => add_marks(value, &mut notes.arrows),
        "csl" => add_marks(value, &mut notes.rings),
        _ => value.to_owned(),
    };
    if !(unknown.is_empty() && matches!(name, "cal" | "csl")) {
        append(&mut notes.commands, &format!("[%{name}"));
        unknown.split_whitespace().for_each(|word| append(&mut notes.commands, word));
        notes.commands.push(']');
    }
    None
}

/// Ours alone: PGN has no place for the result of a variation.
fn read_result(text: &str) -> Option<Declared> {
    let (status, score) = text.split_once(char::is_whitespace)?;
    let (points, _) = result::read_tag(score.trim())?;
    Declared::of(&Outcome { awarded: Some(points), ..Outcome::new(Status::of_word(status)?, points.winner()) })
}

/// Applies a comment's commands to `notes`, and gives its text and any result that it declares.
pub(super) fn read(comment: &str, notes: &mut Notes) -> (String, Option<Declared>) {
    let (mut text, mut declared) = (String::new(), None);
    let (mut from, mut at) = (0, 0);
    while let Some(found) = comment[at..].find("[%") {
        at += found;
        let Some(command) = command(&comment[at..]) else {
            at += 1;
            continue;
        };
        declared = apply(command, notes).or(declared);
        append(&mut text, comment[from..at].trim_matches(is_blank));
        at += command.len() + "[%]".len();
        from = at;
    }
    append(&mut text, comment[from..].trim_matches(is_blank));
    (escape::decode_comment(&text), declared)
}

/// Those of some commands that [`Notes::commands`] may hold.
pub(in crate::record) fn unknown_commands(text: &str) -> String {
    let mut notes = Notes::default();
    read(text, &mut notes);
    notes.commands
}

/// Joins two comments on one move.
pub(super) fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}

/// All that goes between the braces after a move; empty if there is nothing.
pub(super) fn write(notes: &Notes, declared: Option<Declared>) -> String {
    fn list<T: Display>(name: &str, items: &[T]) -> Option<String> {
        (!items.is_empty()).then(|| format!("[%{name} {}]", write_list(items)))
    }
    let result = declared.map(Declared::outcome);
    let parts = [
        notes.clock.map(|clock| format!("[%clk {}]", write_clock(clock))),
        list("csl", &notes.rings),
        list("cal", &notes.arrows),
        (!notes.commands.is_empty()).then(|| notes.commands.clone()),
        result.map(|result| format!("[%result {} {}]", result.status.word(), result.score())),
        (!notes.comment.is_empty()).then(|| escape::for_comment(&notes.comment)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}

/// Reads `h:mm:ss`, `m:ss` or plain seconds, each with any fraction.
pub(super) fn read_clock(text: &str) -> Option<Duration> {
    fn number<T: FromStr>(digits: &str) -> Option<T> {
        digits.bytes().all(|byte| byte.is_ascii_digit()).then(|| digits.parse().ok())?
    }
    let (whole, fraction) = text.split_once('.').unwrap_or((text, "0"));
    let seconds = whole.splitn(3, ':').try_fold(0_u64, |sum, part| sum.checked_mul(60)?.checked_add(number(part)?))?;
    number::<u128>(fraction)?;
    let millis: u64 = number(&format!("{fraction:0<3}")[..3])?;
    Some(Duration::from_millis(seconds.checked_mul(1000)?.checked_add(millis)?))
}

pub(super) fn write_clock(clock: Duration) -> String {
    let seconds = clock.as_secs();
    format!("{}:{:02}:{:02}{}", seconds / 3600, seconds / 60 % 60, seconds % 60, fraction(clock))
}

pub(super) fn write_seconds(time: Duration) -> String {
    format!("{}{}", time.as_secs(), fraction(time))
}

fn fraction(time: Duration) -> String {
    format!(".{:03}", time.subsec_millis()).trim_end_matches('0').trim_end_matches('.').to_owned()
}
