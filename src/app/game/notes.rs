//! What people add to a move: a comment, arrows and rings.

use culica_core::geometry::Square;

use super::GameController;
use crate::app::picture;
use crate::record::{Arrow, Circle, NodeId};
use crate::scene::Ink;

impl GameController {
    /// Sets what is said before a move and after it.
    pub fn set_comments(&mut self, id: NodeId, before: &str, after: &str) {
        self.before_edits.clear();
        let notes = self.game.notes_mut(id);
        (notes.comment_before, notes.comment) = (before.trim().to_owned(), after.trim().to_owned());
    }

    /// Draws an arrow, or a ring if both squares are the same. Drawing it again in the same ink rubs it out.
    pub(super) fn toggle_drawing(&mut self, from: Square, to: Square, ink: Ink) {
        self.before_edits.clear();
        let (pen, shown) = (picture::pen(ink), self.shown());
        let notes = self.game.notes_mut(shown);
        if from == to {
            toggle(&mut notes.rings, Circle { pen, square: to }, |ring| ring.square == to);
        } else {
            toggle(&mut notes.arrows, Arrow { pen, from, to }, |arrow| (arrow.from, arrow.to) == (from, to));
        }
    }
}

fn toggle<T: PartialEq>(drawn: &mut Vec<T>, new: T, in_its_place: impl Fn(&T) -> bool) {
    let was_there = drawn.contains(&new);
    drawn.retain(|old| !in_its_place(old));
    drawn.extend((!was_there).then_some(new));
}
