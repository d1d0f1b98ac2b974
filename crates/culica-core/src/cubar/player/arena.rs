//! Matches between levels, with every deal played from each seat so that luck mostly cancels.

use std::sync::atomic::AtomicBool;
use std::time::{Duration, Instant};

use rand::{RngExt, SeedableRng};

use super::{Limits, SeededRng, choose};
use crate::cubar::{HouseRules, PublicTurn, Seat, SeatView, State, Turn};

/// One player of `level` among others of the level `against`.
#[derive(Clone, Copy, Debug)]
pub struct Contest {
    pub players: usize,
    pub rules: HouseRules,
    pub level: u8,
    pub against: u8,
    pub seed: u64,
}

/// The one player's results so far.
#[derive(Clone, Debug, Default)]
pub struct Tally {
    pub games: usize,
    /// The share of each deal's games that it won, a shared win split.
    deals: Vec<f64>,
    turns: u32,
    thinking: Duration,
    pub longest_turn: Duration,
}

impl Contest {
    /// Plays the next deal once from each seat.
    pub fn play_deal(&self, tally: &mut Tally) {
        let deal_seed = SeededRng::seed_from_u64(self.seed).random::<u64>().wrapping_add(tally.deals.len() as u64);
        let mut rng = SeededRng::seed_from_u64(deal_seed);
        let start = State::deal(self.players, self.rules, &mut rng);
        let mut won = 0.0;
        for own in Seat::all(self.players) {
            // The same seeds in each game, so that only the one player's choices make them differ.
            let mut rng = rng.clone();
            let end = play_out(&start, |view, history| {
                let (limits, began) = (Limits { seed: rng.random(), ..Limits::default() }, Instant::now());
                let level = if view.seat() == own { self.level } else { self.against };
                let turn = choose(view, history, level, limits, &AtomicBool::new(false));
                if view.seat() == own {
                    tally.time_turn(began.elapsed());
                }
                turn
            });
            won += end.ending().map_or(0.0, |ending| ending.share_of(own));
        }
        tally.games += self.players;
        tally.deals.push(won / self.players as f64);
    }
}

impl Tally {
    fn time_turn(&mut self, taken: Duration) {
        self.turns += 1;
        self.thinking += taken;
        self.longest_turn = self.longest_turn.max(taken);
    }

    pub fn win_rate(&self) -> f64 {
        self.deals.iter().sum::<f64>() / self.deals.len().max(1) as f64
    }

    /// Half the width of the 95% interval, by the normal approximation. Deals are independent; their games are not.
    pub fn margin(&self) -> f64 {
        if self.deals.len() < 2 {
            return 1.0;
        }
        let (count, mean) = (self.deals.len() as f64, self.win_rate());
        let variance = self.deals.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
        1.96 * (variance / count).sqrt()
    }

    pub fn time_a_turn(&self) -> Duration {
        self.thinking / self.turns.max(1)
    }
}

/// Plays to the end, asking `decide` for each turn with what the mover knows. Its turns must be legal.
pub fn play_out(start: &State, mut decide: impl FnMut(&SeatView, &[PublicTurn]) -> Turn) -> State {
    let (mut state, mut turns) = (start.clone(), Vec::new());
    while state.ending().is_none() {
        let history = PublicTurn::history(start, turns.iter().copied(), Some(state.to_move()));
        let turn = decide(&state.view(state.to_move()), &history);
        let (next, played) = state.play(&turn).expect("the computer plays only legal turns");
        turns.push(played);
        state = next;
    }
    state
}
