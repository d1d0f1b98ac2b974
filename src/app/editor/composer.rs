//! Making a puzzle of the editor's position: its form, the author's line, and the check before it is saved.

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use culica_core::cubar::{self, Colour, Placement, SeatView, Turn};
use culica_core::cuchess::solver::{Solver, Stopped};
use culica_core::cuchess::{Move, Position, Role};
use serde::{Deserialize, Serialize};

use super::Draft;
use crate::app::notice::{listed, sentence};
use crate::app::{Attempt, Job, StatusMessage, Waker, bar, chess};
use crate::content::{Book, CubarGoal, CuchessGoal, Goal, Puzzle, Task, read_line, written_line};
use crate::record::{AnyPosition, Error, GameKind};
use crate::scene::{Gesture, Pointing, Scene};
use crate::storage::BookStore;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Form {
    pub title: String,
    pub author: String,
    pub note: String,
    pub book: String,
    /// Whether the goal is the author's line, and not to mate or go out.
    pub by_line: bool,
    pub moves: u32,
    pub line: String,
}

impl Default for Form {
    fn default() -> Form {
        let (title, author, note, line) = Default::default();
        Form { title, author, note, book: Book::OWN_TITLE.to_owned(), by_line: false, moves: 2, line }
    }
}

impl Form {
    /// Takes all from a puzzle but its position.
    pub fn fill(&mut self, puzzle: Puzzle) {
        (self.by_line, self.line) = (false, String::new());
        match puzzle.task.goal() {
            Goal::Mate(moves) => self.moves = moves,
            Goal::Line(line) => (self.by_line, self.line) = (true, line),
            Goal::GoOut => {}
        }
        (self.title, self.author, self.note) = (puzzle.title, puzzle.author, puzzle.note);
    }

    pub fn book_title(&self) -> &str {
        Some(self.book.trim()).filter(|title| !title.is_empty()).unwrap_or(Book::OWN_TITLE)
    }

    /// The index of the page on which the form's book has this very puzzle.
    pub fn page_of(&self, puzzle: &Puzzle, book_store: &BookStore) -> Option<usize> {
        book_store.book(self.book_title())?.page_of(puzzle)
    }

    pub fn puzzle(&self, draft: &Draft) -> Result<Puzzle, Error> {
        let goal = match draft.game {
            _ if self.by_line => Goal::Line(self.line.clone()),
            GameKind::CuChess => Goal::Mate(self.moves),
            GameKind::CuBar => Goal::GoOut,
        };
        let rules = cubar::HouseRules { may_draw_freely: false, ..draft.bar_rules() };
        let [title, author, note] = [&self.title, &self.author, &self.note].map(|text| text.trim().to_owned());
        Ok(Puzzle { title, author, note, task: Task::new(&draft.setup(), rules, &goal)? })
    }
}

/// The board as a pad for the author's line. The line itself is the form's text, so that it can be typed too.
pub struct Composer {
    start: AnyPosition,
    pub hand: chess::Hand,
    pub colour: Option<Colour>,
    notice: Option<StatusMessage>,
}

impl Composer {
    pub fn new(start: AnyPosition) -> Composer {
        Composer { start, hand: chess::Hand::default(), colour: None, notice: None }
    }

    pub fn gesture(&mut self, form: &mut Form, gesture: Gesture) {
        self.notice = None;
        match &self.start {
            AnyPosition::Drill(_) => unreachable!(),
            _ if !form.by_line => {}
            AnyPosition::CuChess(start) => {
                match self.hand.gesture(&chess::after(start, &moves(start, form)), gesture) {
                    Attempt::Play(mv) => self.change_line(form, |moves| moves.push(mv)),
                    Attempt::Refused(notice) => self.notice = Some(notice),
                    Attempt::Nothing => {}
                }
            }
            AnyPosition::CuBar(state) => {
                let view = state.view(state.to_move());
                let mut hand = self.bar_hand(&view, form);
                self.notice = hand.gesture(&view, gesture).err();
                (self.colour, form.line) = (hand.colour(), Turn::Place(*hand.placed()).to_string());
            }
        }
    }

    /// The position at the end of the line so far, in CuChess.
    pub fn position(&self, form: &Form) -> Option<Position> {
        let AnyPosition::CuChess(start) = &self.start else { return None };
        Some(chess::after(start, &moves(start, form)))
    }

    /// The pegs that the turn so far leaves in the rack, in CuBar.
    pub fn rack(&self, form: &Form) -> Option<cubar::Rack> {
        let AnyPosition::CuBar(state) = &self.start else { return None };
        let view = state.view(state.to_move());
        Some(self.bar_hand(&view, form).left(&view))
    }

    pub fn promote(&mut self, form: &mut Form, role: Role) {
        let mv = self.hand.promote(role);
        self.change_line(form, |moves| moves.extend(mv));
    }

    /// Takes back the last move, or the whole turn.
    pub fn take_back(&mut self, form: &mut Form) {
        self.change_line(form, |moves| _ = moves.pop());
    }

    /// Drops what is in hand, since the line was typed over.
    pub fn let_go(&mut self) {
        (self.hand, self.notice) = Default::default();
    }

