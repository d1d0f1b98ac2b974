//! What the themes are made of: who attacks, guards and shields whom in one position.

use crate::cuchess::tables::tables;
use crate::cuchess::{CHESS_VALUES, Move, Position, Role, SquareSet};
use crate::geometry::Square;

/// The value of the piece on a square. A king outranks all others.
pub(super) fn rank(position: &Position, square: Square) -> i32 {
    match position.role_at(square) {
        Some(Role::King) => i32::MAX,
        Some(role) => CHESS_VALUES[role.index()],
        None => 0,
    }
}

/// The squares that the piece on `from` attacks or guards.
pub(super) fn attacks(position: &Position, from: Square) -> SquareSet {
    position.piece_at(from).map_or(SquareSet::EMPTY, |piece| tables().attacks(piece, from, position.occupied()))
}

/// The pieces that guard the one on `square`.
pub(super) fn guards(position: &Position, square: Square) -> SquareSet {
    position.piece_at(square).map_or(SquareSet::EMPTY, |piece| position.attackers(square, piece.side))
}

/// Whether an attack from `attacker` on `victim` must be answered: that is more than a pawn, and is worth more or has
/// no guard.
pub(super) fn is_worth_attacking(position: &Position, attacker: Square, victim: Square) -> bool {
    position.role_at(victim) > Some(Role::Pawn)
        && (rank(position, victim) > rank(position, attacker) || guards(position, victim).is_empty())
}

/// The enemy pieces that the one on `attacker` attacks, and that are worth attacking.
pub(super) fn targets(position: &Position, attacker: Square) -> SquareSet {
    let Some(piece) = position.piece_at(attacker) else { return SquareSet::EMPTY };
    let attacked = attacks(position, attacker) & position.of_side(!piece.side);
    attacked.iter().filter(|&victim| is_worth_attacking(position, attacker, victim)).collect()
}

/// The enemy piece that the one on `slider` would attack, but for the one on `front`.
pub(super) fn behind(position: &Position, slider: Square, front: Square) -> Option<Square> {
    let piece = position.piece_at(slider)?;
    let through = tables().attacks(piece, slider, position.occupied() & !SquareSet::of(front));
    (through & !attacks(position, slider) & position.of_side(!piece.side)).first()
}

/// An attack on one piece that would reach a second.
#[derive(Clone, Copy)]
pub(super) struct XRay {
    pub attacker: Square,
    pub behind: Square,
}

impl XRay {
    pub fn is_bent(self) -> bool {
        self.attacker.face() != self.behind.face()
    }
}

/// What pins the piece on `square` to its king, or to a better piece that would be lost.
pub(super) fn pin_on(position: &Position, square: Square) -> Option<XRay> {
    let side = position.piece_at(square)?.side;
    position.attackers(square, !side).iter().find_map(|attacker| {
        let behind = behind(position, attacker, square)?;
        let is_pin = rank(position, behind) > rank(position, square) && is_worth_attacking(position, attacker, behind);
        is_pin.then_some(XRay { attacker, behind })
    })
}

/// Whether a capture or promotion wins at least `least` once the exchange on its square is over.
pub(super) fn wins_at_least(position: &Position, mv: Move, least: i32) -> bool {
    position.see_at_least(tables(), &CHESS_VALUES, mv, least)
}

/// Whether the side to move is in check, and has a safe square on another face that it may therefore not use.
pub(super) fn is_kept_on_its_face(position: &Position) -> bool {
    let side = position.side_to_move();
    let king = position.king(side);
    let without_king = position.occupied() ^ SquareSet::of(king);
    let beyond = tables().reach(king).king & !tables().reach(king).face & !position.of_side(side);
    position.in_check() && beyond.iter().any(|to| position.attackers_with(tables(), to, !side, without_king).is_empty())
}
