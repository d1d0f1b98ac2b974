//! One exercise under way: its input, its hints and the stars that it earns.

mod guide;
mod picture;
mod play;

use std::time::Duration;

use culica_core::cuchess::{Move, SquareSet};
use culica_core::geometry::{Evidence, Square};
pub use guide::HandTarget;
use guide::IdleTimer;

use super::judge::Verdict;
use super::{Quiz, board_of, ending, search, stars};
use crate::app::board::{BoardController, BoardInput};
use crate::app::{Effect, Job, Phase, Sound, StatusMessage, Waker};
use crate::content::{Challenge, Exercise, ExerciseStep, LessonText, Rule};
use crate::locale::{sentences, tr};
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Gesture, Pointing};

/// What a search came back with.
enum SearchAnswer {
    Hint(Option<AnyMove>),
    Verdict(Verdict),
}

/// The other side's move, while the learner's own is still being looked at.
struct PendingReply {
    mv: AnyMove,
    /// None until the next tick.
    since: Option<Duration>,
}

/// One attempt at an exercise.
pub struct ExerciseController {
    exercise: &'static Exercise,
    waker: Waker,
    board: BoardController,
    /// To go back to from a wrong move.
    before: AnyPosition,
    phase: Phase,
    /// Moves or clicks. One that the rules refuse counts as neither.
    right_moves: usize,
    wrong_moves: usize,
    /// The squares still to be clicked or landed on.
    left: SquareSet,
    /// In CuBar, where the latest peg went.
    latest_slot: Option<Square>,
    step: usize,
    has_folded: bool,
    has_hint: bool,
    /// The move that a second hint shows, and whether one was ever asked for.
    shown: Option<AnyMove>,
    was_shown: bool,
    job: Option<Job<Option<SearchAnswer>>>,
    reply: Option<PendingReply>,
    idle: IdleTimer,
    /// The sentence for a child that a screen reader was last given.
    announced_sentence: &'static str,
}

/// The fewest moves or clicks that solve an exercise.
pub fn par(exercise: &Exercise) -> usize {
    match &exercise.task {
        Challenge::Fold => 1,
        Challenge::Find(_) | Challenge::Reach(_) | Challenge::Spot(_) => targets(exercise).len(),
        Challenge::Collect { par, .. } | Challenge::Mate(par) | Challenge::Ending { par, .. } => *par,
        Challenge::Steps(steps) => steps.len(),
    }
}

fn targets(exercise: &Exercise) -> SquareSet {
    match (&exercise.task, exercise.board.position.pieces()) {
        (Challenge::Find(squares) | Challenge::Collect { stars: squares, .. }, _) => {
            squares.0.iter().copied().collect()
        }
        (Challenge::Reach(from), Some(pieces)) => {
            pieces.legal_moves().into_iter().filter(|mv| from.0.contains(&mv.from())).map(Move::to).collect()
        }
        _ => Quiz::of(exercise).map_or(SquareSet::EMPTY, |quiz| quiz.answers()),
    }
}

impl ExerciseController {
    pub fn new(exercise: &'static Exercise, waker: &Waker) -> ExerciseController {
        let (mut board, left) = (board_of(&exercise.board), targets(exercise));
        if let Some((position, mv)) = &exercise.board.last {
            board.set_position(position.clone(), None);
            board.play(*mv, true);
        } else {
            let mut in_sight = exercise.board.marks.clone();
            in_sight.extend(board.scene(Pointing::default(), false).pegs.iter().map(|peg| peg.square));
            if let Challenge::Collect { .. } = exercise.task {
                in_sight.extend(left);
            }
            board.emit(Effect::Show(in_sight));
        }
        board.set_placed(exercise.board.placed);
        let mut this = ExerciseController {
            exercise,
            waker: waker.clone(),
            before: board.position().clone(),
            board,
            phase: Phase::Solving,
            right_moves: 0,
            wrong_moves: 0,
            left,
            latest_slot: None,
            step: 0,
            has_folded: false,
            has_hint: false,
            shown: None,
            was_shown: false,
            job: None,
            reply: None,
            idle: IdleTimer::default(),
            announced_sentence: "",
        };
        this.announce(sentences([exercise.goal.get(), this.prompt()]));
        this
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    pub fn board(&self) -> &BoardController {
        &self.board
    }

    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Wrong moves count, and refused ones do not.
    pub fn moves(&self) -> usize {
        self.right_moves + self.wrong_moves
    }

    /// What to do at this step, where the goal does not say it all.
    pub fn prompt(&self) -> &'static str {
        self.current_step().and_then(|step| step.say.as_ref()).map_or("", LessonText::get)
    }

    /// Whether the hint's words have been asked for, so that the next hint shows the answer.
    pub fn has_hint(&self) -> bool {
        self.has_hint
    }

    /// The most moves that earn three stars.
    pub fn moves_allowed(&self) -> usize {
        match self.exercise.task {
            Challenge::Ending { par, .. } => stars::allowed_in_ending(par),
            _ => par(self.exercise),
        }
    }

    /// None until it is solved.
    pub fn stars(&self) -> Option<u8> {
        (self.phase == Phase::Solved).then(|| self.stars_to_win())
    }

    /// What solving it now would earn.
    pub fn stars_to_win(&self) -> u8 {
        let moves_over = self.wrong_moves + self.right_moves.saturating_sub(self.moves_allowed());
        stars::earned(moves_over, self.was_shown)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.announce_new_sentence();
        self.board.take_effects()
    }

