//! Finds the legal moves from pins and check masks, without trying any of them.

use super::square_set::ROW_LENGTH;
use super::tables::{AttackTables, tables};
use super::{Move, Position, Role, Side, SquareSet};
use crate::geometry::Square;

/// Which of the legal moves to find: those that end on these squares.
#[derive(Clone, Copy)]
pub(super) struct TargetMasks {
    pub by_pieces: SquareSet,
    pub by_pawns: SquareSet,
    pub by_king: SquareSet,
}

impl TargetMasks {
    pub const ALL: TargetMasks = TargetMasks::ending_on(SquareSet::ALL);

    #[inline(always)]
    pub const fn ending_on(squares: SquareSet) -> TargetMasks {
        TargetMasks { by_pieces: squares, by_pawns: squares, by_king: squares }
    }
}

/// Takes moves a set at a time, so that counting them need not list them.
pub(super) trait MoveSink {
    fn add(&mut self, mv: Move);

    #[inline(always)]
    fn add_moves(&mut self, from: Square, targets: SquareSet) {
        for to in targets {
            self.add(Move::new(from, to, None));
        }
    }

    #[inline(always)]
    fn add_promotions(&mut self, from: Square, targets: SquareSet) {
        for to in targets {
            for role in Role::PROMOTIONS {
                self.add(Move::new(from, to, Some(role)));
            }
        }
    }

    /// Pawn moves that all go the same way: `origin` gives the index of the start from that of the end.
    #[inline(always)]
    fn add_pawn_moves(&mut self, targets: SquareSet, origin: impl Fn(usize) -> usize) {
        for to in targets {
            self.add(Move::new(Square::from_index(origin(to.index())), to, None));
        }
    }
}

impl MoveSink for Vec<Move> {
    #[inline(always)]
    fn add(&mut self, mv: Move) {
        self.push(mv);
    }
}

struct MoveCounter(usize);

impl MoveSink for MoveCounter {
    #[inline(always)]
    fn add(&mut self, _: Move) {
        self.0 += 1;
    }

    #[inline(always)]
    fn add_moves(&mut self, _: Square, targets: SquareSet) {
        self.0 += targets.len();
    }

    #[inline(always)]
    fn add_pawn_moves(&mut self, targets: SquareSet, _: impl Fn(usize) -> usize) {
        self.0 += targets.len();
    }
}

