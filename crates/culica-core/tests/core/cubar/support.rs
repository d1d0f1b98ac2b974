//! Positions for the tests: read from text, met in random play, or scattered.

use culica_core::cubar::{Colour, Cube, HouseRules, Placement, PublicTurn, Seat, SeatView, Setup, State, Turn};
use culica_core::geometry::Solid;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{RngExt, SeedableRng};

pub type Rng = Xoshiro256PlusPlus;

pub const FREE_DRAW: HouseRules = HouseRules { may_draw_freely: true, limit_counts_any_colour: false };
pub const ANY_COLOUR: HouseRules = HouseRules { may_draw_freely: false, limit_counts_any_colour: true };

/// A rack with about 10^15 distinct turns.
pub const FULL_RACK: &str = "b2/ggy/gg1/3yb1r1yr2/3r1r2g1g1/yry1ygy3b1/r1b/r2/bb1 rrrrrrryyyyyyygggggggbbbbbbb,b 1";

pub fn rng(seed: u64) -> Rng {
    Rng::seed_from_u64(seed)
}

/// Each of the four combinations of house rules in turn.
pub fn house_rules(index: u64) -> HouseRules {
    HouseRules { may_draw_freely: index & 1 == 1, limit_counts_any_colour: index & 2 == 2 }
}

pub fn state(text: &str) -> State {
    State::from_setup(&text.parse().unwrap(), HouseRules::default(), &mut rng(0)).unwrap()
}

/// A position with these pegs on the cube, written as a turn, and these racks.
pub fn arranged(pegs: &str, racks: &str, rules: HouseRules) -> State {
    let setup = Setup { cube: placement(pegs), ..format!("3/3/3/12/12/12/3/3/3 {racks} 1").parse().unwrap() };
    State::from_setup(&setup, rules, &mut rng(0)).unwrap()
}

pub fn placement(text: &str) -> Placement {
    match text.parse() {
        Ok(Turn::Place(placement)) => placement,
        _ if text.is_empty() => Placement::NONE,
        other => panic!("{text}: {other:?}"),
    }
}

pub fn mover(state: &State) -> SeatView {
    state.view(state.to_move())
}

/// Each state of a game of random steps, with the turn played in it.
pub fn random_game(seed: u64) -> Vec<(State, Turn)> {
    let mut rng = rng(seed);
    let mut state = State::deal(2 + seed as usize % 3, house_rules(seed), &mut rng);
    let mut game = Vec::new();
    while state.ending().is_none() {
        let turn = state.steps().choose(&mut rng).map_or(mover(&state).draw_or_pass(), |&step| Turn::Place(step));
        let (next, played) = state.play(&turn).unwrap();
        game.push((std::mem::replace(&mut state, next), played));
    }
    game
}

/// A game part of the way through.
pub struct Moment {
    pub start: State,
    pub turns: Vec<Turn>,
    pub state: State,
}

impl Moment {
    /// As the mover saw it.
    pub fn history(&self) -> Vec<PublicTurn> {
        PublicTurn::history(&self.start, self.turns.iter().copied(), Some(self.state.to_move()))
    }
}

/// The moment before each turn of a random game.
pub fn moments(seed: u64) -> Vec<Moment> {
    let (states, turns): (Vec<State>, Vec<Turn>) = random_game(seed).into_iter().unzip();
    let moment =
        |index| Moment { start: states[0].clone(), turns: turns[..index].to_vec(), state: states[index].clone() };
    (0..states.len()).map(moment).collect()
}

/// A playable set-up whose pegs need not stand in rows, with up to so many pegs in the mover's rack.
pub fn scattered(seed: u64, rack: usize) -> State {
    let mut rng = rng(seed);
    let rules = house_rules(seed);
    let mut setup =
        Setup { cube: Cube::NONE, racks: vec![[Colour::Blue].into_iter().collect(); 2], to_move: Seat::FIRST };
    let colours = &Colour::ALL[..rng.random_range(1..=4)];
    setup.racks[0] = (0..rng.random_range(1..=rack)).map(|_| *colours.choose(&mut rng).unwrap()).collect();
    for _ in 0..rng.random_range(0..70) {
        let mut next = setup.clone();
        next.cube.insert(Solid::Cube.squares().choose(&mut rng).unwrap(), *colours.choose(&mut rng).unwrap());
        if next.errors(rules).is_empty() {
            setup = next;
        }
    }
    State::from_setup(&setup, rules, &mut rng).unwrap()
}

/// Positions from play and scattered ones, under every combination of house rules.
pub fn varied(games: u64) -> impl Iterator<Item = State> {
    let played = (0..games).flat_map(random_game).step_by(3).map(|(state, _)| state);
    played.chain((0..games * 6).map(|seed| scattered(seed, 8)))
}
