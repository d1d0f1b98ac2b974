//! Finds puzzles by trying racks on the cubes that the computer's own games reach.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use culica_core::NEVER;
use culica_core::cubar::player::{self, Limits};
use culica_core::cubar::puzzle::{CanonicalForm, GRADES, PROOF_NODES, Puzzle, start};
use culica_core::cubar::{Budget, Colour, Cube, HouseRules, PLAYERS, Placement, Rack, Seat, Setup, State, solver};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::matches::play_out;

const RACK_SIZES: RangeInclusive<usize> = 3..=8;
/// On a fuller cube the few empty slots give the answer away.
const FULLEST_CUBE: usize = 38;
const OPPONENT_RACK: usize = 2;
const RACKS_TRIED: usize = 4;
const TOO_MANY_WAYS: usize = 30;
/// The greedy level, whose play does not change when the evaluator is trained again.
const LEVEL: u8 = 2;

/// An endless supply of puzzles, of each grade in turn, no two alike and no two from one game.
pub struct Miner {
    rng: Xoshiro256PlusPlus,
    found: BTreeSet<CanonicalForm>,
}

impl Miner {
    pub fn new(seed: u64) -> Miner {
        Miner { rng: Xoshiro256PlusPlus::seed_from_u64(seed), found: BTreeSet::new() }
    }

    fn cubes_of_a_game(&mut self) -> Vec<Cube> {
        let start = State::deal(self.rng.random_range(PLAYERS), HouseRules::default(), &mut self.rng);
        let mut cubes = Vec::new();
        play_out(&start, |view, history| {
            cubes.push(*view.cube());
            let limits = Limits { seed: self.rng.random(), ..Limits::default() };
            player::choose(view, history, LEVEL, limits, &NEVER)
        });
        cubes.dedup();
        cubes.retain(|cube| cube.len() <= FULLEST_CUBE);
        cubes
    }

    fn try_a_rack(&mut self, cube: Cube) -> Option<Puzzle> {
        let mut pegs: Vec<Colour> = (Rack::ALL - cube.counts()).pegs().collect();
        pegs.shuffle(&mut self.rng);
        let (opponent, rest) = pegs.split_at_checked(OPPONENT_RACK)?;
        let own = rest.get(..self.rng.random_range(RACK_SIZES))?;
        let racks = [own, opponent].map(|pegs| pegs.iter().copied().collect()).to_vec();
        Puzzle::from_setup(self.tighten(Setup { cube, racks, to_move: Seat::FIRST })?)
    }

    /// Plays on with pegs from the bag, keeping each step that spoils some ways out but not all, until one is left.
    fn tighten(&mut self, mut setup: Setup) -> Option<Setup> {
        let mut ways = ways_out(&setup)?;
        while ways.len() > 1 {
            let mut steps = HouseRules::default().steps(&setup.cube, setup.bag());
            steps.retain(|step| setup.cube.len() + step.len() <= FULLEST_CUBE);
            steps.shuffle(&mut self.rng);
            let spared =
                |step: &Placement| ways.iter().filter(|way| !way.occupied().intersects(step.occupied())).count();
            let step =
                steps.into_iter().filter(|step| (1..ways.len()).contains(&spared(step))).min_by_key(Placement::len)?;
            setup.cube = setup.cube | step;
            ways = ways_out(&setup)?;
        }
        Some(setup)
    }
}

impl Iterator for Miner {
    type Item = Puzzle;

    fn next(&mut self) -> Option<Puzzle> {
        let grade = 1 + (self.found.len() % usize::from(GRADES)) as u8;
        loop {
            for cube in self.cubes_of_a_game().into_iter().flat_map(|cube| [cube; RACKS_TRIED]) {
                // With no wrong first step there is nothing to work out.
                let puzzle = self.try_a_rack(cube).filter(|puzzle| puzzle.grade == grade && has_a_decoy(puzzle));
                if let Some(puzzle) = puzzle.filter(|puzzle| self.found.insert(puzzle.canonical_form())) {
                    return Some(puzzle);
                }
            }
        }
    }
}

/// All the ways out, if there are some but not too many.
fn ways_out(setup: &Setup) -> Option<Vec<Placement>> {
    let view = start(setup).ok()?.view(setup.to_move);
    let ways = solver::ways_out(&view, TOO_MANY_WAYS, &mut Budget::of(PROOF_NODES)).found;
    (1..TOO_MANY_WAYS).contains(&ways.len()).then_some(ways)
}

fn has_a_decoy(puzzle: &Puzzle) -> bool {
    puzzle.start().is_ok_and(|start| start.steps().into_iter().any(|step| !(step - puzzle.solution).is_empty()))
}
