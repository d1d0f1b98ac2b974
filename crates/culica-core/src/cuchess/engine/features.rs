//! The evaluation's features: mobility, threats, king safety and pawn structure.
//!
//! Only what to count is decided here. The weight of each count is learned.

use crate::cuchess::exchange::PieceValues;
use crate::cuchess::tables::{AttackTables, SQUARE_CLASSES, tables};
use crate::cuchess::{Piece, Position, Role, Side, SquareSet};

/// The first feature of each group, which runs up to the next.
const PIECES: usize = 0;
const MOBILITY: usize = PIECES + 5;
const PIECE_SQUARES: usize = MOBILITY + 4 * MOBILITIES;
const NEAR_KING: usize = PIECE_SQUARES + 5 * SQUARE_CLASSES;
const KING_ATTACKERS: usize = NEAR_KING + 5;
const WEAK_SQUARES: usize = KING_ATTACKERS + 2 * 5;
const FLIGHTS: usize = WEAK_SQUARES + 2 * 5;
const SAFE_CHECKS: usize = FLIGHTS + 2 * 2 * 4;
const OTHER_CHECKS: usize = SAFE_CHECKS + 4 * 4;
const THREATS: usize = OTHER_CHECKS + 4;
const PAWN_ROWS: usize = THREATS + 4 * 5;
const LINKED: usize = PAWN_ROWS + 5;
const PASSED: usize = LINKED + 3;
const KING_DISTANCES: usize = PASSED + 4 * 6;
const SIDE_FEATURES: usize = KING_DISTANCES + 2 * 6;

const MOBILITIES: usize = 12;

/// The mover's features, and then the other side's: a threat is worth more to the side that can carry it out.
pub const FEATURES: usize = 2 * SIDE_FEATURES;

/// The phase with all the pieces on the board; with only kings and pawns it is 0.
pub const FULL_PHASE: i32 = 24;

/// More than a board full of passed pawns and hanging pieces can have.
const MOST_COUNTS: usize = 1024;

/// The features that hold in a position, each with how many times.
pub struct FeatureCounts {
    entries: [(u16, i16); MOST_COUNTS],
    len: usize,
}

impl Default for FeatureCounts {
    fn default() -> FeatureCounts {
        FeatureCounts { entries: [(0, 0); MOST_COUNTS], len: 0 }
    }
}

impl FeatureCounts {
    /// Replaces the counts with those of `position`.
    pub fn fill(&mut self, position: &Position) {
        tables().cpu.run(
            #[inline(always)]
            || self.fill_with(tables(), position),
        );
    }

    #[inline(always)]
    pub(super) fn fill_with(&mut self, tables: &AttackTables, position: &Position) {
        let mut sink = FeatureSink { entries: &mut self.entries, len: 0 };
        count(tables, position, &mut sink);
        self.len = sink.len;
    }

    #[inline(always)]
    pub fn as_slice(&self) -> &[(u16, i16)] {
        &self.entries[..self.len]
    }
}

/// Writes the counts. Its length is its own, so that it can stay in a register.
struct FeatureSink<'a> {
    entries: &'a mut [(u16, i16); MOST_COUNTS],
    len: usize,
}

impl FeatureSink<'_> {
    /// A count of 0 is written over by the next, which saves a branch.
    #[inline(always)]
    fn add(&mut self, feature: usize, count: usize) {
        self.entries[self.len % MOST_COUNTS] = (feature as u16, count as i16);
        self.len += usize::from(count != 0);
    }
}

/// The weights that count the pieces and nothing else.
pub fn material(values: &PieceValues) -> [i32; FEATURES] {
    std::array::from_fn(|feature| match feature % SIDE_FEATURES {
        role @ PIECES..MOBILITY => [1, -1][feature / SIDE_FEATURES] * values[role - PIECES],
        _ => 0,
    })
}

#[inline(always)]
pub fn phase(position: &Position) -> i32 {
    let count = |squares: SquareSet| squares.len() as i32;
    let minor = count(position.role(Role::Knight) | position.diagonal_sliders());
    (minor + 2 * count(position.straight_sliders()) + count(position.role(Role::Queen))).min(FULL_PHASE)
}

