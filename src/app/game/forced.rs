//! CuBar's forced turns. A person who cannot place has no choice to make, so the game draws or passes for them.

use std::time::Duration;

use culica_core::cubar::{Rack, Turn};

use super::{GameController, Mode};
use crate::record::{AnyMove, Game, NodeId};

/// Time to read who is about to draw.
const BEFORE_A_FORCED_TURN: Duration = Duration::from_millis(1200);
/// More time for each peg that is still going down, and for the deal.
const FOR_EACH_PEG: Duration = Duration::from_millis(200);
const FOR_THE_DEAL: Duration = Duration::from_millis(1200);

/// The only turn there is after a move. Under drawing at will none counts as forced, since that would tell of the rack.
pub(super) fn only_turn(game: &Game, id: NodeId) -> Option<Turn> {
    let Game::CuBar(record) = game else { return None };
    let position = record.position_at(id);
    let view = position.view(position.to_move());
    let has_choice = view.rules().may_draw_freely || view.can_place();
    (!has_choice && !view.is_over()).then(|| view.draw_or_pass())
}

impl GameController {
    /// The draw or the pass that is about to be made for the person to move.
    pub fn forced_turn(&self) -> Option<Turn> {
        if self.state.mode() == Mode::Play { self.state.forced_turn() } else { None }
    }

    /// The pegs that a seat has drawn since its player last chose a turn. They are that player's secret.
    pub fn new_pegs(&self, seat: usize) -> Rack {
        let game = self.game();
        let mut pegs = Rack::default();
        for id in game.backwards(self.state.shown()).filter(|&id| id != NodeId::START && game.mover(id) == seat) {
            match game.move_at(id).and_then(AnyMove::cubar) {
                Some(Turn::Draw(Some(colour))) => pegs[colour] += 1,
                Some(Turn::Pass) => {}
                _ => break,
            }
            if game.node(id).parent().is_none_or(|before| only_turn(game, before).is_none()) {
                break;
            }
        }
        pegs
    }

    /// Makes a forced turn once it is due, and says how soon to be called again.
    pub(super) fn play_forced_turn(&mut self, now: Duration) -> Option<Duration> {
        let due = self.forced_due.take();
        let turn = self.forced_turn()?;
        if !self.is_under_way() || self.question().is_some() || self.offers.vote().is_some() {
            return None;
        }
        let due = due.unwrap_or_else(|| now + self.wait_before_forced_turn());
        if now < due {
            self.forced_due = Some(due);
            return Some(due - now);
        }
        if let Err(error) = self.play(AnyMove::CuBar(turn), false) {
            self.pause_for(error);
        }
        Some(Duration::ZERO)
    }

    fn wait_before_forced_turn(&self) -> Duration {
        let animation = match self.game().move_at(self.game().current()).and_then(AnyMove::cubar) {
            Some(Turn::Place(pegs)) => FOR_EACH_PEG * pegs.len() as u32,
            Some(Turn::Draw(_) | Turn::Pass) => Duration::ZERO,
            None => FOR_THE_DEAL,
        };
        BEFORE_A_FORCED_TURN + animation
    }
}
