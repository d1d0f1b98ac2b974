//! A playable position: what stands where, what is attacked, and what a move leaves behind.

use rand::Rng;

use super::tables::{AttackTables, tables};
use super::{Move, Piece, Role, Setup, Side, SquareSet, UnplayableError};
use crate::geometry::{Square, Symmetry};

/// The count of half-moves that draws.
pub(super) const FIFTY_MOVES: u32 = 100;

/// Optional changes to the rules; by default there are none. More may be added, so end with `..Default::default()`.
///
/// ```
/// use culica_core::cuchess::{HouseRules, Position};
///
/// let rules = HouseRules { chess_fifty_moves: true, ..Default::default() };
/// let start = Position::start().with_rules(rules);
/// assert_eq!(start.after(start.read_move("Nb2")?).fifty_count(), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct HouseRules {
    /// Count the fifty moves from the last capture or pawn move, not from the end of the last pawn.
    pub chess_fifty_moves: bool,
}

/// An end that the position shows by itself. Repetition needs a [`Playout`](super::Playout).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ending {
    /// The side to move is in check and has no move, so it loses.
    Checkmate,
    /// The side to move has no move and is not in check: a draw.
    Stalemate,
    /// Only the kings are left, with at most one bishop or knight: a draw.
    InsufficientMaterial,
    /// The [count](Position::fifty_count) has reached 100 half-moves: a draw.
    FiftyMoves,
}

/// A position that is always playable. A move makes a new one.
///
/// It is parsed from position text and displays as that. The text is like chess's FEN, with twelve groups: the top
/// base, the rows from 6 to 1, and the bottom base. The side to move, the en passant square, the fifty-move count
/// and the move number follow.
///
/// ```
/// use culica_core::cuchess::Position;
///
/// let text = "nkr/b1b/rqn/pppppppppppp/12/12/12/12/PPPPPPPPPPPP/RQN/B1B/NKR w - 0 1";
/// assert_eq!(text.parse::<Position>()?, Position::start());
/// assert_eq!(Position::start().to_string(), text);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Position {
    by_role: [SquareSet; 6],
    by_side: [SquareSet; 2],
    checkers: SquareSet,
    /// The mover's pieces that alone stand between its king and an enemy slider.
    pinned: SquareSet,
    roles: [Option<Role>; Square::COUNT],
    key: u64,
    kings: [Square; 2],
    side: Side,
    /// Only where the capture is legal.
    en_passant: Option<Square>,
    fifty_count: u32,
    move_number: u32,
    rules: HouseRules,
}

impl Position {
    /// The usual start.
    pub fn start() -> Position {
        Position::from_playable(&Setup::start())
    }

    /// The start with shuffled bases.
    #[doc(hidden)]
    pub fn shuffled(rng: &mut (impl Rng + ?Sized)) -> Position {
        Position::from_playable(&Setup::shuffled(rng))
    }

    /// The position of a set-up, or all that makes it unplayable.
    pub fn from_setup(setup: &Setup) -> Result<Position, UnplayableError> {
        let errors = setup.errors();
        if errors.is_empty() { Ok(Position::from_playable(setup)) } else { Err(UnplayableError(errors)) }
    }

    pub(super) fn from_playable(setup: &Setup) -> Position {
        let tables = tables();
        let mut position = Position {
            by_role: Default::default(),
            by_side: Default::default(),
            checkers: SquareSet::EMPTY,
            pinned: SquareSet::EMPTY,
            roles: [None; Square::COUNT],
            key: if setup.side_to_move == Side::Black { tables.side_key } else { 0 },
            kings: [Square::from_index(0); 2],
            side: setup.side_to_move,
            en_passant: None,
            fifty_count: setup.fifty_count,
            move_number: setup.move_number.max(1),
            rules: HouseRules::default(),
        };
        for (square, piece) in setup.pieces() {
            position.put(tables, piece, square);
        }
        position.find_checks_and_pins(tables);
        if let Some(passed) = setup.en_passant {
            position.set_en_passant_if_legal(tables, passed);
        }
        position
    }