    /// Judges any move that comes of the input, and says whether one did.
    pub fn input(&mut self, input: &BoardInput) -> bool {
        let task = &self.exercise.task;
        match (self.phase, input) {
            _ if matches!(task, Challenge::Fold) => {}
            (Phase::Waiting | Phase::Solved | Phase::Shown, _) | (_, BoardInput::Gesture(Gesture::Draw { .. })) => {}
            (Phase::Wrong, &BoardInput::Gesture(gesture)) => {
                self.try_again();
                if !self.exercise.typed {
                    self.board.pick_up_quietly(gesture);
                }
            }
            (_, &BoardInput::Gesture(Gesture::Click(square))) if task.is_clicked() => self.click_answer(square),
            _ if task.is_clicked() => {}
            (_, BoardInput::Gesture(_)) if self.exercise.typed => {
                self.board.say(StatusMessage::plain(tr!("exercise-must-type")));
            }
            (_, &BoardInput::Gesture(Gesture::Click(square))) if self.board.has_nothing_for(square) => {
                self.board.say(StatusMessage::plain(tr!("exercise-piece-first")));
            }
            (_, BoardInput::EndTurn) if self.stray_peg().is_some() => {}
            _ => return self.enter_move(input),
        }
        false
    }

    /// Takes back a wrong move.
    pub fn try_again(&mut self) {
        if self.phase == Phase::Wrong {
            self.board.set_position(self.before.clone(), None);
            self.phase = Phase::Solving;
        }
    }

    /// Takes note of whether the net lies flat just now.
    pub fn follow_net(&mut self, is_flat: bool) {
        self.has_folded |= !is_flat;
        if matches!((&self.exercise.task, self.phase), (Challenge::Fold, Phase::Solving)) && self.has_folded && is_flat
        {
            self.right_moves = 1;
            self.solve();
        }
    }

    /// First the hint's words, and then the answer, which costs a star.
    pub fn hint(&mut self) {
        self.try_again();
        self.board.clear_message();
        self.idle = IdleTimer::default();
        if !std::mem::replace(&mut self.has_hint, true) {
            return self.announce(self.exercise.hint.get());
        }
        if !self.can_hint() {
            return;
        }
        self.was_shown = true;
        self.shown = self.current_step().map(|step| step.answer);
        let task = &self.exercise.task;
        if let Challenge::Collect { .. } | Challenge::Mate(_) | Challenge::Ending { .. } = task {
            let (position, left) = (self.board.position().clone(), self.left);
            self.job = Some(Job::spawn(&self.waker, move |worker| {
                let mv = match (&position, task) {
                    (AnyPosition::Drill(setup), _) => search::shortest_tour(setup, left).map(|tour| tour[0]),
                    (AnyPosition::CuChess(position), Challenge::Ending { .. }) => ending::hint(position),
                    (AnyPosition::CuChess(position), _) => search::mating_move(position, worker.stop()),
                    (AnyPosition::CuBar(_), _) => None,
                };
                Some(SearchAnswer::Hint(mv.map(AnyMove::CuChess)))
            }));
        }
    }

    pub fn can_hint(&self) -> bool {
        let has_more = !self.has_hint || !matches!(self.exercise.task, Challenge::Fold);
        has_more && matches!(self.phase, Phase::Solving | Phase::Wrong)
    }

    /// The move that the last hint shows.
    pub fn shown(&self) -> Option<AnyMove> {
        self.shown
    }

    fn current_step(&self) -> Option<&'static ExerciseStep> {
        self.exercise.task.steps().get(self.step)
    }

    /// Passes the input to the board, and says whether a move came of it.
    fn enter_move(&mut self, input: &BoardInput) -> bool {
        self.try_again();
        let down_before = self.board.placed().occupied();
        if let Some(chosen) = self.board.input(input) {
            self.play(chosen);
            return true;
        }
        self.latest_slot = (self.board.placed().occupied() - down_before).iter().next().or(self.latest_slot);
        // The board's own reason names a place that fits, which is the answer.
        let refuses_draw = self.board.message().is_some_and(|message| message.rule == Some(Rule::Drawing));
        if refuses_draw && self.board.mover_view().is_some_and(|view| view.can_place()) {
            self.board.say(StatusMessage::error(tr!("exercise-must-place")).with_rule(Rule::Drawing));
        }
        false
    }

    fn click_answer(&mut self, square: Square) {
        self.board.clear_message();
        if self.left.contains(square) {
            self.left &= !SquareSet::of(square);
            self.right_moves += 1;
            self.board.emit(Effect::Sound(Sound::Move));
            self.board.emit(Effect::Show(vec![square]));
            if self.left.is_empty() {
                self.solve();
            }
        } else if let Some(why) = self.why_no_answer(square) {
            self.wrong_moves += 1;
            self.board.say(why);
        }
    }

    /// None if a click there is no try at all: on an answer that is found already, or on what the question points to.
    fn why_no_answer(&self, square: Square) -> Option<StatusMessage> {
        if targets(self.exercise).contains(square) {
            return None;
        }
        if let Some(quiz) = Quiz::of(self.exercise) {
            return quiz.choices().contains(square).then(|| quiz.why_not(square));
        }
        let from = if let Challenge::Reach(from) = &self.exercise.task { from.0.first().copied() } else { None };
        if from == Some(square) || self.exercise.board.marks.contains(&square) {
            return None;
        }
        if let Some(why) = from.and_then(|from| self.board.position().pieces()?.why_not(from, square)) {
            return Some(StatusMessage::from(&why));
        }
        let evidence = Evidence { squares: vec![square], ..Evidence::default() };
        let words = sentences([tr!("exercise-wrong-square", square = square).as_str(), self.exercise.wrong_words()]);
        Some(StatusMessage::error(words).with_evidence(evidence))
    }
}
