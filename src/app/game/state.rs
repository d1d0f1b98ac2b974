//! The record of a game, with the move at which it stands and the move being looked at.

use culica_core::cubar::Turn;
use culica_core::cuchess::{Position, Side};
use culica_core::geometry::Square;

use super::Seats;
use super::forced::only_turn;
use crate::locale::tr;
use crate::record::{
    AnyMove, Arrow, Circle, Declared, Error, Game, Header, MarkColour, Nag, NodeId, Outcome, Record, ReviewNote, Rules,
    SeatInfo,
};

/// Whether moves on the board are the game's own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Play,
    /// Anyone moves for every seat, new moves are variations, and the game itself stands still.
    Analysis,
}

/// A change to the order or the length of the record's lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineEdit {
    Promote,
    MakeMainLine,
    Delete,
}

/// The record and its seats. Every change to the record is made here.
pub struct GameState {
    /// Its current move is where the game stands, whatever is being looked at.
    game: Game,
    seats: Seats,
    mode: Mode,
    /// The move being looked at, if it is not the current one.
    viewing: Option<NodeId>,
    /// At the current move and at the shown one. Finding a repetition takes a walk along the whole line.
    outcome: Outcome,
    shown_outcome: Outcome,
    /// At the current move, the draw or pass of a seat that has no choice.
    only_turn: Option<Turn>,
    /// The record before each promotion or deletion since its last other change.
    before_edits: Vec<Game>,
    /// Nothing was played on this board, so its first line of analysis is its main line.
    is_for_analysis: bool,
    /// The move after which the seat to move offered a draw. The offer is written with that seat's next move.
    draw_offered_at: Option<NodeId>,
}

