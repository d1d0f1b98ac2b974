//! The sequential probability ratio test, which ends a match as soon as its result is plain.

use std::fmt;
use std::str::FromStr;

use super::MatchScore;

/// The chance of each wrong verdict.
const ERROR_RATE: f64 = 0.05;

/// Decides whether the first player is ahead by the lower or the higher of two Elo figures. Written as `0,20`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprt {
    elos: [f64; 2],
}

/// Where a test stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SprtState {
    test: Sprt,
    log_likelihood_ratio: f64,
}

impl Sprt {
    /// It takes the mean score of a pair of games to be normally distributed.
    pub fn state(self, score: &MatchScore) -> SprtState {
        let [lower, higher] = self.elos.map(|elo| 1.0 / (1.0 + 10_f64.powf(-elo / 400.0)));
        let per_pair = (higher - lower) * (2.0 * score.score() - lower - higher) / (2.0 * score.pair_variance());
        SprtState { test: self, log_likelihood_ratio: score.pairs() * per_pair }
    }
}

impl SprtState {
    /// Whether the higher figure holds; none while more games are needed.
    pub fn passed(self) -> Option<bool> {
        (self.log_likelihood_ratio.abs() >= threshold()).then_some(self.log_likelihood_ratio > 0.0)
    }
}

fn threshold() -> f64 {
    ((1.0 - ERROR_RATE) / ERROR_RATE).ln()
}

impl fmt::Display for SprtState {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [lower, higher] = self.test.elos;
        let verdict = match self.passed() {
            Some(true) => "passed",
            Some(false) => "failed",
            None => "undecided",
        };
        let ratio = self.log_likelihood_ratio;
        write!(f, "SPRT {lower} against {higher} Elo: {verdict} (LLR {ratio:.2}, bounds ±{:.2})", threshold())
    }
}

impl FromStr for Sprt {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Sprt, &'static str> {
        let elo = |text: &str| text.trim().parse().ok().filter(|elo: &f64| elo.abs() <= 1000.0);
        match text.split_once(',').map(|(lower, higher)| (elo(lower), elo(higher))) {
            Some((Some(lower), Some(higher))) if lower < higher => Ok(Sprt { elos: [lower, higher] }),
            _ => Err("give two Elo figures within 1000 of 0, the lower first, as in 0,20"),
        }
    }
}
