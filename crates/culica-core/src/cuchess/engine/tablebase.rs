//! Perfect play with king and queen, or king and rook, against a lone king.
//!
//! The solid has no rim to drive a king to, so these mates are too long to search for. Each ending is solved
//! backwards from its mates when it is first met, for all places of the piece at once.

use std::sync::LazyLock;

use super::value::mate_at;
use crate::cuchess::position::FIFTY_MOVES;
use crate::cuchess::tables::{AttackTables, tables};
use crate::cuchess::{Piece, Position, Role, Side, SquareSet};
use crate::geometry::Square;

const PAIRS: usize = Square::COUNT * Square::COUNT;

static WITH_QUEEN: LazyLock<Tablebase> = LazyLock::new(|| Tablebase::solve(Role::Queen));
static WITH_ROOK: LazyLock<Tablebase> = LazyLock::new(|| Tablebase::solve(Role::Rook));

/// With the lone king to move, by the two kings and the piece: the moves until it is mated plus one, or 0 for a draw.
struct Tablebase(Vec<[u8; Square::COUNT]>);

/// The exact value of a position of three men, if one is a queen or a rook.
pub(super) fn probe(position: &Position, ply: usize) -> Option<i32> {
    let side = position.side_to_move();
    let piece = position.straight_sliders().first()?;
    if position.of_side(side).contains(piece) {
        return position.legal_moves().into_iter().filter_map(|mv| Some(-probe(&position.after(mv), ply + 1)?)).max();
    }
    let tablebase = if position.role(Role::Queen).is_empty() { &WITH_ROOK } else { &WITH_QUEEN };
    let plies = tablebase.0[pair(position.king(side), position.king(!side))][piece.index()]
        .checked_sub(1)
        .map(|moves| 2 * moves);
    let in_time = plies.filter(|&plies| position.fifty_count().saturating_add(plies.into()) <= FIFTY_MOVES);
    Some(in_time.map_or(0, |plies| -mate_at(ply + usize::from(plies))))
}

#[inline(always)]
fn pair(lone: Square, king: Square) -> usize {
    lone.index() * Square::COUNT + king.index()
}

/// For each pair of kings, sets of places for the piece.
struct Retrograde<'a> {
    tables: &'a AttackTables,
    piece: Piece,
    /// Where the lone king would be in check. All squares, if the kings touch.
    checking: Vec<SquareSet>,
    /// Where the lone king may not stand with the other side to move, or would then be mated in the moves so far.
    losing: Vec<SquareSet>,
}

impl Tablebase {
    fn solve(role: Role) -> Tablebase {
        let tables = tables();
        tables.cpu.run(
            #[inline(always)]
            || {
                let mut work = Retrograde::new(tables, Piece::new(Side::White, role));
                let mut open = work.playable();
                let mut tablebase = Tablebase(vec![[0; Square::COUNT]; PAIRS]);
                let mut lost = Vec::new();
                for round in 1.. {
                    for (lone, king, places) in &mut open {
                        let newly = work.trapped(&work.losing, *lone, *king) & *places;
                        if !newly.is_empty() {
                            *places ^= newly;
                            lost.push((*lone, *king, newly));
                        }
                    }
                    if lost.is_empty() {
                        break;
                    }
                    for (lone, king, places) in lost.drain(..) {
                        for place in places {
                            tablebase.0[pair(lone, king)][place.index()] = round;
                        }
                        work.take_back(lone, king, places);
                    }
                }
                tablebase
            },
        )
    }
}

impl<'a> Retrograde<'a> {
    #[inline(always)]
    fn new(tables: &'a AttackTables, piece: Piece) -> Retrograde<'a> {
        let mut checking = vec![SquareSet::ALL; PAIRS];
        for lone in SquareSet::ALL {
            for king in !tables.reach(lone).king {
                checking[pair(lone, king)] = tables.attacks(piece, lone, SquareSet::of(king));
            }
        }
        Retrograde { tables, piece, losing: checking.clone(), checking }
    }

    /// Each pair of kings, with the places that leave a legal position that is not stalemate.
    fn playable(&self) -> Vec<(Square, Square, SquareSet)> {
        let apart = |lone| !(self.tables.reach(lone).king | SquareSet::of(lone));
        let places = |lone, king| {
            let stalemates = self.trapped(&self.checking, lone, king) & !self.checking[pair(lone, king)];
            (lone, king, !(SquareSet::of(lone) | SquareSet::of(king) | stalemates))
        };
        SquareSet::ALL.iter().flat_map(|lone| apart(lone).iter().map(move |king| places(lone, king))).collect()
    }

    /// The places for which every step of the lone king is `barred`, or leaves its face in check.
    #[inline(always)]
    fn trapped(&self, barred: &[SquareSet], lone: Square, king: Square) -> SquareSet {
        let reach = self.tables.reach(lone);
        let [mut on_face, mut off_face] = [SquareSet::ALL; 2];
        for to in reach.king & reach.face {
            on_face &= barred[pair(to, king)];
        }
        for to in reach.king & !reach.face {
            off_face &= barred[pair(to, king)];
        }
        on_face & (off_face | self.checking[pair(lone, king)])
    }

    /// Marks every position from which one move leads to these lost ones.
    #[inline(always)]
    fn take_back(&mut self, lone: Square, king: Square, places: SquareSet) {
        let kings = SquareSet::of(lone) | SquareSet::of(king);
        let mut earlier = SquareSet::EMPTY;
        for place in places {
            earlier |= self.tables.attacks(self.piece, place, kings);
        }
        self.losing[pair(lone, king)] |= earlier & !kings;
        for from in self.tables.reach(king).king {
            self.losing[pair(lone, from)] |= places;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Where the lone king moves first, the longest defence is as long as the longest mate.
    #[test]
    fn the_longest_mates_are_those_of_the_rules() {
        let longest = |tablebase: &Tablebase| tablebase.0.as_flattened().iter().max().map(|rounds| rounds - 1);
        assert_eq!((longest(&WITH_QUEEN), longest(&WITH_ROOK)), (Some(10), Some(22)));
    }
}
