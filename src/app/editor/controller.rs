//! Changing the draft with the brush, the pointer or its text, and taking changes back.

use culica_core::geometry::{Evidence, Square};

use super::Draft;
use crate::app::StatusMessage;
use crate::app::board::{cubar_scene, cuchess_scene};
use crate::content::{Goal, ProblemText};
use crate::locale::{sentences, tr};
use crate::record::{self, GameKind};
use crate::scene::{Gesture, Mark, PegArt, Pointing, Scene, Standing};

const MAX_UNDOS: usize = 1000;

/// What a click on the board does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Move,
    Erase,
    Peg(PegArt),
}

/// Changes that follow one another closely, and are undone as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UndoGroup {
    Typing,
    Sweep,
    /// The number in the field that has this key.
    Number(usize),
}

/// Edits a draft, with undo.
#[derive(Debug)]
pub struct EditorController {
    draft: Draft,
    earlier: Vec<Draft>,
    later: Vec<Draft>,
    group: Option<UndoGroup>,
    brush: Brush,
    /// The peg that was picked up, by a click or a drag.
    held: Option<Square>,
    /// The position text as it stands in its box, and why that is no position.
    text: String,
    text_error: Option<StatusMessage>,
}

impl EditorController {
    pub fn new(draft: Draft) -> EditorController {
        EditorController {
            text: draft.text(),
            draft,
            earlier: Vec::new(),
            later: Vec::new(),
            group: None,
            brush: Brush::Move,
            held: None,
            text_error: None,
        }
    }

    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn brush(&self) -> Brush {
        self.brush
    }

    pub fn choose(&mut self, brush: Brush) {
        self.brush = brush;
        self.held = None;
    }

