//! A puzzle's rating, from how often players of known strength solve it.

use crate::content::{MAX_PUZZLE_RATING, MIN_PUZZLE_RATING};

/// How one computer strength did at a puzzle.
#[derive(Clone, Copy, Debug)]
pub(super) struct Trial {
    pub strength: u16,
    /// The share of its tries that solved the puzzle.
    pub solved: f64,
}

/// The rating, to the nearest ten, at which Elo's formula expects the strengths to solve as much as they did.
pub(super) fn estimate(trials: &[Trial]) -> u16 {
    let chance =
        |trial: &Trial, rating: u16| 1.0 / (1.0 + 10f64.powf((f64::from(rating) - f64::from(trial.strength)) / 400.0));
    let error = |rating: u16| trials.iter().map(|trial| chance(trial, rating) - trial.solved).sum::<f64>().abs();
    (MIN_PUZZLE_RATING..=MAX_PUZZLE_RATING)
        .step_by(10)
        .min_by(|&one, &other| error(one).total_cmp(&error(other)))
        .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rating_is_where_the_strengths_begin_to_solve() {
        let rating = |solved: [f64; 3]| {
            estimate(&[0, 1, 2].map(|rung| Trial { strength: 600 + 400 * rung as u16, solved: solved[rung] }))
        };
        assert_eq!(rating([0.0, 0.5, 1.0]), 1000);
        assert!(rating([0.0, 0.0, 1.0]) > 1100 && rating([0.0, 1.0, 1.0]) < 900);
        assert_eq!([rating([1.0; 3]), rating([0.0; 3])], [MIN_PUZZLE_RATING, MAX_PUZZLE_RATING]);
    }
}
