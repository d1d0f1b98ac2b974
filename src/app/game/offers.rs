//! What waits for a yes or a no: resigning, an offer of a draw, going back, showing all racks, and the next round.

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::Engine;

use super::question::{News, Question, Topic};
use super::{GameState, LineEdit, Occupant};
use crate::app::{Job, Waker};
use crate::record::{Declared, NodeId};

/// What a yes brings about.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Proposal {
    Declare(Declared),
    Rewind(Rewind),
    Reveal,
    /// Unlike a reveal, it lasts for the match and can be changed back.
    OpenRacks,
    NextRound,
}

/// A way of taking the game to another move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rewind {
    To(NodeId),
    Edit(NodeId, LineEdit),
}

/// A question for people who are not all at one screen. It needs a yes from each of them.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Vote {
    pub question: Question,
    /// The device that asked, if it was not the screen.
    pub asker: Option<usize>,
    /// The seats that have not answered.
    pub waiting: Vec<usize>,
    /// Whether one of those is at the screen.
    asks_screen: bool,
    /// Where the game stood when it was last looked at.
    at: NodeId,
}

/// The questions that are open, and the draw that the computer is weighing.
#[derive(Default)]
pub(super) struct Offers {
    question: Option<Question>,
    vote: Option<Vote>,
    computer_accepts: Option<Job<bool>>,
    /// How offers have ended, for the people on devices to be told.
    pub news: Vec<News>,
    /// All have agreed to play again.
    pub next_round_is_agreed: bool,
}

impl Offers {
    /// What the people at the screen are asked.
    pub fn question(&self) -> Option<&Question> {
        self.question.as_ref().or(self.vote_at_screen().map(|vote| &vote.question))
    }

    pub fn take_question(&mut self) -> Option<Question> {
        self.question.take()
    }

    pub fn vote(&self) -> Option<&Vote> {
        self.vote.as_ref()
    }

    /// The vote, if that is the question on the screen.
    pub fn vote_at_screen(&self) -> Option<&Vote> {
        self.vote.as_ref().filter(|vote| vote.asks_screen && self.question.is_none())
    }

    pub fn ask_to_resign(&mut self, seat: usize) {
        let proposal = Proposal::Declare(Declared::Resigned { winner: 1 - seat });
        self.question = Some(Question { topic: Topic::Resign { seat }, proposal });
    }

    /// The computer in this seat would give up.
    pub fn offer_resignation(&mut self, seat: usize) {
        let proposal = Proposal::Declare(Declared::Resigned { winner: 1 - seat });
        self.question = Some(Question { topic: Topic::ComputerResigns { seat }, proposal });
    }

    /// Whether the computer must wait for an answer before it moves.
    pub fn holds_the_computer(&self) -> bool {
        self.has_pending_offer()
            || self.question.as_ref().is_some_and(|question| matches!(question.proposal, Proposal::Declare(_)))
    }

    pub fn ask_to_rewind(&mut self, seat: usize, rewind: Rewind) {
        self.question = Some(Question { topic: Topic::ShowRackAgain { seat }, proposal: Proposal::Rewind(rewind) });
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
        let question = Question { topic: Topic::Draw { offerer: seat }, proposal: Proposal::Declare(Declared::Agreed) };
        if state.seats().remote().is_empty() {
            self.question = Some(question);
        } else {
            self.open_vote(state, (!state.seats().is_local(seat)).then_some(seat), question);
        }
    }

    /// Puts a question to everyone but the device, or else the screen, that asks. With nobody to ask, it is agreed.
    pub fn open_vote(&mut self, state: &GameState, asker: Option<usize>, question: Question) -> Option<Proposal> {
        let is_asked = |&seat: &usize| match state.seats().occupant(seat) {
            Occupant::Local => asker.is_some(),
            Occupant::Remote => asker != Some(seat),
            Occupant::Computer { .. } => false,
        };
        let waiting = (0..state.game().header().seats.len()).filter(is_asked).collect();
        self.vote = Some(Vote { question, asker, waiting, asks_screen: false, at: state.game().current() });
        self.agree(state, |_| false)
    }

    /// Counts a yes from each of these seats, and gives the proposal once all have agreed.
    pub fn agree(&mut self, state: &GameState, agrees: impl Fn(usize) -> bool) -> Option<Proposal> {
        let vote = self.vote.as_mut()?;
        vote.waiting.retain(|&seat| !agrees(seat));
        vote.asks_screen = vote.waiting.iter().any(|&seat| state.seats().is_local(seat));
        self.vote.take_if(|vote| vote.waiting.is_empty()).map(|vote| vote.question.proposal)
    }

    pub fn decline(&mut self, seat: usize) {
        if let Some(vote) = self.vote.take() {
            self.news.push(News::Declined { seat, proposal: vote.question.proposal });
        }
    }

    pub fn cancel_vote(&mut self) {
        self.vote = None;
    }

    /// Whether the computer accepts, when its answer comes.
    pub fn poll(&mut self) -> Option<bool> {
        let accepts = self.computer_accepts.as_mut()?.poll()?;
        self.computer_accepts = None;
        if !accepts {
            self.news.push(News::ComputerDeclinedDraw);
        }
        Some(accepts)
    }

    /// Whether the computer has yet to answer an offer, which it does before it moves.
    pub fn has_pending_offer(&self) -> bool {
        self.computer_accepts.as_ref().is_some_and(|job| !job.is_finished())
    }

    /// Drops what the game has moved on from. A person may still resign after the computer's move.
    pub fn expire(&mut self, state: &GameState) {
        self.computer_accepts = None;
        if state.outcome().is_over() {
            self.question = None;
        }
        let (game, current) = (state.game(), state.game().current());
        let Some(vote) = &mut self.vote else { return };
        // An offer of a draw outlasts its maker's own move, and any question outlasts the computer's.
        let mover = game.mover(current);
        let is_draw = matches!(vote.question.proposal, Proposal::Declare(_));
        let outlasts = state.seats().level(mover).is_some() || is_draw && !vote.waiting.contains(&mover);
        if game.node(current).parent() == Some(vote.at) && outlasts && !state.outcome().is_over() {
            vote.at = current;
        } else {
            self.vote = None;
        }
    }
}