    /// Makes one change that can be undone.
    pub fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.edit_in(None, change);
    }

    pub fn edit_in(&mut self, group: Option<UndoGroup>, change: impl FnOnce(&mut Draft)) {
        let mut draft = self.draft.clone();
        change(&mut draft);
        let is_new = draft != self.draft;
        let before = self.replace(draft);
        if is_new {
            if group.is_none() || group != self.group {
                self.earlier.push(before);
                self.earlier.drain(..self.earlier.len().saturating_sub(MAX_UNDOS));
            }
            self.group = group;
            self.later.clear();
        }
    }

    /// The board follows the text whenever that is a position, of either game. Gives the goal that it has, if any.
    pub fn type_text(&mut self, text: String) -> Option<Goal> {
        let problem = ProblemText::read(&text);
        match (&problem, record::read_setup(&text)) {
            (Some(problem), _) => self.edit_in(Some(UndoGroup::Typing), |draft| draft.set_problem(problem)),
            (None, Ok(setup)) => self.edit_in(Some(UndoGroup::Typing), |draft| draft.set_setup(setup)),
            (None, Err(error)) => {
                self.text_error = Some(StatusMessage::error(tr!("editor-text-error", reason = error.to_string())));
            }
        }
        self.text = text;
        Some(problem?.goal)
    }

    /// Takes pasted text if it is a position, and says whether it was.
    pub fn paste(&mut self, text: &str) -> bool {
        record::read_setup(text).map(|setup| self.edit(|draft| draft.set_setup(setup))).is_ok()
    }

    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.later.is_empty()
    }

    pub fn undo(&mut self) {
        if let Some(draft) = self.earlier.pop() {
            let undone = self.replace(draft);
            self.later.push(undone);
        }
        self.group = None;
    }

    pub fn redo(&mut self) {
        if let Some(draft) = self.later.pop() {
            let before = self.replace(draft);
            self.earlier.push(before);
        }
        self.group = None;
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        match (gesture, self.brush, self.held.take()) {
            // A sweep that ends where it began is reported as a click too.
            (Gesture::Click(_), ..) if self.group == Some(UndoGroup::Sweep) => {}
            (Gesture::Click(to), Brush::Move, Some(from)) => self.carry(from, Some(to)),
            (Gesture::Click(square), Brush::Move, None) => self.held = self.draft.peg_at(square).map(|_| square),
            (Gesture::Click(square), Brush::Peg(art), _) if self.draft.peg_at(square) != Some(art) => {
                self.edit(|draft| draft.set(square, Some(art)));
            }
            (Gesture::Click(square), ..) => self.carry(square, None),
            (Gesture::Lift(square), ..) => self.held = Some(square),
            (Gesture::Drop { from, to }, ..) => self.carry(from, to),
            (Gesture::Bring { art, to }, ..) => self.edit(|draft| draft.set(to, Some(art))),
            (Gesture::Draw { from, to, .. }, ..) if from == to => self.carry(from, None),
            (Gesture::Draw { .. } | Gesture::Cancel, ..) => {}
        }
    }

    /// The pointer is being dragged over this square: the brush paints it, unless a peg is being carried.
    pub fn sweep(&mut self, square: Square) {
        match self.brush {
            _ if self.held.is_some() => {}
            Brush::Move => {}
            Brush::Erase => self.edit_in(Some(UndoGroup::Sweep), |draft| draft.set(square, None)),
            Brush::Peg(art) => self.edit_in(Some(UndoGroup::Sweep), |draft| draft.set(square, Some(art))),
        }
    }

    pub fn end_sweep(&mut self) {
        self.group.take_if(|group| *group == UndoGroup::Sweep);
    }

    pub fn scene(&self, pointing: Pointing) -> Scene {
        let mut scene = self.draft.scene(if self.brush == Brush::Erase { Standing::Fixed } else { Standing::Movable });
        scene.mark_all(self.held, Mark::Selected);
        let is_free = |square: &Square| scene.solid.contains(*square) && scene.peg_at(*square).is_none();
        if let (Brush::Peg(art), Some(square), None) = (self.brush, pointing.square.filter(is_free), self.held) {
            scene.put(square, art, Standing::Faint);
        }
        scene
    }

    /// What stands in the way of playing: a mistake in the text, then the position's faults.
    pub fn errors(&self) -> Vec<StatusMessage> {
        self.text_error.iter().cloned().chain(self.draft.errors()).collect()
    }

    /// All the faults as one sentence, with all their squares.
    pub fn error(&self) -> Option<StatusMessage> {
        self.errors().into_iter().reduce(|mut all, error| {
            let Evidence { squares, routes, .. } = *error.evidence;
            all.text = sentences([&all.text, &error.text]);
            all.evidence.squares.extend(squares);
            all.evidence.routes.extend(routes);
            all
        })
    }

    pub fn status(&self) -> StatusMessage {
        if let Some(error) = self.error() {
            return error;
        }
        StatusMessage::plain(match (self.held, self.draft.ending(), self.brush) {
            (Some(_), ..) => tr!("editor-help-held").to_owned(),
            (_, Some(why), _) => why.to_owned(),
            (.., Brush::Move) if self.draft.game == GameKind::CuBar => tr!("editor-help-cubar").to_owned(),
            (.., Brush::Move) => tr!("editor-help-cuchess").to_owned(),
            (.., Brush::Erase) => tr!("editor-help-erase").to_owned(),
            (.., Brush::Peg(art)) => match cuchess_scene::piece_of(art) {
                Some(piece) => tr!("editor-help-paint-piece", piece = piece),
                None => tr!("editor-help-paint-peg", colour = cubar_scene::colour_of(art)),
            },
        })
    }

    fn carry(&mut self, from: Square, to: Option<Square>) {
        self.edit(|draft| {
            let peg = draft.peg_at(from);
            draft.set(from, None);
            if let (Some(to), Some(_)) = (to, peg) {
                draft.set(to, peg);
            }
        });
    }

    fn replace(&mut self, draft: Draft) -> Draft {
        if draft.game != self.draft.game {
            self.brush = Brush::Move;
        }
        self.text = draft.text();
        self.text_error = None;
        self.held = None;
        std::mem::replace(&mut self.draft, draft)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_typed_problem_brings_its_goal_and_its_house_rule() {
        let mut editor = EditorController::new(Draft::default());
        let goal = editor.type_text("3/3/3/12/12/r1r9/3/3/3 r,b 1; go out; limit_counts_any_colour".to_owned());
        assert!(matches!(goal, Some(Goal::GoOut)));
        assert!(editor.draft().limit_counts_any_colour);
        assert_eq!(editor.errors(), []);
    }
}
