//! What a cube offers to one colour, as the few numbers that the evaluator reads.

use crate::cubar::rules::{LONGEST_ROW, StepFinder};
use crate::cubar::{Colour, Cube, HouseRules, Slots};

/// Which numbers of pegs, from one to four, can go down together: bit `n - 1` for `n`.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct PlaceableCounts(pub u8);

impl PlaceableCounts {
    /// How many of so many pegs would stay in the rack. Where three or four fit, any more are taken to fit too.
    pub fn left_of(self, pegs: u8) -> u8 {
        let most = (u8::BITS - (self.0 & ((1 << pegs.min(4)) - 1)).leading_zeros()) as u8;
        if pegs > 4 && most >= 3 { 0 } else { pegs - most }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct ColourFeatures {
    pub placeable: PlaceableCounts,
    /// Slots that take a lone peg, up to 5.
    pub singles: u8,
    /// Whether a lone peg leaves a place for another: 0 never, 1 in some slots, 2 in all.
    pub lasting: u8,
    /// Steps of two pegs, on a scale from 0 to 5.
    pub pairs: u8,
    /// Steps of three pegs, on a scale from 0 to 4.
    pub triples: u8,
}

impl ColourFeatures {
    pub fn new(cube: &Cube, colour: Colour, rules: HouseRules) -> ColourFeatures {
        let finder = StepFinder::new(cube, colour, rules);
        let singles = finder.steps_of(1).fold(Slots::NONE, |all, slot| all | slot);
        let leaves_another = |&slot: &_| StepFinder::new(&cube.with(colour, Slots::of(slot)), colour, rules).fits(1);
        let count = singles.len();
        let lasting = singles.iter().filter(leaves_another).count();
        let fitting = (1..=LONGEST_ROW).filter(|&pegs| can_shed(cube, &finder, colour, pegs, rules));
        let scale = |count: usize, marks: &[usize]| marks.partition_point(|&mark| mark <= count) as u8;
        ColourFeatures {
            placeable: PlaceableCounts(fitting.fold(0, |bits, pegs| bits | 1 << (pegs - 1))),
            singles: count.min(5) as u8,
            lasting: u8::from(lasting > 0) + u8::from(lasting > 0 && lasting == count),
            pairs: scale(finder.count_of(2), &[1, 2, 4, 8, 14]),
            triples: scale(finder.count_of(3), &[1, 3, 8, 20]),
        }
    }
}

/// Whether exactly so many pegs, up to four, can go down in one step or several.
fn can_shed(cube: &Cube, finder: &StepFinder, colour: Colour, pegs: usize, rules: HouseRules) -> bool {
    finder.steps_of(pegs).next().is_some()
        || (1..pegs).rev().any(|first| {
            finder.steps_of(first).any(|gaps| {
                let cube = cube.with(colour, gaps);
                can_shed(&cube, &StepFinder::new(&cube, colour, rules), colour, pegs - first, rules)
            })
        })
}
