//! Goes over a game's moves: how each left the game standing, and which threw something away.

mod material;
mod reason;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};

use material::{Cost, PAWN};
pub use reason::{Explanation, Merit, Reason};

use super::engine::{Engine, Evaluation, Limits, PrincipalVariation, Score};
use super::playout::is_over;
use super::solver::Stopped;
use super::{Ending, Move, Position};

/// The work for each position that makes a game's review take a few seconds.
pub const USUAL_NODES: u64 = 80_000;

/// The work of a first verdict on a whole game.
const QUICK_GAME_NODES: u64 = 1_400_000;
/// How much of each line is kept: enough to see what material it wins.
const LINE_PLIES: usize = 8;
/// Missing a mate in so few moves, or walking into one, is at least an inaccuracy, however the game stood.
const SHORT_MATE: i32 = 2;
/// Material counts as lost, and not as sacrificed, if the score falls by so many centipawns.
const CONFIRMING_DROP: i32 = 70;
/// How many half-moves after a move a piece may fall, for that alone to make the move a mistake.
const LATEST_PIECE_LOSS: usize = 3;
/// With less than this share of the point, a game is lost.
const HOPELESS: f32 = 0.1;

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

    /// Judges a move by the chances that it gives up and by short mates, whatever material it loses.
    /// `best` is the mover's score with the best move.
    pub fn by_chances(best: Score, after: Evaluation) -> Option<Judgement> {
        let loss = best.chances() - after.chances(!after.side_to_move);
        let short_mate = match (best, after.score) {
            (Score::Mate(1..=SHORT_MATE), Score::Mate(moves @ ..=0)) => moves < -SHORT_MATE,
            (Score::Mate(1..=SHORT_MATE), _) | (Score::Centipawns(_), Score::Mate(1..=SHORT_MATE)) => true,
            _ => false,
        };
        let by_loss = Judgement::ALL.into_iter().rfind(|judgement| loss >= judgement.least_loss());
        by_loss.or(short_mate.then_some(Judgement::Inaccuracy))
    }

    /// How much of the point a move must throw away to be judged so.
    fn least_loss(self) -> f32 {
        [0.1, 0.2, 0.3][self as usize]
    }
}

/// In small letters, as in `blunder`.
impl fmt::Display for Judgement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["inaccuracy", "mistake", "blunder"][*self as usize])
    }
}

/// What was wrong with a move. [`Mistake::explain`] says why.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub judgement: Judgement,
    /// From the position before the move; its first move is the better one, and its score is the mover's.
    pub better: PrincipalVariation,
    /// The best play after the move. Empty if the move ends the game.
    pub reply: Vec<Move>,
}

/// One move of a review.
#[derive(Clone, Debug, PartialEq)]
pub struct Reviewed {
    pub mv: Move,
    /// After the move.
    pub evaluation: Evaluation,
    /// The share of the point that the move gave up. None if it was the only legal one.
    pub loss: Option<f32>,
    pub mistake: Option<Mistake>,
}

/// The evaluations and mistakes of a whole game.
#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub start: Evaluation,
    /// One for each move of the game.
    pub moves: Vec<Reviewed>,
}

/// The work for each position that gives a first verdict on a game of so many half-moves within a few seconds.
pub fn quick_nodes(plies: usize) -> u64 {
    (QUICK_GAME_NODES / (plies as u64 + 1)).clamp(1_000, USUAL_NODES / 4)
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
    let mut later: Option<Searched> = None;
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
        let searched = Searched::new(position, best);
        if let Some(after) = later {
            reviewed.push(judge(position, moves[ply], &searched, after));
        }
        later = Some(searched);
        progress(positions.len() - ply, positions.len());
    }
    reviewed.reverse();
    Ok(Review { start: later.expect("there is a start").evaluation, moves: reviewed })
}

/// What the search found in one position of the game.
struct Searched {
    evaluation: Evaluation,
    /// Empty if the game is over.
    line: Vec<Move>,
}

impl Searched {
    fn new(position: &Position, best: Option<PrincipalVariation>) -> Searched {
        let (score, mut line) = match best {
            Some(best) => (best.score, best.moves),
            None if position.ending() == Some(Ending::Checkmate) => (Score::Mate(0), Vec::new()),
            None => (Score::Centipawns(0), Vec::new()),
        };
        line.truncate(LINE_PLIES);
        Searched { evaluation: Evaluation { score, side_to_move: position.side_to_move() }, line }
    }
}

fn judge(position: &Position, mv: Move, before: &Searched, after: Searched) -> Reviewed {
    let Searched { evaluation, line: reply } = after;
    if before.line.first().is_none_or(|&best| best == mv) {
        let had_choice = position.count_moves() > 1;
        return Reviewed { mv, evaluation, loss: had_choice.then_some(0.0), mistake: None };
    }
    let better = PrincipalVariation { moves: before.line.clone(), score: before.evaluation.score };
    let by_chances = Judgement::by_chances(better.score, evaluation);
    let judgement = by_chances.max(by_material(position, mv, &reply, &better, evaluation));
    let loss = better.score.chances() - evaluation.chances(position.side_to_move());
    // A piece dropped in a lost game costs no chances, but it is not accurate play.
    let loss = loss.max(judgement.map_or(0.0, Judgement::least_loss));
    let mistake = judgement.map(|judgement| Mistake { judgement, better, reply });
    Reviewed { mv, evaluation, loss: Some(loss), mistake }
}

/// Judges a move by the material that it loses, which still counts when the chances are at one end of the scale.
fn by_material(
    position: &Position,
    mv: Move,
    reply: &[Move],
    better: &PrincipalVariation,
    after: Evaluation,
) -> Option<Judgement> {
    let played = [&[mv], reply].concat();
    let Some(Cost::Lost(loss)) = material::cost(position, &played, &better.moves) else { return None };
    // The far end of a line is unsure, and in a decided game it mostly holds what would have come anyway.
    let is_piece = loss.gain.victim.is_some() && loss.amount > PAWN;
    let latest_ply = if is_piece { LATEST_PIECE_LOSS } else { 1 };
    if loss.gain.ply > latest_ply {
        return None;
    }
    let drop = comparable(better.score) + comparable(after.score);
    // Far behind, the score hardly moves for one piece more. No sacrifice is meant there.
    let is_plain_gift = better.score.chances() < HOPELESS && loss.gain.ply == 1 && drop >= 0;
    if is_piece && (drop >= 2 * PAWN || is_plain_gift) {
        Some(Judgement::Mistake)
    } else if drop >= CONFIRMING_DROP {
        Some(Judgement::Inaccuracy)
    } else {
        None
    }
}

/// A score in centipawns, with the mates beyond all others and each move towards one worth two pawns.
fn comparable(score: Score) -> i32 {
    const MATE: i32 = 1_000_000;
    match score {
        Score::Centipawns(centipawns) => centipawns,
        Score::Mate(moves @ 1..) => MATE - 2 * PAWN * moves,
        Score::Mate(moves) => -MATE - 2 * PAWN * moves,
    }
}
