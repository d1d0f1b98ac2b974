//! Finds the moves that give check, and those that mate, without playing the rest.

use super::movegen::{MoveSink, TargetMasks};
use super::tables::{AttackTables, tables};
use super::{Move, Piece, Position, Role, SquareSet};
use crate::geometry::Square;

/// The ways in which the mover can give check.
pub(super) struct Checks<'a> {
    position: &'a Position,
    tables: &'a AttackTables,
    king: Square,
    /// For each role, the squares from which it would attack the king.
    check_squares: [SquareSet; 6],
    /// The mover's pieces that alone stand between its own slider and the king.
    discoverers: SquareSet,
}

impl<'a> Checks<'a> {
    #[inline(always)]
    pub fn new(tables: &'a AttackTables, position: &'a Position) -> Checks<'a> {
        let side = position.side_to_move();
        let occupied = position.occupied();
        let king = position.king(!side);
        let reach = tables.reach(king);
        let bishop = tables.bishop(king, occupied);
        let rook = tables.rook(king, occupied);
        let mut discoverers = SquareSet::EMPTY;
        for slider in position.sliders_aimed_at(tables, king, side) {
            let blockers = tables.between(king, slider) & occupied;
            if !blockers.more_than_one() {
                discoverers |= blockers;
            }
        }
        let check_squares =
            [reach.pawn_attackers[side.index()], reach.knight, bishop, rook, bishop | rook, SquareSet::EMPTY];
        Checks { position, tables, king, check_squares, discoverers: discoverers & position.of_side(side) }
    }

    #[inline(always)]
    pub fn given_by(&self, mv: Move) -> bool {
        if mv.promotion().is_none() && self.position.victim_square(mv) == mv.to() {
            return self.targets(mv.from()).contains(mv.to());
        }
        self.given_by_special_pawn_move(mv)
    }

    /// A promotion, or a capture en passant.
    #[cold]
    fn given_by_special_pawn_move(&self, mv: Move) -> bool {
        let position = self.position;
        let side = self.position.side_to_move();
        let piece = Piece::new(side, mv.promotion().unwrap_or(Role::Pawn));
        let occupied = position.occupied_after(mv);
        self.tables.attacks(piece, mv.to(), occupied).contains(self.king)
            || !position.attackers_with(self.tables, self.king, side, occupied).is_empty()
    }

    /// Hands every legal check to `sink`.
    #[inline(always)]
    pub fn generate(&self, sink: &mut impl MoveSink) {
        let by_king = self.targets(self.position.king(self.position.side_to_move()));
        self.position.generate(
            self.tables,
            TargetMasks { by_king, ..TargetMasks::ALL },
            &mut OnlyChecks { checks: self, sink },
        );
    }

    /// Where the piece on `from` gives check by an ordinary move.
    #[inline(always)]
    fn targets(&self, from: Square) -> SquareSet {
        let direct = self.position.role_at(from).map_or(SquareSet::EMPTY, |role| self.check_squares[role.index()]);
        if self.discoverers.contains(from) { direct | !self.tables.ray(self.king, from) } else { direct }
    }
}

/// Passes on only the moves that give check.
struct OnlyChecks<'a, S> {
    checks: &'a Checks<'a>,
    sink: &'a mut S,
}

impl<S: MoveSink> MoveSink for OnlyChecks<'_, S> {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        if self.checks.given_by(mv) {
            self.sink.add(mv);
        }
    }

    #[inline(always)]
    fn add_moves(&mut self, from: Square, targets: SquareSet) {
        self.sink.add_moves(from, targets & self.checks.targets(from));
    }

    #[inline(always)]
    fn add_pawn_moves(&mut self, mut targets: SquareSet, origin: impl Fn(usize) -> usize) {
        if self.checks.discoverers.is_empty() {
            targets &= self.checks.check_squares[Role::Pawn.index()];
        }
        for to in targets {
            let from = Square::from_index(origin(to.index()));
            self.sink.add_moves(from, SquareSet::of(to) & self.checks.targets(from));
        }
    }
}

#[doc(hidden)]
impl Position {
    /// The legal moves that give check.
    pub fn checking_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        Checks::new(tables(), self).generate(&mut moves);
        moves
    }

    /// A move that mates at once, if there is one.
    pub fn mating_move(&self) -> Option<Move> {
        self.mating_move_with(tables(), &mut Vec::new())
    }

    /// `scratch` only saves an allocation.
    pub(super) fn mating_move_with(&self, tables: &AttackTables, scratch: &mut Vec<Move>) -> Option<Move> {
        tables.cpu.run(
            #[inline(always)]
            || {
                scratch.clear();
                Checks::new(tables, self).generate(scratch);
                let mut untried = scratch.iter();
                // A closure for `find` would not be compiled for the newer instructions.
                loop {
                    let &mv = untried.next()?;
                    if !self.after_with(tables, mv).has_moves(tables) {
                        return Some(mv);
                    }
                }
            },
        )
    }

    /// The same position with the other side to move, to ask what it threatens. None in check.
    #[doc(hidden)]
    pub fn after_null_move(&self) -> Option<Position> {
        if self.in_check() {
            return None;
        }
        let mut next = self.clone();
        next.make_null_move(tables());
        Some(next)
    }
}
