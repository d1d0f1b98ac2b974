//! The learned evaluator: a small network from a description of a position to the log-odds of winning.
//!
//! Each colour's section passes through the same first layer, and the four results are summed, so that no colour is
//! special. That sum and the global section feed two more layers. Every weight lies in a row of `WIDTH`.

use std::sync::LazyLock;

use rand::RngExt;

use super::SeededRng;

const WIDTH: usize = 32;
pub type Vector = [f32; WIDTH];

/// Where each layer's rows begin. The first layer's begin at zero.
const GLOBAL: usize = 115;
const POOLED: usize = GLOBAL + 124;
const HIDDEN: usize = POOLED + WIDTH;
const HIDDEN_BIAS: usize = HIDDEN + WIDTH;
const OUTPUT: usize = HIDDEN_BIAS + 1;
const ROWS: usize = OUTPUT + 1;

/// A network's file: its rows in order, each weight a little-endian `f32`.
type WeightsFile = [u8; ROWS * WIDTH * 4];

static SHIPPED: LazyLock<[Network; 3]> = LazyLock::new(|| {
    let files: [&WeightsFile; 3] = [
        include_bytes!("../../../assets/cubar/2-seats.weights"),
        include_bytes!("../../../assets/cubar/3-seats.weights"),
        include_bytes!("../../../assets/cubar/4-seats.weights"),
    ];
    files.map(Network::from_bytes)
});

/// The inputs that are not zero, in five sections: the four colours and then the global one.
#[derive(Clone, Default)]
pub struct Inputs {
    entries: Vec<(u16, f32)>,
    ends: Vec<usize>,
    next_row: usize,
}

impl Inputs {
    pub fn clear(&mut self) {
        self.entries.clear();
        self.ends.clear();
    }

    /// One choice among so many. The last stands for all beyond it.
    pub fn one_of(&mut self, choice: usize, choices: usize) {
        self.entries.push(((self.next_row + choice.min(choices - 1)) as u16, 1.0));
        self.next_row += choices;
    }

    pub fn amounts(&mut self, amounts: &[f32]) {
        let rows = (self.next_row as u16..).zip(amounts.iter().copied());
        self.entries.extend(rows.filter(|&(_, amount)| amount != 0.0));
        self.next_row += amounts.len();
    }

    pub fn end_section(&mut self) {
        debug_assert!(self.next_row <= if self.ends.len() < 4 { GLOBAL } else { POOLED - GLOBAL });
        self.ends.push(self.entries.len());
        self.next_row = 0;
    }

    /// A section's entries, by their rows in the network.
    fn section(&self, index: usize) -> impl Iterator<Item = (usize, f32)> {
        let start = index.checked_sub(1).map_or(0, |before| self.ends[before]);
        let first_row = if index < 4 { 0 } else { GLOBAL };
        self.entries[start..self.ends[index]].iter().map(move |&(row, amount)| (first_row + usize::from(row), amount))
    }
}

/// The weights of all the layers.
#[derive(Clone)]
pub struct Network(pub Vec<Vector>);

/// What each layer gave.
struct Activations {
    colours: [Vector; 4],
    pooled: Vector,
    middle: Vector,
    last: Vector,
    score: f32,
}

/// Log-odds as a chance.
pub fn chance(score: f32) -> f32 {
    1.0 / (1.0 + (-score).exp())
}

