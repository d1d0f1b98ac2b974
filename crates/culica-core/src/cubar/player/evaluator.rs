//! Estimates a seat's chance of winning after a turn, by describing the position to the network.

use rustc_hash::FxHashMap;

use super::colour_features::{ColourFeatures, PlaceableCounts};
use super::network::{Inputs, Network, chance};
use crate::cubar::belief::Belief;
use crate::cubar::{Colour, Placement, PublicTurn, Rack, Seat, SeatView, Turn};

/// An opponent's likeliest racks are all that count, up to this many.
const RACKS_WEIGHED: usize = 120;
const NEGLIGIBLE: f64 = 0.0005;

/// The kinds of rack that [`shape`] tells apart.
const SHAPES: usize = 8;

/// All that the network is told of the position after a turn and that differs from one turn to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Afterstate {
    pub rack: Rack,
    pub colours: [ColourFeatures; 4],
}

/// Evaluates the turns of one position, and caches what it works out.
pub struct Evaluator<'a> {
    pub view: &'a SeatView,
    network: &'a Network,
    /// In the order in which they will play.
    pub opponents: Vec<Opponent>,
    /// The chance of drawing each colour.
    bag: [f32; 4],
    scores: FxHashMap<Afterstate, f32>,
    inputs: Inputs,
}

pub struct Opponent {
    size: usize,
    pub belief: Belief,
    /// For each colour, the chances of holding one, two and more.
    holds: [[f32; 3]; 4],
    forecasts: FxHashMap<[PlaceableCounts; 4], Forecast>,
}

/// What an opponent could do on a cube, as chances.
#[derive(Clone, Copy, Default)]
struct Forecast {
    /// For each colour: that he places some, is left with one, and is left with two.
    colours: [[f32; 3]; 4],
    /// The shape of what he is left with, if he can place at all.
    left: [f32; SHAPES],
    /// The shape of his rack, if he cannot.
    stuck: [f32; SHAPES],
}

/// Sorts racks by how far they are from going out: 0 is empty; then 1, 2, 1+1, 2+1, other threes, fours, and more.
fn shape(rack: Rack) -> usize {
    match (rack.len(), rack.colours().count()) {
        (size @ ..=1, _) => size,
        (2, colours) => 1 + colours,
        (3, 2) => 4,
        (size, _) => size.min(5) + 2,
    }
}

fn left_after_shedding(rack: Rack, placeable: &[PlaceableCounts; 4]) -> Rack {
    Rack::from_fn(|colour| placeable[colour.index()].left_of(rack[colour]))
}

impl Opponent {
    fn new(size: usize, mut belief: Belief) -> Opponent {
        belief.0.sort_by(|one, other| other.1.total_cmp(&one.1));
        let likely = belief.0.iter().take(RACKS_WEIGHED).take_while(|&&(_, chance)| chance > NEGLIGIBLE).count();
        belief.0.truncate(likely.max(1));
        let total = belief.chance(|_| true);
        for (_, chance) in &mut belief.0 {
            *chance /= total;
        }
        let holds = Colour::ALL.map(|colour| [1, 2, 3].map(|n| belief.chance(|rack| rack[colour].min(3) == n) as f32));
        Opponent { size, belief, holds, forecasts: FxHashMap::default() }
    }

    fn forecast(&mut self, placeable: [PlaceableCounts; 4]) -> Forecast {
        *self.forecasts.entry(placeable).or_insert_with(|| {
            let mut forecast = Forecast::default();
            for &(rack, chance) in &self.belief.0 {
                let left = left_after_shedding(rack, &placeable);
                let chance = chance as f32;
                let shapes = if left == rack { &mut forecast.stuck } else { &mut forecast.left };
                shapes[shape(left)] += chance;
                for (chances, colour) in forecast.colours.iter_mut().zip(Colour::ALL) {
                    let happens = [left[colour] < rack[colour], left[colour] == 1, left[colour] == 2];
                    for (sum, happens) in chances.iter_mut().zip(happens) {
                        *sum += chance * f32::from(happens);
                    }
                }
            }
            forecast
        })
    }
}

