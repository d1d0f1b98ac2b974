//! Between a scene and text: what a screen reader says of a square, and what a message names on the board.

use culica_core::geometry::Square;

use super::net::numbered_edge;
use super::{Mark, Scene, Standing};
use crate::locale::tr;

impl Scene {
    /// Labels each square and edge that a message names, so that its reader can find them.
    pub fn label_names_in(&mut self, message: &str) {
        // Names are in lower case; `B2` may be a player.
        for word in ascii_words(message).filter(|word| word.starts_with(|first: char| first.is_ascii_lowercase())) {
            if let Ok(square) = word.parse()
                && self.solid.contains(square)
                && !self.named_squares.contains(&square)
            {
                self.named_squares.push(square);
            }
        }
        self.label_edges_in(message);
    }

    /// Lights each edge that a text in the current language names, as in `over edge 6`.
    pub fn label_edges_in(&mut self, text: &str) {
        let text = text.to_lowercase();
        for word in tr!("scene-edge-words").split('|').map(str::trim) {
            for (start, _) in text.match_indices(word) {
                if !text[..start].ends_with(|letter: char| letter.is_ascii_alphabetic())
                    && let Some(next) = ascii_words(text[start + word.len()..].trim_start()).next()
                {
                    self.named_edges.extend(next.parse().ok().and_then(numbered_edge));
                }
            }
        }
    }

    /// A square as a screen reader says it: `b3, white pawn`.
    pub fn label(&self, square: Square) -> String {
        match self.peg_at(square).filter(|peg| peg.standing != Standing::Faint) {
            Some(peg) => tr!("scene-occupied-square", square = square, peg = peg.art.label()),
            None => tr!("scene-empty-square", square = square),
        }
    }

    /// What the marks on a square say, for a screen reader.
    pub fn notes(&self, square: Square) -> String {
        join_notes(self.marks.iter().filter(|(at, _)| *at == square).filter_map(|&(_, mark)| note(mark)))
    }
}

/// Short notes for a screen reader, with commas between them.
pub fn join_notes(notes: impl IntoIterator<Item = String>) -> String {
    notes.into_iter().reduce(|first, second| tr!("scene-comma", first = first, second = second)).unwrap_or_default()
}

/// Any other character ends a word, since Chinese need not put a space after a square's name.
fn ascii_words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|character: char| !character.is_ascii_alphanumeric())
}

fn note(mark: Mark) -> Option<String> {
    let note = match mark {
        Mark::LastMove => tr!("scene-mark-last-move"),
        Mark::Selected => tr!("scene-mark-selected"),
        Mark::Check => tr!("scene-mark-check"),
        Mark::Fault => tr!("scene-mark-fault"),
        Mark::Hint | Mark::Suggestion => tr!("scene-mark-hint"),
        Mark::Destination => tr!("scene-mark-destination"),
        Mark::Capture => tr!("scene-mark-capture"),
        Mark::Finish => tr!("scene-mark-finish"),
        Mark::Start => tr!("scene-mark-start"),
        Mark::Star => tr!("scene-mark-star"),
        Mark::Recent => tr!("scene-mark-recent"),
        Mark::LaidBy(badge) => return Some(tr!("scene-mark-laid-by", initial = badge.initial.to_string())),
        Mark::Attacked => tr!("scene-mark-attacked"),
        Mark::InDanger => tr!("scene-mark-in-danger"),
        Mark::Ringed(_) => tr!("scene-mark-ringed"),
        // The headline says it.
        Mark::Judged(_) => return None,
        Mark::OnRing | Mark::Pointed | Mark::Across | Mark::Cursor => return None,
    };
    Some(note.to_owned())
}
