//! Moves, routes and threats in plain words.

use culica_core::cuchess::{Ending, Move, Position, Side};
use culica_core::geometry::{Edge, Face, Solid, Square};

use super::cuchess_scene;
use crate::app::words::{listed, sentence};
use crate::scene::Net;

pub fn face_name(face: Face) -> String {
    match Side::ALL.into_iter().find(|side| side.base() == face) {
        Some(side) => format!("{side}'s base"),
        None => format!("face {}", face.columns()),
    }
}

/// As in `White's queen from y3 to b4, taking a pawn, with check.`
pub fn move_in_words(before: &Position, mv: Move) -> String {
    let Some(piece) = before.piece_at(mv.from()) else { return String::new() };
    let mut words = format!("{piece} from {} to {}", mv.from(), mv.to());
    if let Some((_, taken)) = before.captured(mv) {
        words += &format!(", taking a {}", taken.role);
    }
    if let Some(role) = mv.promotion() {
        words += &format!(", becoming a {role}");
    }
    let after = before.after(mv);
    if after.in_check() {
        words += if after.ending() == Some(Ending::Checkmate) { ", with checkmate" } else { ", with check" };
    }
    sentence(words)
}

/// As in `along column e, over edge 6 and on to White's base`.
pub fn route_in_words(net: &Net, from: Square, to: Square) -> String {
    let Some(by) = Solid::Tower.displacement(from, to) else { return "to the opposite face".to_owned() };
    let way = match (by.x.abs(), by.y.abs()) {
        (0, _) => format!("along column {}", from.column()),
        (_, 0) => format!("along row {}", from.row()),
        (across, along) if across == along => "diagonally".to_owned(),
        _ => "by a knight's jump".to_owned(),
    };
    match Edge::between(from.face(), to.face()) {
        Some(edge) => format!("{way}, over {} and on to {}", net.edge_name(edge), face_name(to.face())),
        None => way,
    }
}

/// A move's route, and what a pawn becomes at its end.
pub fn way_in_words(net: &Net, mv: Move) -> String {
    let route = route_in_words(net, mv.from(), mv.to());
    match mv.promotion() {
        Some(role) => format!("{route}, becoming a {role}"),
        None => route,
    }
}

/// As in `In danger: White's rook on e2 and White's pawn on b3.`
pub fn danger_in_words(position: &Position, side: Side) -> String {
    let squares = cuchess_scene::in_danger(position, side);
    if squares.is_empty() {
        return format!("No piece of {side}'s stands to be lost.");
    }
    let named = squares.into_iter().filter_map(|square| Some(format!("{} on {square}", position.piece_at(square)?)));
    format!("In danger: {pieces}.", pieces = listed(named, "and"))
}

/// Who attacks a square, and who defends the piece on it.
pub fn threats_in_words(position: &Position, square: Square) -> String {
    let by = |side: Side| {
        let attackers = position.attackers(square, side);
        let named = attackers.iter().filter_map(|at| Some(format!("{} on {at}", position.piece_at(at)?.role)));
        (!attackers.is_empty()).then(|| format!("{side}'s {}", listed(named, "and")))
    };
    let or_nothing = |side| by(side).unwrap_or_else(|| "nothing".to_owned());
    sentence(match position.piece_at(square) {
        Some(piece) => {
            let (attackers, defenders) = (or_nothing(!piece.side), or_nothing(piece.side));
            format!("{piece} on {square} is attacked by {attackers}, and defended by {defenders}")
        }
        None => match Side::ALL.into_iter().filter_map(by).collect::<Vec<_>>() {
            sides if sides.is_empty() => format!("nothing attacks {square}"),
            sides => format!("{square} is attacked by {}", sides.join(", and by ")),
        },
    })
}
