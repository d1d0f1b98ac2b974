//! Writes a CuChess game as PGN.

use std::collections::HashSet;

use culica_core::cuchess::Position;

use super::fields::{self, NAMES, ROSTER, RuleTag};
use super::result::{Reason, TERMINATION};
use super::{comment, escape, review, tag};
use crate::locale::in_english;
use crate::record::text::split_line;
use crate::record::{Declared, Error, ErrorKind, Header, MAX_BYTES, NodeId, Outcome, Record, Status, Visit};

const LINE_LENGTH: usize = 79;

/// Refused only if the file would be too large to open again. It ends with an empty line, so games can be joined.
pub fn write_pgn(record: &Record<Position>) -> Result<String, Error> {
    in_english(|| write(record))
}

fn write(record: &Record<Position>) -> Result<String, Error> {
    let end = record.end_of_line(NodeId::START);
    let outcome = record.outcome_at(end);
    let mut lines = LineWriter::default();
    if end == NodeId::START && record.move_count() > 0 {
        let mut analysis = LineWriter::default();
        write_moves(&mut analysis, record, end);
        lines.add_comment(&format!("{} {}", comment::ANALYSIS, escape::for_comment(&analysis.text)));
        write_notes(&mut lines, record, NodeId::START, end);
    } else {
        write_notes(&mut lines, record, NodeId::START, end);
        write_moves(&mut lines, record, end);
    }
    // PGN has only the three results of play after the moves. With a star there, the tag stands.
    lines.add(if outcome.points().is_some_and(|points| points.is_regular()) { outcome.score() } else { "*" });
    if lines.text.len() > MAX_BYTES {
        return Err(ErrorKind::TooLarge.into());
    }
    let text = [&tags(record, &outcome, &lines.text[lines.tail..]), "\n", &lines.text, "\n\n"].concat();
    if text.len() > MAX_BYTES { Err(ErrorKind::TooLarge.into()) } else { Ok(text) }
}

/// `tail` is what is written after the last move.
fn tags(record: &Record<Position>, outcome: &Outcome, tail: &str) -> String {
    let (header, start) = (record.header(), record.start());
    let mut tags: Vec<(&str, String)> = Vec::new();
    for (name, unknown) in ROSTER {
        let known = header.tag(name).map(str::to_owned).or_else(|| header.day_started().filter(|_| name == "Date"));
        tags.push((name, known.unwrap_or_else(|| unknown.into())));
    }
    for (name, seat) in NAMES.into_iter().zip(&header.seats) {
        tags.push((name, if seat.name.is_empty() { "?".into() } else { seat.name.clone() }));
    }
    tags.extend([(RuleTag::Result.name(), outcome.score().into()), (RuleTag::Variant.name(), "CuChess".into())]);
    if start.to_setup() != Position::start().to_setup() {
        tags.extend([(RuleTag::SetUp.name(), "1".into()), (RuleTag::Fen.name(), start.to_string())]);
    }
    tags.extend(start.rules().chess_fifty_moves.then(|| (RuleTag::FiftyMoves.name(), "chess".into())));
    let reason = match outcome.status {
        Status::Repetition | Status::FiftyMoves => Some(Reason::Normal),
        _ => Declared::of(outcome).and_then(Reason::needed_for),
    };
    // The game's own words for its end are kept, unless they would be read as another end.
    let reason = reason.filter(|&reason| Reason::of(header, "") != reason || Reason::of(header, tail) != reason);
    tags.extend(reason.map(|reason| (TERMINATION, reason.tag_value().into())));
    tags.extend(fields::write(header));

    // A repeated name may start another game, and one of ours would change this one.
    let mut names: HashSet<&str> = tags.iter().map(|&(name, _)| name).collect();
    let mut scratch = Header::new(2);

    for (name, value) in &header.tags {
        let is_ours = RuleTag::named(name).is_some()
            || fields::read(&mut scratch, name, value).is_some()
            || (reason.is_some() && name.eq_ignore_ascii_case(TERMINATION))
            || (name.eq_ignore_ascii_case("Event") && name != "Event");
        if tag::is_name(name) && !is_ours && names.insert(name) {
            tags.push((name, value.clone()));
        }
    }
    tags.iter().map(|(name, value)| tag::write(name, value)).collect()
}