impl GameState {
    pub(super) fn new(game: Game, mode: Mode) -> GameState {
        let outcome = game.outcome();
        GameState {
            seats: Seats::new(&game, &[]),
            only_turn: only_turn(&game, game.current()),
            game,
            mode,
            viewing: None,
            shown_outcome: outcome.clone(),
            outcome,
            before_edits: Vec::new(),
            is_for_analysis: mode == Mode::Analysis,
            draw_offered_at: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn seats(&self) -> &Seats {
        &self.seats
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The move that the board shows.
    pub fn shown(&self) -> NodeId {
        self.viewing.unwrap_or(self.game.current())
    }

    /// Whether the board shows another move than the one at which the game stands.
    pub fn is_browsing(&self) -> bool {
        self.viewing.is_some()
    }

    pub fn outcome(&self) -> &Outcome {
        &self.outcome
    }

    pub fn shown_outcome(&self) -> &Outcome {
        &self.shown_outcome
    }

    /// The seat whose turn it is in the game itself.
    pub fn mover(&self) -> usize {
        self.game.seat_to_move(self.game.current())
    }

    /// The draw or pass of a person who is to move and has no choice.
    pub(super) fn forced_turn(&self) -> Option<Turn> {
        // A device sends its own, so that a client of `host` is never overtaken.
        if self.seats.is_local(self.mover()) { self.only_turn } else { None }
    }

    pub fn shown_mover(&self) -> usize {
        self.game.seat_to_move(self.shown())
    }

    /// In CuChess, the position after a move and the keys of those before it, as the engine wants them.
    pub fn search_root(&self, id: NodeId) -> Option<(Position, Vec<u64>)> {
        let Game::CuChess(record) = &self.game else { return None };
        Some((record.position_at(id), record.earlier_keys(id)))
    }

    /// Whether the computer may be asked about this game.
    pub fn allows_help(&self) -> bool {
        self.game.header().hints_allowed || self.outcome.is_over()
    }

    /// Whether showing the whole position would give a rack away.
    pub fn has_secrets(&self) -> bool {
        self.game.has_secrets(&self.outcome)
    }

    /// Deleting a line would be a way round a ban on undo.
    pub fn can_edit_lines(&self) -> bool {
        self.game.header().undo_allowed || self.outcome.is_over()
    }

    pub fn can_play_from_here(&self) -> bool {
        self.is_browsing() && self.can_edit_lines()
    }

    pub fn previous(&self) -> Option<NodeId> {
        self.game.node(self.shown()).parent()
    }

    /// The move after the shown one: towards the game's own move if that lies ahead.
    pub fn next(&self) -> Option<NodeId> {
        let children = self.game.node(self.shown()).children();
        if children.len() < 2 || self.mode == Mode::Analysis {
            return children.first().copied();
        }
        self.game.backwards(self.game.current()).find(|id| children.contains(id)).or(children.first().copied())
    }

    /// Where End leads: the game's own move in play, and the end of the line in analysis.
    pub fn latest(&self) -> NodeId {
        match self.mode {
            Mode::Play => self.game.current(),
            Mode::Analysis => self.game.end_of_line(self.next().unwrap_or(self.shown())),
        }
    }

    pub(super) fn undo_target(&self) -> Option<NodeId> {
        match self.mode {
            Mode::Analysis => self.previous(),
            Mode::Play if !self.game.header().undo_allowed => None,
            Mode::Play => self.game.backwards(self.game.current()).skip(1).find(|&id| self.is_undo_stop(id)),
        }
    }

    pub(super) fn redo_target(&self) -> Option<NodeId> {
        match self.mode {
            Mode::Analysis => self.next(),
            Mode::Play if !self.game.header().undo_allowed => None,
            Mode::Play => std::iter::successors(self.game.next(self.game.current()), |&id| self.game.next(id))
                .find(|&id| self.is_undo_stop(id) || self.game.next(id).is_none()),
        }
    }

    /// Undo and redo stop where a person has a choice to make, or anywhere if only computers play.
    fn is_undo_stop(&self, id: NodeId) -> bool {
        let is_person = self.seats.level(self.game.seat_to_move(id)).is_none();
        is_person && only_turn(&self.game, id).is_none() || self.seats.people() == 0
    }

    pub(super) fn header_mut(&mut self) -> &mut Header {
        self.game.header_mut()
    }

    pub(super) fn set_seats(&mut self, seats: Vec<SeatInfo>, remote: &[usize]) {
        self.game.header_mut().seats = seats;
        self.seats = Seats::new(&self.game, remote);
    }

    /// Analysis starts at the move being looked at, and play at the game's own.
    pub(super) fn set_mode(&mut self, mode: Mode) {
        self.mode = mode;
        if mode == Mode::Play {
            self.view(self.game.current());
        }
    }

    pub(super) fn view(&mut self, id: NodeId) {
        self.viewing = (id != self.game.current()).then_some(id);
        self.shown_outcome = self.game.outcome_at(id);
    }

    /// Makes a recorded move the game's own, and shows it.
    pub(super) fn go_to(&mut self, id: NodeId) {
        self.game.go_to(id);
        self.viewing = None;
        self.current_changed();
    }

    /// Plays on from the current move.
    pub(super) fn play(&mut self, mv: AnyMove) -> Result<NodeId, Error> {
        let id = self.append(mv, true)?;
        if self.draw_offered_at.take() == self.game.node(id).parent() {
            self.game.notes_mut(id).draw_offer = true;
        }
        self.is_for_analysis = false;
        self.current_changed();
        Ok(id)
    }

    /// Adds a move after the shown one, and shows it. The game stays where it stands.
    pub(super) fn play_variation(&mut self, mv: AnyMove) -> Result<NodeId, Error> {
        let (current, shown) = (self.game.current(), self.shown());
        let extends_main_line = self.is_for_analysis && shown == self.game.end_of_line(NodeId::START);
        self.game.go_to(shown);
        let added = self.append(mv, extends_main_line);
        self.game.go_to(current);
        self.before_edits.clear();
        self.view(*added.as_ref().unwrap_or(&shown));
        added
    }

    /// Ends a game of CuChess with a result that the board does not show.
    pub(super) fn declare(&mut self, declared: Declared) -> Result<(), Error> {
        self.conclude(|record| record.declare(declared))
    }

    pub(super) fn time_out(&mut self, side: Side) -> Result<(), Error> {
        self.conclude(|record| record.flag_falls(side))
    }

    pub(super) fn set_clock(&mut self, id: NodeId, left: std::time::Duration) {
        self.game.notes_mut(id).clock = Some(left);
    }

    pub(super) fn set_comments(&mut self, id: NodeId, before: &str, after: &str) {
        self.before_edits.clear();
        let notes = self.game.notes_mut(id);
        notes.comment_before = before.trim().to_owned();
        notes.comment = after.trim().to_owned();
    }

    pub(super) fn toggle_mark(&mut self, id: NodeId, mark: Nag) {
        self.before_edits.clear();
        self.game.notes_mut(id).toggle_mark(mark);
    }

    /// A review arrives by itself, so it must not take away the undoing of an edit, or go with it.
    pub(super) fn set_review(&mut self, notes: &[(NodeId, ReviewNote)]) {
        for game in self.before_edits.iter_mut().chain([&mut self.game]) {
            game.set_review(notes);
        }
    }

    /// Writes `(=)` beside the move that a seat has just made, or is about to make.
    pub(super) fn note_draw_offer(&mut self, seat: usize) {
        let current = self.game.current();
        if seat == self.mover() {
            self.draw_offered_at = Some(current);
        } else if current != NodeId::START {
            self.game.notes_mut(current).draw_offer = true;
        }
    }

    /// Draws an arrow, or a circle if both squares are the same. Drawing it again in the same colour rubs it out.
    pub(super) fn toggle_drawing(&mut self, from: Square, to: Square, colour: MarkColour) {
        self.before_edits.clear();
        let shown = self.shown();
        let notes = self.game.notes_mut(shown);
        if from == to {
            toggle(&mut notes.rings, Circle { colour, square: to }, |circle| circle.square == to);
        } else {
            toggle(&mut notes.arrows, Arrow { colour, from, to }, |arrow| (arrow.from, arrow.to) == (from, to));
        }
    }

    /// Where the game would stand after an edit.
    pub(super) fn current_after(&self, id: NodeId, edit: LineEdit) -> NodeId {
        let current = self.game.current();
        let is_deleted = edit == LineEdit::Delete && self.game.backwards(current).any(|earlier| earlier == id);
        if is_deleted { self.game.node(id).parent().unwrap_or(current) } else { current }
    }

    pub(super) fn edit_line(&mut self, id: NodeId, edit: LineEdit) -> Result<(), Error> {
        let before = self.game.clone();
        let mut shown = self.shown();
        match edit {
            LineEdit::Promote => self.game.promote(id)?,
            LineEdit::MakeMainLine => self.game.make_main_line(id)?,
            LineEdit::Delete => {
                if self.game.backwards(shown).any(|earlier| earlier == id) {
                    shown = self.game.node(id).parent().unwrap_or(shown);
                }
                self.game.delete(id);
            }
        }
        self.before_edits.push(before);
        self.judge_current();
        self.view(shown);
        Ok(())
    }

    pub(super) fn has_edits(&self) -> bool {
        !self.before_edits.is_empty()
    }

    pub(super) fn undo_edit(&mut self) {
        if let Some(mut before) = self.before_edits.pop() {
            *before.header_mut() = self.game.header().clone();
            self.game = before;
            self.judge_current();
            self.view(self.shown());
        }
    }

    fn conclude(&mut self, end: impl FnOnce(&mut Record<Position>) -> Result<(), Error>) -> Result<(), Error> {
        let Game::CuChess(record) = &mut self.game else { return Ok(()) };
        let ended = end(record);
        self.go_to(self.game.current());
        ended
    }

    fn append(&mut self, mv: AnyMove, as_main_line: bool) -> Result<NodeId, Error> {
        fn add<P: Rules>(record: &mut Record<P>, mv: P::Move, as_main_line: bool) -> Result<NodeId, Error> {
            if as_main_line { record.play(mv) } else { record.play_variation(mv) }
        }
        match (&mut self.game, mv) {
            (Game::CuChess(record), AnyMove::CuChess(mv)) => add(record, mv, as_main_line),
            (Game::CuBar(record), AnyMove::CuBar(turn)) => add(record, turn, as_main_line),
            _ => Err(Error::invalid(tr!("game-error-other-game"))),
        }
    }

    fn judge_current(&mut self) {
        self.outcome = self.game.outcome();
        self.only_turn = only_turn(&self.game, self.game.current());
    }

    fn current_changed(&mut self) {
        self.before_edits.clear();
        self.judge_current();
        self.view(self.shown());
    }
}

fn toggle<T: PartialEq>(drawn: &mut Vec<T>, new: T, in_its_place: impl Fn(&T) -> bool) {
    let was_there = drawn.contains(&new);
    drawn.retain(|old| !in_its_place(old));
    if !was_there {
        drawn.push(new);
    }
}
