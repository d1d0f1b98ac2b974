//! The two logistic regressions: on the pieces alone, and on all the terms.

use std::array::from_fn;

use super::descent::{Learner, Moments};
use super::samples::Sample;
use crate::cuchess::engine::terms::{self, FULL_PHASE, TERMS, Tally};
use crate::cuchess::engine::value::win_chance;
use crate::cuchess::engine::weights::{PARTS, TermWeights};
use crate::cuchess::exchange::{CHESS_WORTH, Worth};
use crate::cuchess::tables::tables;
use crate::cuchess::{Position, Role};

/// The most that a weight moves in a step.
const RATE: f32 = 2.0;
/// The pull towards the first weights, which decides the terms that few samples show.
const CAUTION: f32 = 2e-4;
/// The pull of the mover's weight and the other side's towards being opposites.
const EVENNESS: f32 = 6e-4;
const LEAST_WORTH: f32 = 10.0;

pub(super) struct Pieces {
    worth: [f32; 6],
    moments: [Moments; 6],
}

impl Pieces {
    pub fn new() -> Pieces {
        Pieces { worth: CHESS_WORTH.map(|worth| worth as f32), moments: Default::default() }
    }

    pub fn value(&self, position: &Position) -> f32 {
        surplus(position).iter().zip(self.worth).map(|(count, worth)| count * worth).sum()
    }

    pub fn rounded(&self) -> Worth {
        Role::ALL
            .map(|role| if role == Role::King { 0 } else { self.worth[role.index()].max(LEAST_WORTH).round() as i32 })
    }
}

/// For each role, how many more the mover has.
fn surplus(position: &Position) -> [f32; 6] {
    let mover = position.side_to_move();
    Role::ALL.map(|role| position.squares_of(mover, role).len() as f32 - position.squares_of(!mover, role).len() as f32)
}

impl Learner for Pieces {
    fn learn(&mut self, batch: &[&Sample], pace: f32) {
        let mut slopes = [0.0; 6];
        for sample in batch {
            let (miss, surplus) = (win_chance(self.value(&sample.position)) - sample.target, surplus(&sample.position));
            slopes = from_fn(|role| slopes[role] + miss * surplus[role]);
        }
        self.worth = from_fn(|role| self.worth[role] - RATE * pace * self.moments[role].step(slopes[role]));
    }
}

pub(super) struct Terms {
    first: [f32; TERMS],
    weights: [[f32; 2]; TERMS],
    moments: [[Moments; 2]; TERMS],
    /// Of the position last valued: its terms, and the shares of their two weights.
    counts: Vec<(usize, f32)>,
    shares: [f32; 2],
}

impl Tally for Vec<(usize, f32)> {
    #[inline(always)]
    fn add(&mut self, term: usize, count: usize) {
        self.push((term, count as f32));
    }
}

impl Terms {
    pub fn new(worth: &Worth) -> Terms {
        let (first, moments) = (terms::material(worth).map(|weight| weight as f32), [Default::default(); TERMS]);
        Terms { first, weights: first.map(|weight| [weight; 2]), moments, counts: Vec::new(), shares: [0.0; 2] }
    }

    pub fn value(&mut self, position: &Position) -> f32 {
        self.counts.clear();
        tables().cpu.run(
            #[inline(always)]
            || terms::count(tables(), position, &mut self.counts),
        );
        let early = terms::phase(position) as f32 / FULL_PHASE as f32;
        self.shares = [early, 1.0 - early];
        let weight = |term: usize| self.weights[term][0] * early + self.weights[term][1] * (1.0 - early);
        self.counts.iter().map(|&(term, count)| count * weight(term)).sum()
    }

    pub fn rounded(&self) -> TermWeights {
        self.weights.map(|pair| pair.map(|weight| (weight * PARTS as f32).round() as i16))
    }
}

impl Learner for Terms {
    fn learn(&mut self, batch: &[&Sample], pace: f32) {
        let mut slopes = [[0.0; 2]; TERMS];
        for sample in batch {
            let miss = win_chance(self.value(&sample.position)) - sample.target;
            for &(term, count) in &self.counts {
                slopes[term] = from_fn(|phase| slopes[term][phase] + miss * count * self.shares[phase]);
            }
        }
        for (term, phase) in (0..TERMS).flat_map(|term| [(term, 0), (term, 1)]) {
            let [weight, twin] = [term, (term + TERMS / 2) % TERMS].map(|term| self.weights[term][phase]);
            let slope = slopes[term][phase] + CAUTION * (weight - self.first[term]) + EVENNESS * (weight + twin);
            self.weights[term][phase] -= RATE * pace * self.moments[term][phase].step(slope);
        }
    }
}
