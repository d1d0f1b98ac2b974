//! A move of a record as a scene that anyone may see: no rack is in it.

use culica_core::cubar::Placement;

use crate::app::board::{cubar_scene, cuchess_scene};
use crate::record::{Game, MarkColour, NodeId, Notes};
use crate::scene::{Ink, Mark, Scene, TrailKind};

const INKS: [(MarkColour, Ink); 4] = [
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
        Game::CuChess(record) => cuchess_scene::scene(&record.position_at(id), record.move_at(id), false),
        Game::CuBar(record) => {
            let mut scene = cubar_scene::scene(record.position_at(id).cube(), &Placement::NONE);
            cubar_scene::mark_placed(&mut scene, record.move_at(id));
            scene
        }
    };
    add_notes(&mut scene, game.node(id).notes());
    scene
}

pub(super) fn add_notes(scene: &mut Scene, notes: &Notes) {
    let ink = |colour| INKS.into_iter().find(|&(own, _)| own == colour).map_or(Ink::Green, |(_, ink)| ink);
    let solid = scene.solid;
    for arrow in notes.arrows.iter().filter(|arrow| solid.contains(arrow.from) && solid.contains(arrow.to)) {
        scene.join(arrow.from, arrow.to, TrailKind::Arrow(ink(arrow.colour)));
    }
    for ring in notes.rings.iter().filter(|ring| solid.contains(ring.square)) {
        scene.mark(ring.square, Mark::Ringed(ink(ring.colour)));
    }
}

pub(super) fn mark_colour(ink: Ink) -> MarkColour {
    INKS.into_iter().find(|&(_, own)| own == ink).map_or(MarkColour::Green, |(colour, _)| colour)
}
