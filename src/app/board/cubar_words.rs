//! Turns and racks in plain words.

use culica_core::cubar::{Colour, Placement, Rack, Turn};

use crate::app::words::listed;

/// As in `placed red on a1, b1 and c1`. A draw's colour is said only if the turn names it.
pub fn turn_in_words(turn: &Turn) -> String {
    match turn {
        Turn::Place(pegs) => format!("placed {}", pegs_in_words(pegs)),
        Turn::Draw(Some(colour)) => format!("drew a {colour} peg"),
        Turn::Draw(None) => "drew a peg".to_owned(),
        Turn::Pass => "passed".to_owned(),
    }
}

/// With no slots, as in `Ada laid 3 red and 1 blue`.
pub fn told(name: &str, turn: &Turn) -> String {
    match turn {
        Turn::Place(pegs) => {
            let counts = pegs.counts();
            let pegs = listed(counts.colours().map(|colour| format!("{} {colour}", counts[colour])), "and");
            format!("{name} laid {pegs}")
        }
        Turn::Draw(_) | Turn::Pass => format!("{name} {}", turn_in_words(turn)),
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
