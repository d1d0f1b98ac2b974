//! Fits an evaluation to samples: the piece values, and then the features.

use culica_core::cuchess::Position;
use culica_core::cuchess::engine::{Weights, win_chance};
use rand::Rng;
use rand::seq::SliceRandom;

use super::regression::{FeatureModel, MaterialModel, Model};
use super::samples::Sample;
use crate::tools::parallel::job_rng;

/// The passes over the samples in each of the two fits.
const EPOCHS: [usize; 2] = [2, 6];
const BATCH: usize = 1024;
/// One game in so many is kept out of the fit, to measure it.
pub(super) const VALIDATION_EVERY: usize = 15;

/// The evaluation, and the mean square error after each of the two fits.
pub(super) fn fit(games: &[Vec<Sample>], seed: u64) -> (Weights, [f32; 2]) {
    let mut samples = Vec::new();
    let mut tests = Vec::new();
    let mut rng = job_rng(seed, usize::MAX);
    for (number, game) in games.iter().enumerate() {
        if number % VALIDATION_EVERY == 1 { tests.extend(game) } else { samples.extend(game) }
    }
    let mut pieces = MaterialModel::new();
    descend(&mut pieces, &mut samples, EPOCHS[0], &mut rng);
    let mut features = FeatureModel::new(&pieces.rounded());
    descend(&mut features, &mut samples, EPOCHS[1], &mut rng);
    let errors = [error(&tests, |position| pieces.value(position)), error(&tests, |position| features.value(position))];
    (Weights::new(pieces.rounded(), &features.rounded()), errors)
}

/// Gradient descent: passes over the samples in small batches, at a learning rate that falls to zero.
fn descend(model: &mut impl Model, samples: &mut [&Sample], epochs: usize, rng: &mut impl Rng) {
    for epoch in 0..epochs {
        samples.shuffle(rng);
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let done = (epoch as f32 + (index * BATCH) as f32 / samples.len() as f32) / epochs as f32;
            model.learn(batch, 1.0 - done);
        }
    }
}

fn error(tests: &[&Sample], mut value: impl FnMut(&Position) -> f32) -> f32 {
    let squares = tests.iter().map(|sample| (win_chance(value(&sample.position)) - sample.target).powi(2));
    squares.sum::<f32>() / tests.len().max(1) as f32
}
