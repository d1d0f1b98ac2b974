//! The computer's seats: a search off the UI thread, and a pace that people can follow.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use culica_core::cubar::{self, Colour, Placement, Turn};
use culica_core::cuchess::Side;
use culica_core::cuchess::engine::{Clock, Engine, Limits};
use culica_core::geometry::Square;

use super::GameState;
use super::clocks::Clocks;
use crate::app::{Job, Waker, levels};
use crate::record::{AnyMove, AnyPosition, Game};

/// No reply comes sooner than this, so that the move before it has been seen.
pub(super) const SHORTEST_THOUGHT: Duration = Duration::from_millis(700);
/// After a person's draw, time to see what was drawn.
pub(super) const AFTER_A_DRAW: Duration = Duration::from_millis(1500);
const BETWEEN_PEGS: Duration = Duration::from_millis(450);

/// Plays for the seats that no person has.
#[derive(Default)]
pub(super) struct ComputerSeats {
    /// One for each side, made at its first search and kept for the game, as when the levels were measured.
    engines: [Arc<Mutex<Option<Engine>>>; 2],
    thinking: Option<Thinking>,
}

/// It is dropped whenever the game moves on, so its answer is never stale.
struct Thinking {
    job: Job<Option<AnyMove>>,
    decided: Option<AnyMove>,
    /// When the next peg goes down, or the move is made.
    due: Duration,
    /// CuBar pegs still to be put down, the next last.
    to_lay: Vec<(Square, Colour)>,
    laid: Placement,
}

/// What the computer does in one tick.
pub(super) enum ComputerAction {
    /// With how long, unless a job will end the wait.
    Wait(Option<Duration>),
    LayPeg(Square),
    Play(AnyMove),
    Fail,
}

impl ComputerSeats {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    pub fn has_decided(&self) -> bool {
        self.thinking.as_ref().is_some_and(|thinking| thinking.decided.is_some())
    }

    /// The pegs of its turn that are down so far.
    pub fn laid(&self) -> Placement {
        self.thinking.as_ref().map_or(Placement::NONE, |thinking| thinking.laid)
    }

    pub fn stop(&mut self) {
        self.thinking = None;
    }

    /// Starts the search for the game's next move, which is made no sooner than `due`.
    pub fn start(&mut self, state: &GameState, level: u8, clocks: Option<Clocks>, due: Duration, waker: &Waker) {
        let (current, seed) = (state.game().current(), rand::random());
        let job = match state.game() {
            Game::CuChess(record) => {
                let (position, earlier) = (record.position(), record.earlier_keys(current));
                let clock = clocks.map(|clocks| Clock {
                    remaining: clocks.left(Side::ALL[state.mover()]),
                    increment: clocks.increment(),
                    moves_to_go: None,
                });
                let limits = Limits { clock, ..levels::chess_limits(level, seed) };
                let engine = Arc::clone(&self.engines[state.mover()]);
                Job::spawn(waker, move |worker| {
                    let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
                    let report = engine.get_or_insert_with(Engine::new).search(
                        &position,
                        &earlier,
                        &limits,
                        worker.stop(),
                        |_| {},
                    );
                    report.best.map(AnyMove::CuChess)
                })
            }
            Game::CuBar(record) => {
                let position = record.position();
                let (view, history) =
                    (position.view(position.to_move()), record.history(current, Some(position.to_move())));
                let limits = cubar::player::Limits { seed, ..Default::default() };
                Job::spawn(waker, move |worker| {
                    Some(AnyMove::CuBar(cubar::player::choose(&view, &history, level, limits, worker.stop())))
                })
            }
        };
        self.thinking = Some(Thinking { job, decided: None, due, to_lay: Vec::new(), laid: Placement::NONE });
    }

    pub fn tick(&mut self, state: &GameState, now: Duration) -> ComputerAction {
        let Some(thinking) = &mut self.thinking else { return ComputerAction::Wait(None) };
        if let Some(Some(mv)) = thinking.job.poll() {
            thinking.decided = Some(mv);
            if let AnyMove::CuBar(Turn::Place(pegs)) = mv
                && let AnyPosition::CuBar(position) = state.game().position_at(state.game().current())
            {
                thinking.to_lay = pegs.in_steps(position.cube()).into_iter().flatten().rev().collect();
            }
        }
        match thinking.decided {
            None if thinking.job.is_finished() => ComputerAction::Fail,
            None => ComputerAction::Wait(None),
            Some(_) if now < thinking.due => ComputerAction::Wait(Some(thinking.due - now)),
            Some(_) if let Some((slot, colour)) = thinking.to_lay.pop() => {
                thinking.laid.insert(slot, colour);
                thinking.due = now + BETWEEN_PEGS;
                ComputerAction::LayPeg(slot)
            }
            Some(mv) => ComputerAction::Play(mv),
        }
    }
}
