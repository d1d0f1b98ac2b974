//! A CuChess position as a scene.

use culica_core::cuchess::{Arrangement, Move, Piece, Position, Role, Side};
use culica_core::geometry::{Solid, Square};

use super::move_in_words;
use crate::app::{Effect, Sound};
use crate::scene::{Figure, Mark, Peg, PegArt, Scene, Standing, TrailKind};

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

/// The position at the end of a line of legal moves.
pub fn after(start: &Position, moves: &[Move]) -> Position {
    moves.iter().fold(start.clone(), |position, &mv| position.after(mv))
}

/// As [`scene`], at the end of a line.
pub fn scene_after(start: &Position, moves: &[Move], movable: bool) -> Scene {
    scene(&after(start, moves), moves.last().copied(), movable)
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
        position.attackers(square, by).iter().for_each(|from| scene.join(from, square, TrailKind::Attack));
    }
}

/// How the window acts out a legal move. A piece that was dragged is already there, and does not slide.
pub fn effects(before: &Position, mv: Move, slides: bool) -> Vec<Effect> {
    let mut effects = plain_effects(before, mv, slides);
    effects.extend(before.after(mv).in_check().then_some(Effect::Sound(Sound::Check)));
    effects.push(Effect::Announce(move_in_words(before, mv)));
    effects
}

/// As [`effects`], with no regard to check and no words.
pub fn plain_effects(before: &dyn Arrangement, mv: Move, slides: bool) -> Vec<Effect> {
    let (from, to) = (mv.from(), mv.to());
    let taken = before.captured(mv).map(|(square, piece)| Peg { square, art: art(piece), standing: Standing::Fixed });
    let sound = if taken.is_some() { Sound::Capture } else { Sound::Move };
    let mut effects = vec![Effect::Settle, Effect::Show(vec![to, from]), Effect::Sound(sound)];
    effects.extend(slides.then_some(Effect::Slide { from, to, taken }));
    effects
}
