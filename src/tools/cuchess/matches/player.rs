//! A player of a match, started from its [`PlayerSpec`].

use std::io;
use std::sync::Arc;

use culica_core::cuchess::engine::network::Network;
use culica_core::cuchess::engine::{Clock, Engine, Limits, Score, Weights};
use culica_core::cuchess::{CHESS_VALUES, Move, Playout, Position};
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};

use super::player_spec::PlayerKind;
use super::uci_client::UciClient;
use super::{MatchClocks, PlayerSpec};

/// A running player.
pub(super) enum MatchPlayer {
    Engine(Engine),
    Program(UciClient),
    Random,
    Greedy,
}

impl MatchPlayer {
    pub fn new(spec: &PlayerSpec) -> io::Result<MatchPlayer> {
        Ok(match &spec.kind {
            PlayerKind::Engine => {
                let mut engine = Engine::new().with_techniques(spec.techniques);
                if let Some(path) = &spec.weights {
                    engine = engine.with_weights(Arc::new(Weights::read(path)?));
                }
                if let Some(path) = &spec.network {
                    engine = engine.with_network(Arc::new(Network::read(path)?));
                }
                MatchPlayer::Engine(engine)
            }
            PlayerKind::Program(path) => MatchPlayer::Program(UciClient::start(path, &spec.arguments)?),
            PlayerKind::Random => MatchPlayer::Random,
            PlayerKind::Greedy => MatchPlayer::Greedy,
        })
    }

    pub fn new_game(&mut self) -> io::Result<()> {
        match self {
            MatchPlayer::Engine(engine) => engine.clear(),
            MatchPlayer::Program(program) => program.new_game()?,
            MatchPlayer::Random | MatchPlayer::Greedy => {}
        }
        Ok(())
    }

    /// A move, and its score if the player gives one. The game must not be over.
    pub fn choose(
        &mut self,
        spec: &PlayerSpec,
        game: &Playout,
        clocks: Option<&MatchClocks>,
        rng: &mut impl Rng,
    ) -> io::Result<(Move, Option<Score>)> {
        let position = game.position();
        let mut score = None;
        let chosen = match self {
            MatchPlayer::Engine(engine) => {
                let clock = clocks.map(|clocks| Clock {
                    remaining: clocks.remaining[position.side_to_move().index()],
                    increment: clocks.increment,
                    moves_to_go: None,
                });
                let limits = Limits { clock, seed: rng.random(), ..spec.limits.clone() };
                let report = engine.think(position, game.earlier_keys(), &limits);
                score = report.lines.first().map(|line| line.score);
                report.best
            }
            MatchPlayer::Program(program) => return program.choose(spec, game, clocks),
            MatchPlayer::Random => position.legal_moves().choose(rng).copied(),
            MatchPlayer::Greedy => greedy_move(position).or_else(|| position.legal_moves().choose(rng).copied()),
        };
        Ok((chosen.expect("a game that is not over has a move"), score))
    }
}

/// A mate, or else the capture of the best piece that nothing guards.
fn greedy_move(position: &Position) -> Option<Move> {
    let free = |&mv: &Move| position.after(mv).attackers(mv.to(), !position.side_to_move()).is_empty();
    let captures = position.legal_moves().into_iter().filter(|&mv| position.captured(mv).is_some());
    position.mating_move().or_else(|| captures.filter(free).max_by_key(|&mv| position.material_gain(&CHESS_VALUES, mv)))
}
