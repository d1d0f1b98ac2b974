//! Whether the mover can mate at once. The solver spends most of its time on this question.
//!
//! A mating move must check, and must attack every flight: a free square beside the king that nothing guards. Few
//! moves can, and only those are played out. A king in check stays on its face, so only that face's squares count.

use super::futility::pawn_origins;
use crate::cuchess::tables::AttackTables;
use crate::cuchess::{Move, Piece, Position, Role, SquareSet};
use crate::geometry::Square;

/// The squares round the king that is to be mated, and how the mover's pieces bear on them.
struct KingField<'a> {
    tables: &'a AttackTables,
    position: &'a Position,
    king: Square,
    /// What stands on the board, but for that king, which cannot shelter behind itself.
    occupied: SquareSet,
    /// The king's neighbours on its face.
    neighbours: SquareSet,
    flights: SquareSet,
    /// The pieces that alone keep a slider of the mover from the king, and from a flight.
    discoverers: SquareSet,
    flight_blockers: SquareSet,
    /// Every square between a slider of the mover and the king. A defender on one may be pinned.
    pin_lines: SquareSet,
}

pub(super) fn mates_in_one(tables: &AttackTables, position: &Position) -> bool {
    if position.en_passant().is_some() {
        // That capture opens two lines at once, and is rare.
        return position.mating_move().is_some();
    }
    tables.cpu.run(
        #[inline(always)]
        || KingField::new(tables, position).has_mate(),
    )
}

impl<'a> KingField<'a> {
    #[inline(always)]
    fn new(tables: &'a AttackTables, position: &'a Position) -> KingField<'a> {
        let side = position.side_to_move();
        let own = position.of_side(side);
        let king = position.king(!side);
        let occupied = position.occupied() ^ SquareSet::of(king);
        let neighbours = tables.reach(king).king & tables.reach(king).face;
        let mut flights = neighbours & !position.of_side(!side);
        flights &= !(tables.reach(position.king(side)).king | position.pawn_attacks(tables, side));
        for from in own & position.role(Role::Knight) {
            flights &= !tables.reach(from).knight;
        }
        let mut flight_blockers = SquareSet::EMPTY;
        for flight in flights {
            let mut blockers_of_flight = SquareSet::EMPTY;
            for slider in position.sliders_aimed_at(tables, flight, side) {
                let blockers = tables.between(flight, slider) & occupied;
                if blockers.is_empty() {
                    flights ^= SquareSet::of(flight);
                    blockers_of_flight = SquareSet::EMPTY;
                    break;
                } else if !blockers.more_than_one() {
                    blockers_of_flight |= blockers;
                }
            }
            flight_blockers |= blockers_of_flight;
        }
        let mut discoverers = SquareSet::EMPTY;
        let mut pin_lines = SquareSet::EMPTY;
        for slider in position.sliders_aimed_at(tables, king, side) {
            let line = tables.between(king, slider);
            pin_lines |= line;
            if !(line & occupied).more_than_one() {
                discoverers |= line & own;
            }
        }
        flight_blockers &= own;
        KingField { tables, position, king, occupied, neighbours, flights, discoverers, flight_blockers, pin_lines }
    }

    #[inline(always)]
    fn has_mate(&self) -> bool {
        let KingField { tables, position, .. } = *self;
        let side = position.side_to_move();
        let own = position.of_side(side);
        let allowed = match position.checkers().first() {
            Some(checker) => tables.between(position.king(side), checker) | position.checkers(),
            None => !own,
        };
        // For each role, the squares from which it would attack every flight on an empty board.
        let mut covering = [allowed; 5];
        for flight in self.flights {
            let reach = tables.reach(flight);
            covering[Role::Pawn.index()] &= reach.pawn_attackers[side.index()];
            covering[Role::Knight.index()] &= reach.knight;
            covering[Role::Bishop.index()] &= reach.bishop;
            covering[Role::Rook.index()] &= reach.rook;
            covering[Role::Queen.index()] &= reach.bishop | reach.rook;
        }
        let reach = tables.reach(self.king);
        let checking =
            [reach.pawn_attackers[side.index()], reach.knight, reach.bishop, reach.rook, reach.bishop | reach.rook];
        let squares = |role: Role| checking[role.index()] & covering[role.index()];

        let mut movers = self.discoverers | self.flight_blockers;
        for role in [Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            if !squares(role).is_empty() {
                movers |= own & position.role(role);
            }
        }
        let pawn_starts = pawn_origins(side, squares(Role::Pawn));
        movers |= position.squares_of(side, Role::Pawn) & (pawn_starts | SquareSet::row(side, 6));

        for from in movers {
            let Some(role) = position.role_at(from) else { continue };
            let targets = |role: Role| {
                if self.discoverers.contains(from) {
                    SquareSet::ALL
                } else if role == Role::King {
                    SquareSet::EMPTY
                } else if self.flight_blockers.contains(from) {
                    checking[role.index()]
                } else {
                    squares(role)
                }
            };
            let attacks = tables.attacks(Piece::new(side, role), from, position.occupied());
            let moves = match role {
                Role::Pawn => position.pawn_targets(tables, side, from) & allowed,
                Role::King => attacks & !own,
                _ => attacks & allowed,
            };
            let promotes = role == Role::Pawn && SquareSet::row(side, 6).contains(from);
            // Where a new rook or bishop would mate, so does a queen.
            let promotions: &[_] = if promotes { &[Some(Role::Queen), Some(Role::Knight)] } else { &[None] };
            for &promotion in promotions {
                let role = promotion.unwrap_or(role);
                for to in moves & targets(role) {
                    if self.is_mate(Move::new(from, to, promotion), Piece::new(side, role), attacks) {
                        return true;
                    }
                }
            }
        }
        false
    }

    /// Whether a move mates. It need not be legal. `piece` is what lands, and `guarded` what it attacked before.
    #[inline(always)]
    fn is_mate(&self, mv: Move, piece: Piece, guarded: SquareSet) -> bool {
        let KingField { tables, position, .. } = *self;
        let side = piece.side;
        let landing = SquareSet::of(mv.to());
        let occupied = self.occupied & !SquareSet::of(mv.from()) | landing;
        let attacks = tables.attacks(piece, mv.to(), occupied);
        let discovers = self.discoverers.contains(mv.from());
        if !discovers && !attacks.contains(self.king) {
            return false;
        }
        let free = self.neighbours & (!position.of_side(!side) | landing);
        for square in (self.flights | guarded | landing) & free & !attacks {
            if position.attackers_with(tables, square, side, occupied).is_empty() {
                return false;
            }
        }
        let takers = position.attackers_with(tables, mv.to(), !side, occupied | SquareSet::of(self.king));
        if !discovers && takers.intersects(!(self.pin_lines | SquareSet::of(self.king))) {
            return false;
        }
        if !position.is_legal_with(tables, mv) {
            return false;
        }
        let after = position.after_with(tables, mv);
        after.in_check() && !after.has_moves(tables)
    }
}
