//! Moving about in the record: looking at other moves, undo and redo, and reordering or deleting lines.

use super::clocks::Clocks;
use super::offers::Rewind;
use super::{GameController, LineEdit, Mode};
use crate::app::{Effect, StatusMessage};
use crate::locale::tr;
use crate::record::NodeId;

/// How the board came to show another move.
#[derive(Clone, Copy)]
enum Jump {
    /// The game stays where it stands.
    View,
    Back,
    Forward,
}

impl Jump {
    fn keyword(self) -> &'static str {
        match self {
            Jump::View => "view",
            Jump::Back => "back",
            Jump::Forward => "forward",
        }
    }
}

impl GameController {
    pub fn set_mode(&mut self, mode: Mode) {
        if mode != self.state.mode() {
            self.leave();
            self.note_help();
            self.state.set_mode(mode);
            self.shown_changed();
        }
    }

    /// Shows a move, and leaves the game where it stands.
    pub fn view(&mut self, id: NodeId) {
        if id == self.state.shown() {
            return;
        }
        let is_next = self.game().node(id).parent() == Some(self.state.shown());
        self.state.view(id);
        self.shown_changed();
        self.emit_jump(id, is_next, Jump::View);
    }

    pub fn can_undo(&self) -> bool {
        self.holds_a_move()
            || !self.board.placed().is_empty()
            || self.state.has_edits()
            || self.state.undo_target().is_some()
    }

    /// Lifts the pegs of a turn under way; else takes back a change to the lines; else goes back to a person's turn.
    pub fn undo(&mut self) {
        if self.holds_a_move() {
            self.take_back_held_move();
        } else if !self.board.placed().is_empty() {
            self.board.clear_input();
        } else if self.state.has_edits() {
            let before = self.game().current();
            self.state.undo_edit();
            self.lines_changed(before);
        } else if let Some(id) = self.state.undo_target() {
            self.go_to(id);
        }
    }

    pub fn can_redo(&self) -> bool {
        self.state.redo_target().is_some()
    }

    pub fn redo(&mut self) {
        if let Some(id) = self.state.redo_target() {
            self.go_to(id);
        }
    }

    /// Takes the game to the shown move.
    pub fn play_from_here(&mut self) {
        if self.state.can_play_from_here() {
            let shown = self.state.shown();
            self.set_mode(Mode::Play);
            self.propose(shown, Rewind::To(shown));
        }
    }

    pub fn edit_line(&mut self, id: NodeId, edit: LineEdit) {
        if self.state.can_edit_lines() {
            self.propose(self.state.current_after(id, edit), Rewind::Edit(id, edit));
        }
    }

    fn go_to(&mut self, id: NodeId) {
        match self.state.mode() {
            Mode::Analysis => self.view(id),
            Mode::Play => self.propose(id, Rewind::To(id)),
        }
    }

    /// Takes the game to `target`, after a question if that would offer a hidden rack out of turn.
    fn propose(&mut self, target: NodeId, rewind: Rewind) {
        if self.has_devices() && target != self.game().current() {
            self.vote_to_rewind(None, target, rewind);
        } else if self.racks.would_disclose(&self.state, target) {
            self.offers.ask_to_rewind(self.state.game().seat_to_move(target), rewind);
        } else {
            self.rewind(rewind);
        }
    }

    pub(super) fn rewind(&mut self, rewind: Rewind) {
        let before = self.game().current();
        match rewind {
            Rewind::To(id) => {
                let is_back = self.game().node(id).ply() < self.game().node(before).ply();
                self.return_to(id);
                let jump = if is_back { Jump::Back } else { Jump::Forward };
                self.emit_jump(id, self.game().node(id).parent() == Some(before), jump);
            }
            Rewind::Edit(id, edit) => {
                let end = self.game().end_of_line(NodeId::START);
                if let Err(error) = self.state.edit_line(id, edit) {
                    return self.say(StatusMessage::error(error));
                }
                if self.game().end_of_line(NodeId::START) != end {
                    self.unrate();
                }
                self.lines_changed(before);
                self.say(StatusMessage::plain(match edit {
                    LineEdit::Promote => tr!("moves-promoted"),
                    LineEdit::MakeMainLine => tr!("moves-made-main-line"),
                    LineEdit::Delete => tr!("moves-deleted"),
                }));
            }
        }
    }

    /// A step forward is played like a move. Any other is silent, and is not announced as if a move had been made.
    fn emit_jump(&mut self, id: NodeId, is_next: bool, jump: Jump) {
        self.emit_move(id, is_next, |effect| is_next || matches!(effect, Effect::Show(_)));
        if !is_next {
            let jump = jump.keyword();
            let words = match id {
                NodeId::START => tr!("game-jump-to-start", jump = jump),
                // An announcement stays in the accessibility tree after a rack is covered, so it names no drawn colour.
                _ if self.public_turn(id).is_some() => {
                    tr!("game-jump-to-turn", jump = jump, number = self.game().node(id).ply())
                }
                _ => tr!("game-jump-to-move", jump = jump, notation = self.text_of(id)),
            };
            self.board.emit(Effect::Announce(words));
        }
    }

    /// The game waits if the next move would come by itself, since that would put the change beyond Undo.
    fn lines_changed(&mut self, current_before: NodeId) {
        if self.game().current() != current_before {
            self.restart_from_current();
        }
        let moves_by_itself = self.state.seats().level(self.state.mover()).is_some() || self.forced_turn().is_some();
        if moves_by_itself && self.state.has_edits() {
            self.set_paused(true);
        }
        self.shown_changed();
    }

    pub(super) fn return_to(&mut self, id: NodeId) {
        self.state.go_to(id);
        self.restart_from_current();
    }

    /// Sets the clocks as they stood at the current move.
    fn restart_from_current(&mut self) {
        self.unrate();
        self.clocks = Clocks::after_current_move(self.game());
        if self.state.seats().people() == 0 {
            self.set_paused(true);
        }
        self.current_changed();
    }
}
