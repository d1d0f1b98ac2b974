//! Simulated people of fixed strength, who play the opponent that their rating picks.

use culica::app::players::{Experience, GameResult, Rating};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

const FIRST_GAMES: usize = 12;
const LATER_GAMES: usize = 40;
/// Between equals.
const DRAW_SHARE: f64 = 0.1;

/// How a group of people of one strength fared.
#[derive(Debug)]
pub struct Simulated {
    /// Between rating and strength, after the first games.
    pub median_error: u16,
    /// The share of the points in the later games.
    pub score: f64,
}

/// The answer that fits a strength best, and those next to it.
pub fn answers(strength: u16) -> (Experience, Vec<Experience>) {
    let all = Experience::ALL;
    let best = (0..all.len()).min_by_key(|&index| all[index].rating().abs_diff(strength)).unwrap();
    (all[best], (0..all.len()).filter(|index| index.abs_diff(best) == 1).map(|index| all[index]).collect())
}

pub fn simulate(strength: u16, answer: Experience, people: usize) -> Simulated {
    let rng = &mut Xoshiro256PlusPlus::seed_from_u64(strength.into());
    let (mut errors, mut points) = (Vec::new(), 0.0);
    for _ in 0..people {
        let mut rating = Rating::newcomer(answer.rating());
        for _ in 0..FIRST_GAMES {
            play(&mut rating, strength, rng);
        }
        errors.push(rating.value().abs_diff(strength));
        for _ in 0..LATER_GAMES {
            points += play(&mut rating, strength, rng);
        }
    }
    errors.sort_unstable();
    Simulated { median_error: errors[people / 2], score: points / (people * LATER_GAMES) as f64 }
}

/// One game, decided by Elo's formula. Gives its points.
fn play(rating: &mut Rating, strength: u16, rng: &mut Xoshiro256PlusPlus) -> f64 {
    let opponent = rating.even_opponent();
    let expected = 1.0 / (1.0 + 10f64.powf((f64::from(opponent) - f64::from(strength)) / 400.0));
    let half_of_draws = DRAW_SHARE * expected.min(1.0 - expected);
    let (result, points) = match rng.random::<f64>() {
        luck if luck < expected - half_of_draws => (GameResult::Won, 1.0),
        luck if luck < expected + half_of_draws => (GameResult::Drawn, 0.5),
        _ => (GameResult::Lost, 0.0),
    };
    *rating = rating.after(Rating::computer(opponent), result);
    points
}
