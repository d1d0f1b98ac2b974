//! Who may see which CuBar rack.

use super::{GameState, Mode};
use crate::record::{NodeId, Privacy};

/// The gate between the hidden racks and the screen: all that shows a rack asks [`RackVisibility::sees`] first.
#[derive(Debug, Default)]
pub(super) struct RackVisibility {
    /// The seat whose player has said that they are at the screen.
    uncovered: Option<usize>,
    peek: Peek,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Peek {
    #[default]
    Released,
    Held,
    /// Held since before the hand-over, so it shows nothing.
    Stale,
}

impl RackVisibility {
    pub fn new(state: &GameState) -> RackVisibility {
        RackVisibility { uncovered: state.seats().lone_person(), ..RackVisibility::default() }
    }

    pub fn sees(&self, state: &GameState, seat: usize) -> bool {
        if needs_peeking(state) {
            self.peek == Peek::Held && self.seat_at_screen(state) == Some(seat)
        } else {
            !state.has_secrets() || self.uncovered == Some(seat)
        }
    }

    /// Whether the person at the screen may play this seat's pegs. With peeking, they need not be looking at them.
    pub fn controls(&self, state: &GameState, seat: usize) -> bool {
        self.sees(state, seat) || needs_peeking(state) && self.seat_at_screen(state) == Some(seat)
    }

    /// The seat that the rack's place on the screen belongs to. Nobody is called to the screen for a forced turn.
    pub fn seat_at_screen(&self, state: &GameState) -> Option<usize> {
        if state.mode() == Mode::Analysis {
            return Some(state.shown_mover());
        }
        let mover = if state.has_secrets() { state.mover() } else { state.shown_mover() };
        let is_due = state.seats().is_local(mover) && !(state.has_secrets() && state.forced_turn().is_some());
        state.seats().lone_person().or(is_due.then_some(mover))
    }

    /// Whether taking the game to a move would offer a rack out of turn.
    pub fn would_disclose(&self, state: &GameState, id: NodeId) -> bool {
        let game = state.game();
        let is_latest = game.next(id).is_none() && game.node(id).nesting() == 0;
        let seat = game.seat_to_move(id);
        // Another person's turn in between would be played again, with that person's rack on offer.
        let mut taken_back =
            game.backwards(game.current()).take_while(|&later| later != id).map(|later| game.mover(later));
        let is_own = self.uncovered == Some(seat)
            && taken_back.all(|mover| mover == seat || state.seats().level(mover).is_some());
        state.has_secrets() && state.seats().people() > 1 && id != game.current() && !is_latest && !is_own
    }

    pub fn uncover(&mut self, state: &GameState) {
        self.uncovered = self.seat_at_screen(state);
    }

    /// Covers the rack, unless one person alone has been looking at it. Says whether one was in sight and is not now.
    pub fn cover(&mut self, state: &GameState) -> bool {
        let was_peeking = self.peek == Peek::Held;
        if was_peeking {
            self.peek = Peek::Stale;
        }
        self.uncovered.take_if(|seat| state.seats().lone_person() != Some(*seat)).is_some() || was_peeking
    }

    pub fn is_peeking(&self) -> bool {
        self.peek == Peek::Held
    }

    /// Follows the Peek button and key, and says whether a peek has just ended.
    pub fn set_peeking(&mut self, is_down: bool) -> bool {
        let before = self.peek;
        self.peek = match before {
            _ if !is_down => Peek::Released,
            Peek::Released | Peek::Held => Peek::Held,
            Peek::Stale => Peek::Stale,
        };
        before == Peek::Held && !is_down
    }
}

/// Whether a rack shows only while Peek is held.
pub(super) fn needs_peeking(state: &GameState) -> bool {
    state.game().header().privacy == Privacy::Peek && state.has_secrets() && state.seats().people() > 1
}
