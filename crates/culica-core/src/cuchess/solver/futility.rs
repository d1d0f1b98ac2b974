//! Refutes most first moves of a mate in two at one stroke.
//!
//! Let the attacker pass and the defender play some defence. Each check that the attacker then has fails for a reason:
//! a piece can take or block it, or the king can flee. A quiet first move that touches none of those reasons, and
//! prepares no mate of its own, fails to the same defence, and need not be played.
//!
//! One piece of the attacker's will have moved, and it is not known which. So the attacker's lines are taken to pass
//! through its own pieces, while the defender's are stopped by all. Every doubt is settled for the attacker, so a move
//! that is called futile is so for certain.

use crate::cuchess::tables::AttackTables;
use crate::cuchess::{Move, Piece, Position, Role, Side, SquareSet};
use crate::geometry::Square;

/// Takes out of the `stack`, from `first` on, the moves that a defence refutes for certain, and says whether it could
/// tell. They are moves of `position` that give no check, and `passed` is that position after a pass.
pub(super) fn drop_futile_moves(
    tables: &AttackTables,
    position: &Position,
    passed: &Position,
    defence: Move,
    stack: &mut Vec<Move>,
    first: usize,
) -> bool {
    tables.cpu.run(
        #[inline(always)]
        || {
            if !passed.is_legal_with(tables, defence) {
                return false;
            }
            let defended = passed.after_with(tables, defence);
            let Some(futility) = Futility::new(tables, &defended, defence) else { return false };
            let mut kept = first;
            for index in first..stack.len() {
                let mv = stack[index];
                stack[kept] = mv;
                kept += usize::from(position.is_tactical(mv) || !futility.refutes(mv));
            }
            stack.truncate(kept);
            true
        },
    )
}

/// The attacker's quiet moves that one defence refutes.
struct Futility<'a> {
    tables: &'a AttackTables,
    /// After the pass and the defence.
    position: &'a Position,
    attacker: Side,
    king: Square,
    /// The defender's pieces but the king: all that stops the attacker's lines.
    walls: SquareSet,
    /// The king's neighbours on its face, and those to which it can flee.
    neighbours: SquareSet,
    flights: SquareSet,
    /// The defender's pieces that may be pinned, and its king.
    tied: SquareSet,
    /// Where a mating move can end, which is not everywhere if the defence gave check.
    allowed: SquareSet,
    /// A move may matter if it starts on one of these, or if it ends on one of those of its role.
    live_origins: SquareSet,
    live_targets: [SquareSet; 6],
}

