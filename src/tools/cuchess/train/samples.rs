//! Plays one game, and keeps its quiet positions with what became of them.

use std::sync::atomic::{AtomicBool, Ordering};

use culica_core::cuchess::engine::{Engine, Limits, Score, Weights, win_chance};
use culica_core::cuchess::{Playout, Position, Role};
use rand::seq::IteratorRandom;
use rand::{Rng, RngExt};

const LONGEST_GAME: usize = 160;
/// One position in so many is kept: neighbours teach much the same.
const SAMPLE_EVERY: u32 = 3;
/// How much of a position's target is that of the next position, and not its own search's opinion.
const LAMBDA: f32 = 0.88;

pub(super) struct Sample {
    pub position: Position,
    /// The mover's share of the point, as this search and those after it expected it.
    pub target: f32,
}

pub(super) fn play(engine: &mut Engine, weights: &Weights, nodes: u64, rng: &mut impl Rng) -> Vec<Sample> {
    engine.clear();
    let mut game = Playout::random(&start(rng), rng.random_range(2..10), rng);
    let opening = game.moves().len();
    let mut scores = Vec::new();
    while !matches!(scores.last(), Some(Score::Mate(_))) && !game.is_over() && game.moves().len() < LONGEST_GAME {
        // A finished depth is worth more than part of a deeper one, so the search is stopped between two.
        let limits = Limits::nodes(nodes.saturating_mul(4));
        let enough = AtomicBool::new(false);
        let report = engine.search(game.position(), game.earlier_keys(), &limits, &enough, |report| {
            enough.store(report.nodes >= nodes / 2, Ordering::Relaxed);
        });
        let Some(line) = report.lines.first() else { break };
        scores.push(line.score);
        game.play(line.moves[0]);
    }
    let mut samples = Vec::new();
    let mut later = None;
    for (index, &score) in scores.iter().enumerate().rev() {
        let position = &game.positions()[opening + index];
        let mv = game.moves()[opening + index];
        let expected = match score {
            Score::Centipawns(centipawns) => win_chance(weights.value_of(centipawns) as f32),
            Score::Mate(_) => score.chances(),
        };
        let target = later.map_or(expected, |later: f32| expected + LAMBDA * (1.0 - later - expected));
        later = Some(target);
        if !position.in_check()
            && position.material_gain(weights.piece_values(), mv) == 0
            && score != Score::Mate(1)
            && rng.random_ratio(1, SAMPLE_EVERY)
        {
            samples.push(Sample { position: position.clone(), target });
        }
    }
    samples
}

/// The usual start or shuffled bases. Half of the games lose pieces by chance, which shows what each is worth
/// and brings on the endings that mate otherwise forestalls.
fn start(rng: &mut impl Rng) -> Position {
    let whole = if rng.random_ratio(2, 3) { Position::start() } else { Position::shuffled(rng) };
    let lost =
        [0, 0, 0, rng.random_range(1..5), rng.random_range(1..5), rng.random_range(5..30)][rng.random_range(0..6)];
    let mut setup = whole.to_setup();
    for (square, _) in whole.pieces().filter(|(_, piece)| piece.role != Role::King).sample(rng, lost) {
        setup.set(square, None);
    }
    Position::from_setup(&setup).unwrap_or(whole)
}
