//! The quiet positions of a game, with what became of them.

use culica_core::cuchess::Position;
use culica_core::cuchess::engine::{Score, Weights, win_chance};

use super::ScoredGame;

pub(super) struct Sample {
    pub position: Position,
    /// The mover's share of the point, as this search and those after it expected it.
    pub target: f32,
}

/// The last position first. `lambda` is how much of a target is that of the next position, and not the opinion of
/// the position's own search.
pub(super) fn samples(game: &ScoredGame, weights: &Weights, lambda: f32) -> Vec<Sample> {
    let mut positions = vec![game.start.clone()];
    for (index, &(mv, _)) in game.moves.iter().enumerate() {
        positions.push(positions[index].after(mv));
    }
    let mut samples = Vec::new();
    let mut later = None;
    for (position, &(mv, score)) in positions.into_iter().zip(&game.moves).rev() {
        let expected = match score {
            Score::Centipawns(centipawns) => win_chance(weights.value_of(centipawns) as f32),
            Score::Mate(_) => score.chances(),
        };
        let target = later.map_or(expected, |later: f32| expected + lambda * (1.0 - later - expected));
        later = Some(target);
        if !position.in_check() && position.material_gain(weights.piece_values(), mv) == 0 && score != Score::Mate(1) {
            samples.push(Sample { position, target });
        }
    }
    samples
}
