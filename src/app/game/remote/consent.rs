//! What a game does differently when people play it from other devices: it asks them before it changes under them.

use culica_core::cubar::Turn;

use super::Presence;
use crate::app::game::offers::{Proposal, Rewind};
use crate::app::game::question::{News, Question, Topic};
use crate::app::game::{GameController, Occupant};
use crate::locale::tr;
use crate::record::{AnyMove, AnyPosition, NodeId, Privacy};

impl GameController {
    /// Whether anyone plays from another device. Such a game goes on whatever the screen shows.
    pub fn has_devices(&self) -> bool {
        (0..self.game().header().seats.len()).any(|seat| self.state.seats().occupant(seat) == Occupant::Remote)
    }

    /// Says which people are on devices, as a game begins or resumes. Unlike a change of seats, it shows no rack.
    pub fn seat_devices(&mut self, remote: &[usize]) {
        self.state.set_seats(self.game().header().seats.clone(), remote);
        self.cover_racks();
    }

    /// What a seat's card says of its device, if it is on one.
    pub(in crate::app::game) fn device_note(&self, seat: usize) -> Option<String> {
        let note = match self.presence.get(seat) {
            _ if self.state.seats().occupant(seat) != Occupant::Remote => return None,
            Some(Presence::Here) => tr!("devices-card-here"),
            Some(Presence::Away) => tr!("devices-card-away"),
            Some(Presence::Invited) | None => tr!("devices-card-invited"),
        };
        Some(note.to_owned())
    }

    /// The seats whose answer the screen's own question waits for.
    pub fn awaited_answers(&self) -> &[usize] {
        match self.offers.vote() {
            Some(vote) if self.offers.vote_at_screen().is_none() => &vote.waiting,
            _ => &[],
        }
    }

    /// Closes the open question with no answer.
    pub fn withdraw_question(&mut self) {
        self.offers.cancel_vote();
    }

    /// Whether the players have agreed to play again, since this was last asked.
    pub fn take_next_round(&mut self) -> bool {
        std::mem::take(&mut self.offers.next_round_is_agreed)
    }

    /// Where a device's Undo leads: to before the last move that its player chose.
    pub(super) fn undo_target_of(&self, seat: usize) -> Option<NodeId> {
        let game = self.game();
        if !game.header().undo_allowed || self.state.outcome().is_over() {
            return None;
        }
        let was_forced = |id: NodeId, before: NodeId| match (game.move_at(id), game.position_at(before)) {
            (Some(AnyMove::CuBar(Turn::Draw(_) | Turn::Pass)), AnyPosition::CuBar(state)) => state.steps().is_empty(),
            _ => false,
        };
        game.backwards(game.current()).filter(|&id| game.mover(id) == seat).find_map(|id| {
            let before = game.node(id).parent()?;
            (!was_forced(id, before)).then_some(before)
        })
    }

    /// Asks everyone else whether the game may go to `target`. No `asker` stands for the screen.
    pub(in crate::app::game) fn vote_to_rewind(&mut self, asker: Option<usize>, target: NodeId, rewind: Rewind) {
        let game = self.game();
        let mover = game.seat_to_move(target);
        let taken_back = game.node(game.current()).ply().saturating_sub(game.node(target).ply());
        let topic = Topic::Undo { asker: asker.or(self.only_local_seat()), mover, taken_back };
        self.put_to_vote(asker, Question { topic, proposal: Proposal::Rewind(rewind) });
    }

    pub(in crate::app::game) fn vote_to_reveal(&mut self) {
        let topic = Topic::Reveal { asker: self.only_local_seat() };
        self.put_to_vote(None, Question { topic, proposal: Proposal::Reveal });
    }

    pub(in crate::app::game) fn vote_to_open_racks(&mut self) {
        let topic = Topic::OpenRacks { asker: self.only_local_seat() };
        self.put_to_vote(None, Question { topic, proposal: Proposal::OpenRacks });
    }

    pub(super) fn vote_for_next_round(&mut self, asker: usize) {
        self.put_to_vote(Some(asker), Question { topic: Topic::NextRound { asker }, proposal: Proposal::NextRound });
    }

    /// Counts a yes from a seat, if the open vote is on the next round.
    pub(super) fn agree_to_next_round(&mut self, seat: usize) {
        if self.offers.vote().is_some_and(|vote| vote.question.proposal == Proposal::NextRound) {
            self.cast_vote(&[seat], true);
        }
    }

    /// Takes the answer of these seats to the open vote, if it waits for any of them.
    pub(in crate::app::game) fn cast_vote(&mut self, seats: &[usize], yes: bool) {
        let waiting = self.offers.vote().map_or(&[][..], |vote| &vote.waiting);
        let Some(&first) = seats.iter().find(|seat| waiting.contains(seat)) else { return };
        if !yes {
            self.offers.decline(first);
        } else if let Some(proposal) = self.offers.agree(&self.state, |seat| seats.contains(&seat)) {
            self.carry_out(proposal);
        }
    }

    pub(in crate::app::game) fn local_seats(&self) -> Vec<usize> {
        (0..self.game().header().seats.len()).filter(|&seat| self.state.seats().is_local(seat)).collect()
    }

    fn put_to_vote(&mut self, asker: Option<usize>, question: Question) {
        if let Some(proposal) = self.offers.open_vote(&self.state, asker, question) {
            self.carry_out(proposal);
        }
    }

    fn carry_out(&mut self, proposal: Proposal) {
        match proposal {
            Proposal::Declare(declared) => self.conclude(|state| state.declare(declared)),
            Proposal::Rewind(rewind) => {
                self.rewind(rewind);
                let mover = self.state.mover();
                // Of several people at the screen, any could now ask for that rack.
                if self.state.has_secrets() && self.state.seats().is_local(mover) && self.local_seats().len() > 1 {
                    self.disclose(Some(mover));
                }
                self.offers.news.push(News::TakenBack { mover });
            }
            Proposal::Reveal => {
                self.state.header_mut().revealed = true;
                self.offers.news.push(News::RacksShown);
            }
            Proposal::OpenRacks => {
                self.apply_privacy(Privacy::Open);
                self.offers.news.push(News::RacksShown);
            }
            Proposal::NextRound => self.offers.next_round_is_agreed = true,
        }
    }

    fn only_local_seat(&self) -> Option<usize> {
        if let [seat] = self.local_seats()[..] { Some(seat) } else { None }
    }
}