impl<'a> Futility<'a> {
    /// `position` is that after the pass and the `defence`. None if nothing can be concluded.
    #[inline(always)]
    fn new(tables: &'a AttackTables, position: &'a Position, defence: Move) -> Option<Futility<'a>> {
        let attacker = position.side_to_move();
        let own = position.of_side(attacker);
        let king = position.king(!attacker);
        let walls = position.of_side(!attacker) ^ SquareSet::of(king);
        let neighbours = tables.reach(king).king & tables.reach(king).face;
        let mut futility = Futility {
            tables,
            position,
            attacker,
            king,
            walls,
            neighbours,
            flights: neighbours & !walls,
            tied: SquareSet::of(king),
            allowed: SquareSet::ALL,
            // A piece that the defence takes must be there to be taken.
            live_origins: SquareSet::of(defence.to()),
            live_targets: [SquareSet::EMPTY; 6],
        };
        for role in Role::ALL {
            futility.live_targets[role.index()] = futility.attacking(role, king);
        }
        // A pawn that reaches its last row threatens to promote.
        futility.live_targets[Role::Pawn.index()] |= SquareSet::row(attacker, 6);
        let crossed = tables.between(defence.from(), defence.to());
        futility.keep_clear(crossed | SquareSet::of(defence.to()));
        if position.role_at(defence.to()) == Some(Role::Pawn)
            && let Some(passed) = crossed.first()
        {
            // A capture en passant is not examined.
            let takers = tables.reach(passed).pawn_attackers[attacker.index()];
            if takers.intersects(position.squares_of(attacker, Role::Pawn)) {
                return None;
            }
            futility.live_targets[Role::Pawn.index()] |= takers;
        }
        if let Some(checker) = position.checkers().first() {
            let own_king = position.king(attacker);
            futility.allowed = tables.between(own_king, checker) | SquareSet::of(checker);
            futility.keep_clear(futility.allowed);
            futility.live_origins |= SquareSet::of(own_king);
        }
        for slider in position.sliders_aimed_at(tables, king, attacker) {
            let line = tables.between(king, slider);
            futility.tied |= line & walls;
            if !line.intersects(walls) {
                // A battery: with one piece in front it can fire now, and with two as soon as either has moved.
                if !(line & own).more_than_one() {
                    return None;
                }
                futility.live_origins |= line;
            }
        }
        for flight in futility.flights {
            if !futility.guards(flight).is_empty() {
                futility.flights ^= SquareSet::of(flight);
            }
        }
        futility.examine_checks().then_some(futility)
    }

    /// Whether the defence refutes a move that is no capture and no check.
    #[inline(always)]
    fn refutes(&self, mv: Move) -> bool {
        let Some(role) = self.position.role_at(mv.from()) else { return false };
        !self.live_origins.contains(mv.from()) && !self.live_targets[role.index()].contains(mv.to())
    }

    /// Marks the moves that may turn a check into a mate. False if a check may mate as it is.
    #[inline(always)]
    fn examine_checks(&mut self) -> bool {
        let tables = self.tables;
        let attacker = self.attacker;
        for role in [Role::Pawn, Role::Knight, Role::Bishop, Role::Rook, Role::Queen] {
            let mut pieces = self.position.squares_of(attacker, role);
            let mut promoting = SquareSet::EMPTY;
            if matches!(role, Role::Knight | Role::Queen) {
                // Where a new rook or bishop would mate, so does a queen.
                promoting = self.position.squares_of(attacker, Role::Pawn) & SquareSet::row(attacker, 6);
            }
            if (pieces | promoting).is_empty() {
                continue;
            }
            let checking = self.attacking(role, self.king) & self.allowed;
            if checking.is_empty() {
                continue;
            }
            if !pieces.is_empty() {
                self.examine_second_moves(role, checking);
            }
            if role == Role::Pawn {
                pieces &= pawn_origins(attacker, checking);
            }
            for from in pieces | promoting {
                let moves = match self.position.role_at(from) {
                    Some(Role::Pawn) => self.pawn_moves(from),
                    _ => tables.attacks(Piece::new(attacker, role), from, self.walls),
                };
                for to in moves & checking {
                    if !self.examine_check(role, from, to) {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// Marks the moves after which the same piece may mate, on one of the `checking` squares.
    #[inline(always)]
    fn examine_second_moves(&mut self, role: Role, checking: SquareSet) {
        let pieces = self.position.squares_of(self.attacker, role);
        // If there is only one such piece, it is known to have left its square.
        let gone = if pieces.more_than_one() { SquareSet::EMPTY } else { pieces };
        let mut covering = checking;
        for flight in self.flights {
            covering &= self.attacking_on_empty_board(role, flight);
        }
        for to in covering {
            if !self.king_can_take(to, gone) && self.parry(to).is_none() {
                self.live_targets[role.index()] |= self.origins(role, to);
            }
        }
    }

    /// Examines one check by a piece that is or becomes `role`, when another piece has made the first move.
    #[inline(always)]
    fn examine_check(&mut self, role: Role, from: Square, to: Square) -> bool {
        let tables = self.tables;
        let path = tables.between(from, to) | SquareSet::of(to) | tables.between(to, self.king);
        let in_the_way = path & self.position.of_side(self.attacker) & !SquareSet::of(from);
        if in_the_way.more_than_one() {
            return true;
        }
        if let Some((defender, square)) = self.parry(to) {
            // The first move could block the parry, or pin the piece.
            self.keep_clear(tables.between(defender, square));
            let pinning = tables.ray(self.king, defender);
            for role in [Role::Bishop, Role::Rook, Role::Queen] {
                self.live_targets[role.index()] |= pinning;
            }
            return true;
        }
        if !in_the_way.is_empty() {
            self.live_origins |= in_the_way;
            return true;
        }
        let mut escapes = self.flights & !tables.attacks(Piece::new(self.attacker, role), to, self.walls);
        if self.king_can_take(to, SquareSet::of(from)) {
            escapes |= SquareSet::of(to);
        }
        // The first move would have to guard them all.
        for role in Role::ALL {
            let mut guarding = SquareSet::ALL;
            for escape in escapes {
                guarding &= self.attacking_on_empty_board(role, escape);
            }
            self.live_targets[role.index()] |= guarding;
        }
        !escapes.is_empty()
    }

    /// Whether the king can take a piece on `square`, once the attacker's pieces on `gone` have left.
    #[inline(always)]
    fn king_can_take(&self, square: Square, gone: SquareSet) -> bool {
        self.neighbours.contains(square) && (self.guards(square) & !gone).is_empty()
    }

    /// A defender that can take or block a single check from `checker`, with the square where it does.
    #[inline(always)]
    fn parry(&self, checker: Square) -> Option<(Square, Square)> {
        let position = self.position;
        let occupied = position.occupied() | SquareSet::of(checker);
        let free = self.walls & !self.tied & !SquareSet::of(checker);
        if let Some(taker) = (position.attackers_with(self.tables, checker, !self.attacker, occupied) & free).first() {
            return Some((taker, checker));
        }
        for square in self.tables.between(checker, self.king) {
            let reaching = position.attackers_with(self.tables, square, !self.attacker, occupied);
            if let Some(blocker) = (reaching & free & !position.role(Role::Pawn)).first() {
                return Some((blocker, square));
            }
        }
        None
    }

    /// The attacker's pieces that may guard a square.
    #[inline(always)]
    fn guards(&self, square: Square) -> SquareSet {
        let position = self.position;
        let reach = self.tables.reach(square);
        let steppers = reach.pawn_attackers[self.attacker.index()] & position.role(Role::Pawn)
            | reach.knight & position.role(Role::Knight)
            | reach.king & position.role(Role::King);
        let mut guards = steppers & position.of_side(self.attacker);
        for slider in position.sliders_aimed_at(self.tables, square, self.attacker) {
            if !self.tables.between(square, slider).intersects(self.walls) {
                guards |= SquareSet::of(slider);
            }
        }
        guards
    }

    /// The squares from which a piece of the attacker's may attack `square`.
    #[inline(always)]
    fn attacking(&self, role: Role, square: Square) -> SquareSet {
        match role {
            Role::Pawn => self.tables.reach(square).pawn_attackers[self.attacker.index()],
            _ => self.tables.attacks(Piece::new(self.attacker, role), square, self.walls),
        }
    }

    #[inline(always)]
    fn attacking_on_empty_board(&self, role: Role, square: Square) -> SquareSet {
        let reach = self.tables.reach(square);
        match role {
            Role::Pawn => reach.pawn_attackers[self.attacker.index()],
            Role::Knight => reach.knight,
            Role::Bishop => reach.bishop,
            Role::Rook => reach.rook,
            Role::Queen => reach.bishop | reach.rook,
            Role::King => reach.king,
        }
    }

    /// The squares from which a piece of the attacker's may move to `square`.
    #[inline(always)]
    fn origins(&self, role: Role, square: Square) -> SquareSet {
        if role == Role::Pawn {
            pawn_origins(self.attacker, SquareSet::of(square))
        } else {
            self.attacking(role, square)
        }
    }

    #[inline(always)]
    fn pawn_moves(&self, from: Square) -> SquareSet {
        let reach = self.tables.reach(from);
        let step = reach.pawn_push[self.attacker.index()] & !self.walls;
        let double_step = (step & SquareSet::row(self.attacker, 2)).forward(self.attacker) & !self.walls;
        step | double_step | reach.pawn_captures[self.attacker.index()] & self.walls
    }

    #[inline(always)]
    fn keep_clear(&mut self, squares: SquareSet) {
        for targets in &mut self.live_targets {
            *targets |= squares;
        }
    }
}

/// At least the squares from which a pawn moves to one of these, which are on the long faces.
#[inline(always)]
pub(super) fn pawn_origins(side: Side, squares: SquareSet) -> SquareSet {
    let behind = squares.forward(!side) & !SquareSet::BASES;
    behind | behind.leftward() | behind.rightward() | behind.forward(!side)
}
