//! A position that can be edited and may be unplayable, and all that can be wrong with one.

use std::fmt;

use rand::Rng;
use rand::seq::SliceRandom;

use super::tables::tables;
use super::{Piece, Role, Side, SquareSet};
use crate::geometry::{Evidence, Face, Solid, Square, Symmetry};
use crate::text::join;

/// White's pieces from x1 to z3, around the empty centre of the base.
const HOME: [Role; 8] =
    [Role::Knight, Role::King, Role::Rook, Role::Bishop, Role::Bishop, Role::Rook, Role::Queen, Role::Knight];

/// A position that can be edited, and may be unplayable. It has the same text as a [`Position`](super::Position).
///
/// ```
/// use culica_core::cuchess::{Position, Setup, SetupError, Side};
///
/// let mut setup = Setup::start();
/// setup.set("y3".parse()?, None);
/// assert_eq!(Position::from_setup(&setup)?.pieces().count(), 39);
///
/// setup.set("y1".parse()?, None);
/// assert_eq!(Position::from_setup(&setup).unwrap_err().0, [SetupError::NoKing(Side::White)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Setup {
    board: [Option<Piece>; Square::COUNT],
    /// Whose turn it is.
    pub side_to_move: Side,
    /// The square that a pawn has just passed over.
    pub en_passant: Option<Square>,
    /// Half-moves towards the fifty-move draw.
    pub fifty_count: u32,
    /// From 1.
    pub move_number: u32,
}

impl Setup {
    /// No pieces, and White to move.
    pub fn empty() -> Setup {
        let board = [None; Square::COUNT];
        Setup { board, side_to_move: Side::White, en_passant: None, fifty_count: 0, move_number: 1 }
    }

    /// The usual start.
    pub fn start() -> Setup {
        Setup::with_base(Setup::home())
    }

    /// Any of the 45,360 arrangements of the base, each as likely as another.
    #[doc(hidden)]
    pub fn shuffled(rng: &mut (impl Rng + ?Sized)) -> Setup {
        let mut base = Setup::home();
        base.shuffle(rng);
        Setup::with_base(base)
    }

    fn home() -> Vec<Option<Role>> {
        let mut base = HOME.map(Some).to_vec();
        base.insert(HOME.len() / 2, None);
        base
    }

    fn with_base(base: Vec<Option<Role>>) -> Setup {
        let pawns = SquareSet::row(Side::White, 1).iter().map(|square| (square, Some(Role::Pawn)));
        let mut setup = Setup::empty();
        for (square, role) in Solid::Tower.squares_of(Face::Bottom).zip(base).chain(pawns) {
            let mirrored = Symmetry::end_to_end(Solid::Tower).apply(square);
            setup.set(square, role.map(|role| Piece::new(Side::White, role)));
            setup.set(mirrored, role.map(|role| Piece::new(Side::Black, role)));
        }
        setup
    }

    /// The piece on a square.
    pub fn piece_at(&self, square: Square) -> Option<Piece> {
        self.board[square.index()]
    }

    /// Puts a piece on a square, or empties it.
    pub fn set(&mut self, square: Square, piece: Option<Piece>) {
        self.board[square.index()] = piece;
    }