impl Position {
    /// The legal moves, in no promised order. Draws are ignored.
    ///
    /// ```
    /// use culica_core::cuchess::Position;
    ///
    /// let moves = Position::start().legal_moves();
    /// assert_eq!(moves.len(), 30);
    /// assert!(moves.contains(&"b1b3".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn legal_moves(&self) -> Vec<Move> {
        self.moves_where(TargetMasks::ALL)
    }

    /// Whether a move is one of the [legal moves](Position::legal_moves).
    pub fn is_legal(&self, mv: Move) -> bool {
        self.is_legal_with(tables(), mv)
    }

    #[inline(always)]
    pub(super) fn is_legal_with(&self, tables: &AttackTables, mv: Move) -> bool {
        let side = self.side_to_move();
        let from = mv.from();
        let to = mv.to();
        let Some(piece) = self.piece_at(from).filter(|piece| piece.side == side) else { return false };
        let promotes = piece.role == Role::Pawn && to.face().is_base();
        if !mv.promotion().map_or(!promotes, |role| promotes && Role::PROMOTIONS.contains(&role)) {
            return false;
        }
        let targets = match piece.role {
            Role::King => return !self.king_moves(tables, SquareSet::of(to)).is_empty(),
            _ if self.checkers().more_than_one() => return false,
            Role::Pawn if self.en_passant() == Some(to) => return self.en_passant_takers(tables).contains(from),
            Role::Pawn => self.pawn_targets(tables, side, from),
            _ => tables.attacks(piece, from, self.occupied()),
        };
        (targets & self.check_mask(tables) & self.pin_mask(tables, from)).contains(to)
    }

    /// Where pieces other than the king may land, unless the check is double.
    #[inline(always)]
    fn check_mask(&self, tables: &AttackTables) -> SquareSet {
        match self.checkers().first() {
            Some(checker) => tables.between(self.king(self.side_to_move()), checker) | self.checkers(),
            None => !self.of_side(self.side_to_move()),
        }
    }

    #[inline(always)]
    pub(super) fn has_moves(&self, tables: &AttackTables) -> bool {
        if !self.king_moves(tables, SquareSet::ALL).is_empty() {
            return true;
        }
        let mut count = MoveCounter(0);
        self.generate(tables, TargetMasks { by_king: SquareSet::EMPTY, ..TargetMasks::ALL }, &mut count);
        count.0 > 0
    }

    pub(super) fn moves_where(&self, masks: TargetMasks) -> Vec<Move> {
        let tables = tables();
        let mut moves = Vec::with_capacity(64);
        tables.cpu.run(
            #[inline(always)]
            || self.generate(tables, masks, &mut moves),
        );
        moves
    }

    pub(super) fn count_moves(&self) -> usize {
        let tables = tables();
        tables.cpu.run(
            #[inline(always)]
            || self.count_moves_with(tables),
        )
    }

    #[inline(always)]
    pub(super) fn count_moves_with(&self, tables: &AttackTables) -> usize {
        let mut count = MoveCounter(0);
        self.generate(tables, TargetMasks::ALL, &mut count);
        count.0
    }

    #[inline(always)]
    pub(super) fn generate(&self, tables: &AttackTables, masks: TargetMasks, sink: &mut impl MoveSink) {
        let side = self.side_to_move();
        let king = self.king(side);
        if !self.checkers().more_than_one() {
            let allowed = self.check_mask(tables);
            match side {
                Side::White => self.pawn_moves(tables, Side::White, allowed & masks.by_pawns, sink),
                Side::Black => self.pawn_moves(tables, Side::Black, allowed & masks.by_pawns, sink),
            }
            self.piece_moves(tables, allowed & masks.by_pieces, sink);
            if let Some(to) = self.en_passant().filter(|&to| masks.by_pawns.contains(to)) {
                for from in self.en_passant_takers(tables) {
                    sink.add(Move::new(from, to, None));
                }
            }
        }
        sink.add_moves(king, self.king_moves(tables, masks.by_king));
    }

    /// Where among `masks` the mover's king can go.
    #[inline(always)]
    pub(super) fn king_moves(&self, tables: &AttackTables, masks: SquareSet) -> SquareSet {
        let side = self.side_to_move();
        let enemy = !self.side_to_move();
        let king = self.king(side);
        let mut free = tables.reach(king).king & masks & !self.of_side(side);
        if self.in_check() {
            free &= tables.reach(king).face;
        }
        if free.is_empty() {
            return free;
        }
        free &= !(self.pawn_attacks(tables, enemy) | tables.reach(self.king(enemy)).king);
        for from in self.squares_of(enemy, Role::Knight) {
            free &= !tables.reach(from).knight;
        }
        let occupied = self.occupied() ^ SquareSet::of(king);
        for from in self.straight_sliders() & self.of_side(enemy) {
            if tables.reach(from).rook.intersects(free) {
                free &= !tables.rook(from, occupied);
            }
        }
        for from in self.diagonal_sliders() & self.of_side(enemy) {
            if tables.reach(from).bishop.intersects(free) {
                free &= !tables.bishop(from, occupied);
            }
        }
        free
    }

    /// Every square that a pawn of one side attacks.
    #[inline(always)]
    pub(super) fn pawn_attacks(&self, tables: &AttackTables, side: Side) -> SquareSet {
        let pawns = self.squares_of(side, Role::Pawn);
        let promoting = pawns & SquareSet::row(side, 6);
        let ahead = (pawns ^ promoting).forward(side);
        let mut attacks = ahead.leftward() | ahead.rightward();
        for from in promoting {
            attacks |= tables.reach(from).pawn_captures[side.index()];
        }
        attacks
    }

    /// Where a pin lets the piece on `from` go.
    #[inline(always)]
    fn pin_mask(&self, tables: &AttackTables, from: Square) -> SquareSet {
        if self.pinned().contains(from) { tables.ray(self.king(self.side_to_move()), from) } else { SquareSet::ALL }
    }

    #[inline(always)]
    fn piece_moves(&self, tables: &AttackTables, allowed: SquareSet, sink: &mut impl MoveSink) {
        let own = self.of_side(self.side_to_move());
        let occupied = self.occupied();
        for from in own & self.role(Role::Knight) & !self.pinned() {
            sink.add_moves(from, tables.reach(from).knight & allowed);
        }
        for from in own & self.diagonal_sliders() {
            sink.add_moves(from, tables.bishop(from, occupied) & allowed & self.pin_mask(tables, from));
        }
        for from in own & self.straight_sliders() {
            sink.add_moves(from, tables.rook(from, occupied) & allowed & self.pin_mask(tables, from));
        }
    }

    /// Where the pawn on `from` could go if there were no kings and no en passant.
    #[inline(always)]
    pub(super) fn pawn_targets(&self, tables: &AttackTables, side: Side, from: Square) -> SquareSet {
        let reach = tables.reach(from);
        let empty = !self.occupied();
        let single = reach.pawn_push[side.index()] & empty;
        let double = (single & SquareSet::row(side, 2)).forward(side) & empty;
        single | double | reach.pawn_captures[side.index()] & self.of_side(!side)
    }

    #[inline(always)]
    fn pawn_moves(&self, tables: &AttackTables, side: Side, allowed: SquareSet, sink: &mut impl MoveSink) {
        let pawns = self.squares_of(side, Role::Pawn);
        let last_row = SquareSet::row(side, 6);
        let one_by_one = pawns & (self.pinned() | last_row);
        for from in one_by_one {
            let targets = self.pawn_targets(tables, side, from) & allowed & self.pin_mask(tables, from);
            if last_row.contains(from) { sink.add_promotions(from, targets) } else { sink.add_moves(from, targets) }
        }
        let behind = |index: usize| if side == Side::White { index - ROW_LENGTH } else { index + ROW_LENGTH };
        let aside = |index: usize, by: usize| index - index % ROW_LENGTH + (index + by) % ROW_LENGTH;
        let ahead = (pawns ^ one_by_one).forward(side);
        let empty = !self.occupied();
        let victims = self.of_side(!side) & allowed;
        sink.add_pawn_moves(ahead.leftward() & victims, |to| behind(aside(to, 1)));
        sink.add_pawn_moves(ahead.rightward() & victims, |to| behind(aside(to, ROW_LENGTH - 1)));
        sink.add_pawn_moves(ahead & empty & allowed, behind);
        let twice = (ahead & empty & SquareSet::row(side, 2)).forward(side);
        sink.add_pawn_moves(twice & empty & allowed, |to| behind(behind(to)));
    }
}
