//! The coach, who holds back a person's move of CuChess if it loses a piece or allows mate, and shows the threat.

use culica_core::cuchess::Move;
use culica_core::cuchess::coach::{self, Warning};
use culica_core::cuchess::engine::Engine;

use super::GameController;
use crate::app::{Effect, Job, Sound, StatusMessage, chess};
use crate::record::{AnyMove, Game};
use crate::scene::Scene;

/// A move that is not in the record yet.
pub(super) struct HeldMove {
    mv: Move,
    slides: bool,
    job: Job<Option<Warning>>,
    warning: Option<Warning>,
}

impl GameController {
    pub fn set_coach(&mut self, is_on: bool) {
        self.has_coach = is_on;
    }

    /// Whether a person's move has been made and is not in the record yet.
    pub fn holds_a_move(&self) -> bool {
        self.held_move.is_some()
    }

    /// Whether a move waits to be taken back or insisted on.
    pub fn is_warned(&self) -> bool {
        self.held_move.as_ref().is_some_and(|held| held.warning.is_some())
    }

    pub fn take_back_held_move(&mut self) {
        self.effects.extend(self.held_move.take().map(|_| Effect::Settle));
    }

    pub fn play_held_move(&mut self) {
        if let Some(held) = self.held_move.take().filter(|_| self.check_may_move().is_ok()) {
            self.play_unchecked(AnyMove::CuChess(held.mv), held.slides && held.warning.is_none());
        }
    }

    /// Starts to look at a move, if there is a coach. Says whether it did.
    pub(super) fn hold_for_coach(&mut self, play: AnyMove, slides: bool) -> bool {
        let (Game::CuChess(record), AnyMove::CuChess(mv), true) =
            (&self.game, play, self.has_coach && self.allows_help())
        else {
            return false;
        };
        let (position, earlier) = (record.position_at(self.shown()), record.earlier_keys(self.shown()));
        let job = Job::spawn(&self.waker, move |worker| {
            coach::warning(&mut Engine::new(), &position, &earlier, mv, worker.stop())
        });
        self.held_move = Some(HeldMove { mv, slides, job, warning: None });
        true
    }

    pub(super) fn poll_coach(&mut self) {
        let Some(held) = self.held_move.as_mut().filter(|held| held.warning.is_none()) else { return };
        held.warning = held.job.poll().flatten();
        match held.warning {
            Some(warning) => self.effects.extend([
                Effect::Show(warning.evidence().squares),
                Effect::Sound(Sound::Check),
                Effect::Announce(warning.to_string()),
            ]),
            None if held.job.is_finished() => self.play_held_move(),
            None => {}
        }
    }

    /// The board as the move would leave it. A piece that is to slide stays where it is until the coach has looked.
    pub(super) fn coach_picture(&self) -> Option<(Scene, StatusMessage)> {
        let (held, position) = (self.held_move.as_ref()?, self.position()?);
        let warn = |warning: Warning| StatusMessage::error(warning).with(warning.evidence());
        let scene = match held.slides && held.warning.is_none() {
            true => chess::scene(&position, Some(held.mv), false),
            false => chess::scene(&position.after(held.mv), Some(held.mv), false),
        };
        Some((scene, held.warning.map_or_else(|| StatusMessage::plain("The coach is looking…"), warn)))
    }
}
