//! CuBar at one screen: the rack in front of the player, the buttons of a turn, and how the racks are hidden.

use culica_core::cubar::tracker::Tracker;
use culica_core::cubar::{Colour, Rack, Seat, Turn};
use culica_core::geometry::Square;

use super::racks::needs_peeking;
use super::{GameController, Mode};
use crate::app::Effect;
use crate::app::board::BoardInput;
use crate::locale::tr;
use crate::record::{AnyMove, Disclosure, Game, GameKind, NodeId, Privacy};

/// What stands in the place of the rack.
#[derive(Clone, Debug, PartialEq)]
pub enum RackCard {
    /// No person is due at the screen.
    Empty,
    HandOver {
        name: String,
    },
    /// Hidden until someone peeks. A colour can be taken all the same.
    Hidden {
        name: String,
        in_hand: Option<Colour>,
    },
    Open(OpenRack),
}

/// A rack that the person at the screen may see.
#[derive(Clone, Debug, PartialEq)]
pub struct OpenRack {
    pub seat: usize,
    /// Without those that are down in the turn under way.
    pub pegs: Rack,
    /// Those of them that were drawn since the player last chose a turn.
    pub new: Rack,
    /// The colours that fit on the cube. None while it is not this seat's turn.
    pub playable: Option<Vec<Colour>>,
    pub in_hand: Option<Colour>,
}

/// A way to move a turn of CuBar on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TurnButton {
    ShowRack,
    EndTurn,
    Draw,
    Pass,
}

impl GameController {
    pub fn rack_card(&self) -> RackCard {
        let state = &self.state;
        let (Some(seat), Some(position)) = (self.racks.seat_at_screen(state), self.board.position().cubar()) else {
            return RackCard::Empty;
        };
        let name = self.seat_name(seat);
        let in_hand = self.board.colour_in_hand();
        if !self.racks.sees(state, seat) {
            return if self.can_peek() { RackCard::Hidden { name, in_hand } } else { RackCard::HandOver { name } };
        }
        let placed = self.board.placed().counts();
        let pegs = position.rack(Seat::from_index(seat)) - placed;
        let drawn = self.new_pegs(seat) - placed;
        let new = Rack::from_fn(|colour| drawn[colour].min(pegs[colour]));
        let playable = self.check_may_move().is_ok().then(|| self.board.playable_colours().to_vec());
        RackCard::Open(OpenRack { seat, pegs, new, playable, in_hand })
    }

    /// Whether a rack is at the screen that shows only while Peek is held.
    pub fn can_peek(&self) -> bool {
        needs_peeking(&self.state) && self.racks.seat_at_screen(&self.state).is_some()
    }

    pub fn is_peeking(&self) -> bool {
        self.racks.is_peeking()
    }

    pub fn set_peeking(&mut self, is_down: bool) {
        // What was said during a peek may tell of the rack.
        if self.racks.set_peeking(is_down) && needs_peeking(&self.state) {
            self.board.clear_message();
        }
    }

    /// The usual one first.
    pub fn turn_buttons(&self) -> Vec<TurnButton> {
        if self.awaits_hand_over() {
            return vec![TurnButton::ShowRack];
        }
        let (Some(view), Ok(())) = (self.board.mover_view(), self.check_may_move()) else { return Vec::new() };
        if self.forced_turn().is_some() && self.is_under_way() && !self.state.is_browsing() {
            return Vec::new();
        }
        let (has_begun, has_bag) = (!self.board.placed().is_empty(), view.bag_size() > 0);
        // Which buttons there are must not tell an onlooker whether the player could have placed.
        if view.rules().may_draw_freely && has_bag && !has_begun && (view.can_place() || needs_peeking(&self.state)) {
            vec![TurnButton::EndTurn, TurnButton::Draw]
        } else if view.can_place() || has_begun {
            vec![TurnButton::EndTurn]
        } else {
            vec![if has_bag { TurnButton::Draw } else { TurnButton::Pass }]
        }
    }

    /// Whether the pegs put down make a legal turn.
    pub fn can_end_turn(&self) -> bool {
        self.board.can_end_turn()
    }

    pub fn press(&mut self, button: TurnButton) {
        self.board.clear_message();
        match button {
            TurnButton::ShowRack => self.racks.uncover(&self.state),
            TurnButton::EndTurn => _ = self.input(&BoardInput::EndTurn),
            TurnButton::Draw | TurnButton::Pass => _ = self.input(&BoardInput::DrawOrPass),
        }
        self.pick_only_playable_colour();
    }

