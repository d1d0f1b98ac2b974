//! Judges a seat's chance of winning after a turn, by describing the position to the network.

use rustc_hash::FxHashMap;

use super::network::{Inputs, Network, chance};
use super::prospect::{Prospect, Sheds};
use crate::cubar::belief::Belief;
use crate::cubar::{Colour, Placement, PublicTurn, Rack, Seat, SeatView, Turn};

/// A rival's likeliest racks are all that count, up to this many.
const RACKS_WEIGHED: usize = 120;
const NEGLIGIBLE: f64 = 0.0005;

/// The kinds of rack that [`shape`] tells apart.
const SHAPES: usize = 8;

/// All that the network is told of the position after a turn and that differs from one turn to another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Outcome {
    pub rack: Rack,
    pub prospects: [Prospect; 4],
}

pub struct Judge<'a> {
    pub view: &'a SeatView,
    network: &'a Network,
    /// In the order in which they will play.
    pub rivals: Vec<Rival>,
    /// The chance of drawing each colour.
    bag: [f32; 4],
    scores: FxHashMap<Outcome, f32>,
    inputs: Inputs,
}

pub struct Rival {
    size: usize,
    pub belief: Belief,
    /// For each colour, the chances of holding one, two and more.
    holds: [[f32; 3]; 4],
    forecasts: FxHashMap<[Sheds; 4], Forecast>,
}

/// What a rival could do on a cube, as chances.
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

fn left_after_shedding(rack: Rack, sheds: &[Sheds; 4]) -> Rack {
    Rack::from_fn(|colour| sheds[colour.index()].left_of(rack[colour]))
}

impl Rival {
    fn new(size: usize, mut belief: Belief) -> Rival {
        belief.0.sort_by(|one, other| other.1.total_cmp(&one.1));
        let likely = belief.0.iter().take(RACKS_WEIGHED).take_while(|&&(_, chance)| chance > NEGLIGIBLE).count();
        belief.0.truncate(likely.max(1));
        let total = belief.chance(|_| true);
        belief.0.iter_mut().for_each(|(_, chance)| *chance /= total);
        let holds = Colour::ALL.map(|colour| [1, 2, 3].map(|n| belief.chance(|rack| rack[colour].min(3) == n) as f32));
        Rival { size, belief, holds, forecasts: FxHashMap::default() }
    }

    fn forecast(&mut self, sheds: [Sheds; 4]) -> Forecast {
        *self.forecasts.entry(sheds).or_insert_with(|| {
            let mut forecast = Forecast::default();
            for &(rack, chance) in &self.belief.0 {
                let (left, chance) = (left_after_shedding(rack, &sheds), chance as f32);
                (if left == rack { &mut forecast.stuck } else { &mut forecast.left })[shape(left)] += chance;
                for (chances, colour) in forecast.colours.iter_mut().zip(Colour::ALL) {
                    let happens = [left[colour] < rack[colour], left[colour] == 1, left[colour] == 2];
                    chances.iter_mut().zip(happens).for_each(|(sum, happens)| *sum += chance * f32::from(happens));
                }
            }
            forecast
        })
    }
}

