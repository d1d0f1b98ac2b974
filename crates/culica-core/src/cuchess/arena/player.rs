//! An entrant at the board.

use std::io;
use std::sync::Arc;

use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::entrant::Kind;
use super::program::Program;
use super::{Clocks, Entrant};
use crate::cuchess::engine::{Clock, Engine, Limits, Weights};
use crate::cuchess::exchange::CHESS_WORTH;
use crate::cuchess::{Move, Playout, Position};

pub(super) enum Player {
    Engine(Engine, Option<u8>),
    Program(Program),
    Random,
    Greedy,
}

impl Player {
    pub fn new(entrant: &Entrant) -> io::Result<Player> {
        Ok(match &entrant.kind {
            Kind::Engine(level) => {
                let mut engine = Engine::new().with_techniques(entrant.techniques);
                if let Some(path) = &entrant.weights {
                    engine = engine.with_weights(Arc::new(Weights::read(path)?));
                }
                Player::Engine(engine, *level)
            }
            Kind::Program(path) => Player::Program(Program::start(path, &entrant.arguments)?),
            Kind::Random => Player::Random,
            Kind::Greedy => Player::Greedy,
        })
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        match self {
            Player::Engine(engine, _) => engine.forget(),
            Player::Program(program) => program.new_game()?,
            Player::Random | Player::Greedy => {}
        }
        Ok(())
    }

    /// The game must not be over.
    pub fn choose(
        &mut self,
        entrant: &Entrant,
        game: &Playout,
        clocks: Option<&Clocks>,
        rng: &mut impl Rng,
    ) -> io::Result<Move> {
        let position = game.position();
        let chosen = match self {
            Player::Engine(engine, level) => {
                let clock = clocks.map(|clocks| Clock {
                    remaining: clocks.remaining[position.side_to_move().index()],
                    increment: clocks.increment,
                    moves_to_go: None,
                });
                let Entrant { time, nodes, depth, threads, .. } = *entrant;
                let limits = Limits {
                    level: *level,
                    time,
                    clock,
                    nodes,
                    depth,
                    threads,
                    seed: rng.random(),
                    ..Limits::default()
                };
                engine.think(position, game.earlier_keys(), &limits).best
            }
            Player::Program(program) => return program.choose(entrant, game, clocks),
            Player::Random => position.legal_moves().choose(rng).copied(),
            Player::Greedy => grab(position).or_else(|| position.legal_moves().choose(rng).copied()),
        };
        Ok(chosen.expect("a game that is not over has a move"))
    }
}

/// A mate, or else the capture of the best piece that nothing guards.
fn grab(position: &Position) -> Option<Move> {
    let free = |&mv: &Move| position.after(mv).attackers(mv.to(), !position.side_to_move()).is_empty();
    let captures = position.legal_moves().into_iter().filter(|&mv| position.captured(mv).is_some());
    position.mating_move().or_else(|| captures.filter(free).max_by_key(|&mv| position.spoils(&CHESS_WORTH, mv)))
}
