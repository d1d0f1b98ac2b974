//! The timed drill: as many questions about attacks round an edge as the player can answer in a minute.

mod positions;

use std::time::Duration;

use culica_core::geometry::Square;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::Quiz;
use crate::app::board::{BoardInput, Headline, Picture, cuchess_scene};
use crate::app::{Effect, Sound, StatusMessage};
use crate::content::Question;
use crate::locale::tr;
use crate::scene::{Gesture, Mark};

const QUESTIONS: [Question; 3] = [Question::Attacked, Question::Attackers, Question::Safe];
/// How long a right answer stays in sight.
const RIGHT_PAUSE: Duration = Duration::from_millis(800);

/// How a run of the drill stands. The clock runs only while a question is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DrillPhase {
    /// An example stands on the board.
    Ready,
    Asking,
    /// The next question comes after this time.
    Right(Duration),
    /// This square was clicked in error. The answer stands until the player goes on.
    Missed(Square),
    Over,
}

/// One player's runs of the timed drill.
pub struct TimedDrill {
    rng: Xoshiro256PlusPlus,
    quiz: Quiz,
    phase: DrillPhase,
    asked: usize,
    score: u32,
    time_left: Duration,
    /// None if no time has been counted since the last change of phase or pause.
    last_tick: Option<Duration>,
    effects: Vec<Effect>,
}

impl TimedDrill {
    pub const LENGTH: Duration = Duration::from_secs(60);
    /// What a wrong answer costs, so that guessing does not pay.
    pub const PENALTY: Duration = Duration::from_secs(5);

    pub fn new(seed: u64) -> TimedDrill {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        TimedDrill {
            quiz: positions::random_quiz(Question::Attacked, 0, &mut rng),
            rng,
            phase: DrillPhase::Ready,
            asked: 0,
            score: 0,
            time_left: TimedDrill::LENGTH,
            last_tick: None,
            effects: Vec::new(),
        }
    }

    pub fn phase(&self) -> DrillPhase {
        self.phase
    }

    pub fn quiz(&self) -> &Quiz {
        &self.quiz
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn time_left(&self) -> Duration {
        self.time_left
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Starts a run, or goes on after a wrong answer.
    pub fn go_on(&mut self) {
        match self.phase {
            DrillPhase::Ready | DrillPhase::Over => {
                self.asked = 0;
                self.score = 0;
                self.time_left = TimedDrill::LENGTH;
                self.ask();
            }
            DrillPhase::Missed(_) if self.time_left.is_zero() => self.finish(),
            DrillPhase::Missed(_) => self.ask(),
            DrillPhase::Asking | DrillPhase::Right(_) => {}
        }
    }

    pub fn input(&mut self, input: &BoardInput) {
        let &BoardInput::Gesture(Gesture::Click(square)) = input else { return };
        if self.phase != DrillPhase::Asking || !self.quiz.choices().contains(square) {
            return;
        }
        if self.quiz.answers().contains(square) {
            self.score += 1;
            self.effects.push(Effect::Sound(Sound::Capture));
            self.enter(DrillPhase::Right(RIGHT_PAUSE));
        } else {
            self.time_left = self.time_left.saturating_sub(TimedDrill::PENALTY);
            self.enter(DrillPhase::Missed(square));
        }
    }

    /// Counts the time since the last call. Gives the time until something on the screen changes.
    pub fn tick(&mut self, now: Duration) -> Option<Duration> {
        let passed = now.saturating_sub(self.last_tick.replace(now).unwrap_or(now));
        match self.phase {
            DrillPhase::Asking if passed >= self.time_left => self.finish(),
            DrillPhase::Asking => {
                self.time_left -= passed;
                let to_next_second = Duration::new(0, self.time_left.subsec_nanos());
                return Some(if to_next_second.is_zero() { Duration::from_secs(1) } else { to_next_second });
            }
            DrillPhase::Right(pause) if passed >= pause => self.ask(),
            DrillPhase::Right(pause) => {
                self.phase = DrillPhase::Right(pause - passed);
                return Some(pause - passed);
            }
            DrillPhase::Ready | DrillPhase::Missed(_) | DrillPhase::Over => return None,
        }
        Some(Duration::ZERO)
    }

    /// Stops the clock until the next tick, since the board is out of sight.
    pub fn pause(&mut self) {
        self.last_tick = None;
    }

    pub fn picture(&self) -> Picture {
        let mut scene = cuchess_scene::plain_scene(&self.quiz.setup, None, false);
        self.quiz.pose(&mut scene);
        scene.is_quiz = self.phase == DrillPhase::Asking;
        if !scene.is_quiz {
            self.quiz.explain(&mut scene);
            scene.mark_all(self.quiz.answers(), Mark::Hint);
            scene.mark_all(self.quiz.answers(), Mark::Finish);
        }
        let (title, status) = match self.phase {
            DrillPhase::Ready => (tr!("drill-ready"), StatusMessage::plain(tr!("drill-example"))),
            DrillPhase::Asking => (self.quiz.headline(), self.quiz.instruction()),
            DrillPhase::Right(_) => (tr!("drill-right"), StatusMessage::default()),
            DrillPhase::Missed(square) => (tr!("drill-missed"), self.quiz.why_not(square)),
            DrillPhase::Over => (tr!("drill-over"), StatusMessage::good(tr!("drill-result", points = self.score))),
        };
        Picture { headline: Headline::new(title), ..Picture::new(scene, status) }
    }

    fn ask(&mut self) {
        self.quiz = positions::random_quiz(QUESTIONS[self.asked % QUESTIONS.len()], self.score, &mut self.rng);
        self.asked += 1;
        self.effects.push(Effect::Announce(self.quiz.instruction().text));
        self.enter(DrillPhase::Asking);
    }

    fn finish(&mut self) {
        self.time_left = Duration::ZERO;
        self.effects.push(Effect::Sound(Sound::End));
        self.enter(DrillPhase::Over);
    }

    fn enter(&mut self, phase: DrillPhase) {
        self.phase = phase;
        self.last_tick = None;
    }
}
