//! Why a move was a mistake, read from the lines that the review found. It needs no search.

use super::Mistake;
use super::material::{self, Cost, Gain, Loss, PAWN, Trade};
use crate::cuchess::coach::best_winning_capture;
use crate::cuchess::engine::{Evaluation, Score};
use crate::cuchess::{Ending, Move, Position, Role};
use crate::geometry::Square;

/// A longer mate says less to a learner than the material that is lost on the way to it.
const LONGEST_PLAIN_MATE: i32 = 3;

/// What was wrong with a move, and what was right with the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub reason: Reason,
    pub merit: Option<Merit>,
}

/// What is wrong with a move. Squares are those of the position after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// The other side mates in `moves`. Its reply is made by `piece`, and may take a piece or a pawn on the way.
    AllowsMate {
        moves: i32,
        piece: Role,
        victim: Option<Role>,
    },
    /// The reply takes the piece on `square`. The mover gets at most a lesser piece `in_return`.
    HangsPiece {
        taker: Role,
        victim: Role,
        square: Square,
        in_return: Option<Role>,
    },
    /// The piece on `square` falls after the reply.
    LosesPiece {
        victim: Role,
        square: Square,
        in_return: Option<Role>,
    },
    /// A pawn of the other side promotes on `square`.
    AllowsPromotion {
        square: Square,
    },
    Stalemates,
    /// It draws at once in another way, such as by repetition.
    Draws,
    /// Nothing is lost, but the better move has a [`Merit`].
    Misses(Merit),
    /// The reply threatens to win a piece, or with the king checks.
    AllowsAttack {
        target: Role,
    },
    /// No material changes hands soon.
    Positional,
}

/// What the better move achieves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Mates { moves: i32 },
    Wins { victim: Role },
    Promotes,
}

impl Mistake {
    /// `played` is the move, made in `position`, and `after` is how it left the game. All the moves must be legal.
    pub fn explain(&self, position: &Position, played: Move, after: Evaluation) -> Explanation {
        let line = [&[played], &self.reply[..]].concat();
        let cost = material::cost(position, &line, &self.better.moves);
        let merit = match (self.better.score, &cost) {
            (Score::Mate(moves @ 1..), _) => Some(Merit::Mates { moves }),
            (_, Some(_)) => self.material_won(position),
            (_, None) => None,
        };
        let loss = match cost {
            Some(Cost::Lost(loss)) => Some(loss),
            Some(Cost::Missed) => None,
            None => material::loss_at_once(position, &line),
        };
        Explanation { reason: reason(&position.after(played), &line, after.score, loss, merit), merit }
    }

    fn material_won(&self, position: &Position) -> Option<Merit> {
        let gain = Trade::of_line(position, &self.better.moves).profit()?;
        // A pawn that is won late in the line is more than the better move can promise.
        if gain.value == PAWN && gain.ply > 2 {
            return None;
        }
        Some(gain.victim.map_or(Merit::Promotes, |(_, victim)| Merit::Wins { victim }))
    }
}

/// `position` and `score` are those after the first move of `line`.
fn reason(position: &Position, line: &[Move], score: Score, loss: Option<Loss>, merit: Option<Merit>) -> Reason {
    let Some(&reply) = line.get(1) else {
        return if position.ending() == Some(Ending::Stalemate) { Reason::Stalemates } else { Reason::Draws };
    };
    let loses_more_than_a_pawn = loss.as_ref().is_some_and(|loss| loss.gain.value > PAWN);
    if let Score::Mate(moves @ 1..) = score
        && (moves <= LONGEST_PLAIN_MATE || !loses_more_than_a_pawn)
        && let Some(piece) = position.role_at(reply.from())
    {
        return Reason::AllowsMate { moves, piece, victim: position.captured(reply).map(|(_, piece)| piece.role) };
    }
    match (loss, merit) {
        (_, Some(merit @ Merit::Mates { .. })) if !loses_more_than_a_pawn => Reason::Misses(merit),
        (Some(loss), _) => lost_material(&loss, line),
        (None, Some(merit)) => Reason::Misses(merit),
        (None, None) => attacked(position, reply).map_or(Reason::Positional, |target| Reason::AllowsAttack { target }),
    }
}

fn lost_material(loss: &Loss, line: &[Move]) -> Reason {
    let Loss { gain: Gain { ply, mv, mover, victim, .. }, in_return, .. } = *loss;
    match victim {
        None => Reason::AllowsPromotion { square: mv.to() },
        Some((square, victim)) if ply == 1 => Reason::HangsPiece { taker: mover, victim, square, in_return },
        Some((mut square, mut victim)) => {
            // Back to where the piece stands on the board that the player sees.
            for earlier in line.iter().take(ply).skip(2).step_by(2).rev() {
                if earlier.to() == square {
                    square = earlier.from();
                    if earlier.promotion().is_some() {
                        victim = Role::Pawn;
                    }
                }
            }
            Reason::LosesPiece { victim, square, in_return }
        }
    }
}

/// The piece that a reply newly threatens.
fn attacked(position: &Position, reply: Move) -> Option<Role> {
    let Some(again) = position.after(reply).after_null_move() else { return Some(Role::King) };
    best_winning_capture(&again).filter(|&role| role != Role::Pawn && Some(role) > best_winning_capture(position))
}
