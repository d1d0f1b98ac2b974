//! Makes CuBar puzzles that grow from one peg on a nearly empty cube, by lifting pegs from the cubes of games.

use std::collections::BTreeSet;

use culica_core::NEVER;
use culica_core::cubar::player::{self, LEVELS, Limits};
use culica_core::cubar::puzzle::{CanonicalForm, Puzzle};
use culica_core::cubar::{Colour, Cube, HouseRules, PLAYERS, Rack, Seat, Setup, State};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::matches::play_out;

/// The racks have one peg to this many, and each size has as many puzzles.
const LARGEST_RACK: usize = 4;
/// The cube of a size's first puzzle has at most so many pegs for each in the rack. Its last has this many more.
const PEGS_FOR_EACH: usize = 3;
const GROWTH: usize = 14;
/// A nearly empty cube has few puzzles, so it may have one more peg after each so many games that give none.
const GAMES_BEFORE_GROWING: usize = 20;
const LIFTS_TRIED: usize = 60;
const OPPONENT_RACK: usize = 2;

/// `count` puzzles, the smallest first, no two alike and no two from one game.
pub fn mine(count: usize, seed: u64) -> impl Iterator<Item = Puzzle> {
    let mut miner = LadderMiner { rng: Xoshiro256PlusPlus::seed_from_u64(seed), found: BTreeSet::new() };
    let of_each_size = count.div_ceil(LARGEST_RACK).max(1);
    (0..count).map(move |index| {
        let rack = 1 + index / of_each_size;
        miner.find(rack, PEGS_FOR_EACH * rack + GROWTH * (index % of_each_size) / of_each_size)
    })
}

struct LadderMiner {
    rng: Xoshiro256PlusPlus,
    found: BTreeSet<CanonicalForm>,
}

impl LadderMiner {
    fn find(&mut self, rack: usize, fullest: usize) -> Puzzle {
        let mut games = 0;
        loop {
            let cube = self.cube_of_a_game(rack + fullest + games / GAMES_BEFORE_GROWING);
            for _ in 0..LIFTS_TRIED {
                if let Some(puzzle) = self.lift(cube, rack)
                    && self.found.insert(puzzle.canonical_form())
                {
                    return puzzle;
                }
            }
            games += 1;
        }
    }

    /// The last cube with at most `most_pegs` in a game between random levels.
    fn cube_of_a_game(&mut self, most_pegs: usize) -> Cube {
        let start = State::deal(self.rng.random_range(PLAYERS), HouseRules::default(), &mut self.rng);
        let levels: Vec<u8> = (0..start.players()).map(|_| self.rng.random_range(1..=LEVELS)).collect();
        let mut cube = Cube::NONE;
        play_out(&start, |view, history| {
            let is_wanted = view.cube().len() <= most_pegs;
            if is_wanted {
                cube = *view.cube();
            }
            // The cheapest level finishes the game.
            let level = if is_wanted { levels[view.seat().index()] } else { 1 };
            player::choose(view, history, level, Limits { seed: self.rng.random(), ..Limits::default() }, &NEVER)
        });
        cube
    }

    /// Moves pegs from the cube to the rack. That is a puzzle if they fit back in only one way.
    fn lift(&mut self, mut cube: Cube, pegs: usize) -> Option<Puzzle> {
        let mut slots = cube.occupied().sorted();
        slots.shuffle(&mut self.rng);
        let rack: Rack = slots.get(..pegs)?.iter().filter_map(|&slot| cube.remove(slot)).collect();
        let bag: Vec<Colour> = (Rack::ALL - cube.counts() - rack).pegs().collect();
        let opponent = bag.sample(&mut self.rng, OPPONENT_RACK).copied().collect();
        Puzzle::from_setup(Setup { cube, racks: vec![rack, opponent], to_move: Seat::FIRST })
    }
}
