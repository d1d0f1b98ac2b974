//! A CuChess position as a scene.

use culica_core::cuchess::{Arrangement, CHESS_VALUES, Move, Piece, Position, Role, Side};
use culica_core::geometry::{Solid, Square};

use crate::scene::{Figure, Mark, PegArt, Scene, Standing, TrailKind};

/// In the order of [`Role::ALL`].
const FIGURES: [Figure; 6] = [Figure::Pawn, Figure::Knight, Figure::Bishop, Figure::Rook, Figure::Queen, Figure::King];

pub fn art(piece: Piece) -> PegArt {
    PegArt::Piece { figure: FIGURES[piece.role.index()], black: piece.side == Side::Black }
}

/// The king, which stands for its side.
pub fn king_art(side: Side) -> PegArt {
    art(Piece::new(side, Role::King))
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
        // Between neighbours on one face there is no room for an arrow, and no need.
        let is_beside = checker.face() == king.face()
            && (Solid::Tower.cell(checker) - Solid::Tower.cell(king)).abs().max_element() == 1;
        if !is_beside {
            scene.join(checker, king, TrailKind::Attack);
        }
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
        mark_last_move(&mut scene, last);
    }
    scene
}

pub fn mark_last_move(scene: &mut Scene, mv: Move) {
    scene.mark_all([mv.from(), mv.to()], Mark::LastMove);
    scene.join(mv.from(), mv.to(), TrailKind::LastMove);
}

/// The king of the side to move, and the pieces that check it.
pub fn king_and_checkers(position: &Position) -> Vec<Square> {
    position.checkers().iter().chain([position.king(position.side_to_move())]).collect()
}

/// The pieces of `side` that are attacked, and either undefended or worth more than an attacker. A check is told apart.
pub fn in_danger(position: &Position, side: Side) -> Vec<Square> {
    // A king takes only what is undefended.
    let worth = |role: Role| if role == Role::King { i32::MAX } else { CHESS_VALUES[role.index()] };
    let stands_to_be_lost = |square: Square, role: Role| {
        let attackers = position.attackers(square, !side).iter().filter_map(|from| position.piece_at(from));
        let cheapest = attackers.map(|attacker| worth(attacker.role)).min();
        cheapest.is_some_and(|cheapest| cheapest < worth(role) || position.attackers(square, side).is_empty())
    };
    let own = position.pieces().filter(|(_, piece)| piece.side == side && piece.role != Role::King);
    own.filter(|&(square, piece)| stands_to_be_lost(square, piece.role)).map(|(square, _)| square).collect()
}

/// Marks the pieces of `side` that are in danger, with an arrow from each attacker, and the squares where it would be
/// attacked. Also draws the attacks on the square pointed at.
pub fn show_threats(scene: &mut Scene, position: &Position, side: Side, pointed: Option<Square>) {
    let is_attacked = |square: &Square| !position.attackers(*square, !side).is_empty();
    let is_open = |square: &Square| position.piece_at(*square).is_none_or(|piece| piece.side == side);
    scene.mark_all(Solid::Tower.squares().filter(is_open).filter(is_attacked), Mark::Attacked);
    for square in in_danger(position, side) {
        scene.mark(square, Mark::InDanger);
        for from in position.attackers(square, !side) {
            scene.join(from, square, TrailKind::Threat);
        }
    }
    if let Some(square) = pointed {
        let by = position.piece_at(square).map_or(!side, |piece| !piece.side);
        for from in position.attackers(square, by) {
            scene.join(from, square, TrailKind::Attack);
        }
    }
}
