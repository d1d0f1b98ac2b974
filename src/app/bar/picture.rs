//! The cube as a scene, and a turn in words.

use culica_core::cubar::{Colour, Cube, Placement, Rack, Turn};
use culica_core::geometry::{Ring, Solid, Square};

use crate::app::notice::listed;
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
        pegs.pegs().for_each(|(slot, colour)| scene.put(slot, art(colour), standing));
    }
    for run in (*cube | *provisional).runs() {
        scene.trails.push(Trail { through: run.slots, kind: TrailKind::Run(HUES[run.colour.index()]) });
    }
    scene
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

/// As in `placed red on a1, b1 and c1`. A draw's colour is said only if the turn names it.
pub fn turn_in_words(turn: &Turn) -> String {
    match turn {
        Turn::Place(pegs) => format!("placed {}", pegs_in_words(pegs)),
        Turn::Draw(Some(colour)) => format!("drew a {colour} peg"),
        Turn::Draw(None) => "drew a peg".to_owned(),
        Turn::Pass => "passed".to_owned(),
    }
}

/// As in `place red on a1, b1 and c1`.
pub fn turn_as_advice(turn: &Turn) -> String {
    match turn {
        Turn::Place(pegs) => format!("place {}", pegs_in_words(pegs)),
        Turn::Draw(_) => "draw a peg".to_owned(),
        Turn::Pass => "pass".to_owned(),
    }
}

fn pegs_in_words(pegs: &Placement) -> String {
    let group = |colour: Colour| format!("{colour} on {}", listed(pegs[colour].sorted(), "and"));
    pegs.counts().colours().map(group).collect::<Vec<_>>().join("; ")
}

/// As in `2 red pegs and 1 blue peg`.
pub fn rack_in_words(rack: Rack) -> String {
    let counts = listed(rack.colours().map(|colour| colour.counted(rack[colour].into())), "and");
    if rack.is_empty() { "no pegs".to_owned() } else { counts }
}
