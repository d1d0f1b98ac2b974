//! One exercise under way: its tries, its hints, the other side's replies and the stars that it earns.

mod picture;

use std::time::Duration;

use culica_core::cubar::Turn;
use culica_core::cuchess::{Move, SquareSet};
use culica_core::geometry::{Evidence, Square};

use super::{board_of, judge, search, stars};
use crate::app::board::{BoardController, BoardInput, ChosenMove};
use crate::app::{Effect, Job, Phase, Sound, StatusMessage, Waker};
use crate::content::{Challenge, Exercise, ExerciseStep};
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Gesture, Pointing};

/// Long enough to see one's own move arrive.
const REPLY_PAUSE: Duration = Duration::from_millis(750);

/// What a search came back with.
enum SearchAnswer {
    Hint(Option<AnyMove>),
    Reply(AnyMove),
    /// Black's move that holds off the mate.
    Escape(Move),
}

/// One attempt at an exercise.
pub struct ExerciseController {
    exercise: &'static Exercise,
    waker: Waker,
    board: BoardController,
    /// To go back to from a wrong move.
    before: AnyPosition,
    phase: Phase,
    /// Wrong moves count, and refused ones do not.
    moves: usize,
    step: usize,
    /// The squares still to be clicked or landed on.
    left: SquareSet,
    has_folded: bool,
    has_hint: bool,
    /// The move that a second hint shows, and whether one was ever asked for.
    shown: Option<AnyMove>,
    was_shown: bool,
    job: Option<Job<Option<SearchAnswer>>>,
    reply: Option<(AnyMove, Option<Duration>)>,
}

