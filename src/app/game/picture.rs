//! What the board and the status line show of a session.

use culica_core::cubar::{Placement, State};
use culica_core::cuchess::{Position, Side};

use super::{GameController, Mode, TurnButton};
use crate::app::notice::listed;
use crate::app::{StatusMessage, bar, chess, picture, result};
use crate::record::{Game, NodeId, Record, Status};
use crate::scene::{Net, Pointing, Scene};

impl GameController {
    /// `threats` asks for CuChess's attacked squares and undefended pieces.
    pub fn picture(&self, pointing: Pointing, net: &Net, threats: bool) -> (Scene, StatusMessage) {
        let (mut scene, status) = match &self.game {
            Game::CuChess(record) => self.chess_picture(record, pointing, net, threats),
            Game::CuBar(record) => self.bar_picture(record, pointing, net),
        };
        picture::add_notes(&mut scene, self.game.node(self.shown()).notes());
        (scene, status.unwrap_or_else(|| self.how_it_stands()))
    }

    fn chess_picture(
        &self,
        record: &Record<Position>,
        pointing: Pointing,
        net: &Net,
        threats: bool,
    ) -> (Scene, Option<StatusMessage>) {
        if let Some((scene, status)) = self.coach_picture() {
            return (scene, Some(status));
        }
        let position = record.position_at(self.shown());
        let mut scene = chess::scene(&position, record.move_at(self.shown()), self.check_may_move().is_ok());
        self.chess_hand.decorate(&mut scene, &position, pointing);
        let held = self.chess_hand.describe_held(&position, net);
        let pointed = pointing.square.filter(|_| threats && held.is_none());
        let mut legend = None;
        if threats {
            let side = Side::ALL[self.lone_person().filter(|_| self.mode == Mode::Play).unwrap_or(self.shown_mover())];
            chess::show_threats(&mut scene, &position, side, pointed);
            let stands = self.how_it_stands();
            legend = Some(StatusMessage {
                text: format!("{} (× attacked by {}, ? undefended)", stands.text, !side),
                ..stands
            });
        }
        let hint = self.show_hint(&mut scene, net);
        let status = (self.chess_hand.describe_pointed(&position, pointing, net))
            .or_else(|| self.notice.clone())
            .or(hint)
            .or(held)
            .or_else(|| Some(StatusMessage::plain(chess::threats_in_words(&position, pointed?))))
            .or(legend);
        (scene, status)
    }

    fn bar_picture(&self, record: &Record<State>, pointing: Pointing, net: &Net) -> (Scene, Option<StatusMessage>) {
        let (view, guided) = (self.placing_view().ok(), self.sees_rack(self.shown_mover()));
        let mut scene = match &view {
            Some(view) => self.bar_hand.scene(view, pointing, guided),
            None => {
                let laid = self.thinking.as_ref().filter(|_| !self.is_browsing()).map(|thinking| thinking.laid());
                bar::scene(&(*record.position_at(self.shown()).cube() | laid.unwrap_or_default()), &Placement::NONE)
            }
        };
        self.recent_turns().for_each(|id| picture::mark_placed(&mut scene, record.move_at(id)));
        if let Some(thinking) = self.thinking.as_ref().filter(|_| !self.is_browsing()) {
            picture::mark_placed(&mut scene, Some(culica_core::cubar::Turn::Place(thinking.laid())));
        }
        if let Some(slot) = pointing.square {
            bar::show_rings(&mut scene, slot);
        }
        let hint = self.show_hint(&mut scene, net);
        let is_placing = self.bar_hand != bar::Hand::default();
        let guidance = view.filter(|_| guided && (is_placing || !self.is_browsing())).map(|view| {
            let advice = self.bar_hand.describe(&view);
            if is_placing {
                advice
            } else {
                StatusMessage::plain(format!("{} {}", self.last_move_in_words(), advice.text).trim())
            }
        });
        (scene, self.notice.clone().or(hint).or_else(|| self.describe_drawn()).or(guidance))
    }

    /// The turns since the last one of the player at the screen. When looking back, only the turn that is shown.
    fn recent_turns(&self) -> impl Iterator<Item = NodeId> {
        let seat = self.seat_at_screen().unwrap_or(self.shown_mover());
        let only_the_last = self.is_browsing() || self.shown_outcome.is_over() || self.waits_for_drawer();
        let turns = self.game.backwards(self.shown()).take(if only_the_last { 1 } else { usize::MAX });
        turns.take_while(move |&id| only_the_last || self.game.mover(id) != seat)
    }

    fn last_move_in_words(&self) -> String {
        let id = self.shown();
        let words = match &self.game {
            Game::CuChess(record) => (record.node(id).parent().zip(record.move_at(id)))
                .map(|(parent, mv)| chess::move_in_words(&record.position_at(parent), mv)),
            Game::CuBar(record) => record.move_at(id).map(|turn| self.turn_in_words(id, turn)),
        };
        words.unwrap_or_default()
    }

    fn how_it_stands(&self) -> StatusMessage {
        let outcome = &self.shown_outcome;
        if outcome.is_over() {
            let headline = result::headline(outcome, |seat| self.game.seat_name(seat));
            let more = if outcome.status == Status::Checkmate { " Point beside it to see why." } else { "" };
            return StatusMessage::plain(format!("{headline}. {}{more}", result::reason(&self.game, outcome)));
        }
        StatusMessage::plain(format!("{} {}", self.last_move_in_words(), self.what_is_next()).trim())
    }

    fn what_is_next(&self) -> String {
        let (seat, name) = (self.shown_mover(), self.game.seat_name(self.shown_mover()));
        let check = self.position().filter(Position::in_check).map_or_else(String::new, |position| {
            let checker = |at| Some(format!("the {} on {at}", position.piece_at(at)?.role));
            format!(": check from {}", listed(position.checkers().iter().filter_map(checker), "and"))
        });
        match self.level(seat) {
            _ if self.mode == Mode::Analysis => format!("{name} to move{check}"),
            _ if self.is_browsing() => "You are looking at another move; End goes back to the game".to_owned(),
            Some(_) if !self.is_under_way() => format!("Paused, with {name} to move"),
            Some(_) if self.thinking.as_ref().is_some_and(|thinking| !thinking.laid().is_empty()) => {
                format!("{name} is placing…")
            }
            Some(_) => format!("{name} is thinking…"),
            None if self.turn_buttons() == [TurnButton::ShowRack] => {
                format!("Hand over to {name}, who presses Show my rack")
            }
            None if self.state().is_some() => format!("{name} to play: hold Peek to see the rack"),
            None => {
                let paused = if self.is_paused() && self.clocks.is_some() {
                    ". Paused: Resume, or a move, starts the clocks"
                } else {
                    ""
                };
                let who = if self.lone_person().is_some() { "Your move".to_owned() } else { format!("{name} to move") };
                format!("{who}{check}{paused}")
            }
        }
    }
}
