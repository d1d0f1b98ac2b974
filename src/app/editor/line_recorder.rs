//! Entering the author's line on the board.

use culica_core::cubar::Turn;
use culica_core::cuchess::{Move, Position};

use super::{Draft, PuzzleForm};
use crate::app::board::{BoardController, BoardInput, ChosenMove, Picture};
use crate::app::{Effect, StatusMessage};
use crate::content::{Book, end_of, read_line, written_line};
use crate::locale::tr;
use crate::record::{AnyMove, AnyPosition, GameKind};
use crate::scene::{Net, Pointing};
use crate::storage::BookStore;

/// A board that follows the form's line and adds to it. The line itself is the form's text, so it can be typed too.
pub struct LineRecorder {
    start: AnyPosition,
    board: BoardController,
    /// The text that the board shows, and in CuChess as many of its moves as are legal.
    text: String,
    moves: Vec<Move>,
}

impl LineRecorder {
    pub fn new(start: AnyPosition) -> LineRecorder {
        LineRecorder { board: BoardController::new(start.clone()), start, text: String::new(), moves: Vec::new() }
    }

    pub fn board(&self) -> &BoardController {
        &self.board
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.board.take_effects()
    }

    /// Follows the form's line, if that has been typed over.
    pub fn sync(&mut self, form: &PuzzleForm) {
        let text = if form.by_line { form.line.as_str() } else { "" };
        if text == self.text {
            return;
        }
        text.clone_into(&mut self.text);
        if let Some(start) = self.start.cuchess() {
            self.moves = legal_start_of(start, text);
            let end = end_of(start, &self.moves);
            self.board.set_position(AnyPosition::CuChess(end), self.moves.last().copied().map(AnyMove::CuChess));
        } else if let (Ok(Turn::Place(pegs)), Some(view)) = (text.parse(), self.board.mover_view())
            && view.check_so_far(&pegs).is_ok()
        {
            self.board.set_placed(pegs);
        } else {
            self.board.clear_input();
        }
    }

    pub fn input(&mut self, form: &mut PuzzleForm, input: &BoardInput) {
        if !form.by_line {
            return;
        }
        self.sync(form);
        let placed = *self.board.placed();
        match (self.board.input(input), self.start.cuchess()) {
            (Some(ChosenMove { mv: AnyMove::CuChess(mv), slides }), Some(start)) => {
                self.board.play(AnyMove::CuChess(mv), slides);
                self.moves.push(mv);
                form.line = written_line(start, &self.moves);
            }
            _ if placed != *self.board.placed() => form.line = Turn::Place(*self.board.placed()).to_string(),
            _ => {}
        }
        self.text.clone_from(&form.line);
    }

    /// Takes back the last move, or the whole turn.
    pub fn take_back(&mut self, form: &mut PuzzleForm) {
        let kept = &self.moves[..self.moves.len().saturating_sub(1)];
        form.line = self.start.cuchess().map_or_else(String::new, |start| written_line(start, kept));
        self.sync(form);
    }

    pub fn picture(
        &self,
        form: &PuzzleForm,
        draft: &Draft,
        books: &BookStore,
        pointing: Pointing,
        net: &Net,
    ) -> Picture {
        let book = Book::shown_title(form.book_title());
        let status = match form.puzzle(draft) {
            _ if form.by_line && form.line.trim().is_empty() => StatusMessage::plain(match draft.game {
                GameKind::CuChess => tr!("editor-help-line"),
                GameKind::CuBar => tr!("editor-help-turn"),
            }),
            Err(error) => StatusMessage::error(error),
            Ok(puzzle) if form.page_of(&puzzle, books).is_some() => {
                StatusMessage::good(tr!("editor-goal-saved", task = puzzle.task.to_string(), book = book))
            }
            Ok(puzzle) => StatusMessage::plain(tr!("editor-goal-unsaved", task = puzzle.task.to_string(), book = book)),
        };
        self.board.picture(self.board.scene(pointing, form.by_line), status, pointing, net)
    }
}

/// As many of a line's words as can be read, so that the board keeps up with the typing.
fn legal_start_of(start: &Position, line: &str) -> Vec<Move> {
    read_line(start, line).unwrap_or_else(|_| {
        let ends: Vec<usize> = line.match_indices(char::is_whitespace).map(|(end, _)| end).collect();
        let readable = ends.partition_point(|&end| read_line(start, &line[..end]).is_ok());
        ends[..readable].last().and_then(|&end| read_line(start, &line[..end]).ok()).unwrap_or_default()
    })
}
