//! The engine's best lines in a CuChess position, deepening in the background.

use std::time::Duration;

use culica_core::cuchess::engine::{Engine, Evaluation, Limits, PrincipalVariation, Score, SearchReport};
use culica_core::cuchess::{Ending, Move, Position};

use crate::app::job::spare_cores;
use crate::app::{Job, Waker};
use crate::content::written_moves;
use crate::record::{Game, NodeId};
use crate::storage::TablebaseCache;

/// After this the search rests, so that a board left open does not keep the machine busy.
const LONGEST_SEARCH: Duration = Duration::from_secs(20);

/// What the engine has found in one position.
#[derive(Clone, Debug, Default)]
pub struct EngineLines {
    /// Whether there are lines, or will be in a moment.
    pub may_come: bool,
    pub evaluation: Option<Evaluation>,
    pub best: Vec<Suggestion>,
    pub depth: u32,
    /// The number of the first move of each line.
    pub move_number: u32,
}

impl EngineLines {
    /// How many lines are searched for.
    pub const MOST: usize = 3;
}

/// One of the engine's lines.
#[derive(Clone, Debug)]
pub struct Suggestion {
    pub evaluation: Evaluation,
    /// Never empty.
    pub moves: Vec<Move>,
    /// Its moves in the written form.
    pub text: String,
}

/// None in a game of CuBar.
pub fn search(game: &Game, id: NodeId, cache: &TablebaseCache, waker: &Waker) -> Option<Job<EngineLines>> {
    let Game::CuChess(record) = game else { return None };
    let (position, earlier) = (record.position_at(id), record.earlier_keys(id));
    let cache = cache.clone();
    Some(Job::spawn(waker, move |worker| {
        if let Some(ending) = position.ending() {
            let score = if ending == Ending::Checkmate { Score::Mate(0) } else { Score::Centipawns(0) };
            return EngineLines {
                evaluation: Some(Evaluation { score, side_to_move: position.side_to_move() }),
                ..EngineLines::default()
            };
        }
        let limits = Limits {
            lines: EngineLines::MOST,
            time: Some(LONGEST_SEARCH),
            threads: spare_cores(),
            ..Limits::default()
        };
        let progress = |report: &SearchReport| worker.report(lines(&position, report));
        let mut engine = Engine::new();
        cache.supply(&mut engine, &position, &limits);
        lines(&position, &engine.search(&position, &earlier, &limits, worker.stop(), progress))
    }))
}

fn lines(position: &Position, report: &SearchReport) -> EngineLines {
    let suggestion = |line: &PrincipalVariation| {
        let evaluation = Evaluation { score: line.score, side_to_move: position.side_to_move() };
        Suggestion { evaluation, moves: line.moves.clone(), text: written_moves(position, &line.moves) }
    };
    let best: Vec<Suggestion> = report.lines.iter().map(suggestion).collect();
    let evaluation = best.first().map(|line| line.evaluation);
    EngineLines { may_come: true, evaluation, best, depth: report.depth, move_number: position.move_number() }
}
