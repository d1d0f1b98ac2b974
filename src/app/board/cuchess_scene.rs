//! A CuChess position as a scene.

use culica_core::cuchess::{Arrangement, Move, Piece, Position, Role, Side};
use culica_core::geometry::{Solid, Square};

use crate::scene::{Figure, Mark, PegArt, Scene, Standing, TrailKind};

/// In the order of [`Role::ALL`].
const FIGURES: [Figure; 6] = [Figure::Pawn, Figure::Knight, Figure::Bishop, Figure::Rook, Figure::Queen, Figure::King];

pub fn art(piece: Piece) -> PegArt {
    PegArt::Piece { figure: FIGURES[piece.role.index()], black: piece.side == Side::Black }
}

pub fn piece_of(art: PegArt) -> Option<Piece> {
    let PegArt::Piece { figure, black } = art else { return None };
    Some(Piece::new(Side::ALL[usize::from(black)], Role::ALL[figure as usize]))
}

/// The pieces, the last move and any check. If `movable`, the mover's pieces can be dragged.
pub fn scene(position: &Position, last: Option<Move>, movable: bool) -> Scene {
    let mut scene = plain_scene(position, last, movable);
    let king = position.king(position.side_to_move());
    for checker in position.checkers() {
        scene.mark(king, Mark::Check);
        scene.join(checker, king, TrailKind::Attack);
    }
    scene
}

/// As [`scene`], with no regard to check.
pub fn plain_scene(pieces: &dyn Arrangement, last: Option<Move>, movable: bool) -> Scene {
    let mut scene = Scene::empty(Solid::Tower);
    for (square, piece) in Solid::Tower.squares().filter_map(|square| Some((square, pieces.piece_at(square)?))) {
        let is_movable = movable && piece.side == pieces.side_to_move();
        scene.put(square, art(piece), if is_movable { Standing::Movable } else { Standing::Fixed });
    }
    if let Some(last) = last {
        scene.mark_all([last.from(), last.to()], Mark::LastMove);
        scene.join(last.from(), last.to(), TrailKind::LastMove);
    }
    scene
}

/// Marks the squares where `side` would be attacked and every piece that nothing defends, and draws the attacks
/// on the square pointed at.
pub fn show_threats(scene: &mut Scene, position: &Position, side: Side, pointed: Option<Square>) {
    let is_attacked = |square: &Square| !position.attackers(*square, !side).is_empty();
    let is_open = |square: &Square| position.piece_at(*square).is_none_or(|piece| piece.side == side);
    scene.mark_all(Solid::Tower.squares().filter(is_open).filter(is_attacked), Mark::Attacked);
    for (square, piece) in position.pieces() {
        if piece.role != Role::King && position.attackers(square, piece.side).is_empty() {
            scene.mark(square, Mark::Undefended);
        }
    }
    if let Some(square) = pointed {
        let by = position.piece_at(square).map_or(!side, |piece| !piece.side);
        for from in position.attackers(square, by) {
            scene.join(from, square, TrailKind::Attack);
        }
    }
}
