//! The rules of the moves, applied to all the positions of a group at once.
//!
//! Every set here holds squares of Black's king, and so picks positions out of a group.

use std::sync::LazyLock;

use super::layout::{Group, Layout, WHITE_KING};
use super::placement::{Man, Placement};
use super::set_map::SetMap;
use crate::cuchess::tables::{AttackTables, tables};
use crate::cuchess::{Piece, Role, Side, SquareSet};
use crate::geometry::Square;

/// A king's steps, split by the rule that a king in check stays on its face.
struct KingSteps {
    on_face: SetMap,
    off_face: SetMap,
}

static KING_STEPS: LazyLock<KingSteps> = LazyLock::new(|| KingSteps {
    on_face: SetMap::new(|from| tables().reach(from).king & tables().reach(from).face),
    off_face: SetMap::new(|from| tables().reach(from).king & !tables().reach(from).face),
});

/// The move generator of one material.
#[derive(Clone, Copy)]
pub(super) struct GroupMoves {
    layout: Layout,
    tables: &'static AttackTables,
    king_steps: &'static KingSteps,
}

/// A group with the side that is to move in it.
#[derive(Clone, Copy)]
pub(super) struct GroupTurn {
    pub group: Group,
    pub side: Side,
    /// Where that side is in check.
    pub in_check: SquareSet,
}

impl GroupMoves {
    pub fn new(layout: Layout) -> GroupMoves {
        GroupMoves { layout, tables: tables(), king_steps: &KING_STEPS }
    }

    /// Where `side` is in check.
    #[inline(always)]
    pub fn checks(&self, group: Group, side: Side) -> SquareSet {
        let occupied = self.layout.occupied(group);
        let white_king = group.squares[WHITE_KING];
        let mut checks = SquareSet::EMPTY;
        for (&piece, from) in self.layout.pieces().iter().zip(group.squares) {
            if piece.side == side {
                continue;
            }
            let attacks = self.tables.attacks(piece, from, occupied);
            if side == Side::Black {
                checks |= attacks;
            } else if attacks.contains(white_king) {
                checks |= !self.path(piece, from, white_king);
            }
        }
        checks
    }

    /// The positions that can stand with `side` to move.
    #[inline(always)]
    pub fn legal(&self, group: Group, side: Side) -> SquareSet {
        let occupied = self.layout.occupied(group);
        let mut barred = occupied | self.tables.reach(group.squares[WHITE_KING]).king | self.checks(group, !side);
        if group.en_passant {
            let pawn = group.squares[self.pawn_of(!side)];
            if !SquareSet::row(!side, 3).contains(pawn) {
                return SquareSet::EMPTY;
            }
            let passed = SquareSet::of(pawn).forward(side);
            let route = passed | passed.forward(side);
            if route.intersects(occupied) {
                return SquareSet::EMPTY;
            }
            barred |= route;
        }
        !barred
    }

    /// Those of `positions` in which no quiet move leads into `targets`, which has a set of legal positions for each
    /// group. A quiet move is one that keeps the material.
    #[inline(always)]
    pub fn not_reaching(&self, turn: GroupTurn, mut positions: SquareSet, targets: &[SquareSet]) -> SquareSet {
        let group = Group { en_passant: false, ..turn.group };
        if turn.side == Side::Black {
            let landings = targets[self.layout.locate(group).0];
            if !landings.is_empty() {
                positions &= !self.king_steps.on_face.apply(landings);
                positions &= !self.king_steps.off_face.apply(landings) | turn.in_check;
            }
        }
        let occupied = self.layout.occupied(group);
        for (index, &piece) in self.layout.pieces().iter().enumerate() {
            if piece.side != turn.side {
                continue;
            }
            let from = group.squares[index];
            for to in self.quiet_targets(piece, from, occupied) {
                if positions.is_empty() {
                    return positions;
                }
                let mut next = group.with_square(index, to);
                next.en_passant = piece.role == Role::Pawn && self.allows_en_passant(next, piece.side, from);
                let (number, orientation) = self.layout.locate(next);
                if !targets[number].is_empty() {
                    positions &= !orientation.restore(targets[number]) | self.obstructed(turn, piece, from, to);
                }
            }
        }
        positions
    }

