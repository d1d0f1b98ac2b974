//! Turns and racks in plain words.

use culica_core::cubar::{Colour, Rack, Turn};

use crate::locale::{and_list, describe_pegs, tr};

/// A whole sentence with the slots, as in `Ada placed red on a1, b1 and c1.`
pub fn told_in_full(name: &str, turn: &Turn) -> String {
    let words = match turn {
        Turn::Place(pegs) => tr!("board-told-placed", name = name, pegs = describe_pegs(pegs)),
        Turn::Draw(_) | Turn::Pass => told(name, turn),
    };
    words + tr!("board-full-stop")
}

/// With no slots, as in `Ada laid 3 red and 1 blue`.
pub fn told(name: &str, turn: &Turn) -> String {
    match turn {
        Turn::Place(pegs) => {
            let counts = pegs.counts();
            let count = |colour: Colour| tr!("board-told-count", count = counts[colour], colour = colour);
            tr!("board-told-laid", name = name, counts = and_list(counts.colours().map(count)))
        }
        Turn::Draw(Some(colour)) => tr!("board-told-drew-colour", name = name, colour = *colour),
        Turn::Draw(None) => tr!("board-told-drew", name = name),
        Turn::Pass => tr!("board-told-passed", name = name),
    }
}

/// As in `place red on a1, b1 and c1`. It stands alone, or after a colon.
pub fn turn_as_advice(turn: &Turn) -> String {
    match turn {
        Turn::Place(pegs) => tr!("board-advice-place", pegs = describe_pegs(pegs)),
        Turn::Draw(_) => tr!("board-advice-draw").to_owned(),
        Turn::Pass => tr!("board-advice-pass").to_owned(),
    }
}

/// As in `2 red pegs and 1 blue peg`.
pub fn rack_in_words(rack: Rack) -> String {
    if rack.is_empty() {
        return tr!("board-rack-empty").to_owned();
    }
    and_list(rack.colours().map(|colour| tr!("board-rack-count", count = rack[colour], colour = colour)))
}
