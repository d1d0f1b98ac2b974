//! What the board and the status line show of a game.

use culica_core::cuchess::{Position, Side};

use super::{GameController, Mode, Occupant, TurnButton};
use crate::app::board::{Picture, cubar_scene, cuchess_scene, cuchess_words};
use crate::app::words::listed;
use crate::app::{StatusMessage, game_scene, result};
use crate::record::{AnyMove, AnyPosition, GameKind, NodeId, Status};
use crate::scene::{Net, Pointing, Scene};

impl GameController {
    /// `threats` asks for CuChess's pieces in danger and attacked squares.
    pub fn picture(&self, pointing: Pointing, net: &Net, threats: bool) -> Picture {
        let mut picture = self.coach.picture().unwrap_or_else(|| {
            let mut scene = self.board.scene_with_input(pointing, self.check_may_move().is_ok(), self.sees_mover());
            let status = match self.board.position().cuchess() {
                Some(position) if threats => Some(self.show_threats(&mut scene, position, pointing, net)),
                Some(_) => self.board.guidance(net),
                None => self.show_turns(&mut scene, net),
            };
            let hint = self.hint.as_ref().map(|hint| hint.show(&mut scene, net, self.sees_mover()));
            self.board.picture(scene, hint.or(status).unwrap_or_else(|| self.how_it_stands()), pointing, net)
        });
        game_scene::add_notes(&mut picture.scene, self.game().node(self.state.shown()).notes());
        picture
    }

    fn show_threats(&self, scene: &mut Scene, position: &Position, pointing: Pointing, net: &Net) -> StatusMessage {
        let held = self.board.guidance(net);
        let pointed = if held.is_none() { pointing.square } else { None };
        let side = match (self.state.mode(), self.state.seats().lone_person()) {
            (Mode::Play, Some(seat)) => Side::ALL[seat],
            _ => position.side_to_move(),
        };
        cuchess_scene::show_threats(scene, position, side, pointed);
        held.or(pointed.map(|square| StatusMessage::plain(cuchess_words::threats_in_words(position, square))))
            .unwrap_or_else(|| {
                let stands = self.how_it_stands();
                StatusMessage {
                    text: format!("{} {}", stands.text, cuchess_words::danger_in_words(position, side)),
                    ..stands
                }
            })
    }

    /// Marks CuBar's latest turns, and gives any advice for the player at the screen.
    fn show_turns(&self, scene: &mut Scene, net: &Net) -> Option<StatusMessage> {
        let laid = self.computers.laid();
        if !laid.is_empty() && !self.state.is_browsing() {
            *scene = cubar_scene::scene_after(self.board.position().cubar()?.cube(), &laid);
        }
        for id in self.recent_turns() {
            cubar_scene::mark_placed(scene, self.game().move_at(id).and_then(AnyMove::cubar));
        }
        if let Some(drawn) = self.describe_drawn() {
            return Some(drawn);
        }
        if self.check_may_move().is_err() || !self.sees_mover() {
            return None;
        }
        let advice = self.board.guidance(net)?;
        if !self.board.is_idle() {
            return Some(advice);
        }
        (!self.state.is_browsing())
            .then(|| StatusMessage::plain(format!("{} {}", self.last_move_in_words(), advice.text).trim()))
    }

    /// The turns since the last one of the player at the screen. When looking back, only the turn that is shown.
    fn recent_turns(&self) -> impl Iterator<Item = NodeId> {
        let state = &self.state;
        let seat = self.racks.seat_at_screen(state).unwrap_or(state.shown_mover());
        let only_the_last =
            state.is_browsing() || state.shown_outcome().is_over() || self.racks.waits_for_drawer(state);
        let turns = self.game().backwards(state.shown()).take(if only_the_last { 1 } else { usize::MAX });
        turns.take_while(move |&id| only_the_last || self.game().mover(id) != seat)
    }

    fn describe_drawn(&self) -> Option<StatusMessage> {
        let drawn = self.racks.drawn()?;
        let drew = match self.state.seats().lone_person() {
            None if !self.state.has_secrets() => return None,
            _ if self.racks.sees(&self.state, drawn.seat) => format!("You drew a {} peg.", drawn.colour),
            _ => "Peek to see what you drew.".to_owned(),
        };
        let must_confirm = self.racks.waits_for_drawer(&self.state);
        Some(StatusMessage::plain(if must_confirm { format!("{drew} Press Done to hand over") } else { drew }))
    }

    fn last_move_in_words(&self) -> String {
        let id = self.state.shown();
        match (self.board.last_move(), self.state.previous().map(|parent| self.game().position_at(parent))) {
            (Some(AnyMove::CuChess(mv)), Some(AnyPosition::CuChess(before))) => {
                cuchess_words::move_in_words(&before, mv)
            }
            (Some(AnyMove::CuBar(turn)), _) => self.turn_in_words(id, turn),
            _ => String::new(),
        }
    }

    fn how_it_stands(&self) -> StatusMessage {
        let outcome = self.state.shown_outcome();
        StatusMessage::plain(match outcome.status {
            Status::Playing => format!("{} {}", self.last_move_in_words(), self.what_is_next()).trim().to_owned(),
            Status::Checkmate => format!("{} Point beside it to see why.", result::summary(self.game(), outcome)),
            _ => result::summary(self.game(), outcome),
        })
    }

    fn what_is_next(&self) -> String {
        let (state, seat) = (&self.state, self.state.shown_mover());
        let name = self.game().seat_name(seat);
        let check = self.board.position().cuchess().filter(|position| position.in_check()).map_or_else(
            String::new,
            |position| {
                let checker = |at| Some(format!("the {} on {at}", position.piece_at(at)?.role));
                format!(": check from {}", listed(position.checkers().iter().filter_map(checker), "and"))
            },
        );
        match state.seats().occupant(seat) {
            _ if state.mode() == Mode::Analysis => format!("{name} to move{check}"),
            _ if state.is_browsing() => "You are looking at another move; End goes back to the game".to_owned(),
            Occupant::Computer { .. } if !self.is_under_way() => format!("Paused, with {name} to move"),
            Occupant::Computer { .. } if !self.computers.laid().is_empty() => format!("{name} is placing…"),
            Occupant::Computer { .. } => format!("{name} is thinking…"),
            Occupant::Remote => format!("{name} to move{check}"),
            Occupant::Local if self.turn_buttons() == [TurnButton::ShowRack] => {
                format!("Hand over to {name}, who presses Show my rack")
            }
            Occupant::Local if self.game().kind() == GameKind::CuBar => {
                format!("{name} to play: hold Peek to see the rack")
            }
            Occupant::Local => {
                let turn = if state.seats().lone_person().is_some() {
                    format!("Your move{check}")
                } else {
                    format!("{name} to move{check}")
                };
                if self.is_paused() && self.clocks.is_some() {
                    format!("{turn}. Paused: Resume, or a move, starts the clocks")
                } else {
                    turn
                }
            }
        }
    }
}
