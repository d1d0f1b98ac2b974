//! One thread's static evaluation: the weighted features, and the network's correction.

use super::Weights;
use super::features::FeatureCounts;
use super::network::{Accumulator, Network};
use super::value::DECIDED;
use crate::cuchess::Position;
use crate::cuchess::tables::AttackTables;

/// Few enough to stay in the processor's cache.
const CACHED: usize = 1 << 15;

/// What a thread keeps from one evaluation to the next. It must always be given the same weights and network.
pub(super) struct Evaluator {
    /// The latest values, each with 16 bits of its key.
    cache: Vec<(u16, i16)>,
    counts: Box<FeatureCounts>,
    accumulator: Accumulator,
}

impl Default for Evaluator {
    fn default() -> Evaluator {
        Evaluator { cache: vec![(0, 0); CACHED], counts: Box::default(), accumulator: Accumulator::default() }
    }
}

impl Evaluator {
    #[inline(always)]
    pub fn evaluate(
        &mut self,
        tables: &AttackTables,
        weights: &Weights,
        network: Option<&Network>,
        position: &Position,
    ) -> i32 {
        let key = if network.is_some() { !position.key() } else { position.key() };
        let slot = &mut self.cache[key as usize % CACHED];
        let mark = (key >> 48) as u16 | 1;
        if slot.0 != mark {
            *slot = (mark, evaluate(tables, weights, network, position, &mut self.counts, &mut self.accumulator));
        }
        slot.1.into()
    }
}

fn evaluate(
    tables: &AttackTables,
    weights: &Weights,
    network: Option<&Network>,
    position: &Position,
    counts: &mut FeatureCounts,
    accumulator: &mut Accumulator,
) -> i16 {
    tables.cpu.run(
        #[inline(always)]
        || {
            counts.fill_with(tables, position);
            let mut value = weights.evaluate(position, counts);
            if let Some(network) = network {
                value += network.correction(accumulator, position, counts);
            }
            value.clamp(-DECIDED / 2, DECIDED / 2) as i16
        },
    )
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use rand::rngs::Xoshiro256PlusPlus;

    use super::*;
    use crate::cuchess::Playout;
    use crate::cuchess::tables::tables;
    use crate::geometry::{Solid, Symmetry};

    fn value(evaluator: &mut Evaluator, position: &Position) -> i32 {
        evaluator.evaluate(tables(), Weights::shipped(), Some(Network::shipped()), position)
    }

    #[test]
    fn updates_give_the_value_of_a_fresh_start_for_either_colour() {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut running = Evaluator::default();
        for _ in 0..4 {
            for position in Playout::random(&Position::start(), 300, &mut rng).positions() {
                let mirrored = position.transformed(Symmetry::end_to_end(Solid::Tower));
                assert_eq!(value(&mut running, position), value(&mut Evaluator::default(), &mirrored), "{position}");
            }
        }
    }
}