    /// A copy that can be edited.
    pub fn to_setup(&self) -> Setup {
        let mut setup = Setup::empty();
        for (square, piece) in self.pieces() {
            setup.set(square, Some(piece));
        }
        setup.side_to_move = self.side;
        setup.en_passant = self.en_passant;
        setup.fifty_count = self.fifty_count();
        setup.move_number = self.move_number;
        setup
    }

    /// The same position under these house rules.
    #[must_use]
    pub fn with_rules(self, rules: HouseRules) -> Position {
        Position { rules, ..self }
    }

    /// The same position on a turned or mirrored solid. If the bases change places, so do the colours.
    #[must_use]
    #[doc(hidden)]
    pub fn transformed(&self, symmetry: &Symmetry) -> Position {
        Position::from_playable(&self.to_setup().transformed(symmetry)).with_rules(self.rules)
    }

    /// The house rules, which pass on to every later position.
    pub fn rules(&self) -> HouseRules {
        self.rules
    }

    /// Whose turn it is.
    #[inline(always)]
    pub fn side_to_move(&self) -> Side {
        self.side
    }

    /// From 1. It grows after Black's move.
    pub fn move_number(&self) -> u32 {
        self.move_number
    }

    /// Half-moves towards the fifty-move draw.
    #[inline(always)]
    pub fn fifty_count(&self) -> u32 {
        if self.rules.chess_fifty_moves || self.role(Role::Pawn).is_empty() { self.fifty_count } else { 0 }
    }

    /// The square where a pawn can legally take en passant.
    #[inline(always)]
    pub fn en_passant(&self) -> Option<Square> {
        self.en_passant
    }

    /// A hash that is equal for positions that count as the same for repetition. Do not store it.
    #[inline(always)]
    pub fn key(&self) -> u64 {
        self.key
    }

    /// Where a side's king stands.
    #[inline(always)]
    pub fn king(&self, side: Side) -> Square {
        self.kings[side.index()]
    }

