//! Matches between levels, with every deal played from each seat so that luck mostly cancels.

use std::time::{Duration, Instant};

use culica_core::NEVER;
use culica_core::cubar::player::{Limits, choose};
use culica_core::cubar::{HouseRules, PublicTurn, Seat, SeatView, State, Turn};
use rand::rngs::Xoshiro256PlusPlus as SeededRng;
use rand::{RngExt, SeedableRng};

/// One player of `level` among others of the level `against`.
#[derive(Clone, Copy, Debug)]
pub struct Match {
    pub players: usize,
    pub rules: HouseRules,
    pub level: u8,
    pub against: u8,
    pub seed: u64,
}

/// The one player's results so far.
#[derive(Clone, Debug, Default)]
pub struct MatchScore {
    pub games: usize,
    /// The share of each deal's games that it won, a shared win split.
    deals: Vec<f64>,
    turns: u32,
    thinking: Duration,
    pub longest_turn: Duration,
}

impl Match {
    /// Plays the next deal once from each seat.
    pub fn play_deal(&self, score: &mut MatchScore) {
        let deal_seed = SeededRng::seed_from_u64(self.seed).random::<u64>().wrapping_add(score.deals.len() as u64);
        let mut rng = SeededRng::seed_from_u64(deal_seed);
        let start = State::deal(self.players, self.rules, &mut rng);
        let mut won = 0.0;
        for own in Seat::all(self.players) {
            // The same seeds in each game, so that only the one player's choices make them differ.
            let mut rng = rng.clone();
            let end = play_out(&start, |view, history| {
                let limits = Limits { seed: rng.random(), ..Limits::default() };
                let began = Instant::now();
                let level = if view.seat() == own { self.level } else { self.against };
                let turn = choose(view, history, level, limits, &NEVER);
                if view.seat() == own {
                    score.time_turn(began.elapsed());
                }
                turn
            });
            won += end.ending().map_or(0.0, |ending| ending.share_of(own));
        }
        score.games += self.players;
        score.deals.push(won / self.players as f64);
    }
}

impl MatchScore {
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
        let count = self.deals.len() as f64;
        let mean = self.win_rate();
        let variance = self.deals.iter().map(|share| (share - mean).powi(2)).sum::<f64>() / (count - 1.0);
        1.96 * (variance / count).sqrt()
    }

    pub fn time_a_turn(&self) -> Duration {
        self.thinking / self.turns.max(1)
    }
}

/// Plays to the end, asking `decide` for each turn with what the mover knows. Its turns must be legal.
pub fn play_out(start: &State, mut decide: impl FnMut(&SeatView, &[PublicTurn]) -> Turn) -> State {
    let mut state = start.clone();
    let mut turns = Vec::new();
    while state.ending().is_none() {
        let history = PublicTurn::history(start, turns.iter().copied(), Some(state.to_move()));
        let turn = decide(&state.view(state.to_move()), &history);
        let (next, played) = state.play(&turn).expect("the computer plays only legal turns");
        turns.push(played);
        state = next;
    }
    state
}
