//! CuBar's tracker in words.

use culica_core::cubar::tracker::{Clue, RackBounds, Tracker};
use culica_core::cubar::{Colour, Seat};

use crate::locale::{and_list, or_list, tr};

/// A [`Tracker`] in one language, a sentence for each of its facts.
#[derive(Clone, Debug, PartialEq)]
pub struct TrackerText {
    pub unseen: String,
    pub racks: Vec<String>,
    /// The latest first.
    pub clues: Vec<String>,
}

impl TrackerText {
    pub fn new(tracker: &Tracker, name: impl Fn(Seat) -> String) -> TrackerText {
        let unseen =
            Colour::ALL.map(|colour| tr!("tracker-unseen-colour", count = tracker.unseen[colour], colour = colour));
        TrackerText {
            unseen: tr!("tracker-unseen", pegs = and_list(unseen)),
            racks: tracker.racks.iter().map(|rack| bounds_in_words(rack, name(rack.seat))).collect(),
            clues: tracker.clues.iter().rev().map(|clue| clue_in_words(clue, name(clue.seat))).collect(),
        }
    }
}

fn bounds_in_words(rack: &RackBounds, name: String) -> String {
    let most = rack.at_most[Colour::Red];
    if Colour::ALL.iter().all(|&colour| rack.at_least[colour] == 0 && rack.at_most[colour] == most) {
        return match most {
            0 => tr!("tracker-holds-nothing", name = name),
            _ => tr!("tracker-holds-any", name = name, most = most),
        };
    }
    let counts = Colour::ALL.map(|colour| match (rack.at_least[colour], rack.at_most[colour]) {
        (_, 0) => tr!("tracker-holds-none", colour = colour),
        (0, most) => tr!("tracker-holds-up-to", most = most, colour = colour),
        (least, most) if least == most => tr!("tracker-holds-exactly", count = most, colour = colour),
        (least, most) => tr!("tracker-holds-between", least = least, most = most, colour = colour),
    });
    tr!("tracker-holds", name = name, pegs = and_list(counts))
}

fn clue_in_words(clue: &Clue, name: String) -> String {
    let turn = clue.turn_number;
    let Some(at_most) = clue.at_most else { return tr!("tracker-free-draw", turn = turn, name = name) };
    let limits = (0..3).filter_map(|most| {
        let colours: Vec<Colour> =
            Colour::ALL.into_iter().filter(|colour| at_most[colour.index()] == Some(most)).collect();
        limit_in_words(most, &colours)
    });
    let action = if clue.passed { "pass" } else { "draw" };
    match limits.reduce(|first, second| tr!("tracker-held-both", first = first, second = second)) {
        Some(limits) => tr!("tracker-held", turn = turn, name = name, action = action, limits = limits),
        None => tr!("tracker-no-place", turn = turn, name = name, action = action),
    }
}

fn limit_in_words(most: u8, colours: &[Colour]) -> Option<String> {
    Some(match (most, colours) {
        (_, []) => return None,
        (0, _) => {
            let colours = colours.iter().map(|&colour| tr!("tracker-held-none-colour", colour = colour));
            tr!("tracker-held-none", colours = or_list(colours))
        }
        (_, &[colour]) => tr!("tracker-held-at-most", most = most, colour = colour),
        _ => {
            let colours = colours.iter().map(|&colour| tr!("tracker-held-each-colour", colour = colour));
            tr!("tracker-held-at-most-each", most = most, colours = and_list(colours))
        }
    })
}

#[cfg(test)]
mod tests {
    use culica_core::cubar::Rack;

    use super::*;

    #[test]
    fn a_clue_groups_the_colours_by_their_limit() {
        let words = |passed, at_most| {
            clue_in_words(&Clue { seat: Seat::FIRST, turn_number: 3, passed, at_most }, "Ada".to_owned())
        };
        assert_eq!(
            words(false, Some([0, 2, 1, 2].map(Some))),
            "Turn 3: Ada drew, so held no red; at most 1 green; at most 2 each of yellow and blue."
        );
        assert_eq!(words(true, Some([Some(0), None, None, Some(0)])), "Turn 3: Ada passed, so held no red or blue.");
        assert!(words(false, None).starts_with("Turn 3: Ada drew, which proves nothing"));
    }

    #[test]
    fn a_rack_is_told_colour_by_colour_unless_all_are_alike() {
        let rack = |counts: [u8; 4]| Rack::from_fn(|colour| counts[colour.index()]);
        let words = |least, most| {
            let bounds = RackBounds { seat: Seat::FIRST, at_least: rack(least), at_most: rack(most) };
            bounds_in_words(&bounds, "Ada".to_owned())
        };
        assert_eq!(words([0, 1, 0, 1], [0, 1, 2, 3]), "Ada holds no red, 1 yellow, up to 2 green and 1 to 3 blue.");
        assert_eq!(words([0; 4], [4; 4]), "Ada holds up to 4 of any colour.");
    }
}
