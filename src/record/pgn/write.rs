//! Writes a CuChess game as PGN.

use std::collections::HashSet;

use culica_core::cuchess::Position;

use super::fields::{self, NAMES, ROSTER, RuleTag, TIME_FORFEIT};
use super::{comment, tag};
use crate::record::{Error, ErrorKind, Header, MAX_BYTES, NodeId, Outcome, Record, Status, Visit};

const LINE_LENGTH: usize = 79;

/// Refused only if the file would be too large to open again. It ends with an empty line, so games can be joined.
pub fn write_pgn(record: &Record<Position>) -> Result<String, Error> {
    let end = record.end_of_line(NodeId::START);
    let outcome = record.outcome_at(end);
    let mut lines = LineWriter { text: tags(record, &outcome) + "\n", length: 0, opening: false };
    if end == NodeId::START && record.move_count() > 0 {
        let mut analysis = LineWriter { text: String::new(), length: 0, opening: false };
        write_moves(&mut analysis, record, end);
        lines.add(&format!("{{{} {}}}", comment::ANALYSIS, comment::write_text(&analysis.text)));
        write_notes(&mut lines, record, NodeId::START, end);
    } else {
        write_notes(&mut lines, record, NodeId::START, end);
        write_moves(&mut lines, record, end);
    }
    lines.add(outcome.score());
    lines.text.push_str("\n\n");
    if lines.text.len() > MAX_BYTES { Err(ErrorKind::TooLarge.into()) } else { Ok(lines.text) }
}

fn tags(record: &Record<Position>, outcome: &Outcome) -> String {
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
    tags.extend((outcome.status == Status::Timeout).then(|| (TIME_FORFEIT.0, TIME_FORFEIT.1.into())));
    tags.extend(fields::write(header));

    // A repeated name would start another game, and one of ours would change this one.
    let mut names: HashSet<&str> = tags.iter().map(|&(name, _)| name).collect();
    let mut scratch = Header::new(2);
    let is_declared = matches!(outcome.status, Status::Resigned | Status::Agreed | Status::Timeout);
    for (name, value) in &header.tags {
        let is_ours = RuleTag::named(name).is_some()
            || fields::read(&mut scratch, name, value).is_some()
            || (is_declared && fields::is_time_forfeit(name, value));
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
                write_notes(lines, record, id, end)
            }
            Visit::Open => {
                lines.opening = true;
                true
            }
            Visit::Close => {
                lines.close();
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
    let before = Some(&node.notes().comment_before).filter(|text| !text.is_empty());
    match before.map(|text| format!("{{{}}}", comment::write_text(text))) {
        Some(before) if lines.opening => [&before, &number, node.text()].into_iter().for_each(|word| lines.add(word)),
        // After the number it cannot be taken for a comment on the move before.
        Some(before) => [&number, &before, node.text()].into_iter().for_each(|word| lines.add(word)),
        None if needs_number || record.mover(id) == 0 => lines.add(&format!("{number} {}", node.text())),
        None => lines.add(node.text()),
    }
}

/// Says whether anything was written. The result at the main line's `end` is left to the tags.
fn write_notes(lines: &mut LineWriter, record: &Record<Position>, id: NodeId, end: NodeId) -> bool {
    let node = record.node(id);
    for nag in &node.notes().nags {
        lines.add(&format!("${}", nag.0));
    }
    let comment = comment::write(node.notes(), node.declared().filter(|_| id != end));
    if !comment.is_empty() {
        lines.add(&["{", &comment, "}"].concat());
    }
    !comment.is_empty() || !node.notes().nags.is_empty()
}

/// Fills lines with words. A comment counts as one word, so that its own line ends are the only ones in it.
struct LineWriter {
    text: String,
    length: usize,
    /// The next word opens a variation, and takes its bracket with it.
    opening: bool,
}

impl LineWriter {
    fn add(&mut self, word: &str) {
        let bracket = if std::mem::take(&mut self.opening) { "(" } else { "" };
        if self.length > 0 && self.length + " ".len() + bracket.len() + word.len() > LINE_LENGTH {
            self.text.push('\n');
            self.length = 0;
        } else if self.length > 0 {
            self.push(" ");
        }
        self.push(bracket);
        self.push(word);
    }

    fn close(&mut self) {
        if self.length < LINE_LENGTH { self.push(")") } else { self.add(")") }
    }

    fn push(&mut self, text: &str) {
        self.text.push_str(text);
        self.length += text.len();
    }
}
