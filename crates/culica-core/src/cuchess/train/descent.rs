//! Gradient descent: passes over the samples in small batches, at a pace that falls to nothing.

use rand::Rng;
use rand::seq::SliceRandom;

use super::samples::Sample;

const BATCH: usize = 1024;

pub(super) trait Learner {
    /// Takes one step downhill, scaled by `pace`.
    fn learn(&mut self, batch: &[&Sample], pace: f32);
}

pub(super) fn descend(learner: &mut impl Learner, samples: &mut [&Sample], epochs: usize, rng: &mut impl Rng) {
    for epoch in 0..epochs {
        samples.shuffle(rng);
        for (index, batch) in samples.chunks(BATCH).enumerate() {
            let done = (epoch as f32 + (index * BATCH) as f32 / samples.len() as f32) / epochs as f32;
            learner.learn(batch, 1.0 - done);
        }
    }
}

/// The running means of a slope and of its square, for the method called Adam.
#[derive(Clone, Copy, Default)]
pub(super) struct Moments(f32, f32);

impl Moments {
    #[inline(always)]
    pub fn step(&mut self, slope: f32) -> f32 {
        // The small terms keep unused weights clear of subnormal numbers, which are slow.
        *self = Moments(0.9 * self.0 + 0.1 * slope + 1e-20, 0.99 * self.1 + 0.01 * slope * slope + 1e-20);
        self.0 / (self.1.sqrt() + 1e-4)
    }
}
