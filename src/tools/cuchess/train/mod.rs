//! Learns the evaluation from the engine's games against itself.

mod fit;
mod network;
mod regression;
mod samples;
mod self_play;

use std::sync::Arc;

use culica_core::cuchess::engine::{Engine, Techniques, Weights};
pub use network::NetworkTrainer;
use rand::RngExt;
pub use self_play::{ParseGameError, ScoredGame, SelfPlay};

use crate::tools::parallel::{in_order, job_rng};

/// Weights are fitted to the games of this many rounds, the latest.
const ROUNDS_KEPT: usize = 3;
/// One position in so many is kept: neighbours teach much the same.
const SAMPLE_EVERY: u32 = 3;
const LAMBDA: f32 = 0.88;

/// Each round plays twice as many games as the one before, with the weights that that one made.
#[derive(Clone, Copy, Debug)]
pub struct TrainingPlan {
    /// In all the rounds together.
    pub games: usize,
    pub rounds: u32,
    /// About how many nodes to search for a move.
    pub nodes: u64,
    pub seed: u64,
    pub threads: usize,
}

/// What [`train`] reports as it goes.
pub enum TrainingEvent<'a> {
    GamePlayed,
    /// The errors are mean squares, on games that were kept out of the fit: by piece values alone, and in full.
    Fitted {
        round: u32,
        positions: usize,
        errors: [f32; 2],
        weights: &'a Weights,
    },
}

/// The same start and plan give the same weights, with any number of threads. An error of `watch` ends the work.
pub fn train<E>(
    start: Weights,
    plan: &TrainingPlan,
    mut watch: impl FnMut(TrainingEvent) -> Result<(), E>,
) -> Result<(), E> {
    let mut weights = Arc::new(start);
    let mut games = Vec::new();
    let mut round_starts = Vec::new();
    for round in 1..=plan.rounds {
        let share = (2_f64.powf(round.into()) - 1.0) / (2_f64.powf(plan.rounds.into()) - 1.0);
        let first = games.len();
        let end = (plan.games as f64 * share).ceil() as usize;
        round_starts.push(first);
        let worker = || {
            let weights = &weights;
            let mut engine =
                Engine::with_memory(1).with_weights(weights.clone()).with_techniques(Techniques::OF_LEVELS);
            move |job| {
                let mut rng = job_rng(plan.seed, first + job);
                let mut samples =
                    samples::samples(&ScoredGame::play(&mut engine, plan.nodes, &mut rng), weights, LAMBDA);
                samples.retain(|_| rng.random_ratio(1, SAMPLE_EVERY));
                samples
            }
        };
        in_order(end - first, plan.threads, worker, |played| {
            for game in played {
                games.push(game);
                watch(TrainingEvent::GamePlayed)?;
            }
            Ok(())
        })?;
        let recent = &games[round_starts[round_starts.len().saturating_sub(ROUNDS_KEPT)]..];
        let (fitted, errors) = fit::fit(recent, plan.seed);
        let positions = recent.iter().map(Vec::len).sum();
        watch(TrainingEvent::Fitted { round, positions, errors, weights: &fitted })?;
        weights = Arc::new(fitted);
    }
    Ok(())
}
