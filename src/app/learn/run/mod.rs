//! One exercise under way: its tries, its hints, the other side's replies and the stars that it earns.

mod picture;

use std::time::Duration;

use culica_core::cubar::Turn;
use culica_core::cuchess::{Move, SquareSet};
use culica_core::geometry::{Evidence, Square};

use super::{Bench, judge, search};
use crate::app::{Attempt, Effect, Job, Sound, StatusMessage, Waker};
use crate::content::{Challenge, Exercise, Step};
use crate::record::{AnyMove, AnyPosition};
use crate::scene::{Gesture, Pointing};

pub const MOST_STARS: u8 = 3;
/// So many moves over par still earn two stars.
const NEAR_PAR: usize = 2;
/// Long enough to see one's own move arrive.
const REPLY_PAUSE: Duration = Duration::from_millis(750);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Trying,
    /// The other side is about to move.
    Replying,
    /// A wrong move stands on the board until it is taken back.
    Wrong,
    Solved,
}

/// What a search came back with.
enum Found {
    Hint(Option<AnyMove>),
    Reply(AnyMove),
    /// Black's move that holds off the mate.
    Escape(Move),
}

pub struct Run {
    exercise: &'static Exercise,
    waker: Waker,
    bench: Bench,
    /// To go back to from a wrong move.
    before: Bench,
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
    job: Option<Job<Option<Found>>>,
    reply: Option<(AnyMove, Option<Duration>)>,
    notice: Option<StatusMessage>,
    effects: Vec<Effect>,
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

impl Run {
    pub fn new(exercise: &'static Exercise, waker: &Waker) -> Run {
        let (bench, left) = (Bench::of(&exercise.board), targets(exercise));
        let mut run = Run {
            exercise,
            waker: waker.clone(),
            before: bench.clone(),
            bench,
            phase: Phase::Trying,
            moves: 0,
            step: 0,
            left,
            has_folded: false,
            has_hint: false,
            shown: None,
            was_shown: false,
            job: None,
            reply: None,
            notice: None,
            effects: Vec::new(),
        };
        let pegs = run.bench.scene(Pointing::default(), false).pegs;
        let in_sight = exercise.board.marks.iter().copied().chain(pegs.iter().map(|peg| peg.square));
        run.effects.push(Effect::Show(
            in_sight.chain(left.iter().filter(|_| matches!(exercise.task, Challenge::Collect { .. }))).collect(),
        ));
        if let Some((position, play)) = &exercise.board.last {
            run.effects = Bench::new(position.clone(), None).play(*play, true);
        }
        run.effects.push(Effect::Announce(format!("{} {}", exercise.goal, run.prompt())));
        run
    }

    pub fn exercise(&self) -> &'static Exercise {
        self.exercise
    }

