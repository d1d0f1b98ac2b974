//! The computer's seats: a search off the UI thread, and a pace that people can follow.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use culica_core::cubar::{self, Colour, Placement, State, Turn};
use culica_core::cuchess::engine::{Clock, Engine};
use culica_core::cuchess::{Position, Side, manner};
use culica_core::geometry::Square;

use super::GameState;
use super::clocks::Clocks;
use crate::app::{Job, Waker, Worker, levels};
use crate::record::{AnyMove, AnyPosition, Game, Record, SeatInfo};
use crate::storage::TablebaseCache;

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
    /// A character offers once. Whoever declines wants to practise the mate.
    has_offered_to_resign: bool,
}

/// It is dropped whenever the game moves on, so its answer is never stale.
struct Thinking {
    job: Job<Option<Decision>>,
    decision: Option<Decision>,
    /// The time of the turn's first tick.
    started: Option<Duration>,
    /// Whether the thinking time is over, which alone is charged to the clock.
    has_thought: bool,
    /// When the next peg goes down, or the move is made.
    due: Duration,
    /// CuBar pegs still to be put down, the next last.
    to_lay: Vec<(Square, Colour)>,
    laid: Placement,
}

/// What a search came to.
#[derive(Clone, Copy)]
struct Decision {
    mv: AnyMove,
    /// How long a character seems to think, from the start of its turn. A plain level takes no such time.
    thinking_time: Duration,
    would_resign: bool,
}

/// What the computer does in one tick.
pub(super) enum ComputerAction {
    /// With how long, unless a job will end the wait.
    Wait(Option<Duration>),
    LayPeg(Square),
    Play(AnyMove),
    OfferToResign,
    Fail,
}

impl ComputerSeats {
    pub fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// Whether it has its move, and only waits so that people can follow.
    pub fn has_decided(&self) -> bool {
        self.thinking.as_ref().is_some_and(|thinking| thinking.has_thought)
    }

    /// The pegs of its turn that are down so far.
    pub fn laid(&self) -> Placement {
        self.thinking.as_ref().map_or(Placement::NONE, |thinking| thinking.laid)
    }

    pub fn stop(&mut self) {
        self.thinking = None;
    }

    /// Starts the search for the game's next move, which is made no sooner than `due`.
    pub fn start(
        &mut self,
        state: &GameState,
        level: u8,
        clocks: Option<Clocks>,
        due: Duration,
        cache: &TablebaseCache,
        waker: &Waker,
    ) {
        let (game, mover) = (state.game(), state.mover());
        let seat = &game.header().seats[mover];
        let is_character = levels::character_of(game.kind(), seat).is_some();
        let job = match game {
            Game::CuChess(record) => {
                let clock = clocks.map(|clocks| Clock {
                    remaining: clocks.left(Side::ALL[mover]),
                    increment: clocks.increment(),
                    moves_to_go: None,
                });
                let search =
                    cuchess_search(record, seat, level, clock, Arc::clone(&self.engines[mover]), cache.clone());
                Job::spawn(waker, move |worker| Some(search(worker)?.in_manner(is_character)))
            }
            Game::CuBar(record) => {
                let search = cubar_search(record, level);
                Job::spawn(waker, move |worker| Some(search(worker).in_manner(is_character)))
            }
        };
        self.thinking = Some(Thinking {
            job,
            decision: None,
            started: None,
            has_thought: false,
            due,
            to_lay: Vec::new(),
            laid: Placement::NONE,
        });
    }

    pub fn tick(&mut self, state: &GameState, now: Duration) -> ComputerAction {
        let Some(thinking) = &mut self.thinking else { return ComputerAction::Wait(None) };
        let started = *thinking.started.get_or_insert(now);
        if let Some(Some(decision)) = thinking.job.poll() {
            thinking.decision = Some(decision);
            if let AnyMove::CuBar(Turn::Place(pegs)) = decision.mv
                && let AnyPosition::CuBar(position) = state.game().position_at(state.game().current())
            {
                thinking.to_lay = pegs.in_steps(position.cube()).into_iter().flatten().rev().collect();
            }
        }
        let Some(decision) = thinking.decision else {
            return if thinking.job.is_finished() { ComputerAction::Fail } else { ComputerAction::Wait(None) };
        };
        let thought_until = started + decision.thinking_time;
        thinking.has_thought = now >= thought_until;
        let until = if thinking.has_thought { thinking.due } else { thought_until };
        if now < until {
            ComputerAction::Wait(Some(until - now))
        } else if decision.would_resign && !self.has_offered_to_resign {
            self.has_offered_to_resign = true;
            ComputerAction::OfferToResign
        } else if let Some((slot, colour)) = thinking.to_lay.pop() {
            thinking.laid.insert(slot, colour);
            thinking.due = now + BETWEEN_PEGS;
            ComputerAction::LayPeg(slot)
        } else {
            ComputerAction::Play(decision.mv)
        }
    }
}

impl Decision {
    /// A plain level plays as it always has: at once, and to the end.
    fn in_manner(self, is_character: bool) -> Decision {
        if is_character { self } else { Decision { thinking_time: Duration::ZERO, would_resign: false, ..self } }
    }
}

fn cuchess_search(
    record: &Record<Position>,
    seat: &SeatInfo,
    level: u8,
    clock: Option<Clock>,
    engine: Arc<Mutex<Option<Engine>>>,
    cache: TablebaseCache,
) -> impl FnOnce(&Worker<Option<Decision>>) -> Option<Decision> + use<> {
    let (current, seed) = (record.current(), rand::random());
    let (position, earlier, previous) = (record.position(), record.earlier_keys(current), record.move_at(current));
    let mut recent: Vec<Position> =
        record.backwards(current).take(manner::RESIGN_PLIES).map(|id| record.position_at(id)).collect();
    recent.reverse();
    let mut limits = levels::chess_limits(seat, level, seed);
    limits.clock = clock;
    move |worker| {
        let mut engine = engine.lock().unwrap_or_else(PoisonError::into_inner);
        let engine = engine.get_or_insert_with(Engine::new);
        cache.supply(engine, &position, &limits);
        let mv = engine.search(&position, &earlier, &limits, worker.stop(), |_| {}).best?;
        Some(Decision {
            mv: AnyMove::CuChess(mv),
            thinking_time: manner::thinking_time(&position, previous, mv, clock, seed),
            would_resign: manner::should_resign(&recent),
        })
    }
}

fn cubar_search(record: &Record<State>, level: u8) -> impl FnOnce(&Worker<Option<Decision>>) -> Decision + use<> {
    let (position, seed) = (record.position(), rand::random());
    let (view, history) =
        (position.view(position.to_move()), record.history(record.current(), Some(position.to_move())));
    let limits = cubar::player::Limits { seed, ..Default::default() };
    move |worker| {
        let turn = cubar::player::choose(&view, &history, level, limits, worker.stop());
        let thinking_time = cubar::manner::thinking_time(&view, &turn, seed);
        Decision { mv: AnyMove::CuBar(turn), thinking_time, would_resign: false }
    }
}
