//! A player's strength at puzzles, by Glicko, on the scale of the puzzles' ratings.

use serde::{Deserialize, Serialize};
use skillratings::Outcomes;
use skillratings::glicko::{GlickoConfig, GlickoRating, expected_score, glicko};

use crate::content::MAX_PUZZLE_RATING;
use crate::record::GameKind;

/// By Elo's formula, a player solves a puzzle that is this much below their rating two times in three.
const HEAD_START: f64 = 120.0;
/// A puzzle's rating is an estimate too.
const PUZZLE_DEVIATION: f64 = 60.0;
/// The doubt that each puzzle adds, so that the rating keeps up with a player who improves.
const DRIFT: f64 = 12.0;
/// Glicko alone grows sure of itself during a long run of successes, and would take hundreds of puzzles to reach a strong
/// player. So each whole result by which the latest ones differ from those expected, after the first, adds this doubt.
const DRIFT_FOR_SURPRISE: f64 = 90.0;
/// How much of the surprise is left after each puzzle.
const SURPRISE_KEPT: f64 = 0.9;

/// An estimate of how hard a puzzle a player solves half of the time.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct PuzzleRating {
    rating: f64,
    deviation: f64,
    /// The latest successes, less those that were expected.
    #[serde(default)]
    surprise: f64,
}

impl PuzzleRating {
    /// Low, so that everyone begins with a success. CuBar's climbs more slowly, since its players are younger.
    pub fn first(game: GameKind) -> PuzzleRating {
        match game {
            GameKind::CuChess => PuzzleRating { rating: 500.0, deviation: 280.0, surprise: 0.0 },
            GameKind::CuBar => PuzzleRating { rating: 100.0, deviation: 130.0, surprise: 0.0 },
        }
    }

    pub fn value(self) -> u16 {
        self.rating.round() as u16
    }

    /// The rating of a puzzle that this player should solve two times in three.
    pub fn suitable_puzzle(self) -> u16 {
        (self.rating - HEAD_START).round() as u16
    }

    /// The rating after a first try at a puzzle.
    pub fn after(self, puzzle: u16, is_solved: bool) -> PuzzleRating {
        let own = GlickoRating { rating: self.rating, deviation: self.deviation };
        let puzzle = GlickoRating { rating: puzzle.into(), deviation: PUZZLE_DEVIATION };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        let surprise = SURPRISE_KEPT * self.surprise + f64::from(is_solved) - expected_score(&own, &puzzle).0;
        let drift = DRIFT + DRIFT_FOR_SURPRISE * (surprise.abs() - 1.0).max(0.0);
        let (new, _) = glicko(&own, &puzzle, &outcome, &GlickoConfig { c: drift });
        // A hand-edited file can hold numbers that give no result, and JSON could not store that.
        if !(new.rating.is_finite() && new.deviation.is_finite() && surprise.is_finite()) {
            return self;
        }
        PuzzleRating {
            rating: new.rating.clamp(0.0, 2.0 * f64::from(MAX_PUZZLE_RATING)),
            deviation: new.deviation,
            surprise,
        }
    }
}
