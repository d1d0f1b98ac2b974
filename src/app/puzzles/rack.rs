//! A go at a CuBar puzzle: one turn, judged when it ends.

use culica_core::cubar::{Placement, SeatView, Turn};

use super::course::{Course, Phase};
use crate::app::{Effect, Job, Sound, StatusMessage, bar};
use crate::content::CubarGoal;
use crate::scene::{Gesture, Mark, Pointing, Scene};

pub(super) struct Shedding {
    pub view: SeatView,
    goal: CubarGoal,
    pub hand: bar::Hand,
    job: Option<Job<Option<Placement>>>,
    solution: Option<Placement>,
}

impl Shedding {
    pub fn new(view: SeatView, goal: CubarGoal) -> Shedding {
        Shedding { view, goal, hand: bar::Hand::default(), job: None, solution: None }
    }

    pub fn gesture(&mut self, course: &mut Course, gesture: Gesture) {
        let before = self.hand.placed().len();
        course.refusal = self.hand.gesture(&self.view, gesture).err();
        let left = self.hand.left(&self.view);
        if self.hand.placed().len() > before {
            course.effects.push(Effect::Sound(Sound::Move));
            // The next colour comes to hand by itself where there is no choice.
            if let [only] = left.colours().collect::<Vec<_>>()[..] {
                self.hand.choose(only);
            }
        }
        if self.goal == CubarGoal::GoOut && left.is_empty() && self.hand.finish(&self.view).is_ok() {
            self.end_turn(course);
        }
    }

    pub fn type_turn(&mut self, course: &mut Course, text: &str) -> Result<(), StatusMessage> {
        let Turn::Place(pegs) = text.parse().map_err(|error| StatusMessage::mistyped(text, &error))? else {
            return Err(StatusMessage::error("This puzzle asks for pegs to be placed"));
        };
        self.view.check(&pegs).map_err(|why| StatusMessage::mistyped(text, &why).with(why.evidence()).under(&why))?;
        self.hand = bar::Hand::holding(None, pegs);
        self.end_turn(course);
        Ok(())
    }

    pub fn end_turn(&mut self, course: &mut Course) {
        let left = self.hand.left(&self.view);
        let (phase, said) = match (self.hand.finish(&self.view), self.goal) {
            (Err(notice), _) => return course.refusal = Some(notice),
            _ if left.is_empty() => (Phase::Solved, course.praise("The rack is empty.")),
            (_, CubarGoal::Turn(pegs)) if pegs == *self.hand.placed() => {
                (Phase::Solved, course.praise("That is the author's turn."))
            }
            (_, CubarGoal::Turn(_)) => {
                (Phase::Wrong, StatusMessage::error("That is a legal turn, but not the author's"))
            }
            (_, CubarGoal::GoOut) => {
                let why = format!("That is a legal turn, but it leaves {} in the rack", bar::rack_in_words(left));
                (Phase::Wrong, StatusMessage::error(why))
            }
        };
        course.enter(phase, Some(said));
    }

    /// Looks for the solution: to hint at it, or if the player is waiting to lay it out.
    pub fn ask(&mut self, course: &Course) {
        if self.job.is_none() && self.solution.is_none() {
            let (view, goal) = (self.view, self.goal);
            self.job = Some(Job::spawn(&course.waker, move |worker| goal.solution(&view, worker.stop())));
        }
    }

    pub fn tick(&mut self, course: &mut Course) {
        if let Some(solution) = self.job.as_mut().and_then(Job::poll) {
            (self.job, self.solution) = (None, solution);
            if solution.is_none() {
                course.find_no_solution();
            }
        }
        if let Some(pegs) = self.solution.filter(|_| course.phase == Phase::Waiting) {
            self.hand = bar::Hand::holding(None, pegs);
            course.effects.push(Effect::Show(pegs.occupied().iter().collect()));
            let advice = bar::turn_as_advice(&Turn::Place(pegs));
            course.enter(Phase::Shown, Some(StatusMessage::plain(format!("The solution is to {advice}"))));
        }
    }

    pub fn picture(&self, course: &Course, pointing: Pointing) -> (Scene, StatusMessage) {
        if course.phase != Phase::Solving {
            return (bar::scene_after(self.view.cube(), self.hand.placed()), course.said.clone().unwrap_or_default());
        }
        let mut scene = self.hand.scene(&self.view, pointing, true);
        let status = self.hint(&mut scene, course.hints).unwrap_or_else(|| match self.goal {
            _ if self.job.is_some() => StatusMessage::plain("Looking for a hint…"),
            CubarGoal::GoOut if self.hand == bar::Hand::default() => {
                StatusMessage::plain("Place the whole rack in one turn. Choose a colour and click slots, or drag pegs")
            }
            CubarGoal::GoOut if self.hand.finish(&self.view).is_ok() => {
                let left = bar::rack_in_words(self.hand.left(&self.view));
                StatusMessage::plain(format!("Still to place: {left}. A click on a new peg lifts it again"))
            }
            _ => self.hand.describe(&self.view),
        });
        (scene, status)
    }

    /// The first hint names a slot, and each further one gives away a colour. None once it has been followed.
    fn hint(&self, scene: &mut Scene, hints: usize) -> Option<StatusMessage> {
        let solution = self.solution.filter(|_| hints > 0)?;
        let colours: Vec<_> = solution.counts().colours().take(hints.max(2) - 1).collect();
        let given: Placement = solution.pegs().filter(|(_, colour)| colours.contains(colour)).collect();
        if hints == 1 {
            let (slot, colour) = given.pegs().next()?;
            let is_followed = self.hand.placed().peg_at(slot) == Some(colour);
            scene.mark(slot, Mark::Hint);
            return (!is_followed).then(|| StatusMessage::plain(format!("Hint: a {colour} peg goes on {slot}")));
        }
        let missing = Some(given - *self.hand.placed()).filter(|pegs| !pegs.is_empty())?;
        bar::suggest(scene, &missing);
        Some(StatusMessage::plain(format!("Hint: {}", bar::turn_as_advice(&Turn::Place(missing)))))
    }
}
