//! Hints: in CuChess first the piece and then the move, in CuBar a whole turn with its reason.

use std::time::Duration;

use culica_core::cubar::player::{self, Limits as BarLimits};
use culica_core::cubar::{Placement, Turn};
use culica_core::cuchess::engine::{Engine, Limits};
use culica_core::cuchess::{Move, coach};

use super::GameController;
use crate::app::notice::sentence;
use crate::app::{Effect, Job, StatusMessage, bar, chess};
use crate::record::Game;
use crate::scene::{Mark, Net, Scene, TrailKind};

const THINKING_TIME: Duration = Duration::from_millis(600);

enum Advice {
    /// With what the move does.
    Move(Move, String),
    Turn(player::Hint),
}

pub(super) struct Hint {
    job: Job<Option<Advice>>,
    advice: Option<Advice>,
    /// Whether Hint was asked for a second time.
    in_full: bool,
}

impl GameController {
    pub fn can_hint(&self) -> bool {
        let has_the_rack = self.position().is_some() || self.placing_view().is_ok();
        self.allows_help() && self.check_may_move().is_ok() && has_the_rack
    }

    pub fn hint(&mut self) {
        if !self.can_hint() {
            return;
        }
        self.notice = None;
        self.take_back_held_move();
        if let Some(hint) = &mut self.hint {
            hint.in_full = true;
            if let Some(Advice::Turn(player::Hint { turn: Turn::Place(pegs), .. })) = hint.advice {
                (self.bar_hand, self.hint) = (bar::Hand::holding(None, pegs), None);
            }
            return;
        }
        let job = match &self.game {
            Game::CuChess(record) => {
                let (position, earlier) = (record.position_at(self.shown()), record.earlier_keys(self.shown()));
                let limits = Limits { time: Some(THINKING_TIME), ..Limits::default() };
                Job::spawn(&self.waker, move |worker| {
                    let line = Engine::new().search(&position, &earlier, &limits, worker.stop(), |_| {}).lines.pop()?;
                    Some(Advice::Move(*line.moves.first()?, coach::reason(&position, &line)))
                })
            }
            Game::CuBar(record) => {
                let Ok(view) = self.placing_view() else { return };
                let history = record.history(self.shown(), Some(view.seat()));
                Job::spawn(&self.waker, move |worker| {
                    Some(Advice::Turn(player::hint(&view, &history, BarLimits::default(), worker.stop())))
                })
            }
        };
        (self.chess_hand, self.bar_hand) = Default::default();
        self.hint = Some(Hint { job, advice: None, in_full: false });
    }

    pub(super) fn poll_hint(&mut self) {
        let Some(hint) = &mut self.hint else { return };
        if let Some(advice) = hint.job.poll() {
            if let Some(Advice::Move(mv, _)) = advice {
                self.effects.push(Effect::Show(vec![mv.from()]));
            }
            hint.advice = advice;
        }
        self.hint.take_if(|hint| hint.advice.is_none() && hint.job.is_finished());
    }

    /// Draws the hint, and gives its words.
    pub(super) fn show_hint(&self, scene: &mut Scene, net: &Net) -> Option<StatusMessage> {
        let hint = self.hint.as_ref()?;
        Some(match &hint.advice {
            None => StatusMessage::plain("Looking for a hint…"),
            Some(Advice::Move(mv, reason)) => {
                let (from, to) = (mv.from(), mv.to());
                let role = self.position()?.piece_at(from)?.role;
                scene.mark(from, Mark::Hint);
                if !hint.in_full {
                    return Some(StatusMessage::good(format!(
                        "Hint: the {role} on {from} has a move that {reason}. Ask again to see it"
                    )));
                }
                scene.join(from, to, TrailKind::Move);
                let becoming = mv.promotion().map_or_else(String::new, |role| format!(", becoming a {role}"));
                let route = chess::route_in_words(net, from, to);
                StatusMessage::good(format!("Hint: {role} {from} to {to}, {route}{becoming}. It {reason}"))
            }
            Some(Advice::Turn(_)) if !self.sees_rack(self.shown_mover()) => {
                StatusMessage::plain("Peek to see the hint")
            }
            Some(Advice::Turn(advice)) => {
                let pegs = if let Turn::Place(pegs) = advice.turn { pegs } else { Placement::NONE };
                bar::suggest(scene, &pegs);
                let more = if pegs.is_empty() { "" } else { " Hint again puts them down." };
                StatusMessage::good(format!(
                    "Hint: {}. {}{more}",
                    bar::turn_as_advice(&advice.turn),
                    sentence(&advice.reason)
                ))
            }
        })
    }
}
