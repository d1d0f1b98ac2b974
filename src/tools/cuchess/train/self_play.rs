//! The engine's games against itself, with the score of every move, and the line of text that holds one.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use culica_core::cuchess::engine::network::Network;
use culica_core::cuchess::engine::{Engine, Limits, Score, Techniques};
use culica_core::cuchess::{Move, ParsePositionError, Playout, Position, Role};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

use crate::tools::parallel::{in_order, job_rng};

const LONGEST_GAME: usize = 160;

/// A game to learn from. It ends when a mate is announced.
///
/// As text it is one line: the position, `;`, and each plain move with its score, as in `b1b3 25 a6a4 #-2`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoredGame {
    pub(super) start: Position,
    /// Each legal move, with what the search that chose it expected.
    pub(super) moves: Vec<(Move, Score)>,
}

impl ScoredGame {
    /// Plays a game at about `nodes` a move.
    pub(super) fn play(engine: &mut Engine, nodes: u64, rng: &mut impl Rng) -> ScoredGame {
        engine.clear();
        let mut game = Playout::random(&start(rng), rng.random_range(2..10), rng);
        let start = game.position().clone();
        let mut moves = Vec::new();
        while !matches!(moves.last(), Some((_, Score::Mate(_)))) && !game.is_over() && game.moves().len() < LONGEST_GAME
        {
            // A finished depth is worth more than part of a deeper one, so the search is stopped between two.
            let limits = Limits::nodes(nodes.saturating_mul(4));
            let enough = AtomicBool::new(false);
            let report = engine.search(game.position(), game.earlier_keys(), &limits, &enough, |report| {
                enough.store(report.nodes >= nodes / 2, Ordering::Relaxed);
            });
            let Some(line) = report.lines.first() else { break };
            moves.push((line.moves[0], line.score));
            game.play(line.moves[0]);
        }
        ScoredGame { start, moves }
    }
}

/// Games for the network to learn from.
#[derive(Clone, Debug)]
pub struct SelfPlay {
    pub games: usize,
    /// About how many nodes to search for a move.
    pub nodes: u64,
    /// Without one, the engine searches and evaluates as the levels do.
    pub network: Option<Arc<Network>>,
    pub seed: u64,
    pub threads: usize,
}

impl SelfPlay {
    /// Shows each game to `watch`, whose error ends the work. The threads change no game.
    pub fn play<E>(&self, watch: impl FnMut(ScoredGame) -> Result<(), E>) -> Result<(), E> {
        let worker = || {
            let mut engine = match &self.network {
                Some(network) => Engine::with_memory(1).with_network(network.clone()),
                None => Engine::with_memory(1).with_techniques(Techniques::OF_LEVELS),
            };
            move |job| ScoredGame::play(&mut engine, self.nodes, &mut job_rng(self.seed, job))
        };
        in_order(self.games, self.threads, worker, |mut games| (&mut games).try_for_each(watch))
    }
}

/// The usual start or shuffled bases. Half of the games lose pieces by chance, which shows what each is worth
/// and brings on the endings that mate otherwise forestalls.
fn start(rng: &mut impl Rng) -> Position {
    let whole = if rng.random_ratio(2, 3) { Position::start() } else { Position::shuffled(rng) };
    let lost =
        [0, 0, 0, rng.random_range(1..5), rng.random_range(1..5), rng.random_range(5..30)][rng.random_range(0..6)];
    let mut setup = whole.to_setup();
    for (square, _) in whole.pieces().filter(|(_, piece)| piece.role != Role::King).sample(rng, lost) {
        setup.set(square, None);
    }
    Position::from_setup(&setup).unwrap_or(whole)
}

impl fmt::Display for ScoredGame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{};", self.start)?;
        self.moves.iter().try_for_each(|(mv, score)| match score {
            Score::Centipawns(centipawns) => write!(f, " {mv} {centipawns}"),
            Score::Mate(moves) => write!(f, " {mv} #{moves}"),
        })
    }
}

#[derive(Debug, thiserror::Error)]
pub enum ParseGameError {
    #[error("there is no ; after the position")]
    Separator,
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    #[error("{0:.20?} is not a legal move")]
    Move(String),
    #[error("the move {0} has no score after it")]
    Score(Move),
}

impl FromStr for ScoredGame {
    type Err = ParseGameError;

    fn from_str(line: &str) -> Result<ScoredGame, ParseGameError> {
        let (start, rest) = line.split_once(';').ok_or(ParseGameError::Separator)?;
        let start: Position = start.parse()?;
        let mut position = start.clone();
        let mut moves = Vec::new();
        let mut words = rest.split_whitespace();
        while let Some(word) = words.next() {
            let mv = word.parse().ok().filter(|&mv| position.is_legal(mv));
            let mv = mv.ok_or_else(|| ParseGameError::Move(word.into()))?;
            let word = words.next().unwrap_or_default();
            let score = match word.strip_prefix('#') {
                Some(moves) => moves.parse().map(Score::Mate),
                None => word.parse().map(Score::Centipawns),
            };
            moves.push((mv, score.map_err(|_| ParseGameError::Score(mv))?));
            position = position.after(mv);
        }
        Ok(ScoredGame { start, moves })
    }
}
