//! Hints: in CuChess first the piece and then the move, in CuBar a whole turn with its reason.

use std::time::Duration;

use culica_core::cubar::{Cube, Placement, Turn, player};
use culica_core::cuchess::coach::{self, Purpose};
use culica_core::cuchess::engine::{Engine, Limits};
use culica_core::cuchess::{Move, Role};
use culica_core::geometry::Square;

use super::hint_words;
use crate::app::board::cubar_scene;
use crate::app::{Job, StatusMessage, Waker};
use crate::locale::tr;
use crate::record::{Game, NodeId};
use crate::scene::{Mark, Net, Scene, Trail, TrailKind};
use crate::storage::TablebaseCache;

const THINKING_TIME: Duration = Duration::from_millis(600);

enum Advice {
    CuChess {
        mv: Move,
        role: Role,
        purpose: Purpose,
    },
    /// With the cube that it is for.
    CuBar(player::Hint, Cube),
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
                        purpose: coach::purpose(&position, &line),
                    })
                })
            }
            Game::CuBar(record) => {
                let position = record.position_at(id);
                let (view, history) = (position.view(position.to_move()), record.history(id, Some(position.to_move())));
                Job::spawn(waker, move |worker| {
                    let hint = player::hint(&view, &history, player::Limits::default(), worker.stop());
                    Some(Advice::CuBar(hint, *view.cube()))
                })
            }
        };
        GameHint { job, advice: None, in_full: false }
    }

    /// Gives away the rest: in CuBar, the pegs to put down.
    pub fn ask_again(&mut self) -> Option<Placement> {
        self.in_full = true;
        if let Some(Advice::CuBar(player::Hint { turn: Turn::Place(pegs), .. }, _)) = self.advice {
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
            None => StatusMessage::plain(tr!("hint-looking")),
            &Some(Advice::CuChess { mv, role, purpose }) => {
                scene.mark(mv.from(), Mark::Hint);
                if !self.in_full {
                    return StatusMessage::good(hint_words::piece(role, mv.from(), purpose));
                }
                scene.join(mv.from(), mv.to(), TrailKind::Move);
                StatusMessage::good(hint_words::whole_move(net, role, mv, purpose))
            }
            Some(Advice::CuBar(..)) if !sees_rack => StatusMessage::plain(tr!("hint-peek")),
            Some(Advice::CuBar(advice, cube)) => {
                if let Turn::Place(pegs) = &advice.turn {
                    cubar_scene::suggest(scene, pegs);
                    // Over a cut, two pegs would look like no row at all.
                    let is_new = |row: &Trail| row.through.iter().any(|&slot| pegs.peg_at(slot).is_some());
                    scene.trails.extend(cubar_scene::rows(&(*cube | *pegs)).filter(is_new));
                }
                StatusMessage::good(hint_words::turn(advice))
            }
        }
    }
}