impl<'a> Evaluator<'a> {
    pub fn new(view: &'a SeatView, history: &[PublicTurn], network: &'a Network) -> Evaluator<'a> {
        let seats = (1..view.players()).map(|turns| view.seat().after(turns, view.players()));
        let opponent = |seat: Seat| Opponent::new(view.rack_sizes()[seat.index()], Belief::about(seat, view, history));
        let opponents: Vec<Opponent> = seats.map(opponent).collect();
        let in_bag = Colour::ALL.map(|colour| {
            let racks = opponents.iter().flat_map(|opponent| &opponent.belief.0);
            let held: f64 = racks.map(|&(rack, chance)| f64::from(rack[colour]) * chance).sum();
            (f64::from(view.unseen()[colour]) - held).max(0.0) as f32
        });
        let total = in_bag.iter().sum::<f32>().max(f32::EPSILON);
        let bag = in_bag.map(|count| count / total);
        Evaluator { view, network, opponents, bag, scores: FxHashMap::default(), inputs: Inputs::default() }
    }

    /// The position after a turn. A draw adds a peg only if it names its colour.
    pub fn afterstate(&self, turn: &Turn) -> Afterstate {
        let (cube, rack) = match *turn {
            Turn::Place(placement) => (self.view.cube | placement, self.view.rack - placement.counts()),
            Turn::Draw(Some(colour)) => (self.view.cube, self.view.rack.with(colour, 1)),
            Turn::Draw(None) | Turn::Pass => (self.view.cube, self.view.rack),
        };
        Afterstate { rack, colours: Colour::ALL.map(|colour| ColourFeatures::new(&cube, colour, self.view.rules)) }
    }

    /// The chance of winning after a turn. A bare draw is worth the average over what it may bring.
    pub fn chance_after(&mut self, turn: &Turn) -> f32 {
        match turn {
            Turn::Draw(None) => {
                let draws = Colour::ALL.into_iter().zip(self.bag);
                draws.map(|(colour, share)| share * self.chance_after(&Turn::Draw(Some(colour)))).sum()
            }
            _ => chance(self.score(self.afterstate(turn))),
        }
    }

    /// The log-odds of winning after these pegs go down.
    pub fn score_after(&mut self, placement: Placement) -> f32 {
        self.score(self.afterstate(&Turn::Place(placement)))
    }

    fn score(&mut self, afterstate: Afterstate) -> f32 {
        if afterstate.rack.is_empty() {
            return f32::INFINITY;
        }
        if let Some(&score) = self.scores.get(&afterstate) {
            return score;
        }
        let network = self.network;
        let score = network.score(self.describe(&afterstate));
        self.scores.insert(afterstate, score);
        score
    }

    /// The network's inputs: a section for each colour, all alike, and a global one.
    pub fn describe(&mut self, afterstate: &Afterstate) -> &Inputs {
        let placeable = afterstate.colours.map(|features| features.placeable);
        let mut forecasts = [Forecast::default(); 3];
        for (opponent, forecast) in self.opponents.iter_mut().zip(&mut forecasts) {
            *forecast = opponent.forecast(placeable);
        }
        self.inputs.clear();
        for colour in Colour::ALL {
            self.describe_colour(colour, afterstate, &forecasts);
        }

        let inputs = &mut self.inputs;
        let rack = afterstate.rack;
        let left = left_after_shedding(rack, &placeable);
        inputs.one_of(rack.len(), 11);
        inputs.one_of(shape(left) + SHAPES * usize::from(left == rack), 2 * SHAPES);
        let placed = self.view.rack.len().saturating_sub(rack.len());
        inputs.one_of((self.view.cube.len() + placed) / 5, 10);
        inputs.one_of(self.view.bag_size.div_ceil(3), 6);
        for (opponent, forecast) in self.opponents.iter().zip(&forecasts) {
            inputs.one_of(opponent.size, 10);
            inputs.amounts(&forecast.left);
            inputs.amounts(&forecast.stuck);
            // Chances of surviving each opponent multiply, so their logarithms add.
            inputs.amounts(&[(1.0 - forecast.left[0]).max(0.02).ln() / 2.0]);
        }
        inputs.end_section();
        inputs
    }

    fn describe_colour(&mut self, colour: Colour, afterstate: &Afterstate, forecasts: &[Forecast]) {
        let inputs = &mut self.inputs;
        let features = afterstate.colours[colour.index()];
        let held = afterstate.rack[colour];
        let few = usize::from(held.min(3));
        let left = usize::from(features.placeable.left_of(held).min(3));
        inputs.one_of(usize::from(held.min(5)) * 4 + left, 24);
        inputs.one_of(features.placeable.0.into(), 16);
        inputs.one_of(usize::from(features.singles) * 4 + few, 24);
        inputs.one_of(features.lasting.into(), 3);
        inputs.one_of(usize::from(features.pairs) * 4 + few, 24);
        inputs.one_of(features.triples.into(), 5);
        inputs.amounts(&[self.bag[colour.index()] * 4.0 - 1.0]);
        for (opponent, forecast) in self.opponents.iter().zip(forecasts) {
            inputs.amounts(&opponent.holds[colour.index()]);
            inputs.amounts(&forecast.colours[colour.index()]);
        }
        inputs.end_section();
    }
}
