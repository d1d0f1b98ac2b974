//! Whether a legal move meets a step's aim, and what the board shows to be wrong with it.

use culica_core::cubar::{Budget, Placement, Seat, State, Turn, solver};
use culica_core::cuchess::{CHESS_VALUES, Ending, Move, Position, Role, Side, SquareSet};
use culica_core::geometry::{Evidence, Square};

use crate::app::StatusMessage;
use crate::app::board::{cubar_words, cuchess_scene};
use crate::content::{Aim, ExerciseStep};
use crate::locale::{describe_pegs, tr};
use crate::record::{AnyMove, AnyPosition};

/// Plenty for the few pegs that a rival holds in a lesson.
const WAY_OUT_NODES: u64 = 100_000;

/// What comes of a move that a search has judged.
pub(super) enum Verdict {
    Solved,
    /// It is right, and this is Black's reply.
    Reply(Move),
    Mistake(StatusMessage),
}

/// None if the move, which led from `before` to `after`, is right.
///
/// A move that is good, and only not what was asked for, is not called an error.
pub(super) fn mistake(
    step: &ExerciseStep,
    before: &AnyPosition,
    mv: AnyMove,
    after: &AnyPosition,
) -> Option<StatusMessage> {
    match (mv, before, after) {
        (AnyMove::CuChess(mv), AnyPosition::CuChess(before), AnyPosition::CuChess(after)) => {
            let mistake = cuchess_mistake(step, before, mv, after)?;
            if after.ending() == Some(Ending::Checkmate) {
                return Some(StatusMessage::good(tr!("exercise-unasked-mate")));
            }
            Some(mistake)
        }
        (AnyMove::CuBar(turn), _, AnyPosition::CuBar(after)) => cubar_mistake(step, turn, after),
        _ => (mv != step.answer).then(not_as_asked),
    }
}

/// Why a position, with Black to move, is not checkmate.
pub(super) fn no_mate(position: &Position) -> Option<StatusMessage> {
    let takes = |mv: &Move| position.captured(*mv).is_some();
    match (position.ending(), position.legal_moves().into_iter().max_by_key(takes)) {
        (Some(Ending::Checkmate), _) => None,
        (Some(Ending::Stalemate), _) => Some(StatusMessage::error(tr!("exercise-stalemate"))),
        (_, Some(mv)) if position.in_check() => {
            Some(answered(tr!("exercise-escapes-check", from = mv.from(), to = mv.to()), mv))
        }
        _ => Some(StatusMessage::error(tr!("exercise-no-mate"))),
    }
}

/// A fault that a move of Black's shows up.
pub(super) fn answered(words: String, mv: Move) -> StatusMessage {
    let evidence = Evidence { routes: vec![(mv.from(), mv.to())], ..Evidence::default() };
    StatusMessage::error(words).with_evidence(evidence)
}

pub(super) fn placed(turn: Turn) -> Placement {
    if let Turn::Place(pegs) = turn { pegs } else { Placement::NONE }
}

fn not_as_asked() -> StatusMessage {
    StatusMessage::plain(tr!("exercise-not-as-asked"))
}

