//! Teaches the evaluator from nothing, by temporal differences over games against greedy players.

use std::collections::VecDeque;

use culica_core::cubar::player::evaluator::Evaluator;
use culica_core::cubar::player::expert::{BeamWidth, candidates};
use culica_core::cubar::player::network::{Inputs, Network};
use culica_core::cubar::player::{USUAL_NODES, simple};
use culica_core::cubar::{Budget, Colour, HouseRules, PublicTurn, Seat, SeatView, State, Turn, solver};
use rand::rngs::Xoshiro256PlusPlus as SeededRng;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::matches::play_out;
use crate::tools::adam::{Adam, Moments};

const GAMES_A_ROUND: usize = 1000;
/// Each round's positions are learned from in so many rounds.
const ROUNDS_KEPT: usize = 6;
const BATCH: usize = 256;
const ADAM: Adam = Adam { square_shares: [0.995, 0.005], epsilon: 1e-3 };
const FIRST_RATE: f32 = 0.002;
/// How much of a later surprise is credited to the turn before: the lambda of TD(lambda).
const TRACE: f32 = 0.5;
/// How often a turn is chosen at random among the candidates, so that the network learns what others are worth.
const EXPLORATION: f64 = 0.1;
const IN_TRAINING: BeamWidth = BeamWidth { turns: 2, steps: 8 };
/// One game in so many has each house rule.
const HOUSE_RULE_ODDS: u32 = 10;

/// A run of training. The same seats, games and seed give the same weights.
pub struct Trainer {
    players: usize,
    games: usize,
    played: usize,
    rng: SeededRng,
    network: Network,
    /// One for each weight.
    moments: Vec<Moments>,
    samples: VecDeque<Vec<(Inputs, f32)>>,
}

/// One of the learner's turns.
struct TrainingStep {
    after: Inputs,
    /// The chance of winning with the best turn.
    expected: f32,
    /// The chance after the turn as it fell out.
    reached: f32,
}

impl Trainer {
    pub fn new(players: usize, games: usize, seed: u64) -> Trainer {
        let mut rng = SeededRng::seed_from_u64(seed);
        let network = Network::random(&mut rng);
        let moments = vec![Moments::default(); network.0.as_flattened().len()];
        Trainer { players, games, played: 0, rng, network, moments, samples: VecDeque::new() }
    }

    /// Plays a round of games and learns from them. Returns how many it played, or `None` once all are done.
    pub fn advance(&mut self) -> Option<usize> {
        let games = Some(GAMES_A_ROUND.min(self.games - self.played)).filter(|&games| games > 0)?;
        let fresh = (0..games).flat_map(|game| self.play(Seat::from_index(game % self.players))).collect();
        self.samples.truncate(ROUNDS_KEPT - 1);
        self.samples.push_front(fresh);
        self.optimise(FIRST_RATE * (1.0 - self.played as f32 / self.games as f32));
        self.played += games;
        Some(games)
    }

    /// The contents of the weights' file.
    pub fn weights(&self) -> Vec<u8> {
        self.network.to_bytes()
    }

    /// One game's positions, each with the chance of winning to learn for it.
    fn play(&mut self, learner: Seat) -> Vec<(Inputs, f32)> {
        let [may_draw_freely, limit_counts_any_colour] = [(); 2].map(|()| self.rng.random_ratio(1, HOUSE_RULE_ODDS));
        let start = State::deal(self.players, HouseRules { may_draw_freely, limit_counts_any_colour }, &mut self.rng);
        let mut steps = Vec::new();
        let end = play_out(&start, |view, history| {
            let budget = &mut Budget::of(USUAL_NODES);
            if view.seat() != learner {
                return simple::greedy(view, budget, &mut self.rng);
            }
            solver::way_out(view, budget).found.map(Turn::Place).unwrap_or_else(|| {
                let (turn, step) = self.try_turn(view, history, start.bag());
                steps.push(step);
                turn
            })
        });
        let result = end.ending().map_or(0.0, |ending| ending.share_of(learner)) as f32;
        let credit = |target: &mut f32, step: TrainingStep| {
            let earlier = step.expected + TRACE * (*target - step.reached);
            Some((step.after, std::mem::replace(target, earlier)))
        };
        steps.into_iter().rev().scan(result, credit).collect()
    }

    /// `first_bag` serves only to describe the position after a draw, when the learner has seen the peg.
    fn try_turn(&mut self, view: &SeatView, history: &[PublicTurn], first_bag: &[Colour]) -> (Turn, TrainingStep) {
        let mut evaluator = Evaluator::new(view, history, &self.network);
        let found = candidates(&mut evaluator, IN_TRAINING, &mut Budget::of(USUAL_NODES), &mut self.rng);
        let as_turn = |found: Option<&(_, f32)>| found.map_or(view.draw_or_pass(), |&(turn, _)| Turn::Place(turn));
        let best = as_turn(found.first());
        let chosen = if self.rng.random_bool(EXPLORATION) { as_turn(found.choose(&mut self.rng)) } else { best };
        let turn = match chosen {
            Turn::Draw(_) => Turn::Draw(Some(first_bag[first_bag.len() - view.bag_size()])),
            turn => turn,
        };
        let after = evaluator.describe(&evaluator.afterstate(&turn)).clone();
        (turn, TrainingStep { after, expected: evaluator.chance_after(&best), reached: evaluator.chance_after(&turn) })
    }

    /// One pass of Adam over the kept positions.
    fn optimise(&mut self, rate: f32) {
        let mut samples: Vec<&(Inputs, f32)> = self.samples.iter().flatten().collect();
        samples.shuffle(&mut self.rng);
        for batch in samples.chunks(BATCH) {
            let mut slopes = Network::zero();
            for (inputs, target) in batch {
                self.network.add_gradient(inputs, *target, &mut slopes);
            }
            let weights = self.network.0.as_flattened_mut().iter_mut().zip(slopes.0.as_flattened());
            for ((weight, &slope), moments) in weights.zip(&mut self.moments) {
                *weight -= rate * (ADAM.step(moments, slope) + 0.01 * *weight);
            }
        }
    }
}
