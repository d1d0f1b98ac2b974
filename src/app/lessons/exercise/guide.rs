//! How an exercise is told to a child who hardly reads: one short sentence with no notation, and a pointing hand.

use std::time::Duration;

use culica_core::cubar::{Colour, Placement, Turn};
use culica_core::geometry::Square;

use super::ExerciseController;
use crate::app::lessons::judge;
use crate::app::{Effect, Phase, Tone};
use crate::content::{Aim, Challenge, Rule};
use crate::locale::tr;
use crate::record::AnyMove;

/// A child who has found nothing for this long is pointed to the hint.
const PATIENCE: Duration = Duration::from_secs(15);

/// The time since a step began or a hint was given.
#[derive(Default)]
pub(super) struct IdleTimer {
    /// None until the next tick.
    since: Option<Duration>,
    has_run_out: bool,
}

/// What the hand points at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HandTarget {
    Slot(Square),
    /// The pegs of this colour in the rack.
    Rack(Colour),
    EndTurn,
    DrawOrPass,
    Hint,
    /// The button that folds the net, tries again or goes on.
    MainButton,
}

impl ExerciseController {
    /// What a child should click next. None where that is for the child to find, and in other exercises.
    pub fn hand(&self) -> Option<HandTarget> {
        if !self.exercise.is_for_children || self.phase == Phase::Waiting {
            return None;
        }
        if self.phase != Phase::Solving || matches!(self.exercise.task, Challenge::Fold) {
            return Some(HandTarget::MainButton);
        }
        if let Some(slot) = self.stray_peg() {
            return Some(HandTarget::Slot(slot));
        }
        if self.is_turn_complete() {
            return Some(HandTarget::EndTurn);
        }
        if !self.board.mover_view()?.can_place() {
            return Some(HandTarget::DrawOrPass);
        }
        let Some((slot, colour)) = self.next_peg() else { return self.idle.has_run_out.then_some(HandTarget::Hint) };
        Some(if self.board.colour_in_hand() == Some(colour) {
            HandTarget::Slot(slot)
        } else {
            HandTarget::Rack(colour)
        })
    }

    /// Gives the time until the hand points to the hint.
    pub(super) fn watch_for_idling(&mut self, now: Duration) -> Option<Duration> {
        if !self.exercise.is_for_children || self.phase != Phase::Solving || self.idle.has_run_out {
            return None;
        }
        let wait = (*self.idle.since.get_or_insert(now) + PATIENCE).saturating_sub(now);
        self.idle.has_run_out = wait.is_zero();
        Some(wait)
    }

    /// Gives words to a screen reader. A child is told only the one sentence.
    pub(super) fn announce(&mut self, words: impl Into<String>) {
        if !self.exercise.is_for_children {
            self.board.emit(Effect::Announce(words.into()));
        }
    }

    /// A child's sentence stands in the headline, which a screen reader does not speak when it changes.
    pub(super) fn announce_new_sentence(&mut self) {
        if !self.exercise.is_for_children {
            return;
        }
        let sentence = self.sentence();
        if sentence != self.announced_sentence {
            self.announced_sentence = sentence;
            self.board.emit(Effect::Announce(sentence.to_owned()));
        }
    }

    /// All that a child is told just now.
    pub(super) fn sentence(&self) -> &'static str {
        let refusal = self.board.message().filter(|message| message.tone == Tone::Error);
        match self.phase {
            Phase::Solved | Phase::Shown => self.exercise.done.get(),
            Phase::Wrong => self.exercise.wrong_words(),
            Phase::Waiting => tr!("exercise-child-rival"),
            Phase::Solving if self.stray_peg().is_some() => match self.dictated_pegs() {
                None => tr!("exercise-child-no-row"),
                Some(_) if self.shown.is_none() => tr!("exercise-child-no-star"),
                Some(_) => tr!("exercise-child-take-back"),
            },
            Phase::Solving if self.is_turn_complete() => tr!("exercise-child-end-turn"),
            Phase::Solving if self.has_folded && matches!(self.exercise.task, Challenge::Fold) => {
                tr!("exercise-child-open")
            }
            Phase::Solving if let Some(refusal) = refusal => self.refusal_in_brief(refusal.rule),
            Phase::Solving if self.has_hint && self.shown.is_none() => self.exercise.hint.get(),
            Phase::Solving if self.prompt().is_empty() => self.exercise.goal.get(),
            Phase::Solving => self.prompt(),
        }
    }

    /// A peg that a child has put where it cannot stay: off the pegs that the hand shows, or where no row can grow.
    pub(super) fn stray_peg(&self) -> Option<Square> {
        if !self.exercise.is_for_children || self.phase != Phase::Solving {
            return None;
        }
        let (view, placed) = (self.board.mover_view()?, *self.board.placed());
        let is_stray = |&slot: &Square| {
            let mut others = placed;
            let Some(colour) = others.remove(slot) else { return false };
            match self.dictated_pegs() {
                Some(pegs) => pegs.peg_at(slot) != Some(colour),
                None => view.loose_pegs(&placed).contains(slot) && !view.options(&others, colour).all().contains(slot),
            }
        };
        self.latest_slot.into_iter().chain(placed.occupied().iter()).find(is_stray)
    }

    /// The next of the dictated pegs, a row at a time.
    pub(super) fn next_peg(&self) -> Option<(Square, Colour)> {
        let rows = self.dictated_pegs()?.in_steps(self.board.position().cubar()?.cube());
        rows.into_iter().flatten().find(|&(slot, _)| self.board.placed().peg_at(slot).is_none())
    }

    /// The turn that the stars or the second hint ask for.
    pub(super) fn dictated_pegs(&self) -> Option<Placement> {
        let step = self.current_step()?;
        let is_dictated = matches!(step.aim, Aim::To(_)) || self.shown.is_some();
        if is_dictated { step.answer.cubar().map(judge::placed) } else { None }
    }

    /// Whether ending the turn now would be right.
    fn is_turn_complete(&self) -> bool {
        let (before, turn) = (self.board.position(), AnyMove::CuBar(Turn::Place(*self.board.placed())));
        let (Some(step), Some(after)) = (self.current_step(), before.after(turn)) else { return false };
        judge::mistake(step, before, turn, &after).is_none()
    }

    fn refusal_in_brief(&self, rule: Option<Rule>) -> &'static str {
        let in_hand = self.board.colour_in_hand().zip(self.board.rack());
        match rule {
            Some(Rule::Limit) => tr!("exercise-child-limit"),
            Some(Rule::Diagonals) => tr!("exercise-child-straight"),
            Some(Rule::Drawing) => tr!("exercise-child-must-place"),
            _ if in_hand.is_none_or(|(colour, rack)| rack[colour] == 0) => tr!("exercise-child-rack"),
            _ => tr!("exercise-child-row"),
        }
    }
}