    /// Gives `visit` each capture and promotion in `positions`: the square of Black's king before it, and the placement
    /// after it, which may leave the mover in check.
    #[inline(always)]
    pub fn conversions(&self, turn: GroupTurn, positions: SquareSet, mut visit: impl FnMut(Square, Placement)) {
        let GroupTurn { group, side, .. } = turn;
        let occupied = self.layout.occupied(group);
        let after = |black_king| self.layout.placement(Group { en_passant: false, ..group }, !side, black_king);
        for (index, &piece) in self.layout.pieces().iter().enumerate() {
            let from = group.squares[index];
            if piece.side == side {
                for to in self.conversion_targets(group, piece, from, occupied) {
                    let is_promotion = piece.role == Role::Pawn && to.face().is_base();
                    let roles = if is_promotion { &Role::PROMOTIONS[..] } else { &[piece.role] };
                    // A pawn that takes en passant lands on an empty square, as one that only promotes does.
                    let victim = if group.en_passant && piece.role == Role::Pawn {
                        group.squares[self.pawn_of(!side)]
                    } else {
                        to
                    };
                    for black_king in positions & !SquareSet::of(to) & !self.obstructed(turn, piece, from, to) {
                        for &role in roles {
                            let mut next = without_man_on(victim, after(black_king));
                            if index == WHITE_KING {
                                next.kings[Side::White.index()] = to;
                            } else {
                                next.men[index - 1] = Some(Man { piece: Piece::new(side, role), square: to });
                            }
                            visit(black_king, next);
                        }
                    }
                }
            } else if side == Side::Black && index != WHITE_KING {
                let reach = self.tables.reach(from);
                for black_king in positions & reach.king & (reach.face | !turn.in_check) {
                    visit(black_king, without_man_on(from, after(from)));
                }
            }
        }
    }

    #[inline(always)]
    fn quiet_targets(&self, piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
        if piece.role != Role::Pawn {
            return self.tables.attacks(piece, from, occupied) & !occupied;
        }
        let single = self.tables.reach(from).pawn_push[piece.side.index()] & !occupied & !SquareSet::BASES;
        single | (single & SquareSet::row(piece.side, 2)).forward(piece.side) & !occupied
    }

    #[inline(always)]
    fn conversion_targets(&self, group: Group, piece: Piece, from: Square, occupied: SquareSet) -> SquareSet {
        let mut victims = SquareSet::EMPTY;
        for (other, square) in self.layout.pieces().iter().zip(group.squares) {
            if other.side != piece.side && other.role != Role::King {
                victims |= SquareSet::of(square);
            }
        }
        let attacks = self.tables.attacks(piece, from, occupied);
        match piece.role {
            Role::Pawn if group.en_passant => victims.forward(piece.side),
            Role::Pawn => {
                attacks & victims | self.tables.reach(from).pawn_push[piece.side.index()] & SquareSet::BASES & !occupied
            }
            _ => attacks & victims,
        }
    }

    /// Whether the pawn of `side` has come from `from` by a double step, and now stands beside an enemy pawn.
    #[inline(always)]
    fn allows_en_passant(&self, group: Group, side: Side, from: Square) -> bool {
        if !matches!(self.layout.pieces(), [_, one, other] if one.role == other.role && one.side != other.side) {
            return false;
        }
        let pawn = SquareSet::of(group.squares[self.pawn_of(side)]);
        SquareSet::row(side, 1).contains(from)
            && SquareSet::row(side, 3).intersects(pawn)
            && (pawn.leftward() | pawn.rightward()).contains(group.squares[self.pawn_of(!side)])
    }

    /// The place of a side's pawn in a group of pawn against pawn.
    #[inline(always)]
    fn pawn_of(&self, side: Side) -> usize {
        if self.layout.material.first.side == side { 1 } else { 2 }
    }

    /// Where a move cannot be made, because Black's king is in its way or it takes a king in check off its face.
    #[inline(always)]
    fn obstructed(&self, turn: GroupTurn, piece: Piece, from: Square, to: Square) -> SquareSet {
        if piece.role == Role::King && from.face() != to.face() { turn.in_check } else { self.path(piece, from, to) }
    }

    #[inline(always)]
    fn path(&self, piece: Piece, from: Square, to: Square) -> SquareSet {
        if piece.role == Role::Knight { SquareSet::EMPTY } else { self.tables.between(from, to) }
    }
}

#[inline(always)]
fn without_man_on(square: Square, placement: Placement) -> Placement {
    Placement { men: placement.men.map(|man| man.filter(|man| man.square != square)), ..placement }
}
