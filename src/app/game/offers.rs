//! What waits for a yes or a no: resigning, an offer of a draw, and going back over another's turn.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::Engine;

use super::{GameState, LineEdit};
use crate::app::{Job, Waker};
use crate::record::{Declared, NodeId};

/// Something that the people at the screen are asked.
#[derive(Clone, Debug, PartialEq)]
pub struct Question {
    pub title: &'static str,
    pub text: String,
    pub yes: &'static str,
    pub no: &'static str,
    pub(super) proposal: Proposal,
}

impl Question {
    /// Whether a yes shows a rack, which no undo can hide again.
    pub fn is_irreversible(&self) -> bool {
        matches!(self.proposal, Proposal::Rewind(_))
    }
}

/// What a yes brings about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Proposal {
    Declare(Declared),
    Rewind(Rewind),
}

/// A way of taking the game to another move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rewind {
    To(NodeId),
    Edit(NodeId, LineEdit),
}

/// The question that is open, and the draw that the computer is weighing.
#[derive(Default)]
pub(super) struct Offers {
    question: Option<Question>,
    computer_accepts: Option<Job<bool>>,
}

impl Offers {
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref()
    }

    pub fn take_question(&mut self) -> Option<Question> {
        self.question.take()
    }

    pub fn ask_to_resign(&mut self, state: &GameState, seat: usize) {
        let (loser, winner) = (state.game().seat_name(seat), state.game().seat_name(1 - seat));
        self.question = Some(Question {
            title: "Resign?",
            text: format!("{loser} gives up, and {winner} wins."),
            yes: "Yes, resign",
            no: "Play on",
            proposal: Proposal::Declare(Declared::Resigned { winner: 1 - seat }),
        });
    }

    /// The computer in this seat would give up.
    pub fn offer_resignation(&mut self, state: &GameState, seat: usize) {
        let name = state.game().seat_name(seat);
        self.question = Some(Question {
            title: "Your opponent gives up",
            text: format!(
                "{name} sees no way back, and offers to resign. You can take the win now, or play on to the mate."
            ),
            yes: "Take the win",
            no: "Practise the mate",
            proposal: Proposal::Declare(Declared::Resigned { winner: 1 - seat }),
        });
    }

    /// Whether the computer must wait for an answer before it moves.
    pub fn holds_the_computer(&self) -> bool {
        self.is_weighing()
            || self.question.as_ref().is_some_and(|question| matches!(question.proposal, Proposal::Declare(_)))
    }

    pub fn ask_to_rewind(&mut self, state: &GameState, seat: usize, rewind: Rewind) {
        let name = state.game().seat_name(seat);
        self.question = Some(Question {
            title: "Go to another turn?",
            text: format!(
                "That offers the rack of {name} again, and the game will say so for all to see. Do all the players agree?"
            ),
            yes: "Yes, we agree",
            no: "Stay here",
            proposal: Proposal::Rewind(rewind),
        });
    }

    pub fn offer_draw(&mut self, state: &GameState, seat: usize, waker: &Waker) {
        let other = 1 - seat;
        if let Some((level, (position, earlier))) =
            state.seats().level(other).zip(state.search_root(state.game().current()))
        {
            let decide = move |_: &_| Engine::new().accepts_draw(&position, &earlier, Side::ALL[other], level);
            self.computer_accepts = Some(Job::spawn(waker, decide));
            return;
        }
        let (offerer, other) = (state.game().seat_name(seat), state.game().seat_name(other));
        self.question = Some(Question {
            title: "A draw?",
            text: format!("{offerer} offers a draw. Does {other} accept?"),
            yes: "Accept",
            no: "Decline",
            proposal: Proposal::Declare(Declared::Agreed),
        });
    }

    /// Whether the computer accepts, when its answer comes.
    pub fn poll(&mut self) -> Option<bool> {
        let accepts = self.computer_accepts.as_mut()?.poll()?;
        self.computer_accepts = None;
        Some(accepts)
    }

    /// Whether the computer has yet to answer an offer, which it does before it moves.
    pub fn is_weighing(&self) -> bool {
        self.computer_accepts.as_ref().is_some_and(|job| !job.is_finished())
    }

    /// Drops what the game has moved on from. A person may still resign after the computer's move.
    pub fn expire(&mut self, state: &GameState) {
        self.computer_accepts = None;
        if state.outcome().is_over() {
            self.question = None;
        }
    }
}
