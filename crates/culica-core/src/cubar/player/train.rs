//! Teaches the evaluator from nothing, by temporal differences over games against greedy players.

use std::collections::VecDeque;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};

use super::arena::play_out;
use super::expert::{Breadth, candidates};
use super::judge::Judge;
use super::network::{Inputs, Network};
use super::{SeededRng, USUAL_NODES, simple};
use crate::cubar::{Budget, Colour, HouseRules, PublicTurn, Seat, SeatView, State, Turn, solver};

const GAMES_A_ROUND: usize = 1000;
/// Each round's positions are studied in so many rounds.
const ROUNDS_KEPT: usize = 6;
const BATCH: usize = 256;
const FIRST_RATE: f32 = 0.002;
/// How much of a later surprise is credited to the turn before: the lambda of TD(lambda).
const TRACE: f32 = 0.5;
/// How often a turn is chosen at random among the candidates, so that the network learns what others are worth.
const EXPLORATION: f64 = 0.1;
const IN_TRAINING: Breadth = Breadth { turns: 2, steps: 8 };
/// One game in so many has each house rule.
const HOUSE_RULE_ODDS: u32 = 10;

/// A run of training. The same seats, games and seed give the same weights.
pub struct Training {
    players: usize,
    games: usize,
    played: usize,
    rng: SeededRng,
    network: Network,
    /// Adam's running means of the gradient and of its square.
    moments: [Network; 2],
    lessons: VecDeque<Vec<(Inputs, f32)>>,
}

/// One of the learner's turns.
struct Step {
    after: Inputs,
    /// The chance of winning with the best turn.
    expected: f32,
    /// The chance after the turn as it fell out.
    reached: f32,
}

impl Training {
    pub fn new(players: usize, games: usize, seed: u64) -> Training {
        let mut rng = SeededRng::seed_from_u64(seed);
        let (network, moments) = (Network::random(&mut rng), [Network::zero(), Network::zero()]);
        Training { players, games, played: 0, rng, network, moments, lessons: VecDeque::new() }
    }

    /// Plays a round of games and learns from them. Returns how many it played, or `None` once all are done.
    pub fn advance(&mut self) -> Option<usize> {
        let games = Some(GAMES_A_ROUND.min(self.games - self.played)).filter(|&games| games > 0)?;
        let fresh = (0..games).flat_map(|game| self.play(Seat::from_index(game % self.players))).collect();
        self.lessons.truncate(ROUNDS_KEPT - 1);
        self.lessons.push_front(fresh);
        self.study(FIRST_RATE * (1.0 - self.played as f32 / self.games as f32));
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
        let credit = |target: &mut f32, step: Step| {
            let earlier = step.expected + TRACE * (*target - step.reached);
            Some((step.after, std::mem::replace(target, earlier)))
        };
        steps.into_iter().rev().scan(result, credit).collect()
    }

    /// `first_bag` serves only to describe the position after a draw, when the learner has seen the peg.
    fn try_turn(&mut self, view: &SeatView, history: &[PublicTurn], first_bag: &[Colour]) -> (Turn, Step) {
        let mut judge = Judge::new(view, history, &self.network);
        let found = candidates(&mut judge, IN_TRAINING, &mut Budget::of(USUAL_NODES), &mut self.rng);
        let as_turn = |found: Option<&(_, f32)>| found.map_or(view.draw_or_pass(), |&(turn, _)| Turn::Place(turn));
        let best = as_turn(found.first());
        let turn = match if self.rng.random_bool(EXPLORATION) { as_turn(found.choose(&mut self.rng)) } else { best } {
            Turn::Draw(_) => Turn::Draw(Some(first_bag[first_bag.len() - view.bag_size()])),
            turn => turn,
        };
        let after = judge.describe(&judge.outcome(&turn)).clone();
        (turn, Step { after, expected: judge.chance_after(&best), reached: judge.chance_after(&turn) })
    }

    /// One pass of Adam over the kept positions.
    fn study(&mut self, rate: f32) {
        let mut lessons: Vec<&(Inputs, f32)> = self.lessons.iter().flatten().collect();
        lessons.shuffle(&mut self.rng);
        for batch in lessons.chunks(BATCH) {
            let mut slopes = Network::zero();
            batch.iter().for_each(|(inputs, target)| self.network.add_gradient(inputs, *target, &mut slopes));
            let [means, squares] = self.moments.each_mut().map(|moment| moment.0.as_flattened_mut());
            let weights = self.network.0.as_flattened_mut().iter_mut().zip(slopes.0.as_flattened());
            for ((weight, slope), (mean, square)) in weights.zip(means.iter_mut().zip(squares)) {
                // The tiny term keeps the means of unused weights out of the slow subnormal range.
                *mean = 0.9 * *mean + 0.1 * slope + 1e-20;
                *square = 0.995 * *square + 0.005 * slope * slope + 1e-20;
                *weight -= rate * (*mean / (square.sqrt() + 1e-3) + 0.01 * *weight);
            }
        }
    }
}
