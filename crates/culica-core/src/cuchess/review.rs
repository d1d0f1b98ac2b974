//! Goes over a game's moves: how each left the game standing, and which threw something away.

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use super::engine::{Engine, Evaluation, Limits, PrincipalVariation, Score};
use super::playout::is_over;
use super::solver::Stopped;
use super::{Ending, Move, Position};

/// The work for each position that makes a game's review take a few seconds.
pub const USUAL_NODES: u64 = 80_000;

/// How much of the point a move must throw away to be judged so, the worst first.
const LOSSES: [(f32, Judgement); 3] =
    [(0.3, Judgement::Blunder), (0.2, Judgement::Mistake), (0.1, Judgement::Inaccuracy)];
/// Missing a mate in so few moves, or walking into one, is at least an inaccuracy, however the game stood.
const SHORT_MATE: i32 = 2;

/// How bad a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Judgement {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Judgement {
    pub const ALL: [Judgement; 3] = [Judgement::Inaccuracy, Judgement::Mistake, Judgement::Blunder];

    /// The sign that goes after the move.
    pub fn sign(self) -> &'static str {
        ["?!", "?", "??"][self as usize]
    }
}

/// In small letters, as in `blunder`.
impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

/// What was wrong with a move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub judgement: Judgement,
    /// From the position before the move; its first move is the better one, and its score is the mover's.
    pub better: PrincipalVariation,
}

/// One move of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reviewed {
    pub mv: Move,
    /// After the move.
    pub evaluation: Evaluation,
    pub mistake: Option<Mistake>,
}

/// The evaluations and mistakes of a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub start: Evaluation,
    /// One for each move of the game.
    pub moves: Vec<Reviewed>,
}

/// Reviews legal `moves` from `start`, searching `nodes` in each position. The same game gets the same review.
/// `progress` is told how many positions are done, and of how many.
pub fn review(
    start: &Position,
    moves: &[Move],
    nodes: u64,
    stop: &AtomicBool,
    mut progress: impl FnMut(usize, usize),
) -> Result<Review, Stopped> {
    let mut positions = vec![start.clone()];
    for &mv in moves {
        positions.push(positions[positions.len() - 1].after(mv));
    }
    let keys: Vec<u64> = positions.iter().map(Position::key).collect();
    let mut engine = Engine::new();
    let mut reviewed = Vec::new();
    let mut later = None;
    // From the end, so that the search of each position already knows what came of it.
    for (ply, position) in positions.iter().enumerate().rev() {
        let best = if ply == moves.len() && is_over(position, &keys[..ply]) {
            None
        } else {
            engine.search(position, &keys[..ply], &Limits::nodes(nodes), stop, |_| ()).lines.pop()
        };
        if stop.load(Ordering::Relaxed) {
            return Err(Stopped);
        }
        let ended = if position.ending() == Some(Ending::Checkmate) { Score::Mate(0) } else { Score::Centipawns(0) };
        let score = best.as_ref().map_or(ended, |best| best.score);
        if let Some(evaluation) = later {
            let mv = moves[ply];
            let mistake = best.filter(|best| best.moves[0] != mv).and_then(|best| judge(best, evaluation));
            reviewed.push(Reviewed { mv, evaluation, mistake });
        }
        later = Some(Evaluation { score, side_to_move: position.side_to_move() });
        progress(positions.len() - ply, positions.len());
    }
    reviewed.reverse();
    Ok(Review { start: later.expect("there is a start"), moves: reviewed })
}

fn judge(better: PrincipalVariation, after: Evaluation) -> Option<Mistake> {
    let loss = better.score.chances() - after.chances(!after.side_to_move);
    let short_mate = match (better.score, after.score) {
        (Score::Mate(1..=SHORT_MATE), Score::Mate(moves @ ..=0)) => moves < -SHORT_MATE,
        (Score::Mate(1..=SHORT_MATE), _) | (Score::Centipawns(_), Score::Mate(1..=SHORT_MATE)) => true,
        _ => false,
    };
    let by_loss = LOSSES.into_iter().find(|&(least, _)| loss >= least).map(|(_, judgement)| judgement);
    Some(Mistake { judgement: by_loss.or(short_mate.then_some(Judgement::Inaccuracy))?, better })
}