impl<'a> Judge<'a> {
    pub fn new(view: &'a SeatView, history: &[PublicTurn], network: &'a Network) -> Judge<'a> {
        let seats = (1..view.players()).map(|turns| view.seat().after(turns, view.players()));
        let rival = |seat: Seat| Rival::new(view.rack_sizes()[seat.index()], Belief::about(seat, view, history));
        let rivals: Vec<Rival> = seats.map(rival).collect();
        let in_bag = Colour::ALL.map(|colour| {
            let racks = rivals.iter().flat_map(|rival| &rival.belief.0);
            let held: f64 = racks.map(|&(rack, chance)| f64::from(rack[colour]) * chance).sum();
            (f64::from(view.unseen()[colour]) - held).max(0.0) as f32
        });
        let total = in_bag.iter().sum::<f32>().max(f32::EPSILON);
        let bag = in_bag.map(|count| count / total);
        Judge { view, network, rivals, bag, scores: FxHashMap::default(), inputs: Inputs::default() }
    }

    /// The outcome of a turn. A draw adds a peg only if it names its colour.
    pub fn outcome(&self, turn: &Turn) -> Outcome {
        let (cube, rack) = match *turn {
            Turn::Place(placement) => (self.view.cube | placement, self.view.rack - placement.counts()),
            Turn::Draw(Some(colour)) => (self.view.cube, self.view.rack.with(colour, 1)),
            Turn::Draw(None) | Turn::Pass => (self.view.cube, self.view.rack),
        };
        Outcome { rack, prospects: Colour::ALL.map(|colour| Prospect::new(&cube, colour, self.view.rules)) }
    }

    /// The chance of winning after a turn. A bare draw is worth the average over what it may bring.
    pub fn chance_after(&mut self, turn: &Turn) -> f32 {
        match turn {
            Turn::Draw(None) => {
                let draws = Colour::ALL.into_iter().zip(self.bag);
                draws.map(|(colour, share)| share * self.chance_after(&Turn::Draw(Some(colour)))).sum()
            }
            _ => chance(self.score(self.outcome(turn))),
        }
    }

    /// The log-odds of winning after these pegs go down.
    pub fn score_after(&mut self, placement: Placement) -> f32 {
        self.score(self.outcome(&Turn::Place(placement)))
    }

    fn score(&mut self, outcome: Outcome) -> f32 {
        if outcome.rack.is_empty() {
            return f32::INFINITY;
        }
        if let Some(&score) = self.scores.get(&outcome) {
            return score;
        }
        let network = self.network;
        let score = network.score(self.describe(&outcome));
        self.scores.insert(outcome, score);
        score
    }

    /// The network's inputs: a section for each colour, all alike, and one for the table.
    pub fn describe(&mut self, outcome: &Outcome) -> &Inputs {
        let sheds = outcome.prospects.map(|prospect| prospect.sheds);
        let mut forecasts = [Forecast::default(); 3];
        self.rivals.iter_mut().zip(&mut forecasts).for_each(|(rival, forecast)| *forecast = rival.forecast(sheds));
        self.inputs.clear();
        Colour::ALL.into_iter().for_each(|colour| self.describe_colour(colour, outcome, &forecasts));

        let (inputs, rack) = (&mut self.inputs, outcome.rack);
        let left = left_after_shedding(rack, &sheds);
        inputs.one_of(rack.len(), 11);
        inputs.one_of(shape(left) + SHAPES * usize::from(left == rack), 2 * SHAPES);
        let placed = self.view.rack.len().saturating_sub(rack.len());
        inputs.one_of((self.view.cube.len() + placed) / 5, 10);
        inputs.one_of(self.view.bag_size.div_ceil(3), 6);
        for (rival, forecast) in self.rivals.iter().zip(&forecasts) {
            inputs.one_of(rival.size, 10);
            inputs.amounts(&forecast.left);
            inputs.amounts(&forecast.stuck);
            // Chances of surviving each rival multiply, so their logarithms add.
            inputs.amounts(&[(1.0 - forecast.left[0]).max(0.02).ln() / 2.0]);
        }
        inputs.end_section();
        inputs
    }

    fn describe_colour(&mut self, colour: Colour, outcome: &Outcome, forecasts: &[Forecast]) {
        let (inputs, prospect) = (&mut self.inputs, outcome.prospects[colour.index()]);
        let held = outcome.rack[colour];
        let (few, left) = (usize::from(held.min(3)), usize::from(prospect.sheds.left_of(held).min(3)));
        inputs.one_of(usize::from(held.min(5)) * 4 + left, 24);
        inputs.one_of(prospect.sheds.0.into(), 16);
        inputs.one_of(usize::from(prospect.singles) * 4 + few, 24);
        inputs.one_of(prospect.lasting.into(), 3);
        inputs.one_of(usize::from(prospect.pairs) * 4 + few, 24);
        inputs.one_of(prospect.triples.into(), 5);
        inputs.amounts(&[self.bag[colour.index()] * 4.0 - 1.0]);
        for (rival, forecast) in self.rivals.iter().zip(forecasts) {
            inputs.amounts(&rival.holds[colour.index()]);
            inputs.amounts(&forecast.colours[colour.index()]);
        }
        inputs.end_section();
    }
}
