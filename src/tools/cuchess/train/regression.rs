//! The two logistic regressions: on the pieces alone, and on all the features.

use std::array::from_fn;

use culica_core::cuchess::engine::features::{self, FEATURES, FULL_PHASE, FeatureCounts};
use culica_core::cuchess::engine::{WEIGHT_SCALE, win_chance};
use culica_core::cuchess::{CHESS_VALUES, PieceValues, Position, Role};

use super::samples::Sample;
use crate::tools::adam::{Adam, Moments};

/// The most that a weight moves in a step.
const RATE: f32 = 2.0;
/// The pull towards the first weights, which decides the features that few samples show.
const REGULARISATION: f32 = 2e-4;
/// The pull of the mover's weight and the other side's towards being opposites.
const SYMMETRY_PENALTY: f32 = 6e-4;
const LEAST_VALUE: f32 = 10.0;

const ADAM: Adam = Adam { square_shares: [0.99, 0.01], epsilon: 1e-4 };

/// A model that gradient descent can fit.
pub(super) trait Model {
    /// Takes one step of descent, scaled by `rate_factor`.
    fn learn(&mut self, batch: &[&Sample], rate_factor: f32);
}

pub(super) struct MaterialModel {
    values: [f32; 6],
    moments: [Moments; 6],
}

impl MaterialModel {
    pub fn new() -> MaterialModel {
        MaterialModel { values: CHESS_VALUES.map(|values| values as f32), moments: Default::default() }
    }

    pub fn value(&self, position: &Position) -> f32 {
        imbalance(position).iter().zip(self.values).map(|(count, values)| count * values).sum()
    }

    pub fn rounded(&self) -> PieceValues {
        Role::ALL
            .map(|role| if role == Role::King { 0 } else { self.values[role.index()].max(LEAST_VALUE).round() as i32 })
    }
}

/// For each role, how many more the mover has.
fn imbalance(position: &Position) -> [f32; 6] {
    let mover = position.side_to_move();
    Role::ALL.map(|role| position.squares_of(mover, role).len() as f32 - position.squares_of(!mover, role).len() as f32)
}

impl Model for MaterialModel {
    fn learn(&mut self, batch: &[&Sample], rate_factor: f32) {
        let mut gradient = [0.0; 6];
        for sample in batch {
            let error = win_chance(self.value(&sample.position)) - sample.target;
            let imbalance = imbalance(&sample.position);
            gradient = from_fn(|role| gradient[role] + error * imbalance[role]);
        }
        self.values =
            from_fn(|role| self.values[role] - RATE * rate_factor * ADAM.step(&mut self.moments[role], gradient[role]));
    }
}

pub(super) struct FeatureModel {
    first: [f32; FEATURES],
    weights: [[f32; 2]; FEATURES],
    moments: [[Moments; 2]; FEATURES],
    /// Of the position last valued: its features, and the shares of their two weights.
    counts: FeatureCounts,
    shares: [f32; 2],
}

impl FeatureModel {
    pub fn new(values: &PieceValues) -> FeatureModel {
        let first = features::material(values).map(|weight| weight as f32);
        let moments = [Default::default(); FEATURES];
        FeatureModel {
            first,
            weights: first.map(|weight| [weight; 2]),
            moments,
            counts: FeatureCounts::default(),
            shares: [0.0; 2],
        }
    }

    pub fn value(&mut self, position: &Position) -> f32 {
        self.counts.fill(position);
        let early = features::phase(position) as f32 / FULL_PHASE as f32;
        self.shares = [early, 1.0 - early];
        let weight = |feature: usize| self.weights[feature][0] * early + self.weights[feature][1] * (1.0 - early);
        self.counts.as_slice().iter().map(|&(feature, count)| f32::from(count) * weight(feature.into())).sum()
    }

    pub fn rounded(&self) -> [[i16; 2]; FEATURES] {
        self.weights.map(|pair| pair.map(|weight| (weight * WEIGHT_SCALE as f32).round() as i16))
    }
}

impl Model for FeatureModel {
    fn learn(&mut self, batch: &[&Sample], rate_factor: f32) {
        let mut gradient = [[0.0; 2]; FEATURES];
        for sample in batch {
            let error = win_chance(self.value(&sample.position)) - sample.target;
            for &(feature, count) in self.counts.as_slice() {
                let slopes = &mut gradient[usize::from(feature)];
                *slopes = from_fn(|phase| slopes[phase] + error * f32::from(count) * self.shares[phase]);
            }
        }
        for (feature, phase) in (0..FEATURES).flat_map(|feature| [(feature, 0), (feature, 1)]) {
            let [weight, twin] =
                [feature, (feature + FEATURES / 2) % FEATURES].map(|feature| self.weights[feature][phase]);
            let slope = gradient[feature][phase]
                + REGULARISATION * (weight - self.first[feature])
                + SYMMETRY_PENALTY * (weight + twin);
            self.weights[feature][phase] -= RATE * rate_factor * ADAM.step(&mut self.moments[feature][phase], slope);
        }
    }
}