/// The squares that one side attacks.
#[derive(Clone, Copy)]
struct Attacks {
    /// From pawn to queen.
    by_role: [SquareSet; 5],
    any: SquareSet,
    twice: SquareSet,
    /// How many pieces other than pawns attack a neighbour of the other king.
    king_attackers: usize,
}

/// Counts for one side.
struct FeatureCounter<'a, 'b> {
    tables: &'a AttackTables,
    position: &'a Position,
    side: Side,
    first_feature: usize,
    sink: &'a mut FeatureSink<'b>,
}

#[inline(always)]
fn count(tables: &AttackTables, position: &Position, sink: &mut FeatureSink) {
    let [white, black] = Side::ALL;
    let by_pawns = [position.pawn_attacks(tables, white), position.pawn_attacks(tables, black)];
    // Each colour gets its own copy of the loops, which helps branch prediction.
    let whites = FeatureCounter::new(tables, position, white, sink).pieces(by_pawns[0], by_pawns[1]);
    let blacks = FeatureCounter::new(tables, position, black, sink).pieces(by_pawns[1], by_pawns[0]);
    FeatureCounter::new(tables, position, white, sink).interactions(&whites, &blacks);
    FeatureCounter::new(tables, position, black, sink).interactions(&blacks, &whites);
}

impl<'a, 'b> FeatureCounter<'a, 'b> {
    #[inline(always)]
    fn new(tables: &'a AttackTables, position: &'a Position, side: Side, sink: &'a mut FeatureSink<'b>) -> Self {
        FeatureCounter {
            tables,
            position,
            side,
            first_feature: usize::from(side != position.side_to_move()) * SIDE_FEATURES,
            sink,
        }
    }

    #[inline(always)]
    fn add(&mut self, feature: usize, count: usize) {
        self.sink.add(self.first_feature + feature, count);
    }

    /// Counts the king and the pieces where they stand, and collects what the side attacks.
    #[inline(always)]
    fn pieces(&mut self, by_pawns: SquareSet, by_their_pawns: SquareSet) -> Attacks {
        let FeatureCounter { tables, position, side, .. } = *self;
        let by_king = tables.reach(position.king(side)).king;
        let none = SquareSet::EMPTY;
        let by_role = [by_pawns, none, none, none, none];
        let mut own = Attacks { by_role, any: by_pawns | by_king, twice: by_pawns & by_king, king_attackers: 0 };
        self.add(NEAR_KING + 4, (by_pawns & tables.reach(position.king(!side)).king).len());
        self.add(PIECE_SQUARES + 4 * SQUARE_CLASSES + tables.square_class(side, position.king(side)), 1);
        let open = !(position.of_side(side) | by_their_pawns);
        self.piece_activity(Role::Knight, open, &mut own);
        self.piece_activity(Role::Bishop, open, &mut own);
        self.piece_activity(Role::Rook, open, &mut own);
        self.piece_activity(Role::Queen, open, &mut own);
        own
    }

    /// A piece's mobility is the `open` squares that it attacks; a rook's go by twos, and a queen's by threes.
    #[inline(always)]
    fn piece_activity(&mut self, role: Role, open: SquareSet, own: &mut Attacks) {
        let FeatureCounter { tables, position, side, .. } = *self;
        let nth = role.index() - 1;
        let near_king = tables.reach(position.king(!side)).king;
        for from in position.squares_of(side, role) {
            let attacks = tables.attacks(Piece::new(side, role), from, position.occupied());
            own.twice |= own.any & attacks;
            own.any |= attacks;
            own.by_role[role.index()] |= attacks;
            own.king_attackers += usize::from(attacks.intersects(near_king));
            self.add(PIECES + role.index(), 1);
            self.add(MOBILITY + nth * MOBILITIES + ((attacks & open).len() / nth.max(1)).min(MOBILITIES - 1), 1);
            self.add(PIECE_SQUARES + nth * SQUARE_CLASSES + tables.square_class(side, from), 1);
            self.add(NEAR_KING + nth, (attacks & near_king).len());
        }
    }

