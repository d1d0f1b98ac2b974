//! An ending of three men, judged and defended by the tables.

use culica_core::cuchess::tablebase::{MoveValue, Tablebases, Value};
use culica_core::cuchess::{Ending, Move, Position, Role, Side};

use super::judge::{self, Verdict};
use crate::app::StatusMessage;
use crate::content::EndingGoal;
use crate::locale::tr;

/// A move to show White: one that takes the pawn, or pushes it with the game still won, or else a best one.
pub(super) fn hint(position: &Position) -> Option<Move> {
    let moves = Tablebases::three_men().moves(position)?;
    let pawns = position.squares_of(Side::White, Role::Pawn);
    let is_direct = |entry: &&MoveValue| {
        position.captured(entry.mv).is_some() || pawns.contains(entry.mv.from()) && matches!(entry.value, Value::Win(_))
    };
    Some(moves.iter().find(is_direct).or(moves.first())?.mv)
}

/// What comes of White's move, after which Black is to move.
pub(super) fn judge(goal: EndingGoal, after: &Position) -> Option<Verdict> {
    let value = Tablebases::three_men().value(after)?;
    let has_pawn = !after.squares_of(Side::White, Role::Pawn).is_empty();
    Some(match (goal, value, after.ending()) {
        (_, _, Some(Ending::Checkmate)) | (EndingGoal::Hold, _, Some(_)) => Verdict::Solved,
        (_, _, Some(Ending::Stalemate)) => mistake(tr!("exercise-stalemate")),
        (_, _, Some(Ending::FiftyMoves)) => mistake(tr!("exercise-fifty-moves")),
        (_, _, Some(_)) => mistake(tr!("exercise-too-few-pieces")),
        (EndingGoal::Hold, Value::Draw, None) => Verdict::Reply(most_testing_move(after)?),
        (EndingGoal::Hold, ..) => {
            let mv = best_move(after)?;
            Verdict::Mistake(judge::answered(tr!("exercise-black-wins", from = mv.from(), to = mv.to()), mv))
        }
        (EndingGoal::Promote, Value::Loss(_), None) if !has_pawn => Verdict::Solved,
        (_, Value::Loss(_), None) => Verdict::Reply(best_move(after)?),
        _ => Verdict::Mistake(thrown_away(after)?),
    })
}

/// How many moves White needs to mate from here, with best play.
pub(super) fn moves_to_mate(position: &Position) -> Option<usize> {
    let Value::Win(moves) = Tablebases::three_men().value(position)? else { return None };
    Some(moves.into())
}

fn best_move(position: &Position) -> Option<Move> {
    Tablebases::three_men().best_moves(position)?.first().copied()
}

fn mistake(words: &str) -> Verdict {
    Verdict::Mistake(StatusMessage::error(words))
}

/// How Black draws a position that was lost.
fn thrown_away(position: &Position) -> Option<StatusMessage> {
    let drawing = Tablebases::three_men().best_moves(position)?;
    if let Some(capture) = drawing.iter().find_map(|&mv| judge::capture(position, mv)) {
        return Some(capture);
    }
    let mv = *drawing.first()?;
    Some(judge::answered(tr!("exercise-black-draws", from = mv.from(), to = mv.to()), mv))
}

/// Of Black's moves that keep a draw, the one that leaves White the fewest safe replies. None gives the pawn away
/// while there is another.
fn most_testing_move(position: &Position) -> Option<Move> {
    let tables = Tablebases::three_men();
    let ease = |&mv: &Move| {
        let after = position.after(mv);
        let replies = tables.best_moves(&after).unwrap_or_default();
        let ends_the_fight = replies.is_empty() || replies.iter().any(|&reply| after.captured(reply).is_some());
        let is_king_move = mv.from() == position.king(Side::Black);
        (ends_the_fight, replies.len(), is_king_move)
    };
    tables.best_moves(position)?.into_iter().min_by_key(ease)
}
