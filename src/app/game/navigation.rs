//! Moving about in the record: looking at other moves, undo and redo, and reordering or deleting lines.

use culica_core::cuchess::Side;

use super::pace::Pace;
use super::{GameController, Mode};
use crate::app::clocks::Clocks;
use crate::app::{Effect, StatusMessage, bar};
use crate::record::NodeId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEdit {
    Promote,
    MakeMainLine,
    Delete,
}

impl GameController {
    /// Shows a move, and leaves the game where it stands.
    pub fn view(&mut self, id: NodeId) {
        if id == self.shown() {
            return;
        }
        let is_next = self.game.node(id).parent() == Some(self.shown());
        self.viewing = Some(id);
        self.shown_changed();
        let quiet_from = self.effects.len();
        self.emit_effects(id, is_next);
        if !is_next {
            let acted = self.effects.split_off(quiet_from);
            self.effects.extend(acted.into_iter().filter(|effect| !matches!(effect, Effect::Sound(_))));
        }
    }

    pub fn previous(&self) -> Option<NodeId> {
        self.game.node(self.shown()).parent()
    }

    /// The move after the shown one: towards the game's own move if that lies ahead.
    pub fn next(&self) -> Option<NodeId> {
        let shown = self.game.node(self.shown());
        if shown.children().len() < 2 || self.mode == Mode::Analysis {
            return shown.children().first().copied();
        }
        let on_the_way = self.game.backwards(self.game.current()).find(|id| shown.children().contains(id));
        on_the_way.or(shown.children().first().copied())
    }

    /// Where End leads: the game's own move in play, and the end of the line in analysis.
    pub fn latest(&self) -> NodeId {
        if self.mode == Mode::Play { self.game.current() } else { self.game.end_of_line(self.shown()) }
    }

    pub fn can_undo(&self) -> bool {
        self.held_move.is_some()
            || !self.bar_hand.placed().is_empty()
            || !self.before_edits.is_empty()
            || self.undo_target().is_some()
    }

    /// Lifts the pegs of a turn under way; else takes back a change to the lines; else goes back to a person's turn.
    pub fn undo(&mut self) {
        if self.held_move.is_some() {
            self.take_back_held_move();
        } else if !self.bar_hand.placed().is_empty() {
            (self.bar_hand, self.notice) = (bar::Hand::default(), None);
        } else if let Some(mut before) = self.before_edits.pop() {
            *before.header_mut() = self.game.header().clone();
            self.game = before;
            self.lines_changed();
        } else if let Some(id) = self.undo_target() {
            self.go_to(id);
        }
    }

    pub fn can_redo(&self) -> bool {
        self.redo_target().is_some()
    }

    pub fn redo(&mut self) {
        if let Some(id) = self.redo_target() {
            self.go_to(id);
        }
    }

    pub fn can_play_from_here(&self) -> bool {
        self.is_browsing() && self.can_edit_lines()
    }

    /// Takes the game to the shown move.
    pub fn play_from_here(&mut self) {
        if self.can_play_from_here() {
            self.mode = Mode::Play;
            self.return_to(self.shown());
        }
    }

    /// Deleting a line would be a way round a ban on undo.
    pub fn can_edit_lines(&self) -> bool {
        self.game.header().undo_allowed || self.outcome.is_over()
    }

    pub fn edit_line(&mut self, id: NodeId, edit: LineEdit) {
        if !self.can_edit_lines() {
            return;
        }
        let before = self.game.clone();
        let (edited, done) = match edit {
            LineEdit::Promote => (self.game.promote(id), "Promoted the variation"),
            LineEdit::MakeMainLine => (self.game.make_main_line(id), "Made it the main line"),
            LineEdit::Delete => {
                if self.game.backwards(self.shown()).any(|earlier| earlier == id) {
                    self.viewing = self.game.node(id).parent();
                }
                self.game.delete(id);
                (Ok(()), "Deleted the moves from there")
            }
        };
        if let Err(error) = edited {
            return self.say(StatusMessage::error(error));
        }
        self.before_edits.push(before);
        self.lines_changed();
        self.say(StatusMessage::plain(format!("{done}. Undo takes that back")));
    }

    /// The computer waits if it is to move, since its move would put the change beyond Undo.
    fn lines_changed(&mut self) {
        let (edits, viewing) = (std::mem::take(&mut self.before_edits), self.viewing);
        let has_moved = edits.last().is_none_or(|before| before.current() != self.game.current());
        if has_moved {
            self.return_to(self.game.current());
        }
        if self.level(self.mover()).is_some() && !edits.is_empty() {
            self.set_paused(true);
        }
        (self.before_edits, self.viewing) = (edits, viewing);
        self.shown_changed();
    }

    fn go_to(&mut self, id: NodeId) {
        if self.mode == Mode::Analysis {
            return self.view(id);
        }
        let is_next = self.game.node(id).parent() == Some(self.game.current());
        self.return_to(id);
        self.emit_effects(id, is_next);
    }

    /// Makes a recorded move the game's own, with the clocks as they stood then.
    pub(super) fn return_to(&mut self, id: NodeId) {
        self.game.go_to(id);
        self.viewing = None;
        self.clocks = Clocks::after_current_move(&self.game, Side::ALL[self.mover() % 2]);
        if self.people().count() == 0 {
            self.pace = Pace::Paused;
        }
        self.current_changed();
    }

    fn undo_target(&self) -> Option<NodeId> {
        match self.mode {
            Mode::Analysis => self.previous(),
            Mode::Play if !self.game.header().undo_allowed => None,
            Mode::Play => self.game.backwards(self.game.current()).skip(1).find(|&id| self.is_a_stop(id)),
        }
    }

    fn redo_target(&self) -> Option<NodeId> {
        match self.mode {
            Mode::Analysis => self.next(),
            Mode::Play if !self.game.header().undo_allowed => None,
            Mode::Play => std::iter::successors(self.game.next(self.game.current()), |&id| self.game.next(id))
                .find(|&id| self.is_a_stop(id) || self.game.next(id).is_none()),
        }
    }

    /// Undo and redo stop where a person is to move, or anywhere if only computers play.
    fn is_a_stop(&self, id: NodeId) -> bool {
        self.level(self.game.seat_to_move(id)).is_none() || self.people().count() == 0
    }
}
