//! A game as one line of moves, for programs that play many.

use rand::Rng;
use rand::seq::IndexedRandom;

use super::{Ending, Move, Position, Side};

/// A game as one line of moves from a start. Unlike a position, it knows of threefold repetition.
///
/// ```
/// use culica_core::cuchess::{Playout, Position};
///
/// let mut game = Playout::new(Position::start());
/// for text in ["Ky2", "Kt2", "Ky1", "Kt1"].repeat(2) {
///     game.play(game.position().read_move(text)?);
/// }
/// assert!(game.is_over());
/// assert_eq!(game.winner(), None);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Playout {
    /// One more than the moves.
    positions: Vec<Position>,
    moves: Vec<Move>,
    earlier_keys: Vec<u64>,
}

impl Playout {
    /// A game with no moves yet.
    pub fn new(start: Position) -> Playout {
        Playout { positions: vec![start], moves: Vec::new(), earlier_keys: Vec::new() }
    }

    /// A game that has begun with this many random half-moves, and is not over. `start` must allow one.
    #[doc(hidden)]
    pub fn random(start: &Position, plies: usize, rng: &mut impl Rng) -> Playout {
        loop {
            let mut game = Playout::new(start.clone());
            for _ in 0..plies {
                if let Some(&mv) = game.position().legal_moves().choose(rng) {
                    game.play(mv);
                }
            }
            if !game.is_over() {
                return game;
            }
        }
    }

    /// The present position.
    pub fn position(&self) -> &Position {
        &self.positions[self.moves.len()]
    }

    /// From the start to the present one.
    pub fn positions(&self) -> &[Position] {
        &self.positions
    }

    /// The moves so far.
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The keys of the positions before the present one, as the engine wants them.
    pub fn earlier_keys(&self) -> &[u64] {
        &self.earlier_keys
    }

    /// Adds a move.
    ///
    /// # Panics
    /// If the move is not legal.
    pub fn play(&mut self, mv: Move) {
        assert!(self.position().is_legal(mv), "{mv} is not legal in {}", self.position());
        self.earlier_keys.push(self.position().key());
        self.positions.push(self.position().after(mv));
        self.moves.push(mv);
    }

    /// Whether the position has an [`Ending`], or stands for the third time.
    pub fn is_over(&self) -> bool {
        is_over(self.position(), &self.earlier_keys)
    }

    /// The side that has mated.
    pub fn winner(&self) -> Option<Side> {
        (self.position().ending() == Some(Ending::Checkmate)).then(|| !self.position().side_to_move())
    }
}

pub(super) fn is_over(position: &Position, earlier_keys: &[u64]) -> bool {
    position.ending().is_some() || earlier_keys.iter().filter(|&&key| key == position.key()).count() >= 2
}
