//! Fits an evaluation to samples: the piece values, and then the terms.

use super::descent::descend;
use super::linear::{Pieces, Terms};
use super::samples::Sample;
use crate::cuchess::Position;
use crate::cuchess::engine::Weights;
use crate::cuchess::engine::value::win_chance;
use crate::cuchess::parallel::job_rng;

/// The passes over the samples in each of the two fits.
const EPOCHS: [usize; 2] = [2, 6];
/// One game in so many is kept out of the fit, to measure it.
const KEPT_OUT: usize = 15;

/// The evaluation, and the mean square error after each of the two fits.
pub(super) fn fit(games: &[Vec<Sample>], seed: u64) -> (Weights, [f32; 2]) {
    let (mut samples, mut tests, mut rng) = (Vec::new(), Vec::new(), job_rng(seed, usize::MAX));
    for (number, game) in games.iter().enumerate() {
        if number % KEPT_OUT == 1 { &mut tests } else { &mut samples }.extend(game);
    }
    let mut pieces = Pieces::new();
    descend(&mut pieces, &mut samples, EPOCHS[0], &mut rng);
    let mut terms = Terms::new(&pieces.rounded());
    descend(&mut terms, &mut samples, EPOCHS[1], &mut rng);
    let errors = [error(&tests, |position| pieces.value(position)), error(&tests, |position| terms.value(position))];
    (Weights::new(pieces.rounded(), &terms.rounded()), errors)
}

fn error(tests: &[&Sample], mut value: impl FnMut(&Position) -> f32) -> f32 {
    let squares = tests.iter().map(|sample| (win_chance(value(&sample.position)) - sample.target).powi(2));
    squares.sum::<f32>() / tests.len().max(1) as f32
}