    /// Whether any pegs of the latest turns could go down again.
    pub fn can_replay(&self) -> bool {
        self.recent_turns().any(|id| matches!(self.game().move_at(id), Some(AnyMove::CuBar(Turn::Place(_)))))
    }

    /// Has the pegs of the latest turns go down again, in their order.
    pub fn replay(&mut self) {
        let turns: Vec<NodeId> = self.recent_turns().collect();
        let slots = turns.into_iter().rev().flat_map(|id| self.slots_laid(id)).collect();
        self.board.emit(Effect::DropPegs(slots));
    }

    /// Whether the rack setting still means anything in this game.
    pub fn can_set_privacy(&self) -> bool {
        let is_running = self.state.mode() == Mode::Play && !self.state.outcome().is_over();
        self.game().kind() == GameKind::CuBar && is_running && !self.game().header().revealed
    }

    /// Changes how the racks are hidden, for this round and those to come. Ask everyone before opening them.
    pub fn set_privacy(&mut self, privacy: Privacy) {
        if !self.can_set_privacy() || privacy == self.game().header().privacy {
            return;
        }
        if privacy == Privacy::Open && self.has_devices() && self.state.has_secrets() {
            return self.vote_to_open_racks();
        }
        self.apply_privacy(privacy);
    }

    pub(super) fn apply_privacy(&mut self, privacy: Privacy) {
        if privacy == Privacy::Open {
            self.disclose(None);
        }
        self.state.header_mut().privacy = privacy;
        self.cover_racks();
        self.shown_changed();
    }

    /// The seat whose rack is in sight, and which therefore may see its tracker.
    pub fn tracked_seat(&self) -> Option<Seat> {
        self.racks.seat_at_screen(&self.state).filter(|&seat| self.racks.sees(&self.state, seat)).map(Seat::from_index)
    }

    /// What that seat could work out about the other racks.
    pub fn tracker(&self) -> Option<Tracker> {
        let (Game::CuBar(record), seat) = (self.game(), self.tracked_seat()?) else { return None };
        let shown = self.state.shown();
        Some(Tracker::new(&record.position_at(shown).view(seat), &record.history(shown, Some(seat))))
    }

    pub fn bag_size(&self) -> Option<usize> {
        Some(self.board.position().cubar()?.bag().len())
    }

    /// Each time that a hidden rack was open to view out of turn, as a sentence.
    pub fn disclosures(&self) -> Vec<String> {
        self.game().header().disclosures.iter().map(|disclosure| self.disclosure_in_words(disclosure)).collect()
    }

    pub fn disclosure_in_words(&self, disclosure: &Disclosure) -> String {
        let turn = disclosure.ply + 1;
        match disclosure.seat {
            Some(seat) => tr!("game-rack-disclosed", name = self.seat_name(seat), turn = turn),
            None => tr!("game-racks-disclosed", turn = turn),
        }
    }

    /// Whether a covered rack waits for its player.
    pub(super) fn awaits_hand_over(&self) -> bool {
        let is_covered = |seat| !self.racks.sees(&self.state, seat);
        !needs_peeking(&self.state) && self.racks.seat_at_screen(&self.state).is_some_and(is_covered)
    }

    /// The colour in hand stays in sight after a peek, so with peeking it is never chosen for the player.
    pub(super) fn pick_only_playable_colour(&mut self) {
        if self.state.mode() == Mode::Play
            && self.board.colour_in_hand().is_none_or(|colour| self.board.rack().is_some_and(|rack| rack[colour] == 0))
            && !needs_peeking(&self.state)
            && self.hint.is_none()
            && self.check_may_move().is_ok()
        {
            self.board.pick_only_playable_colour();
        }
    }

    /// Each seat's latest turn, the newest first, but for a lone player's own. When looking back, only the one shown.
    pub(super) fn recent_turns(&self) -> impl Iterator<Item = NodeId> {
        let (state, game) = (&self.state, self.game());
        let only_the_last = state.is_browsing() || state.shown_outcome().is_over();
        let turns = game.backwards(state.shown()).take(if only_the_last { 1 } else { game.header().seats.len() });
        let own = if only_the_last { None } else { state.seats().lone_person() };
        turns.take_while(move |&id| id != NodeId::START && Some(game.mover(id)) != own)
    }

    /// The slots that a turn filled, row by row.
    pub(super) fn slots_laid(&self, id: NodeId) -> Vec<Square> {
        let Game::CuBar(record) = self.game() else { return Vec::new() };
        let (Some(Turn::Place(pegs)), Some(before)) = (record.move_at(id), record.node(id).parent()) else {
            return Vec::new();
        };
        pegs.in_steps(record.position_at(before).cube()).into_iter().flatten().map(|(slot, _)| slot).collect()
    }
}
