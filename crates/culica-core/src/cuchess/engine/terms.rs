//! What a player would count in a position: mobility, threats, danger to the kings, and pawns.
//!
//! Only what to count is decided here. What each count is worth is learned.

use crate::cuchess::exchange::Worth;
use crate::cuchess::tables::{PLACE_KINDS, Tables};
use crate::cuchess::{Piece, Position, Role, Side, SquareSet};

/// The first term of each group, which runs up to the next.
const PIECES: usize = 0;
const MOBILITY: usize = PIECES + 5;
const PLACES: usize = MOBILITY + 4 * MOBILITIES;
const NEAR_KING: usize = PLACES + 5 * PLACE_KINDS;
const BESIEGERS: usize = NEAR_KING + 5;
const WEAK_SQUARES: usize = BESIEGERS + 2 * 5;
const FLIGHTS: usize = WEAK_SQUARES + 2 * 5;
const SAFE_CHECKS: usize = FLIGHTS + 2 * 2 * 4;
const OTHER_CHECKS: usize = SAFE_CHECKS + 4 * 4;
const THREATS: usize = OTHER_CHECKS + 4;
const PAWN_ROWS: usize = THREATS + 4 * 5;
const LINKED: usize = PAWN_ROWS + 5;
const PASSED: usize = LINKED + 3;
const KING_DISTANCES: usize = PASSED + 4 * 6;
const SIDE_TERMS: usize = KING_DISTANCES + 2 * 6;

const MOBILITIES: usize = 12;

/// The mover's terms, and then the other side's: a threat is worth more to the side that can carry it out.
pub(in crate::cuchess) const TERMS: usize = 2 * SIDE_TERMS;

/// The phase with all the pieces on the board; with only kings and pawns it is 0.
pub(in crate::cuchess) const FULL_PHASE: i32 = 24;

/// Hears how many times each term holds.
pub(in crate::cuchess) trait Tally {
    fn add(&mut self, term: usize, count: usize);
}

/// The weights that count the pieces and nothing else.
pub(in crate::cuchess) fn material(worth: &Worth) -> [i32; TERMS] {
    std::array::from_fn(|term| match term % SIDE_TERMS {
        role @ PIECES..MOBILITY => [1, -1][term / SIDE_TERMS] * worth[role - PIECES],
        _ => 0,
    })
}

#[inline(always)]
pub(in crate::cuchess) fn phase(position: &Position) -> i32 {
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
    /// How many officers attack a neighbour of the other king.
    besiegers: usize,
}

/// Counts for one side.
struct Counter<'a, T> {
    tables: &'a Tables,
    position: &'a Position,
    side: Side,
    first_term: usize,
    tally: &'a mut T,
}

#[inline(always)]
pub(in crate::cuchess) fn count(tables: &Tables, position: &Position, tally: &mut impl Tally) {
    let [white, black] = Side::ALL;
    let by_pawns = [position.pawn_attacks(tables, white), position.pawn_attacks(tables, black)];
    // Each colour gets its own copy of the loops, whose lengths the processor can then foresee.
    let whites = Counter::new(tables, position, white, tally).pieces(by_pawns[0], by_pawns[1]);
    let blacks = Counter::new(tables, position, black, tally).pieces(by_pawns[1], by_pawns[0]);
    Counter::new(tables, position, white, tally).pressure(&whites, &blacks);
    Counter::new(tables, position, black, tally).pressure(&blacks, &whites);
}

