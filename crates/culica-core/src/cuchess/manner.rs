//! What makes a computer player seem like a person: how long it takes over a move, and when it resigns.

use std::time::Duration;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::engine::Clock;
use super::tables::tables;
use super::{CHESS_VALUES, Move, Position, Role, Side};

const SHORTEST: Duration = Duration::from_millis(300);
const LONGEST: Duration = Duration::from_secs(6);
/// The moves that a player knows by habit.
const OPENING_MOVES: u32 = 4;

/// How many of a game's last positions must all be hopeless, so that nobody resigns in the middle of a trade.
pub const RESIGN_PLIES: usize = 7;

/// How long a person would take over the legal move `mv`, from the start of the turn. `previous` is the other side's
/// last move. It is never more than a twentieth of the time left, with half of the increment if that can be afforded.
pub fn thinking_time(
    position: &Position,
    previous: Option<Move>,
    mv: Move,
    clock: Option<Clock>,
    seed: u64,
) -> Duration {
    let variation = Xoshiro256PlusPlus::seed_from_u64(seed ^ position.key()).random_range(0.7..1.0);
    let share = difficulty(position, previous, mv) * variation;
    let unhurried = SHORTEST + (LONGEST - SHORTEST).mul_f64(share);
    let Some(Clock { remaining, increment, .. }) = clock else { return unhurried };
    let affordable = (remaining / 20).saturating_add(increment.min(remaining / 4) / 2);
    // Short of time, every move is quicker, and the hard ones still take longest.
    unhurried.mul_f64(affordable.div_duration_f64(LONGEST).min(1.0))
}

/// From 0 for a move that needs no thought to 1 for the hardest.
fn difficulty(position: &Position, previous: Option<Move>, mv: Move) -> f64 {
    let moves = position.legal_moves();
    let wins_at_least = |least| position.see_at_least(tables(), &CHESS_VALUES, mv, least);
    if moves.len() == 1 {
        return 0.0;
    }
    let takes_back = previous.is_some_and(|previous| previous.to() == mv.to()) && wins_at_least(0);
    if takes_back || wins_at_least(CHESS_VALUES[Role::Knight.index()]) || position.after(mv).count_moves() == 0 {
        return 0.05;
    }
    let captures = moves.iter().filter(|&&other| position.is_tactical(other)).count();
    let tactics = (captures + position.checking_moves().len()).min(10) as f64 / 10.0;
    let choice = moves.len().min(80) as f64 / 80.0;
    let sacrifice = f64::from(!wins_at_least(0));
    let familiarity = if position.move_number() <= OPENING_MOVES { 0.25 } else { 1.0 };
    familiarity * (0.1 + 0.15 * choice + 0.5 * tactics + 0.25 * sacrifice)
}

/// Whether the side to move in the last of a game's positions, given oldest first, would resign.
///
/// It does after three moves of each side in which it has been a queen's worth behind, or a rook's worth with only
/// king and pawns. It plays on while it can mate, or has a capture or a promotion that would close the gap.
pub fn should_resign(positions: &[Position]) -> bool {
    let Some(recent @ [.., now]) = positions.last_chunk::<RESIGN_PLIES>() else { return false };
    let side = now.side_to_move();
    recent.iter().all(|position| is_hopeless(position, side))
        && now.ending().is_none()
        && now.mating_move().is_none()
        && now.legal_moves().into_iter().all(|mv| is_hopeless(&now.after(mv), side))
}

fn is_hopeless(position: &Position, side: Side) -> bool {
    let value = |role: Role| CHESS_VALUES[role.index()];
    let material = |side| Role::ALL.map(|role| position.squares_of(side, role).len() as i32 * value(role)).iter().sum();
    let [own, theirs]: [i32; 2] = [side, !side].map(material);
    let has_pieces = (position.of_side(side) & !position.role(Role::Pawn)).more_than_one();
    theirs - own >= value(if has_pieces { Role::Queen } else { Role::Rook })
}
