//! Fits the network to what the searches of self-play found beyond the weighted features.

use std::array::from_fn;

use culica_core::cuchess::engine::features::{self, FEATURES, FULL_PHASE, FeatureCounts};
use culica_core::cuchess::engine::network::{HALF, HIDDEN, LOGIT, Network, PIECE_INPUTS, WEIGHTS, piece_inputs};
use culica_core::cuchess::engine::{Weights, win_chance};
use rand::RngExt;
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;

use super::ScoredGame;
use super::fit::VALIDATION_EVERY;
use super::samples::{Sample, samples};
use crate::tools::adam::{Adam, Moments};
use crate::tools::parallel::job_rng;

/// Lower than for the weights: the network has enough of them to learn how each game went by heart.
const LAMBDA: f32 = 0.65;
const BATCH: usize = 2048;
const RATE: f32 = 0.0015;
const ADAM: Adam = Adam { square_shares: [0.99, 0.01], epsilon: 1e-3 };

/// Where each part begins among the weights, which lie as in the network's file.
const FEATURE_ROWS: usize = PIECE_INPUTS * HALF;
const BIASES: usize = FEATURE_ROWS + FEATURES * HIDDEN;
const OUTPUTS: usize = BIASES + HIDDEN;

/// A part of the weights, and how it learns.
struct Part {
    range: std::ops::Range<usize>,
    /// The first weights lie evenly between these.
    first: [f32; 2],
    rate_factor: f32,
    decay: f32,
}

const PARTS: [Part; 4] = [
    Part { range: 0..FEATURE_ROWS, first: [-0.02, 0.02], rate_factor: 1.0, decay: 1.5 },
    Part { range: FEATURE_ROWS..BIASES, first: [-0.02, 0.02], rate_factor: 1.0, decay: 0.4 },
    Part { range: BIASES..OUTPUTS, first: [0.3, 0.3], rate_factor: 1.0, decay: 0.0 },
    Part { range: OUTPUTS..WEIGHTS, first: [-0.1, 0.1], rate_factor: 3.0, decay: 0.0 },
];

/// Trains a network by gradient descent. The same games, seed and passes give the same network.
pub struct NetworkTrainer {
    training: Vec<Sample>,
    validation: Vec<Sample>,
    games: usize,
    model: NetworkModel,
    rng: Xoshiro256PlusPlus,
}

impl NetworkTrainer {
    pub fn new(seed: u64) -> NetworkTrainer {
        let mut rng = job_rng(seed, usize::MAX);
        let model = NetworkModel::new(&mut rng);
        NetworkTrainer { training: Vec::new(), validation: Vec::new(), games: 0, model, rng }
    }

    pub fn add(&mut self, game: &ScoredGame) {
        let set = if self.games % VALIDATION_EVERY == 1 { &mut self.validation } else { &mut self.training };
        set.extend(samples(game, Weights::shipped(), LAMBDA));
        self.games += 1;
    }

    pub fn positions(&self) -> usize {
        self.training.len()
    }

    /// Makes pass `epoch`, from 0, of `epochs`. The learning rate rises briefly, and then falls to zero.
    pub fn learn(&mut self, epoch: u32, epochs: u32) {
        self.training.shuffle(&mut self.rng);
        for (index, batch) in self.training.chunks(BATCH).enumerate() {
            for sample in batch {
                self.model.add_gradient(sample, self.rng.random::<u8>().into());
            }
            let done = (epoch as f32 + (index * BATCH) as f32 / self.training.len() as f32) / epochs as f32;
            self.model.step(RATE * (1.0 - done) * (0.01 + 30.0 * done).min(1.0));
        }
    }

    /// The mean square errors on the games that were kept out of the fit: without the network, and with it.
    /// None if there were too few games to keep one out.
    pub fn errors(&mut self) -> Option<[f32; 2]> {
        if self.validation.is_empty() {
            return None;
        }
        let mut sums = [0.0; 2];
        for sample in &self.validation {
            let pass = self.model.forward(sample, 0);
            sums[0] += f64::from(win_chance(pass.weighted_sum) - sample.target).powi(2);
            sums[1] += f64::from(pass.chances - sample.target).powi(2);
        }
        Some(sums.map(|sum| (sum / self.validation.len() as f64) as f32))
    }

    /// The network's file.
    pub fn file(&self) -> Vec<u8> {
        Network::encode(&self.model.weights)
    }
}

/// The network in floating point, with what descent needs.
struct NetworkModel {
    weights: Vec<f32>,
    gradient: Vec<f32>,
    moments: Vec<Moments>,
    /// The inputs of the last forward pass.
    counts: FeatureCounts,
    pieces: [Vec<usize>; 2],
}

