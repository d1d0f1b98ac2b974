//! The cube as a scene.

use culica_core::cubar::{Colour, Cube, Placement, Turn};
use culica_core::geometry::{Ring, Solid, Square};

use crate::scene::{Hue, Mark, PegArt, Scene, Standing, Trail, TrailKind};

/// In the order of [`Colour::ALL`].
const HUES: [Hue; 4] = [Hue::Red, Hue::Yellow, Hue::Green, Hue::Blue];

pub fn art(colour: Colour) -> PegArt {
    PegArt::Plain(HUES[colour.index()])
}

pub fn colour_of(art: PegArt) -> Colour {
    Colour::ALL[art.hue() as usize]
}

/// The pegs on the cube and those of a turn under way, with each row drawn as one.
pub fn scene(cube: &Cube, provisional: &Placement) -> Scene {
    let mut scene = Scene::empty(Solid::Cube);
    for (pegs, standing) in [(cube, Standing::Fixed), (provisional, Standing::Provisional)] {
        for (slot, colour) in pegs.pegs() {
            scene.put(slot, art(colour), standing);
        }
    }
    scene.trails.extend(rows(&(*cube | *provisional)));
    scene
}

/// A line through each row of a cube.
pub fn rows(cube: &Cube) -> impl Iterator<Item = Trail> + use<> {
    cube.runs().into_iter().map(|run| Trail { through: run.slots, kind: TrailKind::Run(HUES[run.colour.index()]) })
}

/// The cube once a turn's pegs are on it, with those marked.
pub fn scene_after(cube: &Cube, placed: &Placement) -> Scene {
    let mut scene = scene(&(*cube | *placed), &Placement::NONE);
    scene.mark_all(placed.occupied().iter(), Mark::Recent);
    scene
}

/// Lights the two rings through a slot.
pub fn show_rings(scene: &mut Scene, slot: Square) {
    for (ring, _) in Ring::through(slot) {
        scene.mark_all(ring.slots().iter().copied(), Mark::OnRing);
    }
}

/// Shows pegs faintly where they could go.
pub fn suggest(scene: &mut Scene, placement: &Placement) {
    for (slot, colour) in placement.pegs() {
        scene.mark(slot, Mark::Suggestion);
        if scene.peg_at(slot).is_none() {
            scene.put(slot, art(colour), Standing::Faint);
        }
    }
}

/// Marks the pegs of a turn that was made.
pub fn mark_placed(scene: &mut Scene, turn: Option<Turn>) {
    if let Some(Turn::Place(pegs)) = turn {
        scene.mark_all(pegs.occupied().iter(), Mark::Recent);
    }
}
