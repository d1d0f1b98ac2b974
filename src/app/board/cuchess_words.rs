//! Moves, routes and threats in plain words.

use culica_core::cuchess::{Ending, Move, Position, Role, Side};
use culica_core::geometry::{Edge, Face, Solid, Square};

use super::cuchess_scene;
use crate::locale::{Word, and_list, sentences, tr};
use crate::scene::Net;

/// What a message selects on, for an argument that is absent.
const NONE: &str = "none";

/// A face as an argument of a message: the side whose base it is, or else its columns.
fn face_key(face: Face) -> &'static str {
    Side::ALL.into_iter().find(|side| side.base() == face).map_or(face.columns(), Word::id)
}

/// As in `White's queen from y3 to b4, taking a pawn, with check.`
pub fn move_in_words(before: &Position, mv: Move) -> String {
    let Some(piece) = before.piece_at(mv.from()) else { return String::new() };
    let after = before.after(mv);
    let check = if !after.in_check() {
        NONE
    } else if after.ending() == Some(Ending::Checkmate) {
        "checkmate"
    } else {
        "check"
    };
    tr!(
        "board-move",
        side = piece.side,
        piece = piece.role,
        from = mv.from(),
        to = mv.to(),
        victim = before.captured(mv).map_or(NONE, |(_, taken)| taken.role.id()),
        promotion = mv.promotion().map_or(NONE, Word::id),
        check = check,
    )
}

/// As in `along column e, over edge 6 and on to White's base`.
pub fn route_in_words(net: &Net, from: Square, to: Square) -> String {
    let Some(by) = Solid::Tower.displacement(from, to) else { return tr!("board-route-opposite").to_owned() };
    let way = match (by.x.abs(), by.y.abs()) {
        (0, _) => "column",
        (_, 0) => "row",
        (across, along) if across == along => "diagonal",
        _ => "jump",
    };
    let edge = match Edge::between(from.face(), to.face()).map(|edge| net.cut_number(edge)) {
        Some(Some(number)) => number.to_string(),
        Some(None) => "unnumbered".to_owned(),
        None => NONE.to_owned(),
    };
    let column = from.column().to_string();
    tr!("board-route", way = way, column = column, row = from.row(), edge = edge, face = face_key(to.face()))
}

/// A move's route, and what a pawn becomes at its end.
pub fn way_in_words(net: &Net, mv: Move) -> String {
    let route = route_in_words(net, mv.from(), mv.to());
    match mv.promotion() {
        Some(role) => tr!("board-route-promoting", route = route, promotion = role),
        None => route,
    }
}

/// How many squares a piece can go to on each face. There is at least one target.
pub(super) fn reach_in_words(net: &Net, role: Role, from: Square, targets: &[Square]) -> String {
    let count_on = |face: Face| targets.iter().filter(|to| to.face() == face).count();
    let at_home = count_on(from.face());
    if at_home == targets.len() {
        return tr!("board-held-stays", piece = role, from = from, count = at_home);
    }
    let mut faces = Vec::new();
    if at_home > 0 {
        faces.push(tr!("board-held-on-own-face", piece = role, count = at_home));
    }
    for face in Face::ALL.into_iter().filter(|&face| face != from.face() && count_on(face) > 0) {
        let count = count_on(face);
        faces.push(match Edge::between(from.face(), face).and_then(|edge| net.cut_number(edge)) {
            Some(edge) => tr!("board-held-over-edge", count = count, face = face_key(face), edge = edge),
            None => tr!("board-held-on-face", count = count, face = face_key(face)),
        });
    }
    let reach = tr!("board-held-crosses", piece = role, from = from, count = targets.len(), faces = and_list(faces));
    if matches!(role, Role::Pawn | Role::King) {
        reach
    } else {
        sentences([reach.as_str(), tr!("board-held-one-edge")])
    }
}

/// As in `In danger: White's rook on e2 and White's pawn on b3.`
pub fn danger_in_words(position: &Position, side: Side) -> String {
    let squares = cuchess_scene::in_danger(position, side);
    if squares.is_empty() {
        return tr!("board-no-danger", side = side);
    }
    let name = |square: Square| {
        let piece = position.piece_at(square)?;
        Some(tr!("board-danger-piece", side = side, piece = piece.role, square = square))
    };
    tr!("board-danger", pieces = and_list(squares.into_iter().filter_map(name)))
}

/// Who attacks a square, and who defends the piece on it.
pub fn threats_in_words(position: &Position, square: Square) -> String {
    let count = |side: Side| position.attackers(square, side).len();
    let name = |from: Square| {
        let piece = position.piece_at(from)?;
        Some(tr!("board-threat-piece", piece = piece.role, square = from))
    };
    let list = |side: Side| and_list(position.attackers(square, side).iter().filter_map(name));
    if let Some(piece) = position.piece_at(square) {
        return tr!(
            "board-threats-to-piece",
            side = piece.side,
            piece = piece.role,
            square = square,
            enemy = !piece.side,
            attacker_count = count(!piece.side),
            attackers = list(!piece.side),
            defender_count = count(piece.side),
            defenders = list(piece.side),
        );
    }
    let sides: Vec<Side> = Side::ALL.into_iter().filter(|&side| count(side) > 0).collect();
    match sides[..] {
        [] => tr!("board-threats-none", square = square),
        [side] => tr!("board-threats-by-one-side", square = square, side = side, attackers = list(side)),
        _ => tr!("board-threats-by-both-sides", square = square, white = list(Side::White), black = list(Side::Black)),
    }
}
