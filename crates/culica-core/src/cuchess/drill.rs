//! Moving the pieces of a set-up that has no kings to mind, as the first lessons and the explorer do.

use super::tables::pawn_step;
use super::why_not::movement_error;
use super::{Ending, IllegalMove, Move, Piece, Position, Role, Setup, Side};
use crate::geometry::{Solid, Square};

/// Pieces that can be moved: a position, or a set-up, in which check does not count.
#[doc(hidden)]
pub trait Arrangement {
    fn piece_at(&self, square: Square) -> Option<Piece>;

    fn side_to_move(&self) -> Side;

    fn why_not(&self, from: Square, to: Square) -> Option<IllegalMove>;

    fn legal_moves(&self) -> Vec<Move>;

    /// The piece that a legal move takes, and where it stands.
    fn captured(&self, mv: Move) -> Option<(Square, Piece)>;

    fn in_check(&self) -> bool {
        false
    }

    /// After checkmate, why the king may not go to this neighbouring square.
    fn why_no_escape(&self, _to: Square) -> Option<IllegalMove> {
        None
    }
}

impl Arrangement for Position {
    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece_at(square)
    }

    fn side_to_move(&self) -> Side {
        self.side_to_move()
    }

    fn why_not(&self, from: Square, to: Square) -> Option<IllegalMove> {
        self.why_not(from, to)
    }

    fn legal_moves(&self) -> Vec<Move> {
        self.legal_moves()
    }

    fn captured(&self, mv: Move) -> Option<(Square, Piece)> {
        self.captured(mv)
    }

    fn in_check(&self) -> bool {
        self.in_check()
    }

    fn why_no_escape(&self, to: Square) -> Option<IllegalMove> {
        if self.ending() != Some(Ending::Checkmate) {
            return None;
        }
        self.barred_escapes().into_iter().find_map(|(square, why)| (square == to).then_some(why))
    }
}

impl Arrangement for Setup {
    fn piece_at(&self, square: Square) -> Option<Piece> {
        self.piece_at(square)
    }

    fn side_to_move(&self) -> Side {
        self.side_to_move
    }

    fn why_not(&self, from: Square, to: Square) -> Option<IllegalMove> {
        movement_error(self, from, to)
    }

    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for (from, Piece { side, role }) in self.pieces().filter(|(_, piece)| piece.side == self.side_to_move) {
            let ahead = Solid::Tower.line(from, pawn_step(side)).take(if role == Role::Pawn { 2 } else { 0 });
            for to in self.attacks_from(from).iter().chain(ahead).filter(|&to| movement_error(self, from, to).is_none())
            {
                if role == Role::Pawn && to.face().is_base() {
                    moves.extend(Role::PROMOTIONS.map(|role| Move::new(from, to, Some(role))));
                } else {
                    moves.push(Move::new(from, to, None));
                }
            }
        }
        moves
    }

    fn captured(&self, mv: Move) -> Option<(Square, Piece)> {
        Some((mv.to(), self.piece_at(mv.to())?))
    }
}

#[doc(hidden)]
impl Setup {
    /// The set-up after one of its legal moves. The same side moves again.
    pub fn after(&self, mv: Move) -> Setup {
        let mut next = self.clone();
        let moved = self.piece_at(mv.from()).map(|piece| Piece::new(piece.side, mv.promotion().unwrap_or(piece.role)));
        next.set(mv.from(), None);
        next.set(mv.to(), moved);
        next
    }
}
