//! A move of a record as a scene that anyone may see: no rack is in it.

use culica_core::cubar::{Placement, Turn};

use super::{bar, chess};
use crate::record::{Game, MarkColour, NodeId, Notes};
use crate::scene::{Ink, Mark, Scene, TrailKind};

const PENS: [(MarkColour, Ink); 4] = [
    (MarkColour::Green, Ink::Green),
    (MarkColour::Red, Ink::Red),
    (MarkColour::Blue, Ink::Blue),
    (MarkColour::Yellow, Ink::Yellow),
];

/// The game at its current move.
pub fn of(game: &Game) -> Scene {
    at(game, game.current())
}

/// The position after a move, with that move, its arrows and its rings.
pub fn at(game: &Game, id: NodeId) -> Scene {
    let mut scene = match game {
        Game::CuChess(record) => chess::scene(&record.position_at(id), record.move_at(id), false),
        Game::CuBar(record) => {
            let mut scene = bar::scene(record.position_at(id).cube(), &Placement::NONE);
            mark_placed(&mut scene, record.move_at(id));
            scene
        }
    };
    add_notes(&mut scene, game.node(id).notes());
    scene
}

pub(super) fn mark_placed(scene: &mut Scene, turn: Option<Turn>) {
    if let Some(Turn::Place(pegs)) = turn {
        scene.mark_all(pegs.occupied().iter(), Mark::Recent);
    }
}

pub(super) fn add_notes(scene: &mut Scene, notes: &Notes) {
    let ink = |pen| PENS.into_iter().find(|&(own, _)| own == pen).map_or(Ink::Green, |(_, ink)| ink);
    let solid = scene.solid;
    for arrow in notes.arrows.iter().filter(|arrow| solid.contains(arrow.from) && solid.contains(arrow.to)) {
        scene.join(arrow.from, arrow.to, TrailKind::Arrow(ink(arrow.pen)));
    }
    for ring in notes.rings.iter().filter(|ring| solid.contains(ring.square)) {
        scene.mark(ring.square, Mark::Ringed(ink(ring.pen)));
    }
}

pub(super) fn pen(ink: Ink) -> MarkColour {
    PENS.into_iter().find(|&(_, own)| own == ink).map_or(MarkColour::Green, |(pen, _)| pen)
}
