//! The computer's turn: a search off the UI thread, and a pace that people can follow.

use std::time::Duration;

use culica_core::cubar::{self, Colour, Placement, Turn};
use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Clock, Engine, Limits};
use culica_core::geometry::Square;

use super::GameController;
use super::pace::Pace;
use crate::app::{Effect, Job, Sound, StatusMessage, levels};
use crate::record::{AnyMove, Game};

/// No reply comes sooner than this, so that the move before it has been seen.
const SHORTEST_THOUGHT: Duration = Duration::from_millis(700);
/// After a person's draw, time to see what was drawn.
const AFTER_A_DRAW: Duration = Duration::from_millis(1500);
const BETWEEN_PEGS: Duration = Duration::from_millis(450);

/// It is dropped whenever the game moves on, so its answer is never stale.
pub(super) struct Thinking {
    job: Job<Option<AnyMove>>,
    decided: Option<AnyMove>,
    /// When the next peg goes down, or the move is made.
    due: Duration,
    /// CuBar pegs still to be put down, the next last.
    to_lay: Vec<(Square, Colour)>,
    laid: Placement,
}

impl Thinking {
    pub fn has_decided(&self) -> bool {
        self.decided.is_some()
    }

    pub fn laid(&self) -> Placement {
        self.laid
    }
}

impl GameController {
    /// Says how soon it should be called again, if no job will ask for that.
    pub(super) fn let_computer_play(&mut self, now: Duration) -> Option<Duration> {
        let level = self
            .level(self.mover())
            .filter(|_| self.is_under_way() && !self.waits_for_drawer() && !self.weighs_a_draw())?;
        let mut thinking = self.thinking.take().unwrap_or_else(|| self.start_thinking(level, now));
        if let Some(Some(play)) = thinking.job.poll() {
            thinking.decided = Some(play);
            if let (AnyMove::CuBar(Turn::Place(pegs)), Game::CuBar(record)) = (play, &self.game) {
                thinking.to_lay = pegs.in_steps(record.position().cube()).into_iter().flatten().rev().collect();
            }
        }
        let Some(play) = thinking.decided else {
            if thinking.job.is_finished() {
                self.set_paused(true);
                self.say(StatusMessage::error("The computer could not finish its search. Resume lets it try again"));
            } else {
                self.thinking = Some(thinking);
            }
            return None;
        };
        if now >= thinking.due {
            let Some((slot, colour)) = thinking.to_lay.pop() else {
                if self.pace == Pace::Stepping {
                    self.pace = Pace::Paused;
                }
                self.play(play, true);
                return Some(Duration::ZERO);
            };
            thinking.laid.insert(slot, colour);
            thinking.due = now + BETWEEN_PEGS;
            if !self.is_browsing() {
                self.effects.extend([Effect::Sound(Sound::Move), Effect::Show(vec![slot])]);
            }
        }
        Some(self.thinking.insert(thinking).due - now)
    }

    fn start_thinking(&self, level: u8, now: Duration) -> Thinking {
        let (current, seed) = (self.game.current(), rand::random());
        let job = match &self.game {
            Game::CuChess(record) => {
                let (position, earlier) = (record.position(), record.earlier_keys(current));
                let clock = self.clocks.map(|clocks| Clock {
                    remaining: clocks.left(Side::ALL[self.mover()]),
                    increment: clocks.increment(),
                    moves_to_go: None,
                });
                let limits = Limits { clock, ..levels::chess_limits(level, seed) };
                Job::spawn(&self.waker, move |worker| {
                    Engine::new().search(&position, &earlier, &limits, worker.stop(), |_| {}).best.map(AnyMove::CuChess)
                })
            }
            Game::CuBar(record) => {
                let state = record.position();
                let (view, history) = (state.view(state.to_move()), record.history(current, Some(state.to_move())));
                let limits = cubar::player::Limits { seed, ..Default::default() };
                Job::spawn(&self.waker, move |worker| {
                    Some(AnyMove::CuBar(cubar::player::choose(&view, &history, level, limits, worker.stop())))
                })
            }
        };
        let due = now + if self.cover.drawn.is_some() { AFTER_A_DRAW } else { SHORTEST_THOUGHT };
        Thinking { job, decided: None, due, to_lay: Vec::new(), laid: Placement::NONE }
    }
}
