//! One go at one puzzle, of either game.

use std::time::Duration;

use culica_core::cubar::{Colour, Rack};
use culica_core::cuchess::{Move, Role, Side};
use culica_core::geometry::Square;

use super::course::{Course, Phase};
use super::mate::Mate;
use super::rack::Shedding;
use crate::app::{Effect, StatusMessage, Waker, bar};
use crate::content::Task;
use crate::scene::{Gesture, Net, Pointing, Scene};

enum Play {
    CuChess(Box<Mate>),
    CuBar(Box<Shedding>),
}

pub struct Trainer {
    course: Course,
    play: Play,
    is_recorded: bool,
    is_fresh: bool,
}

impl Trainer {
    pub fn new(task: &Task, waker: &Waker) -> Trainer {
        let mut course = Course::new(waker);
        course.effects.push(Effect::Announce(format!("{task}.")));
        let play = match task {
            Task::CuChess(position, goal) => {
                course.effects.push(Effect::Show(vec![position.king(!position.side_to_move())]));
                Play::CuChess(Box::new(Mate::new(position, goal)))
            }
            Task::CuBar(state, goal) => {
                course.effects.push(Effect::Show(state.cube().occupied().iter().collect()));
                Play::CuBar(Box::new(Shedding::new(state.view(state.to_move()), *goal)))
            }
        };
        Trainer { course, play, is_recorded: false, is_fresh: true }
    }

    pub fn phase(&self) -> Phase {
        self.course.phase
    }

    /// True once, for the screen to turn its board.
    pub fn take_freshness(&mut self) -> bool {
        std::mem::take(&mut self.is_fresh)
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.course.effects)
    }

    /// Whether it was solved unaided: given once, as soon as that is settled.
    pub fn take_result(&mut self) -> Option<bool> {
        let is_settled = self.course.has_slipped || self.course.phase == Phase::Solved;
        (is_settled && !std::mem::replace(&mut self.is_recorded, true)).then_some(!self.course.has_slipped)
    }

    /// After a wrong move, any gesture takes it back, and a click on a piece picks that up too.
    pub fn gesture(&mut self, gesture: Gesture) {
        self.course.refusal = None;
        match (self.course.phase, &mut self.play) {
            (Phase::Wrong, play) => {
                let picks = matches!((play, gesture), (Play::CuChess(_), Gesture::Click(_)));
                self.try_again();
                if picks {
                    self.gesture(gesture);
                    self.course.refusal = None;
                }
            }
            (Phase::Solving, Play::CuChess(mate)) => mate.gesture(&mut self.course, gesture),
            (Phase::Solving, Play::CuBar(turn)) => turn.gesture(&mut self.course, gesture),
            _ => {}
        }
    }

    /// Plays a typed move or whole turn, and says whether it was one.
    pub fn type_move(&mut self, text: &str) -> bool {
        self.try_again();
        let played = match (self.course.phase, &mut self.play) {
            (Phase::Solving, Play::CuChess(mate)) => mate.type_move(&mut self.course, text.trim()),
            (Phase::Solving, Play::CuBar(turn)) => turn.type_turn(&mut self.course, text.trim()),
            (Phase::Waiting, _) => Err(StatusMessage::error("Wait for the reply")),
            _ => Err(StatusMessage::error("This puzzle is over")),
        };
        self.course.refusal = played.err();
        self.course.refusal.is_none()
    }

    /// Where a pawn waits to be told what it becomes, and whose it is.
    pub fn promoting(&self) -> Option<(Square, Side)> {
        let Play::CuChess(mate) = &self.play else { return None };
        Some((mate.hand.promoting()?, mate.position().side_to_move()))
    }

    pub fn promote(&mut self, role: Role) {
        if let (Phase::Solving, Play::CuChess(mate)) = (self.course.phase, &mut self.play) {
            mate.promote(&mut self.course, role);
        }
    }

    /// The pegs still to place and the colour in hand, in CuBar.
    pub fn rack(&self) -> Option<(Rack, Option<Colour>)> {
        let Play::CuBar(turn) = &self.play else { return None };
        Some((turn.hand.left(&turn.view), turn.hand.colour()))
    }

    pub fn choose_colour(&mut self, colour: Colour) {
        self.try_again();
        if let (Phase::Solving, Play::CuBar(turn)) = (self.course.phase, &mut self.play) {
            self.course.refusal = None;
            turn.hand.choose(colour);
        }
    }

    pub fn can_end_turn(&self) -> bool {
        matches!(&self.play, Play::CuBar(turn) if self.phase() == Phase::Solving && !turn.hand.placed().is_empty())
    }

    pub fn end_turn(&mut self) {
        if let (true, Play::CuBar(turn)) = (self.can_end_turn(), &mut self.play) {
            turn.end_turn(&mut self.course);
        }
    }

    pub fn can_take_back(&self) -> bool {
        self.phase() == Phase::Wrong || self.can_end_turn()
    }

    /// Takes back a wrong move, or the pegs put down so far.
    pub fn take_back(&mut self) {
        if !self.can_take_back() {
            return;
        }
        match &mut self.play {
            Play::CuChess(mate) => mate.take_back(),
            Play::CuBar(turn) => turn.hand = bar::Hand::default(),
        }
        self.course.effects.push(Effect::Settle);
        self.course.enter(Phase::Solving, None);
    }

    pub fn can_help(&self) -> bool {
        matches!(self.phase(), Phase::Solving | Phase::Wrong)
    }

    /// Each call gives away more.
    pub fn hint(&mut self) {
        self.help(|course| {
            course.hints += 1;
            course.refusal = None;
        });
    }

    pub fn show_solution(&mut self) {
        self.help(|course| course.enter(Phase::Waiting, Some(StatusMessage::plain("The solution…"))));
    }

    /// The moves on the board so far, and their text. CuBar has none.
    pub fn line(&self) -> (&[Move], String) {
        match &self.play {
            Play::CuChess(mate) => (mate.played(), mate.written()),
            Play::CuBar(_) => Default::default(),
        }
    }

    /// Whether there are moves that way to step through, which is so only once the puzzle is over.
    pub fn can_step(&self, by: isize) -> bool {
        matches!(&self.play, Play::CuChess(mate) if self.phase().is_over() && mate.step_target(by).is_some())
    }

    pub fn step(&mut self, by: isize) {
        if let (true, Play::CuChess(mate)) = (self.can_step(by), &mut self.play) {
            mate.step(&mut self.course, by);
        }
    }

    /// Takes the jobs' answers and makes the trainer's moves. Gives the time until there is more to do.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        match &mut self.play {
            Play::CuChess(mate) => return mate.tick(&mut self.course, now),
            Play::CuBar(turn) => turn.tick(&mut self.course),
        }
        None
    }

    pub fn picture(&self, pointing: Pointing, net: &Net) -> (Scene, StatusMessage) {
        let (scene, status) = match &self.play {
            Play::CuChess(mate) => mate.picture(&self.course, pointing, net),
            Play::CuBar(turn) => turn.picture(&self.course, pointing),
        };
        (scene, self.course.refusal.clone().unwrap_or(status))
    }

    fn try_again(&mut self) {
        if self.phase() == Phase::Wrong {
            self.take_back();
        }
    }

    fn help(&mut self, change: impl FnOnce(&mut Course)) {
        if !self.can_help() {
            return;
        }
        self.try_again();
        self.course.has_slipped = true;
        change(&mut self.course);
        match &mut self.play {
            Play::CuChess(mate) => mate.ask(&self.course),
            Play::CuBar(turn) => turn.ask(&self.course),
        }
    }
}
