//! How a go at a puzzle stands, whichever the game.

use crate::app::{Effect, Sound, StatusMessage, Waker};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// It is the player's move.
    Solving,
    /// The trainer is thinking or moving.
    Waiting,
    /// A wrong move stands on the board, until the player tries again.
    Wrong,
    Solved,
    /// The player gave up.
    Shown,
}

impl Phase {
    pub fn is_over(self) -> bool {
        matches!(self, Phase::Solved | Phase::Shown)
    }
}

pub(super) struct Course {
    pub phase: Phase,
    /// What the trainer last said, and a refused move's reason, which goes with the next gesture.
    pub said: Option<StatusMessage>,
    pub refusal: Option<StatusMessage>,
    /// How many hints have been asked for the present move.
    pub hints: usize,
    pub has_slipped: bool,
    pub effects: Vec<Effect>,
    pub waker: Waker,
}

impl Course {
    pub fn new(waker: &Waker) -> Course {
        let (phase, effects, waker) = (Phase::Solving, vec![Effect::Settle], waker.clone());
        Course { phase, said: None, refusal: None, hints: 0, has_slipped: false, effects, waker }
    }

    pub fn enter(&mut self, phase: Phase, said: Option<StatusMessage>) {
        (self.phase, self.said, self.refusal) = (phase, said, None);
        self.has_slipped |= matches!(phase, Phase::Wrong | Phase::Shown);
        self.effects.extend((phase == Phase::Solved).then_some(Effect::Sound(Sound::End)));
    }

    /// As in `Checkmate! Solved`.
    pub fn praise(&self, what: &str) -> StatusMessage {
        let rest = if self.has_slipped { " Since it took help or a second try, it will come back" } else { "" };
        StatusMessage::good(format!("{what} Solved!{rest}"))
    }

    pub fn find_no_solution(&mut self) {
        self.enter(Phase::Shown, Some(StatusMessage::error("The solver finds no solution to this puzzle")));
    }
}
