//! What stands between braces: the user's text, and commands such as `[%clk 0:09:58]`.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use super::escape;
use super::words::{self, Score};
use crate::record::notes::{read_list, write_list};
use crate::record::text::is_blank;
use crate::record::{Arrow, Circle, Declared, Notes, Outcome, Status};

/// Opens a variation that goes on from the end of a line. PGN has only alternatives, so it repeats the line's last move.
pub(super) const CONTINUES: &str = "[%continues]";
/// Opens a comment that holds the variations of a game with no move, which PGN has no other place for.
pub(super) const ANALYSIS: &str = "[%analysis]";

enum Command {
    Clock(Duration),
    Arrows(Vec<Arrow>),
    Rings(Vec<Circle>),
    /// Ours alone: PGN has no place for the result of a variation.
    Result(Declared),
}

/// The command that opens some text, and its length. One that is unknown or malformed stays text.
fn command(text: &str) -> Option<(Command, usize)> {
    let inside = text.strip_prefix("[%")?;
    let end = inside.find(['[', ']']).filter(|&end| inside[end..].starts_with(']'))?;
    let (name, value) = inside[..end].trim().split_once(char::is_whitespace)?;
    let command = match name {
        "clk" => Command::Clock(read_clock(value.trim())?),
        "cal" => Command::Arrows(read_list(value).ok()?),
        "csl" => Command::Rings(read_list(value).ok()?),
        "result" => Command::Result(read_result(value.trim())?),
        _ => return None,
    };
    Some((command, end + "[%]".len()))
}

fn read_result(text: &str) -> Option<Declared> {
    let (status, score) = text.split_once(char::is_whitespace)?;
    let winner = match words::score(score.trim())? {
        (Score::Win(winner), "") => Some(winner),
        (Score::Draw, "") => None,
        _ => return None,
    };
    Declared::of(&Outcome::new(Status::of_word(status)?, winner))
}

/// Applies a comment's commands to `notes`, and gives its text and any result that it declares.
pub(super) fn read(comment: &str, notes: &mut Notes) -> (String, Option<Declared>) {
    let (mut text, mut declared) = (String::new(), None);
    let (mut from, mut at) = (0, 0);
    while let Some(found) = comment[at..].find("[%") {
        at += found;
        let Some((command, length)) = command(&comment[at..]) else {
            at += 1;
            continue;
        };
        match command {
            Command::Clock(clock) => notes.clock = Some(clock),
            Command::Arrows(arrows) => notes.arrows.extend(arrows),
            Command::Rings(rings) => notes.rings.extend(rings),
            Command::Result(result) => declared = Some(result),
        }
        append(&mut text, comment[from..at].trim_matches(is_blank));
        at += length;
        from = at;
    }
    append(&mut text, comment[from..].trim_matches(is_blank));
    (escape::decode(&text).into_owned(), declared)
}

/// Joins two comments on one move.
pub(super) fn append(comment: &mut String, more: &str) {
    if !comment.is_empty() && !more.is_empty() {
        comment.push(' ');
    }
    comment.push_str(more);
}

pub(super) fn write_text(text: &str) -> String {
    escape::for_comment(text, |text| {
        command(text).is_some() || text.starts_with(CONTINUES) || text.starts_with(ANALYSIS)
    })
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
        result.map(|result| format!("[%result {} {}]", result.status.word(), result.score())),
        (!notes.comment.is_empty()).then(|| write_text(&notes.comment)),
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
