//! The exact value of a position, and how a table stores it.

use std::cmp::Ordering;
use std::fmt;

use crate::cuchess::position::FIFTY_MOVES;
use crate::cuchess::{Move, Position, Role};

/// A value as a table stores it: [`ILLEGAL`], [`DRAW`], or [`MATED`] plus the half-moves to mate.
pub(super) type Entry = u8;

pub(super) const ILLEGAL: Entry = 0;
pub(super) const DRAW: Entry = 1;
const MATED: Entry = 2;

/// What perfect play brings the side to move, with no limit on the number of moves. A greater value is a better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Value {
    /// It mates with this move, counted from 1.
    Win(u16),
    Draw,
    /// It is mated after this many more moves of the other side.
    Loss(u16),
}

impl Value {
    /// The value of a move that leaves the other side with `self`.
    #[must_use]
    #[inline]
    pub fn before_move(self) -> Value {
        match self {
            Value::Win(moves) => Value::Loss(moves),
            Value::Draw => Value::Draw,
            Value::Loss(moves) => Value::Win(moves + 1),
        }
    }

    /// The half-moves until mate; none for a draw.
    #[inline]
    pub fn plies(self) -> Option<usize> {
        match self {
            Value::Win(moves) => Some(2 * usize::from(moves) - 1),
            Value::Draw => None,
            Value::Loss(moves) => Some(2 * usize::from(moves)),
        }
    }

    /// What this value of `position` comes to under the fifty-move rule. None if the mate may or may not be in time,
    /// because a move on the way could start the count again.
    #[inline]
    pub fn under_fifty_moves(self, position: &Position) -> Option<Value> {
        let is_in_time = |plies| position.fifty_count().saturating_add(plies as u32) <= FIFTY_MOVES;
        if self == Value::Loss(0) || self.plies().is_none_or(is_in_time) {
            return Some(self);
        }
        let can_restart = !position.role(Role::Pawn).is_empty()
            || position.rules().chess_fifty_moves && position.occupied().len() > 3;
        if can_restart && position.fifty_count() < FIFTY_MOVES { None } else { Some(Value::Draw) }
    }

    #[inline]
    pub(super) fn from_entry(entry: Entry) -> Option<Value> {
        match entry {
            ILLEGAL => None,
            DRAW => Some(Value::Draw),
            _ => {
                let plies = u16::from(entry - MATED);
                Some(if plies % 2 == 1 { Value::Win(plies / 2 + 1) } else { Value::Loss(plies / 2) })
            }
        }
    }

    #[inline]
    fn rank(self) -> i32 {
        match self {
            Value::Win(moves) => i32::MAX - i32::from(moves),
            Value::Draw => 0,
            Value::Loss(moves) => i32::MIN + i32::from(moves),
        }
    }
}

/// The entry of a position that is this many half-moves from mate.
pub(super) fn mate_entry(plies: usize) -> Entry {
    Entry::try_from(plies + usize::from(MATED)).expect("every mate of four men fits an entry")
}

impl Ord for Value {
    #[inline]
    fn cmp(&self, other: &Value) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for Value {
    #[inline]
    fn partial_cmp(&self, other: &Value) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// `mate in 3`, `mated in 0` or `draw`.
impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Value::Win(moves) => write!(f, "mate in {moves}"),
            Value::Draw => f.write_str("draw"),
            Value::Loss(moves) => write!(f, "mated in {moves}"),
        }
    }
}

/// A legal move, and its value to the side that makes it. A move that mates is `Win(1)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveValue {
    pub mv: Move,
    pub value: Value,
}