fn write_moves(lines: &mut LineWriter, record: &Record<Position>, end: NodeId) {
    let mut needs_number = true;
    for visit in record.reading_order() {
        if lines.text.len() > MAX_BYTES {
            break;
        }
        needs_number = match visit {
            Visit::Move(id) => {
                let parent = record.node(id).parent().unwrap_or(NodeId::START);
                if parent != NodeId::START && record.next(parent).is_none() {
                    lines.add(&format!("{{{}}}", comment::CONTINUES));
                    lines.add(&format!("{} {}", number(record, parent), record.node(parent).text()));
                }
                write_move(lines, record, id, needs_number);
                lines.tail = lines.text.len();
                write_notes(lines, record, id, end)
            }
            Visit::Open => {
                lines.opening = true;
                true
            }
            Visit::Close => {
                lines.close();
                lines.tail = lines.text.len();
                true
            }
        };
    }
}

fn number(record: &Record<Position>, id: NodeId) -> String {
    format!("{}{}", record.move_number(id), if record.mover(id) == 0 { "." } else { "..." })
}

fn write_move(lines: &mut LineWriter, record: &Record<Position>, id: NodeId, needs_number: bool) {
    let node = record.node(id);
    let number = number(record, id);
    let before = &node.notes().comment_before;
    if before.is_empty() {
        let is_numbered = needs_number || record.mover(id) == 0;
        return lines.add(&if is_numbered { format!("{number} {}", node.text()) } else { node.text().to_owned() });
    }
    if lines.opening {
        lines.add_comment(&escape::for_comment(before));
        lines.add(&number);
    } else {
        // After the number it cannot be taken for a comment on the move before.
        lines.add(&number);
        lines.add_comment(&escape::for_comment(before));
    }
    lines.add(node.text());
}

/// Says whether anything was written. The result at the main line's `end` is left to the tags.
fn write_notes(lines: &mut LineWriter, record: &Record<Position>, id: NodeId, end: NodeId) -> bool {
    let notes = review::with_review(record, id);
    for nag in &notes.nags {
        lines.add(&format!("${}", nag.0));
    }
    if notes.draw_offer {
        lines.add("(=)");
    }
    let comment = comment::write(&notes, record.node(id).declared().filter(|_| id != end));
    if !comment.is_empty() {
        lines.add_comment(&comment);
    }
    !comment.is_empty() || !notes.nags.is_empty() || notes.draw_offer
}

/// Fills lines with words.
#[derive(Default)]
struct LineWriter {
    text: String,
    length: usize,
    /// The next word opens a variation, and takes its bracket with it.
    opening: bool,
    /// Where the last move or bracket ends.
    tail: usize,
}

impl LineWriter {
    fn add(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opening) { "(" } else { "" };
        if self.length > 0 && self.length + " ".len() + bracket.len() + word.len() > LINE_LENGTH {
            self.push("\n");
        } else if self.length > 0 {
            self.push(" ");
        }
        self.push(bracket);
        self.push(word);
    }

    /// A comment that fits on a line stays whole. A longer one is wrapped after a space, outside its commands.
    fn add_comment(&mut self, comment: &str) {
        let comment = ["{", comment, "}"].concat();
        let (mut start, mut in_command) = (0, false);
        for (at, c) in comment.char_indices() {
            let rest = &comment[at + c.len_utf8()..];
            in_command = c != ']' && (in_command || comment[at..].starts_with("[%"));
            // Readers that go line by line take a line that opens so for a tag, an escape, or the end of the game.
            let may_open_line = rest.starts_with("[%") || !rest.starts_with([' ', '\n', '%', '[', '>']);
            if rest.is_empty() || (comment.len() >= LINE_LENGTH && c == ' ' && !in_command && may_open_line) {
                let word = &comment[start..comment.len() - rest.len()];
                if start == 0 {
                    self.add(word);
                } else {
                    if self.length + split_line(word).0.len() > LINE_LENGTH {
                        self.push("\n");
                    }
                    self.push(word);
                }
                start += word.len();
            }
            if self.text.len() > MAX_BYTES {
                break;
            }
        }
    }

    fn close(&mut self) {
        if self.length < LINE_LENGTH { self.push(")") } else { self.add(")") }
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.length = text.rsplit_once('\n').map_or(self.length + text.len(), |(_, line)| line.len());
    }
}