fn cuchess_mistake(step: &ExerciseStep, before: &Position, mv: Move, after: &Position) -> Option<StatusMessage> {
    let is_answer = step.answer == AnyMove::CuChess(mv);
    match &step.aim {
        Aim::Any => None,
        Aim::Answer => (!is_answer).then(not_as_asked),
        Aim::Best if is_answer => None,
        Aim::Best => lost_piece(after).or_else(|| Some(StatusMessage::error(tr!("exercise-not-best")))),
        Aim::To(squares) => (!squares.0.contains(&mv.to())).then(not_as_asked),
        Aim::Check => (!after.in_check()).then(|| StatusMessage::error(tr!("exercise-no-check"))),
        Aim::Draw => {
            let is_draw = after.ending().is_some_and(|ending| ending != Ending::Checkmate);
            (!is_draw).then(|| StatusMessage::error(tr!("exercise-no-draw")))
        }
        Aim::Safe => after.legal_moves().into_iter().find_map(|reply| capture(after, reply)),
        Aim::Develop(letters) => {
            let is_wanted = before.piece_at(mv.from()).is_some_and(|piece| letters.contains(piece.letter()));
            let leaves_base = mv.from().face().is_base() && !mv.to().face().is_base();
            if is_wanted && leaves_base { lost_piece(after) } else { Some(not_as_asked()) }
        }
        Aim::Free(pieces) => {
            let is_pawn = before.piece_at(mv.from()).is_some_and(|piece| piece.role == Role::Pawn);
            let is_freed = |&piece: &Square| !(ways_out(after, piece) & !ways_out(before, piece)).is_empty();
            if is_pawn && pieces.0.iter().any(is_freed) { lost_piece(after) } else { Some(not_as_asked()) }
        }
        Aim::Mate | Aim::Win | Aim::Pegs(_) | Aim::Deny | Aim::Stop => no_mate(after),
    }
}

/// The empty squares off the bases that a piece attacks.
fn ways_out(position: &Position, piece: Square) -> SquareSet {
    let reach = position.to_setup().attacks_from(piece);
    reach.iter().filter(|&to| !to.face().is_base() && position.piece_at(to).is_none()).collect()
}

/// Black's capture of the dearest of White's pieces that stand to be lost.
fn lost_piece(position: &Position) -> Option<StatusMessage> {
    let in_danger = cuchess_scene::in_danger(position, Side::White);
    let value_at = |square| position.piece_at(square).map_or(0, |piece| CHESS_VALUES[piece.role.index()]);
    let captures = position.legal_moves().into_iter().filter(|mv| in_danger.contains(&mv.to()));
    capture(position, captures.max_by_key(|mv| (value_at(mv.to()), -value_at(mv.from())))?)
}

/// None if Black's move takes nothing.
pub(super) fn capture(position: &Position, mv: Move) -> Option<StatusMessage> {
    let (_, taken) = position.captured(mv)?;
    Some(answered(tr!("exercise-black-takes", victim = taken.role, from = mv.from(), to = mv.to()), mv))
}

fn cubar_mistake(step: &ExerciseStep, turn: Turn, after: &State) -> Option<StatusMessage> {
    let pegs = placed(turn);
    match &step.aim {
        Aim::Any => None,
        Aim::Answer | Aim::Best => (step.answer != AnyMove::CuBar(turn)).then(not_as_asked),
        Aim::To(slots) => slots.0.iter().any(|&slot| pegs.peg_at(slot).is_none()).then(not_as_asked),
        &Aim::Pegs(most) => (pegs.len() < most)
            .then(|| StatusMessage::error(tr!("exercise-too-few-pegs", placed = pegs.len(), most = most))),
        Aim::Deny => {
            let step = after.steps().into_iter().max_by_key(Placement::len)?;
            Some(rivals_turn(tr!("exercise-rival-can-place", pegs = describe_pegs(&step)), step))
        }
        Aim::Stop => {
            let way_out = solver::way_out(&after.view(after.to_move()), &mut Budget::of(WAY_OUT_NODES)).found?;
            Some(rivals_turn(tr!("exercise-rival-can-win", pegs = describe_pegs(&way_out)), way_out))
        }
        _ if after.ending().is_some_and(|ending| ending.winners.contains(&Seat::FIRST)) => None,
        _ => {
            let rack = cubar_words::rack_in_words(after.rack(Seat::FIRST));
            Some(StatusMessage::error(tr!("exercise-no-win", pegs = rack)))
        }
    }
}

fn rivals_turn(words: String, pegs: Placement) -> StatusMessage {
    StatusMessage::error(words).with_evidence(Evidence { squares: pegs.occupied().sorted(), ..Evidence::default() })
}