    /// Every piece, with its square.
    pub fn pieces(&self) -> impl Iterator<Item = (Square, Piece)> + '_ {
        Solid::Tower.squares().filter_map(|square| Some((square, self.piece_at(square)?)))
    }

    /// The same position on a turned or mirrored solid. If the bases change places, so do the colours.
    #[doc(hidden)]
    pub fn transformed(&self, symmetry: &Symmetry) -> Setup {
        let swapped = symmetry.swaps_ends();
        let side = |side: Side| if swapped { !side } else { side };
        let mut image = Setup {
            board: [None; Square::COUNT],
            side_to_move: side(self.side_to_move),
            en_passant: self.en_passant.map(|square| symmetry.apply(square)),
            ..*self
        };
        for (square, piece) in self.pieces() {
            image.set(symmetry.apply(square), Some(Piece::new(side(piece.side), piece.role)));
        }
        image
    }

    /// The squares that the piece on `from` attacks or guards, whoever is to move and wherever the kings are.
    #[doc(hidden)]
    pub fn attacks_from(&self, from: Square) -> SquareSet {
        let occupied = self.pieces().map(|(square, _)| square).collect();
        self.piece_at(from).map_or(SquareSet::EMPTY, |piece| tables().attacks(piece, from, occupied))
    }

    /// All that makes this unplayable.
    #[doc(hidden)]
    pub fn errors(&self) -> Vec<SetupError> {
        let mut errors = Vec::new();
        for side in Side::ALL {
            match self.kings(side) {
                kings if kings.is_empty() => errors.push(SetupError::NoKing(side)),
                kings if kings.len() > 1 => errors.push(SetupError::SeveralKings(side, kings)),
                _ => {}
            }
        }
        let stranded = self.squares_where(|square, piece| piece.role == Role::Pawn && square.face().is_base());
        if !stranded.is_empty() {
            errors.push(SetupError::PawnsOnBase(stranded));
        }
        let side = !self.side_to_move;
        for king in self.kings(side) {
            let attackers = self.squares_where(|at, piece| piece.side != side && self.attacks_from(at).contains(king));
            if !attackers.is_empty() {
                errors.push(SetupError::WaitingSideInCheck { side, king, attackers });
            }
        }
        if let Some(square) = self.en_passant
            && !self.was_just_passed(square)
        {
            errors.push(SetupError::EnPassant(side, square));
        }
        errors
    }

    fn kings(&self, side: Side) -> Vec<Square> {
        self.squares_where(|_, piece| piece == Piece::new(side, Role::King))
    }

    fn squares_where(&self, is_wanted: impl Fn(Square, Piece) -> bool) -> Vec<Square> {
        self.pieces().filter(|&(square, piece)| is_wanted(square, piece)).map(|(square, _)| square).collect()
    }

    fn was_just_passed(&self, square: Square) -> bool {
        let side = !self.side_to_move;
        let on_row = |nth| Square::named(square.column(), side.row(nth)).and_then(|square| self.piece_at(square));
        SquareSet::row(side, 2).contains(square)
            && [1, 2, 3].map(on_row) == [None, None, Some(Piece::new(side, Role::Pawn))]
    }
}

/// One reason why a set-up position cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SetupError {
    /// This side has no king.
    NoKing(Side),
    /// This side has kings on all these squares.
    SeveralKings(Side, Vec<Square>),
    /// Pawns stand on these squares of a base.
    PawnsOnBase(Vec<Square>),
    /// The side that is not to move is in check.
    WaitingSideInCheck {
        /// The side that is not to move.
        side: Side,
        /// Where its king stands.
        king: Square,
        /// Where the checks come from.
        attackers: Vec<Square>,
    },
    /// No pawn of this side can just have passed the square.
    EnPassant(Side, Square),
}

impl SetupError {
    /// The squares at fault.
    pub fn squares(&self) -> Vec<Square> {
        match self {
            SetupError::NoKing(_) => Vec::new(),
            SetupError::SeveralKings(_, squares) | SetupError::PawnsOnBase(squares) => squares.clone(),
            SetupError::WaitingSideInCheck { king, attackers, .. } => [&[*king], &attackers[..]].concat(),
            SetupError::EnPassant(_, square) => vec![*square],
        }
    }

    #[doc(hidden)]
    pub fn evidence(&self) -> Evidence {
        let routes = match self {
            SetupError::WaitingSideInCheck { king, attackers, .. } => {
                attackers.iter().map(|&from| (from, *king)).collect()
            }
            _ => Vec::new(),
        };
        Evidence { squares: self.squares(), routes, ..Evidence::default() }
    }
}

impl fmt::Display for SetupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            SetupError::NoKing(side) => write!(f, "{side} has no king"),
            SetupError::SeveralKings(side, kings) => {
                write!(f, "{side} has more than one king: {}", join(kings))
            }
            SetupError::PawnsOnBase(pawns) => write!(f, "a pawn may not stand on a base: {}", join(pawns)),
            SetupError::WaitingSideInCheck { side, king, attackers } => {
                let attackers = join(attackers);
                let mover = !*side;
                write!(f, "{side}'s king on {king} is in check from {attackers}, but it is {mover}'s move")
            }
            SetupError::EnPassant(side, square) => {
                write!(f, "{square} cannot be the en passant square: no pawn of {side}'s has just stepped over it")
            }
        }
    }
}

/// Everything that is wrong with one set-up position; never empty.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", .0.iter().map(SetupError::to_string).collect::<Vec<_>>().join("; "))]
pub struct UnplayableError(pub Vec<SetupError>);
