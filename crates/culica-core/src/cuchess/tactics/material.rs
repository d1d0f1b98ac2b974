//! Counting material, in hundredths of a pawn and by the values of ordinary chess.

use std::cmp::Reverse;

use crate::cuchess::tables::tables;
use crate::cuchess::{CHESS_VALUES, Position};

/// Longer exchanges are rare, and are cut short.
const LONGEST_EXCHANGE: u32 = 8;

/// How far the side to move is ahead.
pub fn material_lead(position: &Position) -> i32 {
    let sign = |side| if side == position.side_to_move() { 1 } else { -1 };
    position.pieces().map(|(_, piece)| sign(piece.side) * CHESS_VALUES[piece.role.index()]).sum()
}

/// What the side to move wins if each side goes on taking and promoting, anywhere, while that pays.
pub fn capture_gain(position: &Position) -> i32 {
    best_captures(position, 0, i32::MAX / 2, LONGEST_EXCHANGE)
}

/// An alpha-beta search of captures, in which the mover may always stop.
fn best_captures(position: &Position, alpha: i32, beta: i32, plies_left: u32) -> i32 {
    let mut best = 0;
    if plies_left == 0 || best >= beta {
        return best;
    }
    let mut captures = position.legal_moves();
    captures.retain(|&mv| position.is_tactical(mv) && position.see_at_least(tables(), &CHESS_VALUES, mv, 0));
    captures.sort_by_key(|&mv| Reverse(position.material_gain(&CHESS_VALUES, mv)));
    for mv in captures {
        let gain = position.material_gain(&CHESS_VALUES, mv);
        let answer = best_captures(&position.after(mv), gain - beta, gain - alpha.max(best), plies_left - 1);
        best = best.max(gain - answer);
        if best >= beta {
            break;
        }
    }
    best
}