    pub fn bench(&self) -> &Bench {
        &self.bench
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
        let over = self.moves.saturating_sub(par(self.exercise));
        let lost = u8::from(over > 0 || self.was_shown) + u8::from(over > NEAR_PAR);
        (self.phase == Phase::Solved).then_some(MOST_STARS - lost)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    pub fn gesture(&mut self, gesture: Gesture) {
        match (self.phase, &self.exercise.task, gesture) {
            (_, _, Gesture::Draw { .. }) | (Phase::Replying | Phase::Solved, ..) | (_, Challenge::Fold, _) => {}
            (Phase::Wrong, ..) => {
                self.try_again();
                // The click that takes a wrong move back may pick a piece up too, but needs no telling off.
                if self.phase == Phase::Trying
                    && matches!(gesture, Gesture::Click(_))
                    && self.bench.position().pieces().is_some()
                {
                    self.gesture(gesture);
                    self.notice = None;
                }
            }
            (_, Challenge::Find(_) | Challenge::Reach(_), Gesture::Click(square)) => self.find(square),
            (_, Challenge::Find(_) | Challenge::Reach(_), _) => {}
            _ if self.exercise.typed => {
                self.notice = Some(StatusMessage::error("This time, type the move and press Enter"))
            }
            (_, _, Gesture::Click(square)) if self.bench.has_nothing_for(square) => {
                self.notice =
                    Some(StatusMessage::plain("First click the white piece that should move, and then its new square"));
            }
            _ => self.attempt(!matches!(gesture, Gesture::Drop { .. }), |bench| bench.gesture(gesture)),
        }
    }

    /// Does something with the bench, and judges any move that comes of it.
    pub fn attempt(&mut self, slides: bool, act: impl FnOnce(&mut Bench) -> Attempt<AnyMove>) {
        self.try_again();
        if self.phase == Phase::Trying {
            self.notice = None;
            match act(&mut self.bench) {
                Attempt::Play(play) => self.play(play, slides),
                Attempt::Refused(notice) => self.notice = Some(notice),
                Attempt::Nothing => {}
            }
        }
    }

    /// Takes back a wrong move.
    pub fn try_again(&mut self) {
        if self.phase == Phase::Wrong {
            (self.bench, self.phase, self.notice) = (self.before.clone(), Phase::Trying, None);
            self.effects.push(Effect::Settle);
        }
    }

    /// Takes note of whether the net lies flat just now.
    pub fn follow_net(&mut self, is_flat: bool) {
        self.has_folded |= !is_flat;
        if matches!((&self.exercise.task, self.phase), (Challenge::Fold, Phase::Trying)) && self.has_folded && is_flat {
            self.moves = 1;
            self.solve();
        }
    }

    /// First the hint's words, and then the answer, which costs a star.
    pub fn hint(&mut self) {
        self.try_again();
        self.notice = None;
        if !std::mem::replace(&mut self.has_hint, true) {
            return self.effects.push(Effect::Announce(self.exercise.hint.clone()));
        }
        if !self.can_hint() {
            return;
        }
        self.was_shown = true;
        self.shown = self.current_step().map(|step| step.answer);
        if let Challenge::Collect { .. } | Challenge::Mate(_) = self.exercise.task {
            let (position, left) = (self.bench.position().clone(), self.left);
            self.job = Some(Job::spawn(&self.waker, move |worker| {
                let mv = match &position {
                    AnyPosition::Drill(setup) => search::shortest_tour(setup, left).map(|tour| tour[0]),
                    AnyPosition::CuChess(position) => search::mating_move(position, worker.stop()),
                    AnyPosition::CuBar(_) => None,
                };
                Some(Found::Hint(mv.map(AnyMove::CuChess)))
            }));
        }
    }

    pub fn can_hint(&self) -> bool {
        let has_more = !self.has_hint || !matches!(self.exercise.task, Challenge::Fold);
        has_more && matches!(self.phase, Phase::Trying | Phase::Wrong)
    }

    /// The move that the last hint shows.
    pub fn shown(&self) -> Option<AnyMove> {
        self.shown
    }

    /// Takes in what has been found and makes any reply that is due. Gives the time until the next is.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        match self.job.as_mut().and_then(Job::poll).flatten() {
            Some(Found::Hint(None)) => {
                self.notice = Some(StatusMessage::error("It cannot be done from here. Start over"))
            }
            Some(Found::Hint(play)) => self.shown = play,
            Some(Found::Reply(play)) => self.reply = Some((play, None)),
            Some(Found::Escape(mv)) => self.fail(judge::answered("That lets Black off the hook", mv)),
            None => {}
        }
        let (play, since) = self.reply.as_mut()?;
        let (play, wait) = (*play, (*since.get_or_insert(now) + REPLY_PAUSE).saturating_sub(now));
        if !wait.is_zero() {
            return Some(wait);
        }
        self.reply = None;
        self.effects.extend(self.bench.play(play, true));
        self.go_on();
        None
    }

    fn current_step(&self) -> Option<&'static Step> {
        let Challenge::Steps(steps) = &self.exercise.task else { return None };
        steps.get(self.step)
    }

    fn find(&mut self, square: Square) {
        let from = if let Challenge::Reach(from) = &self.exercise.task { from.0.first().copied() } else { None };
        let is_given = from == Some(square) || self.exercise.board.marks.contains(&square);
        self.notice = None;
        if self.left.contains(square) {
            (self.left, self.moves) = (self.left & !SquareSet::of(square), self.moves + 1);
            self.effects.extend([Effect::Sound(Sound::Move), Effect::Show(vec![square])]);
            if self.left.is_empty() {
                self.solve();
            }
        } else if !is_given && !targets(self.exercise).contains(square) {
            self.moves += 1;
            let why = from.zip(self.bench.position().pieces()).and_then(|(from, pieces)| pieces.why_not(from, square));
            self.notice = Some(why.as_ref().map(StatusMessage::from).unwrap_or_else(|| {
                let evidence = Evidence { squares: vec![square], ..Evidence::default() };
                StatusMessage::error(format!("Not {square}. {}", self.exercise.wrong)).with(evidence)
            }));
        }
    }

    fn play(&mut self, play: AnyMove, slides: bool) {
        // The lesson chooses what comes out of the bag.
        let play = match (play, self.current_step().map(|step| step.answer)) {
            (AnyMove::CuBar(Turn::Draw(_)), Some(drawn @ AnyMove::CuBar(Turn::Draw(_)))) => drawn,
            _ => play,
        };
        self.before = Bench::new(self.bench.position().clone(), None);
        self.effects.extend(self.bench.play(play, slides));
        (self.moves, self.shown, self.job) = (self.moves + 1, None, None);
        match (self.current_step(), self.bench.position(), play) {
            (Some(step), after, _) => match (judge::fault(step, play, after), step.reply) {
                (Some(fault), _) => self.fail(fault),
                (None, Some(reply)) => (self.phase, self.reply) = (Phase::Replying, Some((reply, None))),
                (None, None) => self.go_on(),
            },
            (None, AnyPosition::CuChess(position), _) => match judge::no_mate(position) {
                None => self.solve(),
                Some(fault) if par(self.exercise) == 1 || position.ending().is_some() => self.fail(fault),
                Some(_) => {
                    let position = position.clone();
                    self.phase = Phase::Replying;
                    self.job = Some(Job::spawn(&self.waker, move |worker| {
                        let defence = search::defence(&position, worker.stop())?;
                        Some(
                            defence
                                .reply
                                .map_or(Found::Escape(defence.mv), |_| Found::Reply(AnyMove::CuChess(defence.mv))),
                        )
                    }));
                }
            },
            (None, _, AnyMove::CuChess(mv)) => {
                self.left &= !SquareSet::of(mv.to());
                if self.left.is_empty() {
                    self.solve();
                } else if self.bench.position().pieces().is_some_and(|pieces| pieces.legal_moves().is_empty()) {
                    self.notice = Some(StatusMessage::error("You have no move left. Start over"));
                }
            }
            (None, _, AnyMove::CuBar(_)) => {}
        }
    }

    /// Goes on from a right move, once any reply to it has been made.
    fn go_on(&mut self) {
        (self.phase, self.step) = (Phase::Trying, self.step + 1);
        match self.current_step() {
            Some(step) => self.effects.push(Effect::Announce(step.say.clone())),
            None if matches!(self.exercise.task, Challenge::Steps(_)) => self.solve(),
            None => {}
        }
    }

    fn fail(&mut self, fault: StatusMessage) {
        let text = format!("{} {}", fault.text, self.exercise.wrong).trim().to_owned();
        (self.phase, self.notice) = (Phase::Wrong, Some(StatusMessage { text, ..fault }));
    }

    fn solve(&mut self) {
        self.phase = Phase::Solved;
        self.effects.extend([Effect::Sound(Sound::End), Effect::Announce(self.exercise.done.clone())]);
    }
}