/// What a forward pass leaves for the backward one.
struct ForwardPass {
    /// Clipped, but not yet squared.
    hidden: [f32; HIDDEN],
    /// The shares of the two rows of output weights, and the mix of the rows.
    shares: [f32; 2],
    outputs: [f32; HIDDEN],
    weighted_sum: f32,
    chances: f32,
}

impl NetworkModel {
    fn new(rng: &mut Xoshiro256PlusPlus) -> NetworkModel {
        let mut weights = vec![0.0; WEIGHTS];
        for Part { range, first: [low, high], .. } in PARTS {
            weights[range].fill_with(|| rng.random_range(low..=high));
        }
        NetworkModel {
            weights,
            gradient: vec![0.0; WEIGHTS],
            moments: vec![Moments::default(); WEIGHTS],
            counts: FeatureCounts::default(),
            pieces: Default::default(),
        }
    }

    /// `choice` picks among the mirror images that the network's inputs allow.
    fn forward(&mut self, sample: &Sample, choice: usize) -> ForwardPass {
        let position = &sample.position;
        let mut hidden: [f32; HIDDEN] = *row(&self.weights, BIASES);
        let sides = [position.side_to_move(), !position.side_to_move()];
        for (half, sums) in hidden.as_chunks_mut::<HALF>().0.iter_mut().enumerate() {
            self.pieces[half].clear();
            self.pieces[half].extend(piece_inputs(position, sides[half], choice >> (3 * half)));
            for input in &self.pieces[half] {
                add(sums, row(&self.weights, input * HALF), 1.0);
            }
        }
        self.counts.fill(position);
        for &(feature, count) in self.counts.as_slice() {
            add(&mut hidden, row(&self.weights, FEATURE_ROWS + usize::from(feature) * HIDDEN), count.into());
        }
        let hidden = hidden.map(|sum| sum.clamp(0.0, 1.0));
        let early = features::phase(position) as f32 / FULL_PHASE as f32;
        let shares = [early, 1.0 - early];
        let mut outputs = [0.0; HIDDEN];
        for (index, share) in shares.into_iter().enumerate() {
            add(&mut outputs, row(&self.weights, OUTPUTS + index * HIDDEN), share);
        }
        let correction: f32 = hidden.iter().zip(outputs).map(|(unit, weight)| unit * unit * weight).sum();
        let weighted_sum = Weights::shipped().evaluate(position, &self.counts) as f32;
        ForwardPass { hidden, shares, outputs, weighted_sum, chances: win_chance(weighted_sum + LOGIT * correction) }
    }

    fn add_gradient(&mut self, sample: &Sample, choice: usize) {
        let ForwardPass { hidden, shares, outputs, chances, .. } = self.forward(sample, choice);
        let slope = 4.0 * (chances - sample.target) * chances * (1.0 - chances);
        let squares = hidden.map(|unit| unit * unit);
        for (index, share) in shares.into_iter().enumerate() {
            add(row_mut(&mut self.gradient, OUTPUTS + index * HIDDEN), &squares, slope * share);
        }
        let slopes: [f32; HIDDEN] =
            from_fn(|unit| if hidden[unit] < 1.0 { 2.0 * slope * hidden[unit] * outputs[unit] } else { 0.0 });
        add(row_mut(&mut self.gradient, BIASES), &slopes, 1.0);
        for &(feature, count) in self.counts.as_slice() {
            add(row_mut(&mut self.gradient, FEATURE_ROWS + usize::from(feature) * HIDDEN), &slopes, count.into());
        }
        for (inputs, slopes) in self.pieces.iter().zip(slopes.as_chunks::<HALF>().0) {
            for input in inputs {
                add(row_mut(&mut self.gradient, input * HALF), slopes, 1.0);
            }
        }
    }

    fn step(&mut self, rate: f32) {
        for Part { range, rate_factor, decay, .. } in PARTS {
            let weights = self.weights[range.clone()].iter_mut();
            for ((weight, moments), &gradient) in
                weights.zip(&mut self.moments[range.clone()]).zip(&self.gradient[range])
            {
                *weight -= rate * (rate_factor * ADAM.step(moments, gradient) + decay * *weight);
            }
        }
        self.gradient.fill(0.0);
    }
}

fn row<const N: usize>(weights: &[f32], start: usize) -> &[f32; N] {
    &weights[start..].as_chunks().0[0]
}

fn row_mut<const N: usize>(weights: &mut [f32], start: usize) -> &mut [f32; N] {
    &mut weights[start..].as_chunks_mut().0[0]
}

fn add<const N: usize>(sums: &mut [f32; N], row: &[f32; N], times: f32) {
    for (sum, weight) in sums.iter_mut().zip(row) {
        *sum += weight * times;
    }
}