impl Network {
    pub fn shipped(players: usize) -> &'static Network {
        &SHIPPED[players - 2]
    }

    pub fn zero() -> Network {
        Network(vec![[0.0; WIDTH]; ROWS])
    }

    pub fn random(rng: &mut SeededRng) -> Network {
        Network((0..ROWS).map(|_| std::array::from_fn(|_| rng.random_range(-0.12..0.12))).collect())
    }

    fn from_bytes(file: &WeightsFile) -> Network {
        let weights: Vec<f32> = file.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)).collect();
        Network(weights.as_chunks().0.to_vec())
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.as_flattened().iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn score(&self, inputs: &Inputs) -> f32 {
        self.run(inputs).score
    }

    fn run(&self, inputs: &Inputs) -> Activations {
        let colours: [Vector; 4] = std::array::from_fn(|colour| self.layer(inputs.section(colour)));
        let pooled = std::array::from_fn(|unit| colours.iter().map(|colour| colour[unit]).sum());
        let middle = self.layer(inputs.section(4).chain(entries(POOLED, &pooled)));
        let last = self.layer(entries(HIDDEN, &middle).chain([(HIDDEN_BIAS, 1.0)]));
        Activations { colours, pooled, middle, last, score: dot(&last, &self.0[OUTPUT]) }
    }

    #[inline]
    fn layer(&self, entries: impl Iterator<Item = (usize, f32)>) -> Vector {
        let mut sum = [0.0; WIDTH];
        // `for_each` runs each part of a chained iterator as its own loop.
        entries.for_each(|(row, amount)| add_scaled(&mut sum, &self.0[row], amount));
        sum.map(|unit| unit.max(0.0))
    }

    /// Adds to `slopes` the gradient of the cross-entropy against a target chance.
    pub fn add_gradient(&self, inputs: &Inputs, target: f32, slopes: &mut Network) {
        let activations = self.run(inputs);
        let error = chance(activations.score) - target;
        add_scaled(&mut slopes.0[OUTPUT], &activations.last, error);
        let last = where_active(&activations.last, &self.0[OUTPUT].map(|weight| weight * error));
        slopes.spread(entries(HIDDEN, &activations.middle).chain([(HIDDEN_BIAS, 1.0)]), &last);
        let middle = where_active(&activations.middle, &std::array::from_fn(|unit| dot(&self.0[HIDDEN + unit], &last)));
        slopes.spread(inputs.section(4).chain(entries(POOLED, &activations.pooled)), &middle);
        let pooled = std::array::from_fn(|unit| dot(&self.0[POOLED + unit], &middle));
        for (colour, output) in activations.colours.iter().enumerate() {
            slopes.spread(inputs.section(colour), &where_active(output, &pooled));
        }
    }

    fn spread(&mut self, entries: impl Iterator<Item = (usize, f32)>, slope: &Vector) {
        for (row, amount) in entries {
            add_scaled(&mut self.0[row], slope, amount);
        }
    }
}

/// One layer's output as the entries of the next.
fn entries(first_row: usize, output: &Vector) -> impl Iterator<Item = (usize, f32)> {
    (first_row..).zip(output.iter().copied()).filter(|&(_, amount)| amount > 0.0)
}

fn where_active(output: &Vector, slope: &Vector) -> Vector {
    std::array::from_fn(|unit| if output[unit] > 0.0 { slope[unit] } else { 0.0 })
}

#[inline]
fn add_scaled(sum: &mut Vector, row: &Vector, scale: f32) {
    for (sum, weight) in sum.iter_mut().zip(row) {
        *sum += weight * scale;
    }
}

fn dot(one: &Vector, other: &Vector) -> f32 {
    one.iter().zip(other).map(|(one, other)| one * other).sum()
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;

    use super::*;

    #[test]
    fn the_gradient_is_the_slope_of_the_loss() {
        let network = Network::random(&mut SeededRng::seed_from_u64(1));
        let mut inputs = Inputs::default();
        for section in 0..5 {
            inputs.one_of(section, 5);
            inputs.amounts(&[3.0, -2.0]);
            inputs.end_section();
        }
        let mut slopes = Network::zero();
        network.add_gradient(&inputs, 1.0, &mut slopes);
        for row in [5, GLOBAL + 4, HIDDEN_BIAS, OUTPUT] {
            let unit = (0..WIDTH).max_by(|&a, &b| slopes.0[row][a].abs().total_cmp(&slopes.0[row][b].abs())).unwrap();
            let loss = |change: f32| {
                let mut changed = network.clone();
                changed.0[row][unit] += change;
                -chance(changed.score(&inputs)).ln()
            };
            let measured = (loss(0.001) - loss(-0.001)) / 0.002;
            assert!((measured / slopes.0[row][unit] - 1.0).abs() < 0.05, "row {row}: {measured}");
        }
    }
}
