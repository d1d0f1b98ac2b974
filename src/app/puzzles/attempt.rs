//! What an attempt at a puzzle has in both games.

use crate::app::board::BoardController;
use crate::app::{Effect, Phase, Sound, StatusMessage, Waker};
use crate::locale::{sentences, tr};

/// The board, and how the attempt stands.
pub(super) struct PuzzleAttempt {
    pub board: BoardController,
    pub phase: Phase,
    /// What was said on entering the phase. Unlike the board's message, it outlasts the next input.
    pub verdict: Option<StatusMessage>,
    /// How many hints have been asked for the present move.
    pub hints: usize,
    /// Whether it has taken a hint or a second try.
    pub was_helped: bool,
    pub waker: Waker,
}

impl PuzzleAttempt {
    pub fn enter(&mut self, phase: Phase, verdict: Option<StatusMessage>) {
        self.phase = phase;
        self.verdict = verdict;
        self.was_helped |= matches!(phase, Phase::Wrong | Phase::Shown);
        self.board.clear_message();
        if phase == Phase::Solved {
            self.board.emit(Effect::Sound(Sound::End));
        }
    }

    /// As in `Checkmate. Solved!`.
    pub fn praise(&self, what: &str) -> StatusMessage {
        let rest = if self.was_helped { tr!("puzzle-will-come-back") } else { "" };
        StatusMessage::good(sentences([what, tr!("puzzle-solved"), rest]))
    }

    pub fn find_no_solution(&mut self) {
        self.enter(Phase::Shown, Some(StatusMessage::error(tr!("puzzle-no-solution"))));
    }
}
