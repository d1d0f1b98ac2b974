//! A review in PGN: a `[%review]` command for Culica, and a glyph, an `[%eval]` and sentences for other programs.
//!
//! The sentences stand in `(Review: …)`, so that they can be told from a person's words even after another program has
//! joined the comments of a move.

use std::borrow::Cow;

use culica_core::cuchess::Position;
use culica_core::cuchess::engine::Score;

use super::comment;
use crate::record::review::write_evaluation;
use crate::record::{Game, GameReview, MarkedMove, Nag, NodeId, Notes, Reader, Record, ReviewNote};

const COMMAND: &str = "[%review";
const WORDS: &str = "(Review: ";
/// Opens the command where the review's glyph is one that a person has given too.
const OWN_MARK: &str = " own";

/// A move's notes as PGN has them.
pub(super) fn with_review(record: &Record<Position>, id: NodeId) -> Cow<'_, Notes> {
    let own = record.node(id).notes();
    let Some(review) = &own.review else { return Cow::Borrowed(own) };
    let mut notes = own.clone();
    if let Some(evaluation) = evaluation_command(review)
        && !own.commands.contains("[%eval ")
    {
        comment::append(&mut notes.commands, &evaluation);
    }
    let glyph = glyph(review);
    if own.mark().is_none() {
        notes.nags.extend(glyph);
    }
    let own_mark = if glyph.is_some_and(|glyph| own.nags.contains(&glyph)) { OWN_MARK } else { "" };
    comment::append(&mut notes.commands, &format!("{COMMAND}{own_mark} {review}]"));
    if let Some(words) = words(record, id) {
        comment::append(&mut notes.comment, &format!("{WORDS}{words})"));
    }
    Cow::Owned(notes)
}

fn words(record: &Record<Position>, id: NodeId) -> Option<String> {
    if id != NodeId::START {
        return Some(MarkedMove::in_cuchess(record, id)?.text(Reader::Anyone));
    }
    let mut game = Game::CuChess(record.clone());
    game.go_to(NodeId::START);
    let summary = GameReview::of(&game)?.summary(&game);
    (!summary.is_empty()).then(|| summary.join(" "))
}

/// Undoes [`with_review`]. `seat` is to move after the noted move. A command that is not understood is left as it is.
pub(in crate::record) fn take_review(notes: &mut Notes, seat: usize) {
    let Some(start) = notes.commands.rfind(&format!("{COMMAND} ")) else { return };
    let Some(length) = notes.commands[start..].find(']') else { return };
    let command = notes.commands[start..=start + length].to_owned();
    let Some(review) = read_command(&command, seat) else { return };
    // A move has one review, so the last replaces any others.
    let others = notes.commands.split_inclusive(']').filter(|other| read_command(other, seat).is_none());
    notes.commands = others.collect::<String>().trim_start().to_owned();
    if let Some(evaluation) = evaluation_command(&review) {
        remove_last(&mut notes.commands, &evaluation);
    }
    if !command[COMMAND.len()..].starts_with(OWN_MARK) {
        notes.nags.retain(|&nag| Some(nag) != glyph(&review));
    }
    let has_words = review.mistake.is_some() || review.nodes.is_some();
    if has_words
        && let Some(start) = notes.comment.rfind(WORDS)
        && let Some(length) = notes.comment[start..].find(')')
    {
        let words = notes.comment[start..=start + length].to_owned();
        remove_last(&mut notes.comment, &words);
    }
    // A file that has both was reviewed again, and the review in its own field is the later.
    notes.review.get_or_insert(Box::new(review));
}

fn read_command(command: &str, seat: usize) -> Option<ReviewNote> {
    let fields =
        command.trim_start().strip_prefix(COMMAND)?.strip_suffix(']').filter(|fields| fields.starts_with(' '))?;
    ReviewNote::read(fields.trim_start_matches(OWN_MARK), seat)
}

fn glyph(review: &ReviewNote) -> Option<Nag> {
    Nag::of_sign(review.mistake.as_ref()?.judgement().sign())
}

/// A mate on the board has none.
fn evaluation_command(review: &ReviewNote) -> Option<String> {
    let evaluation = review.evaluation.filter(|evaluation| evaluation.score != Score::Mate(0))?;
    Some(format!("[%eval {}]", write_evaluation(evaluation)))
}

/// Removes a part of some text, with the blank that joined it on.
fn remove_last(text: &mut String, part: &str) {
    let Some((before, after)) = text.rsplit_once(part) else { return };
    *text = match before.strip_suffix([' ', '\n']) {
        Some(before) => [before, after].concat(),
        None if before.is_empty() => after.strip_prefix(' ').unwrap_or(after).to_owned(),
        None => [before, after].concat(),
    };
}
