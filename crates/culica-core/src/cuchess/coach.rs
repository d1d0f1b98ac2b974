//! Advice for a learner: a warning before a bad move, and the reason for a hint.

use std::sync::atomic::AtomicBool;

use super::engine::{Engine, Limits, PrincipalVariation, Score, Weights};
use super::tables::tables;
use super::{Ending, Move, Piece, Position, Role};
use crate::geometry::{Evidence, Square};

const WARNING_NODES: u64 = 30_000;
/// A longer mate is more than a learner can be asked to see.
const LONGEST_WARNED_MATE: i32 = 3;
/// The half-moves of a refutation in which a piece must fall, and after which the trade is counted.
const LOSS_PLIES: usize = 3;

/// What is wrong with a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Warning {
    /// The other side mates in `moves`, beginning with `threat`.
    AllowsMate { moves: i32, threat: Move },
    /// The piece falls on `square`, to `threat` itself or to what follows it.
    LosesPiece { role: Role, square: Square, threat: Move },
    /// It stalemates, in a game that the mover should win.
    Stalemates { king: Square },
}

impl Warning {
    /// The other side's answer, in the position after the move.
    pub fn threat(&self) -> Option<Move> {
        match *self {
            Warning::AllowsMate { threat, .. } | Warning::LosesPiece { threat, .. } => Some(threat),
            Warning::Stalemates { .. } => None,
        }
    }

    /// What to highlight, in the position after the move.
    pub fn evidence(&self) -> Evidence {
        let square = match *self {
            Warning::AllowsMate { threat, .. } => threat.to(),
            Warning::LosesPiece { square, .. } | Warning::Stalemates { king: square } => square,
        };
        let routes = self.threat().map(|threat| (threat.from(), threat.to())).into_iter().collect();
        Evidence { squares: vec![square], routes, ..Evidence::default() }
    }
}

/// The plainest true thing that a good move does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Checkmates,
    ForcesMate {
        moves: i32,
    },
    /// It puts off the mover's own mate for longest.
    HoldsOut,
    Promotes(Role),
    /// It captures with profit.
    Wins(Role),
    Takes(Role),
    EscapesCheck,
    StopsMate,
    Saves(Role),
    Checks,
    ThreatensMate,
    Threatens(Role),
    AdvancesPawn,
    /// It brings a piece off its base.
    Develops(Role),
    Improves(Role),
}

/// Whether the legal move `mv` allows a short mate, loses a piece or stalemates, when a better move would not.
/// `history` is as for [`Engine::search`]. It searches, so call it off the UI thread.
/// After a stop the answer means nothing.
pub fn warning(
    engine: &mut Engine,
    position: &Position,
    history: &[u64],
    mv: Move,
    stop: &AtomicBool,
) -> Option<Warning> {
    let mut search = |position: &Position, history: &[u64]| {
        engine.search(position, history, &Limits::nodes(WARNING_NODES), stop, |_| ()).lines.pop()
    };
    let best = search(position, history).filter(|best| best.moves[0] != mv)?;
    let after = position.after(mv);
    match after.ending() {
        Some(Ending::Stalemate) if best.score.chances() > 0.75 => {
            return Some(Warning::Stalemates { king: after.king(after.side_to_move()) });
        }
        Some(_) => return None,
        None => {}
    }
    let answer = search(&after, &[history, &[position.key()]].concat())?;
    let threat = answer.moves[0];
    match (best.score, answer.score) {
        (Score::Mate(..=0), _) | (_, Score::Mate(..=0)) => None,
        (_, Score::Mate(moves @ ..=LONGEST_WARNED_MATE)) => Some(Warning::AllowsMate { moves, threat }),
        (Score::Centipawns(best), Score::Centipawns(theirs)) if best + theirs < 100 => None,
        _ => lost_piece(position, mv, &answer.moves).map(|(square, piece)| Warning::LosesPiece {
            role: piece.role,
            square,
            threat,
        }),
    }
}

/// The best piece that the mover loses early in `answer`, if the whole trade costs more than a pawn.
fn lost_piece(position: &Position, mv: Move, answer: &[Move]) -> Option<(Square, Piece)> {
    let values = Weights::shipped().piece_values();
    let mut gain = position.material_gain(values, mv);
    let mut now = position.after(mv);
    let mut lost = Vec::new();
    for (ply, &next) in answer.iter().enumerate() {
        let material_gain = now.material_gain(values, next);
        if ply >= LOSS_PLIES && material_gain == 0 {
            break;
        }
        gain += [-material_gain, material_gain][ply % 2];
        if ply % 2 == 0 && ply < LOSS_PLIES {
            lost.extend(now.captured(next));
        }
        now = now.after(next);
    }
    let most_valuable = lost.into_iter().max_by_key(|(_, piece)| values[piece.role.index()]);
    most_valuable.filter(|(_, piece)| piece.role != Role::Pawn && -gain > values[Role::Pawn.index()])
}

/// What the first move of an engine's line is for.
pub fn purpose(position: &Position, line: &PrincipalVariation) -> Purpose {
    let mv = line.moves[0];
    match line.score {
        Score::Mate(1) => Purpose::Checkmates,
        Score::Mate(moves @ 2..) => Purpose::ForcesMate { moves },
        Score::Mate(_) => Purpose::HoldsOut,
        _ => gain(position, mv)
            .or_else(|| defence(position, mv))
            .or_else(|| attack(position, mv))
            .unwrap_or_else(|| plan(position, mv)),
    }
}

fn gain(position: &Position, mv: Move) -> Option<Purpose> {
    if let Some(role) = mv.promotion() {
        return Some(Purpose::Promotes(role));
    }
    let role = position.captured(mv)?.1.role;
    let values = Weights::shipped().piece_values();
    let wins = position.see_at_least(tables(), values, mv, values[Role::Pawn.index()]);
    Some(if wins { Purpose::Wins(role) } else { Purpose::Takes(role) })
}

fn defence(position: &Position, mv: Move) -> Option<Purpose> {
    let Some(passed) = position.after_null_move() else { return Some(Purpose::EscapesCheck) };
    let after = position.after(mv);
    if passed.mating_move().is_some() && !after.in_check() && after.mating_move().is_none() {
        return Some(Purpose::StopsMate);
    }
    let role =
        best_winning_capture(&passed).filter(|&role| !after.in_check() && best_winning_capture(&after) < Some(role))?;
    Some(Purpose::Saves(role))
}

fn attack(position: &Position, mv: Move) -> Option<Purpose> {
    let Some(again) = position.after(mv).after_null_move() else { return Some(Purpose::Checks) };
    if again.mating_move().is_some() {
        return Some(Purpose::ThreatensMate);
    }
    best_winning_capture(&again).filter(|&role| Some(role) > best_winning_capture(position)).map(Purpose::Threatens)
}

fn plan(position: &Position, mv: Move) -> Purpose {
    let base = position.side_to_move().base();
    match position.role_at(mv.from()).unwrap_or(Role::Pawn) {
        Role::Pawn => Purpose::AdvancesPawn,
        role if role != Role::King && mv.from().face() == base && mv.crosses_edge() => Purpose::Develops(role),
        role => Purpose::Improves(role),
    }
}

/// The best piece that the mover can take with profit.
pub(super) fn best_winning_capture(position: &Position) -> Option<Role> {
    let values = Weights::shipped().piece_values();
    let profitable = |&mv: &Move| position.see_at_least(tables(), values, mv, values[Role::Pawn.index()]);
    position.legal_moves().into_iter().filter(profitable).filter_map(|mv| Some(position.captured(mv)?.1.role)).max()
}