/// The fewest moves or clicks that solve an exercise.
pub fn par(exercise: &Exercise) -> usize {
    match &exercise.task {
        Challenge::Fold => 1,
        Challenge::Find(_) | Challenge::Reach(_) => targets(exercise).len(),
        Challenge::Collect { par, .. } | Challenge::Mate(par) => *par,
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
        _ => SquareSet::EMPTY,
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
        let mut this = ExerciseController {
            exercise,
            waker: waker.clone(),
            before: board.position().clone(),
            board,
            phase: Phase::Solving,
            moves: 0,
            step: 0,
            left,
            has_folded: false,
            has_hint: false,
            shown: None,
            was_shown: false,
            job: None,
            reply: None,
        };
        this.board.emit(Effect::Announce(format!("{} {}", exercise.goal, this.prompt())));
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

    pub fn moves(&self) -> usize {
        self.moves
    }

    /// What to do at this step, where the goal does not say it all.
    pub fn prompt(&self) -> &'static str {
        self.current_step().map_or("", |step| &step.say)
    }

    /// Whether the hint's words have been asked for, so that the next hint shows the answer.
    pub fn has_hint(&self) -> bool {
        self.has_hint
    }

    /// None until it is solved.
    pub fn stars(&self) -> Option<u8> {
        (self.phase == Phase::Solved).then(|| stars::earned(self.moves, par(self.exercise), self.was_shown))
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.board.take_effects()
    }

    /// Judges any move that comes of the input, and says whether one did.
    pub fn input(&mut self, input: &BoardInput) -> bool {
        match (self.phase, &self.exercise.task, input) {
            (Phase::Waiting | Phase::Solved | Phase::Shown, ..) | (_, Challenge::Fold, _) => {}
            (.., BoardInput::Gesture(Gesture::Draw { .. })) => {}
            (Phase::Wrong, _, &BoardInput::Gesture(gesture)) => {
                self.try_again();
                if !self.exercise.typed {
                    self.board.pick_up_quietly(gesture);
                }
            }
            (_, Challenge::Find(_) | Challenge::Reach(_), &BoardInput::Gesture(Gesture::Click(square))) => {
                self.find(square)
            }
            (_, Challenge::Find(_) | Challenge::Reach(_), _) => {}
            (.., BoardInput::Gesture(_)) if self.exercise.typed => {
                self.board.say(StatusMessage::error("This time, type the move and press Enter"))
            }
            (.., &BoardInput::Gesture(Gesture::Click(square))) if self.board.has_nothing_for(square) => {
                self.board
                    .say(StatusMessage::plain("First click the white piece that should move, and then its new square"));
            }
            _ => {
                self.try_again();
                if let Some(chosen) = self.board.input(input) {
                    self.play(chosen);
                    return true;
                }
            }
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
            self.moves = 1;
            self.solve();
        }
    }

    /// First the hint's words, and then the answer, which costs a star.
    pub fn hint(&mut self) {
        self.try_again();
        self.board.clear_message();
        if !std::mem::replace(&mut self.has_hint, true) {
            return self.board.emit(Effect::Announce(self.exercise.hint.clone()));
        }
        if !self.can_hint() {
            return;
        }
        self.was_shown = true;
        self.shown = self.current_step().map(|step| step.answer);
        if let Challenge::Collect { .. } | Challenge::Mate(_) = self.exercise.task {
            let (position, left) = (self.board.position().clone(), self.left);
            self.job = Some(Job::spawn(&self.waker, move |worker| {
                let mv = match &position {
                    AnyPosition::Drill(setup) => search::shortest_tour(setup, left).map(|tour| tour[0]),
                    AnyPosition::CuChess(position) => search::mating_move(position, worker.stop()),
                    AnyPosition::CuBar(_) => None,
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

    /// Takes in what has been found and makes any reply that is due. Gives the time until the next is.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        match self.job.as_mut().and_then(Job::poll).flatten() {
            Some(SearchAnswer::Hint(None)) => {
                self.board.say(StatusMessage::error("It cannot be done from here. Start over"))
            }
            Some(SearchAnswer::Hint(mv)) => self.shown = mv,
            Some(SearchAnswer::Reply(mv)) => self.reply = Some((mv, None)),
            Some(SearchAnswer::Escape(mv)) => self.fail(judge::answered("That lets Black off the hook", mv)),
            None => {}
        }
        let (mv, since) = self.reply.as_mut()?;
        let (mv, wait) = (*mv, (*since.get_or_insert(now) + REPLY_PAUSE).saturating_sub(now));
        if !wait.is_zero() {
            return Some(wait);
        }
        self.reply = None;
        self.board.play(mv, true);
        self.go_on();
        None
    }

    fn current_step(&self) -> Option<&'static ExerciseStep> {
        let Challenge::Steps(steps) = &self.exercise.task else { return None };
        steps.get(self.step)
    }

    fn find(&mut self, square: Square) {
        let from = if let Challenge::Reach(from) = &self.exercise.task { from.0.first().copied() } else { None };
        let is_given = from == Some(square) || self.exercise.board.marks.contains(&square);
        self.board.clear_message();
        if self.left.contains(square) {
            self.left &= !SquareSet::of(square);
            self.moves += 1;
            self.board.emit(Effect::Sound(Sound::Move));
            self.board.emit(Effect::Show(vec![square]));
            if self.left.is_empty() {
                self.solve();
            }
        } else if !is_given && !targets(self.exercise).contains(square) {
            self.moves += 1;
            let why = from.zip(self.board.position().pieces()).and_then(|(from, pieces)| pieces.why_not(from, square));
            self.board.say(why.as_ref().map(StatusMessage::from).unwrap_or_else(|| {
                let evidence = Evidence { squares: vec![square], ..Evidence::default() };
                StatusMessage::error(format!("Not {square}. {}", self.exercise.wrong)).with_evidence(evidence)
            }));
        }
    }

    fn play(&mut self, ChosenMove { mv, slides }: ChosenMove) {
        // The lesson chooses what comes out of the bag.
        let mv = match (mv, self.current_step().map(|step| step.answer)) {
            (AnyMove::CuBar(Turn::Draw(_)), Some(drawn @ AnyMove::CuBar(Turn::Draw(_)))) => drawn,
            _ => mv,
        };
        self.before = self.board.position().clone();
        self.board.play(mv, slides);
        self.moves += 1;
        self.shown = None;
        self.job = None;
        match (self.current_step(), self.board.position(), mv) {
            (Some(step), after, _) => match (judge::mistake(step, mv, after), step.reply) {
                (Some(mistake), _) => self.fail(mistake),
                (None, Some(reply)) => {
                    self.phase = Phase::Waiting;
                    self.reply = Some((reply, None));
                }
                (None, None) => self.go_on(),
            },
            (None, AnyPosition::CuChess(position), _) => match judge::no_mate(position) {
                None => self.solve(),
                Some(mistake) if par(self.exercise) == 1 || position.ending().is_some() => self.fail(mistake),
                Some(_) => {
                    let position = position.clone();
                    self.phase = Phase::Waiting;
                    self.job = Some(Job::spawn(&self.waker, move |worker| {
                        let defence = search::defence(&position, worker.stop())?;
                        Some(defence.reply.map_or(SearchAnswer::Escape(defence.mv), |_| {
                            SearchAnswer::Reply(AnyMove::CuChess(defence.mv))
                        }))
                    }));
                }
            },
            (None, _, AnyMove::CuChess(mv)) => {
                self.left &= !SquareSet::of(mv.to());
                if self.left.is_empty() {
                    self.solve();
                } else if self.board.position().pieces().is_some_and(|pieces| pieces.legal_moves().is_empty()) {
                    self.board.say(StatusMessage::error("You have no move left. Start over"));
                }
            }
            (None, _, AnyMove::CuBar(_)) => {}
        }
    }

    /// Goes on from a right move, once any reply to it has been made.
    fn go_on(&mut self) {
        self.phase = Phase::Solving;
        self.step += 1;
        match self.current_step() {
            Some(step) => self.board.emit(Effect::Announce(step.say.clone())),
            None if matches!(self.exercise.task, Challenge::Steps(_)) => self.solve(),
            None => {}
        }
    }

    fn fail(&mut self, mistake: StatusMessage) {
        let text = format!("{} {}", mistake.text, self.exercise.wrong).trim().to_owned();
        self.phase = Phase::Wrong;
        self.board.say(StatusMessage { text, ..mistake });
    }

    fn solve(&mut self) {
        self.phase = Phase::Solved;
        self.board.emit(Effect::Sound(Sound::End));
        self.board.emit(Effect::Announce(self.exercise.done.clone()));
    }
}