    /// The piece on a square.
    ///
    /// ```
    /// use culica_core::cuchess::{Piece, Position, Role, Side};
    ///
    /// assert_eq!(Position::start().piece_at("y1".parse()?), Some(Piece::new(Side::White, Role::King)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline(always)]
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        let side = if self.of_side(Side::White).contains(square) { Side::White } else { Side::Black };
        Some(Piece::new(side, self.role_at(square)?))
    }

    /// Every piece, with its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        self.occupied().iter().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// Where the pieces of one side and role stand.
    #[inline(always)]
    pub fn squares_of(&self, side: Side, role: Role) -> SquareSet {
        self.of_side(side) & self.role(role)
    }

    /// The pieces that give check to the side to move.
    #[inline(always)]
    pub fn checkers(&self) -> SquareSet {
        self.checkers
    }

    /// Whether the side to move is in check.
    #[inline(always)]
    pub fn in_check(&self) -> bool {
        !self.checkers.is_empty()
    }

    /// The pieces of one side that attack or guard a square.
    pub fn attackers(&self, square: Square, by: Side) -> SquareSet {
        self.attackers_with(tables(), square, by, self.occupied())
    }

    #[doc(hidden)]
    pub fn has_lone_king(&self, side: Side) -> bool {
        !self.of_side(side).more_than_one()
    }

    /// How the game has ended, if it has.
    ///
    /// ```
    /// use culica_core::cuchess::{Ending, Position};
    ///
    /// let mate: Position = "3/3/3/k11/12/12/12/Q11/1R10/3/3/1K1 b".parse()?;
    /// assert_eq!(mate.ending(), Some(Ending::Checkmate));
    /// assert_eq!(Position::start().ending(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn ending(&self) -> Option<Ending> {
        if self.count_moves() == 0 {
            Some(if self.in_check() { Ending::Checkmate } else { Ending::Stalemate })
        } else if self.lacks_mating_material() {
            Some(Ending::InsufficientMaterial)
        } else {
            (self.fifty_count() >= FIFTY_MOVES).then_some(Ending::FiftyMoves)
        }
    }

    /// The piece that a legal move takes, and where it stands, which for en passant is not where the move ends.
    pub fn captured(&self, mv: Move) -> Option<(Square, Piece)> {
        let square = self.victim_square(mv);
        Some((square, self.piece_at(square)?))
    }

    /// The position after a legal move. Use [`Position::play`] for a move that has not been checked.
    ///
    /// # Panics
    /// It may, if the move is not legal.
    #[must_use]
    pub fn after(&self, mv: Move) -> Position {
        self.after_with(tables(), mv)
    }

    #[inline(always)]
    pub(super) fn after_with(&self, tables: &AttackTables, mv: Move) -> Position {
        let mut next = self.clone();
        next.make_move(tables, mv);
        next
    }

    #[inline(always)]
    pub(super) fn role_at(&self, square: Square) -> Option<Role> {
        self.roles[square.index()]
    }

    #[inline(always)]
    pub(super) fn role(&self, role: Role) -> SquareSet {
        self.by_role[role.index()]
    }

    #[inline(always)]
    pub(super) fn of_side(&self, side: Side) -> SquareSet {
        self.by_side[side.index()]
    }

    #[inline(always)]
    pub(super) fn occupied(&self) -> SquareSet {
        self.by_side[0] | self.by_side[1]
    }

    #[inline(always)]
    pub(super) fn pinned(&self) -> SquareSet {
        self.pinned
    }

    /// Rooks and queens, of both sides.
    #[inline(always)]
    pub(super) fn straight_sliders(&self) -> SquareSet {
        self.role(Role::Rook) | self.role(Role::Queen)
    }

    /// Bishops and queens, of both sides.
    #[inline(always)]
    pub(super) fn diagonal_sliders(&self) -> SquareSet {
        self.role(Role::Bishop) | self.role(Role::Queen)
    }

    #[inline(always)]
    pub(super) fn lacks_mating_material(&self) -> bool {
        (self.role(Role::Pawn) | self.straight_sliders()).is_empty() && self.occupied().len() <= 3
    }

    /// The attackers of a square if only the pieces on `occupied` were left.
    #[inline(always)]
    pub(super) fn attackers_with(
        &self,
        tables: &AttackTables,
        square: Square,
        by: Side,
        occupied: SquareSet,
    ) -> SquareSet {
        let reach = tables.reach(square);
        let attackers = reach.pawn_attackers[by.index()] & self.role(Role::Pawn)
            | reach.knight & self.role(Role::Knight)
            | reach.king & self.role(Role::King)
            | tables.rook(square, occupied) & self.straight_sliders()
            | tables.bishop(square, occupied) & self.diagonal_sliders();
        attackers & self.of_side(by) & occupied
    }

    /// The sliders of one side that would attack a square if nothing were in the way.
    #[inline(always)]
    pub(super) fn sliders_aimed_at(&self, tables: &AttackTables, square: Square, by: Side) -> SquareSet {
        let reach = tables.reach(square);
        (reach.rook & self.straight_sliders() | reach.bishop & self.diagonal_sliders()) & self.of_side(by)
    }

    /// Where the piece that a move takes would stand.
    #[inline(always)]
    pub(super) fn victim_square(&self, mv: Move) -> Square {
        if self.en_passant == Some(mv.to()) && self.role_at(mv.from()) == Some(Role::Pawn) {
            return SquareSet::of(mv.to()).forward(!self.side).first().unwrap_or(mv.to());
        }
        mv.to()
    }

    /// Whether a move is a capture or a promotion.
    #[inline(always)]
    pub(super) fn is_tactical(&self, mv: Move) -> bool {
        mv.promotion().is_some() || self.role_at(self.victim_square(mv)).is_some()
    }

    /// What is left standing after a move, with its victim gone.
    #[inline(always)]
    pub(super) fn occupied_after(&self, mv: Move) -> SquareSet {
        self.occupied() & !(SquareSet::of(mv.from()) | SquareSet::of(self.victim_square(mv))) | SquareSet::of(mv.to())
    }

    /// The pawns that can legally take en passant. Two pieces leave their lines at once, so pins do not settle it.
    #[inline(always)]
    pub(super) fn en_passant_takers(&self, tables: &AttackTables) -> SquareSet {
        let Some(to) = self.en_passant else { return SquareSet::EMPTY };
        let takers = tables.reach(to).pawn_attackers[self.side.index()] & self.squares_of(self.side, Role::Pawn);
        if takers.is_empty() { takers } else { self.safe_takers(tables, takers, to) }
    }

    #[cold]
    fn safe_takers(&self, tables: &AttackTables, mut takers: SquareSet, to: Square) -> SquareSet {
        for from in takers {
            let occupied = self.occupied_after(Move::new(from, to, None));
            if !self.attackers_with(tables, self.king(self.side), !self.side, occupied).is_empty() {
                takers ^= SquareSet::of(from);
            }
        }
        takers
    }

    #[inline(always)]
    pub(super) fn make_move(&mut self, tables: &AttackTables, mv: Move) {
        let side = self.side;
        let from = mv.from();
        let to = mv.to();
        let role = self.role_at(from).expect("a legal move starts on a piece");
        let victim_square = self.victim_square(mv);
        let victim = self.role_at(victim_square);
        let restarts_count = if self.rules.chess_fifty_moves {
            role == Role::Pawn || victim.is_some()
        } else {
            !self.role(Role::Pawn).is_empty()
        };
        self.fifty_count = if restarts_count { 0 } else { self.fifty_count.saturating_add(1) };
        self.move_number = self.move_number.saturating_add(side.index() as u32);
        if let Some(victim) = victim {
            self.remove(tables, Piece::new(!side, victim), victim_square);
        }
        self.remove(tables, Piece::new(side, role), from);
        self.put(tables, Piece::new(side, mv.promotion().unwrap_or(role)), to);
        self.make_null_move(tables);
        let passed = tables.reach(from).pawn_push[side.index()] & tables.reach(to).pawn_push[(!side).index()];
        if role == Role::Pawn
            && let Some(passed) = passed.first()
        {
            self.set_en_passant_if_legal(tables, passed);
        }
    }

    /// Hands the move to the other side. The mover must not be left in check.
    #[inline(always)]
    pub(super) fn make_null_move(&mut self, tables: &AttackTables) {
        self.key ^= tables.side_key ^ tables.en_passant_key(self.en_passant.take());
        self.side = !self.side;
        self.find_checks_and_pins(tables);
    }

    #[inline(always)]
    fn set_en_passant_if_legal(&mut self, tables: &AttackTables, passed: Square) {
        self.en_passant = Some(passed);
        if self.en_passant_takers(tables).is_empty() {
            self.en_passant = None;
        }
        self.key ^= tables.en_passant_key(self.en_passant);
    }

    #[inline(always)]
    fn find_checks_and_pins(&mut self, tables: &AttackTables) {
        let king = self.king(self.side);
        let enemy = !self.side;
        let reach = tables.reach(king);
        let steppers =
            reach.knight & self.role(Role::Knight) | reach.pawn_attackers[enemy.index()] & self.role(Role::Pawn);
        let mut checkers = steppers & self.of_side(enemy);
        let mut pinned = SquareSet::EMPTY;
        for slider in self.sliders_aimed_at(tables, king, enemy) {
            let blockers = tables.between(king, slider) & self.occupied();
            if blockers.is_empty() {
                checkers |= SquareSet::of(slider);
            } else if !blockers.more_than_one() {
                pinned |= blockers;
            }
        }
        self.checkers = checkers;
        self.pinned = pinned & self.of_side(self.side);
    }

    #[inline(always)]
    fn put(&mut self, tables: &AttackTables, piece: Piece, square: Square) {
        self.toggle(tables, piece, square);
        self.roles[square.index()] = Some(piece.role);
        if piece.role == Role::King {
            self.kings[piece.side.index()] = square;
        }
    }

    #[inline(always)]
    fn remove(&mut self, tables: &AttackTables, piece: Piece, square: Square) {
        self.toggle(tables, piece, square);
        self.roles[square.index()] = None;
    }

    #[inline(always)]
    fn toggle(&mut self, tables: &AttackTables, piece: Piece, square: Square) {
        self.by_role[piece.role.index()] ^= SquareSet::of(square);
        self.by_side[piece.side.index()] ^= SquareSet::of(square);
        self.key ^= tables.piece_key(piece, square);
    }
}
