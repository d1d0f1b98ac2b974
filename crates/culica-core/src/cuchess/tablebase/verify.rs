//! Checks a table against the rules' own move generator, which had no part in building it.

use super::layout::entry_index;
use super::placement::{Man, Placement};
use super::{Tablebase, Tablebases, Value};
use crate::cuchess::{Move, Position, Role, Setup, Side, SquareSet};

/// An entry that does not follow from the entries after its moves. No value stands for a position that is not legal.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{setup} is stored as {stored:?}, but its moves give {derived:?}")]
pub struct WrongEntry {
    setup: Box<Setup>,
    stored: Option<Value>,
    derived: Option<Value>,
}

impl Tablebase {
    /// Checks every entry: that it has a value just if its position is legal, and that the value is the best that a
    /// move gives, or mate or stalemate if there is no move. Only the true distances to mate can pass.
    ///
    /// `successors` must hold the tables that this one leads to. Gives the number of legal positions.
    pub fn verify(&self, successors: &Tablebases) -> Result<u64, WrongEntry> {
        let mut legal_count = 0;
        for number in 0..self.layout.group_count() {
            let Some(group) = self.layout.group(number) else { continue };
            for black_king in !self.layout.occupied(group) {
                for side in Side::ALL {
                    let placement = self.layout.placement(group, side, black_king);
                    let stored = Value::from_entry(self.entries[entry_index(number, side, black_king)]);
                    let derived =
                        legal_position(placement).and_then(|position| self.derive(&position, placement, successors));
                    if stored != derived {
                        return Err(WrongEntry { setup: Box::new(placement.to_setup()), stored, derived });
                    }
                    legal_count += u64::from(stored.is_some());
                }
            }
        }
        Ok(legal_count)
    }

    /// The value that the moves give; none if one of them leads to a position with no value.
    fn derive(&self, position: &Position, placement: Placement, successors: &Tablebases) -> Option<Value> {
        let moves = position.legal_moves();
        let mut best = if moves.is_empty() && !position.in_check() { Value::Draw } else { Value::Loss(0) };
        for mv in moves {
            let value = if position.is_tactical(mv) {
                successors.value(&position.after(mv))
            } else if position.role_at(mv.from()) == Some(Role::Pawn) {
                self.value(&Placement::of(&position.after(mv))?.normalised())
            } else {
                self.value(&after_quiet_move(placement, mv))
            };
            best = best.max(value?.before_move());
        }
        Some(best)
    }
}

fn legal_position(placement: Placement) -> Option<Position> {
    let setup = placement.to_setup();
    if placement.en_passant {
        return Position::from_setup(&setup).ok();
    }
    // This is several times quicker than listing a set-up's errors.
    let position = Position::from_playable(&setup);
    let side = position.side_to_move();
    (position.attackers(position.king(!side), side) == SquareSet::EMPTY).then_some(position)
}

#[inline(always)]
fn after_quiet_move(placement: Placement, mv: Move) -> Placement {
    let moved = |square| if square == mv.from() { mv.to() } else { square };
    Placement {
        kings: placement.kings.map(moved),
        men: placement.men.map(|man| man.map(|man| Man { square: moved(man.square), ..man })),
        side_to_move: !placement.side_to_move,
        en_passant: false,
    }
}
