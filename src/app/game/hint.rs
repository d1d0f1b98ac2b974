//! Hints: in CuChess first the piece and then the move, in CuBar a whole turn with its reason.

use std::time::Duration;

use culica_core::cubar::{Placement, Turn, player};
use culica_core::cuchess::engine::{Engine, Limits};
use culica_core::cuchess::{Move, Role, coach};
use culica_core::geometry::Square;

use crate::app::board::{cubar_scene, cubar_words, cuchess_words};
use crate::app::words::sentence;
use crate::app::{Job, StatusMessage, Waker};
use crate::record::{Game, NodeId};
use crate::scene::{Mark, Net, Scene, TrailKind};
use crate::storage::TablebaseCache;

const THINKING_TIME: Duration = Duration::from_millis(600);

enum Advice {
    CuChess { mv: Move, role: Role, reason: String },
    CuBar(player::Hint),
}

/// A hint for one position, being looked for or found.
pub(super) struct GameHint {
    job: Job<Option<Advice>>,
    advice: Option<Advice>,
    /// Whether it was asked for a second time.
    in_full: bool,
}

impl GameHint {
    /// For the seat that is to move after `id`, on what that seat can see.
    pub fn start(game: &Game, id: NodeId, cache: &TablebaseCache, waker: &Waker) -> GameHint {
        let job = match game {
            Game::CuChess(record) => {
                let (position, earlier) = (record.position_at(id), record.earlier_keys(id));
                let limits = Limits { time: Some(THINKING_TIME), ..Limits::default() };
                let cache = cache.clone();
                Job::spawn(waker, move |worker| {
                    let mut engine = Engine::new();
                    cache.supply(&mut engine, &position, &limits);
                    let line = engine.search(&position, &earlier, &limits, worker.stop(), |_| {}).lines.pop()?;
                    let mv = *line.moves.first()?;
                    Some(Advice::CuChess {
                        mv,
                        role: position.piece_at(mv.from())?.role,
                        reason: coach::reason(&position, &line),
                    })
                })
            }
            Game::CuBar(record) => {
                let position = record.position_at(id);
                let (view, history) = (position.view(position.to_move()), record.history(id, Some(position.to_move())));
                Job::spawn(waker, move |worker| {
                    Some(Advice::CuBar(player::hint(&view, &history, player::Limits::default(), worker.stop())))
                })
            }
        };
        GameHint { job, advice: None, in_full: false }
    }

    /// Gives away the rest: in CuBar, the pegs to put down.
    pub fn ask_again(&mut self) -> Option<Placement> {
        self.in_full = true;
        if let Some(Advice::CuBar(player::Hint { turn: Turn::Place(pegs), .. })) = self.advice {
            Some(pegs)
        } else {
            None
        }
    }

    /// Takes the search's answer, and gives the square of a piece that it names.
    pub fn poll(&mut self) -> Option<Square> {
        self.advice = self.job.poll()?;
        if let Some(Advice::CuChess { mv, .. }) = self.advice { Some(mv.from()) } else { None }
    }

    pub fn is_searching(&self) -> bool {
        self.advice.is_none() && !self.job.is_finished()
    }

    pub fn has_failed(&self) -> bool {
        self.advice.is_none() && self.job.is_finished()
    }

    /// Draws the hint, and gives its words.
    pub fn show(&self, scene: &mut Scene, net: &Net, sees_rack: bool) -> StatusMessage {
        match &self.advice {
            None => StatusMessage::plain("Looking for a hint…"),
            Some(Advice::CuChess { mv, role, reason }) => {
                let (from, to) = (mv.from(), mv.to());
                scene.mark(from, Mark::Hint);
                if !self.in_full {
                    return StatusMessage::good(format!(
                        "Hint: the {role} on {from} has a move that {reason}. Ask again to see it"
                    ));
                }
                scene.join(from, to, TrailKind::Move);
                let way = cuchess_words::way_in_words(net, *mv);
                StatusMessage::good(format!("Hint: {role} {from} to {to}, {way}. It {reason}"))
            }
            Some(Advice::CuBar(_)) if !sees_rack => StatusMessage::plain("Peek to see the hint"),
            Some(Advice::CuBar(advice)) => {
                let (turn, reason) = (cubar_words::turn_as_advice(&advice.turn), sentence(&advice.reason));
                let Turn::Place(pegs) = advice.turn else {
                    return StatusMessage::good(format!("Hint: {turn}. {reason}"));
                };
                cubar_scene::suggest(scene, &pegs);
                StatusMessage::good(format!("Hint: {turn}. {reason} Hint again puts them down."))
            }
        }
    }
}