    #[inline(always)]
    fn interactions(&mut self, own: &Attacks, theirs: &Attacks) {
        self.king_safety(own, theirs);
        self.threats(own, theirs);
        self.pawns(own, theirs);
    }

    /// The danger to the other king. In check it must stay on its face, so its flights there count most.
    #[inline(always)]
    fn king_safety(&mut self, own: &Attacks, theirs: &Attacks) {
        let FeatureCounter { tables, position, side, .. } = *self;
        let king = position.king(!side);
        let queen = usize::from(!own.by_role[Role::Queen.index()].is_empty());
        let reach = tables.reach(king);
        let flights = (reach.king & reach.face & !(own.any | position.of_side(!side))).len().min(3);
        self.add(KING_ATTACKERS + 5 * queen + own.king_attackers.min(4), 1);
        self.add(WEAK_SQUARES + 5 * queen + (reach.king & own.any & !theirs.twice).len().min(4), 1);
        self.add(FLIGHTS + 8 * queen + 4 * usize::from(king.face().is_base()) + flights, 1);
        let safe = !theirs.any | reach.king & own.twice & !theirs.twice;
        let bishop = tables.bishop(king, position.occupied());
        let rook = tables.rook(king, position.occupied());
        for (nth, check_squares) in [reach.knight, bishop, rook, bishop | rook].into_iter().enumerate() {
            let checks = check_squares & own.by_role[1 + nth] & !position.of_side(side);
            self.add(SAFE_CHECKS + 4 * nth + flights, (checks & safe).len().min(2));
            self.add(OTHER_CHECKS + nth, usize::from(checks.intersects(!safe)));
        }
    }

    #[inline(always)]
    fn threats(&mut self, own: &Attacks, theirs: &Attacks) {
        let [by_pawns, by_knights, by_bishops, by_rooks, ..] = own.by_role;
        let victims = self.position.of_side(!self.side) & !self.position.role(Role::King);
        for square in victims & own.any & !(self.position.role(Role::Pawn) & theirs.any) {
            let first = THREATS + 4 * self.position.role_at(square).map_or(0, Role::index);
            for (nth, threats) in [by_pawns, by_knights | by_bishops, by_rooks, !theirs.any].into_iter().enumerate() {
                self.add(first + nth, usize::from(threats.contains(square)));
            }
        }
    }

    #[inline(always)]
    fn pawns(&mut self, own: &Attacks, theirs: &Attacks) {
        let FeatureCounter { tables, position, side, .. } = *self;
        let pawns = position.squares_of(side, Role::Pawn);
        let their_pawns = position.squares_of(!side, Role::Pawn);
        self.add(PIECES, pawns.len());
        for row in 0..5 {
            self.add(PAWN_ROWS + row, (pawns & SquareSet::row(side, row as u8 + 2)).len());
        }
        let columns = pawns.columns();
        let ahead = pawns.span(side);
        self.add(LINKED, (pawns & own.by_role[Role::Pawn.index()]).len());
        self.add(LINKED + 1, (pawns & !(columns.leftward() | columns.rightward())).len());
        self.add(LINKED + 2, (pawns & ahead).len());
        let barred = their_pawns.span(!side);
        for square in pawns & !(barred | barred.leftward() | barred.rightward()) {
            let row = usize::from(side.row(square.row())) - 1;
            let next = tables.reach(square).pawn_push[side.index()];
            let free = !next.intersects(position.occupied());
            for (nth, holds) in
                [true, free, free && !next.intersects(theirs.any), next.intersects(own.any)].into_iter().enumerate()
            {
                self.add(PASSED + 4 * row + nth, usize::from(holds));
            }
            let next = next.first().unwrap_or(square);
            self.add(KING_DISTANCES + 2 * row, tables.distance(position.king(side), next));
            self.add(KING_DISTANCES + 2 * row + 1, tables.distance(position.king(!side), next));
        }
    }
}