    pub fn scene(&self, form: &Form, pointing: Pointing) -> Scene {
        match &self.start {
            AnyPosition::Drill(_) => unreachable!(),
            AnyPosition::CuChess(start) => {
                let moves = moves(start, form);
                let mut scene = chess::scene_after(start, &moves, form.by_line);
                self.hand.decorate(&mut scene, &chess::after(start, &moves), pointing);
                scene
            }
            AnyPosition::CuBar(state) if form.by_line => {
                let view = state.view(state.to_move());
                self.bar_hand(&view, form).scene(&view, pointing, true)
            }
            AnyPosition::CuBar(state) => bar::scene(state.cube(), &Placement::NONE),
        }
    }

    pub fn status(&self, form: &Form, draft: &Draft, book_store: &BookStore) -> StatusMessage {
        match (&self.notice, form.puzzle(draft), draft.game) {
            (Some(notice), ..) => notice.clone(),
            (.., GameKind::CuChess) if form.by_line && form.line.trim().is_empty() => {
                StatusMessage::plain("Play the line on the board, with the moves of both sides, or type it")
            }
            (.., GameKind::CuBar) if form.by_line && form.line.trim().is_empty() => {
                StatusMessage::plain("Choose a colour and place the turn on the cube, or type it")
            }
            (_, Err(error), _) => StatusMessage::error(error),
            (_, Ok(puzzle), _) if form.page_of(&puzzle, book_store).is_some() => {
                StatusMessage::good(format!("{}: saved in “{}”", puzzle.task, form.book_title()))
            }
            (_, Ok(puzzle), _) => StatusMessage::plain(format!(
                "The goal: {}. Saving it in “{}” checks that first",
                puzzle.task,
                form.book_title()
            )),
        }
    }

    fn change_line(&mut self, form: &mut Form, change: impl FnOnce(&mut Vec<Move>)) {
        self.let_go();
        form.line = match &self.start {
            AnyPosition::Drill(_) => unreachable!(),
            AnyPosition::CuChess(start) => {
                let mut moves = moves(start, form);
                change(&mut moves);
                written_line(start, &moves)
            }
            AnyPosition::CuBar(_) => String::new(),
        };
    }

    fn bar_hand(&self, view: &SeatView, form: &Form) -> bar::Hand {
        let placed = match form.line.parse() {
            Ok(Turn::Place(pegs)) if view.check_so_far(&pegs).is_ok() => pegs,
            _ => Placement::NONE,
        };
        bar::Hand::holding(self.colour, placed)
    }
}

/// As much of the form's line as is legal, so that the board keeps up with the typing.
fn moves(start: &Position, form: &Form) -> Vec<Move> {
    let line = if form.by_line { form.line.as_str() } else { "" };
    let ends = line.rmatch_indices(char::is_whitespace).map(|(end, _)| end);
    [line.len()].into_iter().chain(ends).find_map(|end| read_line(start, &line[..end]).ok()).unwrap_or_default()
}

/// A puzzle on its way into a book.
pub struct Saving {
    pub puzzle: Puzzle,
    pub begun: Instant,
    check: Job<Option<String>>,
    /// None until the check is done, and then None inside if the puzzle is sound.
    warning: Option<Option<String>>,
}

impl Saving {
    pub fn new(puzzle: Puzzle, waker: &Waker) -> Saving {
        let task = puzzle.task.clone();
        let check = Job::spawn(waker, move |worker| flaw(&task, worker.stop()).ok().flatten().map(sentence));
        Saving { puzzle, begun: Instant::now(), check, warning: None }
    }

    pub fn is_checked(&mut self) -> bool {
        self.warning = self.check.poll().or(self.warning.take());
        self.warning.is_some()
    }

    pub fn warning(&self) -> Option<&str> {
        self.warning.as_ref()?.as_deref()
    }
}

/// What keeps a puzzle from having exactly one solution.
fn flaw(task: &Task, stop: &AtomicBool) -> Result<Option<String>, Stopped> {
    match task {
        Task::CuChess(position, CuchessGoal::Mate(within)) => {
            let mut solver = Solver::new(stop);
            let Some(mate) = solver.solve(position, *within)? else {
                return Ok(Some(format!("it has no solution: there is no mate in {within}")));
            };
            let keys = listed(mate.keys.iter().map(|&key| position.written(key)), "or");
            Ok(match mate.keys.len() {
                _ if mate.moves < *within => {
                    Some(format!("it has a shorter solution: mate in {}, by {keys}", mate.moves))
                }
                1 => None,
                _ => Some(format!("it has more than one solution: the first move can be {keys}")),
            })
        }
        Task::CuBar(state, CubarGoal::GoOut) => {
            let verdict = cubar::solver::solve(&state.view(state.to_move()), stop);
            Ok(match verdict.other_way_out {
                Some(_) => Some(format!("it has a second solution: {verdict}")),
                None if !verdict.is_proved => Some(format!("it could not be proved: {verdict}")),
                None => (!verdict.goes_out()).then(|| format!("it has no solution: {verdict}")),
            })
        }
        Task::CuChess(_, CuchessGoal::Line(_)) | Task::CuBar(_, CubarGoal::Turn(_)) => Ok(None),
    }
}