impl<'a, T: Tally> Counter<'a, T> {
    #[inline(always)]
    fn new(tables: &'a Tables, position: &'a Position, side: Side, tally: &'a mut T) -> Counter<'a, T> {
        Counter { tables, position, side, first_term: usize::from(side != position.side_to_move()) * SIDE_TERMS, tally }
    }

    #[inline(always)]
    fn add(&mut self, term: usize, count: usize) {
        self.tally.add(self.first_term + term, count);
    }

    /// Counts the king and the officers where they stand, and gathers what the side attacks.
    #[inline(always)]
    fn pieces(&mut self, by_pawns: SquareSet, by_their_pawns: SquareSet) -> Attacks {
        let Counter { tables, position, side, .. } = *self;
        let (by_king, none) = (tables.reach(position.king(side)).king, SquareSet::EMPTY);
        let by_role = [by_pawns, none, none, none, none];
        let mut own = Attacks { by_role, any: by_pawns | by_king, twice: by_pawns & by_king, besiegers: 0 };
        self.add(NEAR_KING + 4, (by_pawns & tables.reach(position.king(!side)).king).len());
        self.add(PLACES + 4 * PLACE_KINDS + tables.place(side, position.king(side)), 1);
        let open = !(position.of_side(side) | by_their_pawns);
        self.officers(Role::Knight, open, &mut own);
        self.officers(Role::Bishop, open, &mut own);
        self.officers(Role::Rook, open, &mut own);
        self.officers(Role::Queen, open, &mut own);
        own
    }

    /// An officer's mobility is the `open` squares that it attacks; a rook's go by twos, and a queen's by threes.
    #[inline(always)]
    fn officers(&mut self, role: Role, open: SquareSet, own: &mut Attacks) {
        let Counter { tables, position, side, .. } = *self;
        let (nth, near_king) = (role.index() - 1, tables.reach(position.king(!side)).king);
        for from in position.squares_of(side, role) {
            let attacks = tables.attacks(Piece::new(side, role), from, position.occupied());
            own.twice |= own.any & attacks;
            own.any |= attacks;
            own.by_role[role.index()] |= attacks;
            own.besiegers += usize::from(attacks.meets(near_king));
            self.add(PIECES + role.index(), 1);
            self.add(MOBILITY + nth * MOBILITIES + ((attacks & open).len() / nth.max(1)).min(MOBILITIES - 1), 1);
            self.add(PLACES + nth * PLACE_KINDS + tables.place(side, from), 1);
            self.add(NEAR_KING + nth, (attacks & near_king).len());
        }
    }

    #[inline(always)]
    fn pressure(&mut self, own: &Attacks, theirs: &Attacks) {
        self.siege(own, theirs);
        self.threats(own, theirs);
        self.pawns(own, theirs);
    }

    /// The danger to the other king. In check it must stay on its face, so its flights there count most.
    #[inline(always)]
    fn siege(&mut self, own: &Attacks, theirs: &Attacks) {
        let Counter { tables, position, side, .. } = *self;
        let (king, queen) = (position.king(!side), usize::from(!own.by_role[Role::Queen.index()].is_empty()));
        let reach = tables.reach(king);
        let flights = (reach.king & reach.face & !(own.any | position.of_side(!side))).len().min(3);
        self.add(BESIEGERS + 5 * queen + own.besiegers.min(4), 1);
        self.add(WEAK_SQUARES + 5 * queen + (reach.king & own.any & !theirs.twice).len().min(4), 1);
        self.add(FLIGHTS + 8 * queen + 4 * usize::from(king.face().is_base()) + flights, 1);
        let safe = !theirs.any | reach.king & own.twice & !theirs.twice;
        let (bishop, rook) = (tables.bishop(king, position.occupied()), tables.rook(king, position.occupied()));
        for (nth, posts) in [reach.knight, bishop, rook, bishop | rook].into_iter().enumerate() {
            let checks = posts & own.by_role[1 + nth] & !position.of_side(side);
            self.add(SAFE_CHECKS + 4 * nth + flights, (checks & safe).len().min(2));
            self.add(OTHER_CHECKS + nth, usize::from(checks.meets(!safe)));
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
        let Counter { tables, position, side, .. } = *self;
        let (pawns, their_pawns) = (position.squares_of(side, Role::Pawn), position.squares_of(!side, Role::Pawn));
        self.add(PIECES, pawns.len());
        for row in 0..5 {
            self.add(PAWN_ROWS + row, (pawns & SquareSet::row(side, row as u8 + 2)).len());
        }
        let (columns, ahead) = (pawns.columns(), pawns.span(side));
        self.add(LINKED, (pawns & own.by_role[Role::Pawn.index()]).len());
        self.add(LINKED + 1, (pawns & !(columns.leftward() | columns.rightward())).len());
        self.add(LINKED + 2, (pawns & ahead).len());
        let barred = their_pawns.span(!side);
        for square in pawns & !(barred | barred.leftward() | barred.rightward()) {
            let (row, next) = (usize::from(side.row(square.row())) - 1, tables.reach(square).pawn_push[side.index()]);
            let free = !next.meets(position.occupied());
            for (nth, holds) in
                [true, free, free && !next.meets(theirs.any), next.meets(own.any)].into_iter().enumerate()
            {
                self.add(PASSED + 4 * row + nth, usize::from(holds));
            }
            let next = next.first().unwrap_or(square);
            self.add(KING_DISTANCES + 2 * row, tables.distance(position.king(side), next));
            self.add(KING_DISTANCES + 2 * row + 1, tables.distance(position.king(!side), next));
        }
    }
}
