//! What is measured about a puzzle: how unlikely it is to be solved by luck, and which ideas its solution uses.

use rustc_hash::FxHashMap;

use crate::cubar::rules::loose;
use crate::cubar::{Colour, Placement, Run, SeatView, Slots};

/// Grade 2 begins where random steps go out less often than the first of these, grade 3 the second, and so on.
const LUCK: [f64; 3] = [1.0 / 3.0, 1.0 / 8.0, 1.0 / 20.0];

/// Grades run from 1 to this.
pub const GRADES: u8 = LUCK.len() as u8 + 1;

/// An idea that a puzzle's solution uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Theme {
    Gap,
    Cross,
    Contest,
    Limit,
    Edges,
}

impl Theme {
    pub const ALL: [Theme; 5] = [Theme::Gap, Theme::Cross, Theme::Contest, Theme::Limit, Theme::Edges];

    pub fn from_word(word: &str) -> Option<Theme> {
        Theme::ALL.into_iter().find(|theme| theme.word() == word)
    }

    /// As files spell it.
    pub const fn word(self) -> &'static str {
        ["gap", "cross", "contest", "limit", "edges"][self as usize]
    }
}

/// Whether a turn needs none of the cube's pegs, being rows of its own in open space.
pub fn stands_alone(turn: &Placement) -> bool {
    Colour::ALL.into_iter().all(|colour| loose(turn[colour], turn[colour]).is_empty())
}

pub fn grade(view: &SeatView, solution: &Placement) -> u8 {
    let luck = luck(view, solution, Placement::NONE, &mut FxHashMap::default());
    1 + LUCK.iter().filter(|&&mark| luck < mark).count() as u8
}

/// The exact chance of completing the one solution by choosing evenly among the legal steps, again and again.
fn luck(view: &SeatView, solution: &Placement, placed: Placement, known: &mut FxHashMap<Placement, f64>) -> f64 {
    if placed == *solution {
        return 1.0;
    }
    if let Some(&luck) = known.get(&placed) {
        return luck;
    }
    let steps = view.rules.steps(&(view.cube | placed), view.rack - placed.counts());
    let right = steps.iter().filter(|&&step| (step - *solution).is_empty());
    let chance = right.map(|&step| luck(view, solution, placed | step, known) / steps.len() as f64).sum();
    known.insert(placed, chance);
    chance
}

pub fn themes(view: &SeatView, solution: &Placement) -> Vec<Theme> {
    let new = solution.occupied();
    let steps = view.steps();
    let mut rows = (view.cube | *solution).runs();
    rows.retain(|row| row.slots.iter().any(|&slot| new.contains(slot)));
    let fills_gap = |row: &Run| {
        let standing = row.slots.chunk_by(|&one, &next| new.contains(one) == new.contains(next));
        standing.filter(|stretch| !new.contains(stretch[0])).count() > 1
    };
    let holds = |theme: &Theme| match theme {
        Theme::Gap => rows.iter().any(fills_gap),
        Theme::Cross => new.iter().any(|slot| rows.iter().filter(|row| row.slots.contains(&slot)).count() > 1),
        Theme::Contest => steps.iter().any(|&step| (step - *solution).occupied().intersects(new)),
        Theme::Limit => view.rack.colours().any(|colour| limit_bars_a_row(view, colour)),
        Theme::Edges => rows.iter().all(|row| row.slots.iter().any(|slot| slot.face() != row.slots[0].face())),
    };
    Theme::ALL.into_iter().filter(holds).collect()
}

/// Whether a peg would make a good row on one ring, and too long a one on the other.
fn limit_bars_a_row(view: &SeatView, colour: Colour) -> bool {
    (Slots::ALL - view.cube.occupied()).iter().any(|slot| {
        let cube = view.cube.with(colour, Slots::of(slot));
        let is_good = |row: &Run| row.slots.len() <= 4 && row.slots.contains(&slot);
        !view.rules.within_limit(&cube, colour) && cube.runs().iter().any(is_good)
    })
}
