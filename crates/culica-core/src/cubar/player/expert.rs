//! The top level: go out if that can be done, and otherwise play the turn that the evaluator likes best.

use std::ops::ControlFlow;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::evaluator::Evaluator;
use super::network::Network;
use super::{SeededRng, USUAL_NODES, simple};
use crate::cubar::rules::{LONGEST_ROW, StepFinder};
use crate::cubar::{Budget, Placement, PublicTurn, SeatView, Slots, Turn, solver};

/// Play seldom brings a larger rack, so the evaluator knows nothing of one. It is played greedily.
const LARGEST_EVALUATED_RACK: usize = 12;

/// A hundred times what any rack of up to twelve has been seen to need; the benchmark looks for the worst.
const WAY_OUT_NODES: u64 = 20_000_000;

/// The width of the beam search.
#[derive(Clone, Copy)]
pub struct BeamWidth {
    /// The turns of each size that are extended by a further step.
    pub turns: usize,
    /// The steps of each colour and size that are tried after each.
    pub steps: usize,
}

const IN_PLAY: BeamWidth = BeamWidth { turns: 12, steps: 108 };

pub fn choose(view: &SeatView, history: &[PublicTurn], budget: &mut Budget, rng: &mut SeededRng) -> Turn {
    if view.rack.len() > LARGEST_EVALUATED_RACK {
        let most = solver::most_pegs(view, budget).found;
        return simple::or_any_step(most, view, rng);
    }
    if let Some(way_out) = solver::way_out(view, &mut budget.untimed(WAY_OUT_NODES)).found {
        return Turn::Place(way_out);
    }
    let mut evaluator = Evaluator::new(view, history, Network::shipped(view.players()));
    let best = candidates(&mut evaluator, IN_PLAY, budget, rng).first().map_or(Placement::NONE, |&(turn, _)| turn);
    simple::or_any_step(best, view, rng)
}

/// The top level's turn, and how much it adds to the chance of winning, as the evaluator sees it, over the one played.
pub fn better_turn(view: &SeatView, history: &[PublicTurn], played: &Turn) -> Option<(Turn, f32)> {
    if !view.can_place() || view.rack.len() > LARGEST_EVALUATED_RACK {
        return None;
    }
    let best = choose(view, history, &mut Budget::of(USUAL_NODES), &mut SeededRng::seed_from_u64(0));
    let mut evaluator = Evaluator::new(view, history, Network::shipped(view.players()));
    Some((best, evaluator.chance_after(&best) - evaluator.chance_after(played)))
}

/// Turns with their scores, the best first. Every part of a turn is a turn, so they are grown a step at a time, from
/// the best few of each size.
pub fn candidates(
    evaluator: &mut Evaluator,
    width: BeamWidth,
    budget: &mut Budget,
    rng: &mut SeededRng,
) -> Vec<(Placement, f32)> {
    let by_size = vec![Vec::new(); evaluator.view.rack.len() + 1];
    let mut beam = Beam { evaluator, width, budget, rng, by_size, seen: FxHashSet::default() };
    // Whatever was found before the budget ended still counts.
    let _ = beam.grow();
    let mut all = beam.by_size.concat();
    best_first(&mut all);
    all
}

fn best_first(turns: &mut [(Placement, f32)]) {
    turns.sort_by(|one, other| other.1.total_cmp(&one.1));
}

struct Beam<'a, 'b, 'c> {
    evaluator: &'a mut Evaluator<'b>,
    width: BeamWidth,
    budget: &'a mut Budget<'c>,
    rng: &'a mut SeededRng,
    by_size: Vec<Vec<(Placement, f32)>>,
    seen: FxHashSet<Placement>,
}

impl Beam<'_, '_, '_> {
    fn grow(&mut self) -> ControlFlow<()> {
        self.extend(Placement::NONE)?;
        for size in 1..self.by_size.len() {
            let turns = &mut self.by_size[size];
            best_first(turns);
            if turns.len() > self.width.turns {
                // Turns with one score look alike to the evaluator, so one stands for all.
                turns.dedup_by_key(|&mut (_, score)| score);
                turns.truncate(self.width.turns);
            }
            for (turn, _) in turns.clone() {
                self.extend(turn)?;
            }
        }
        ControlFlow::Continue(())
    }

    fn extend(&mut self, placed: Placement) -> ControlFlow<()> {
        let view = self.evaluator.view;
        let cube = view.cube | placed;
        let left = view.rack - placed.counts();
        for colour in left.colours() {
            let finder = StepFinder::new(&cube, colour, view.rules);
            for size in 1..=LONGEST_ROW.min(left[colour].into()) {
                let mut steps: Vec<Slots> = finder.steps_of(size).collect();
                for &gaps in &*steps.partial_shuffle(self.rng, self.width.steps).0 {
                    let turn = placed.with(colour, gaps);
                    if self.seen.insert(turn) {
                        self.budget.spend()?;
                        self.by_size[placed.len() + size].push((turn, self.evaluator.score_after(turn)));
                    }
                }
            }
        }
        ControlFlow::Continue(())
    }
}
