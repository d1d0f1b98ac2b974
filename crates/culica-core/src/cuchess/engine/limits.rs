//! What a search is asked for, and what it answers.

use std::fmt;
use std::time::Duration;

use super::value::win_chance;
use super::{PlayingStyle, Weights};
use crate::cuchess::{Move, Side};

/// The strongest level; the weakest is 1.
pub const LEVELS: u8 = 10;

/// The mover's clock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[doc(hidden)]
pub struct Clock {
    pub remaining: Duration,
    pub increment: Duration,
    /// The moves to make before more time is added, if it ever is.
    pub moves_to_go: Option<u32>,
}

/// How strongly and how long to search. A search ends at the first limit that it meets, and with none it runs until it
/// is stopped. More fields may be added, so start from a constructor.
///
/// ```
/// use std::time::Duration;
///
/// use culica_core::cuchess::engine::{Engine, Limits};
/// use culica_core::cuchess::{Playout, Position};
///
/// let limits = Limits { depth: Some(3), ..Limits::time(Duration::from_secs(1)) };
/// assert!(Engine::new().best_move(&Playout::new(Position::start()), &limits).is_some());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Plays as this level, from 1 to [`LEVELS`], with its own amount of work. None is full strength, for analysis.
    /// At the top level, `time`, `nodes` or `depth` takes the place of that amount.
    pub level: Option<u8>,
    /// Plays at this rating, from 0 to [`MAX_RATING`](super::MAX_RATING), in place of `level`. Other limits can only
    /// weaken it.
    pub rating: Option<u16>,
    #[doc(hidden)]
    pub style: PlayingStyle,
    /// The longest time to search.
    pub time: Option<Duration>,
    #[doc(hidden)]
    pub clock: Option<Clock>,
    /// The most moves to make in the search. With this limit one thread is used, so that the answer can be repeated.
    pub nodes: Option<u64>,
    /// The most half-moves to look ahead, captures and extensions aside.
    pub depth: Option<u32>,
    /// How many threads may search.
    pub threads: usize,
    /// How many of the best moves to report, each with its line.
    pub lines: usize,
    /// The moves to choose among. If none of them is legal, all moves are.
    #[doc(hidden)]
    pub among: Vec<Move>,
    /// Decides how a level or a rating varies its play.
    pub seed: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            level: None,
            rating: None,
            style: PlayingStyle::Balanced,
            time: None,
            clock: None,
            nodes: None,
            depth: None,
            threads: 1,
            lines: 1,
            among: Vec::new(),
            seed: 0,
        }
    }
}

impl Limits {
    /// Plays as a level, from 1 to [`LEVELS`]. The seed decides how it varies its play.
    pub fn level(level: u8, seed: u64) -> Limits {
        Limits { level: Some(level), seed, ..Limits::default() }
    }

    /// Plays at a rating on the [scale of the levels](super::rating_of_level). The seed decides how it varies its play.
    ///
    /// ```
    /// use culica_core::cuchess::engine::{Engine, Limits};
    /// use culica_core::cuchess::{Playout, Position};
    ///
    /// let game = Playout::new(Position::start());
    /// assert!(Engine::new().best_move(&game, &Limits::rating(1400, 7)).is_some());
    /// ```
    pub fn rating(rating: u16, seed: u64) -> Limits {
        Limits { rating: Some(rating), seed, ..Limits::default() }
    }

    /// Full strength, for this many nodes.
    pub fn nodes(nodes: u64) -> Limits {
        Limits { nodes: Some(nodes), ..Limits::default() }
    }

    /// Full strength, for this long.
    pub fn time(time: Duration) -> Limits {
        Limits { time: Some(time), ..Limits::default() }
    }

    /// Whether a time, nodes or a depth is given.
    pub(super) fn is_explicit(&self) -> bool {
        self.time.is_some() || self.nodes.is_some() || self.depth.is_some()
    }

    /// Whether no level or rating sets the amount of work. The top level does not if it is given a limit.
    pub(super) fn is_full_strength(&self) -> bool {
        self.rating.is_none() && self.level.is_none_or(|level| level >= super::LEVELS && self.is_explicit())
    }
}

/// How good a position is for the side to move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// In hundredths of a pawn.
    Centipawns(i32),
    /// The mover mates in this many moves or, if it is not positive, is mated in as many.
    Mate(i32),
}

impl Score {
    /// The share of the point that the mover can expect, from 0 to 1.
    pub fn chances(self) -> f32 {
        match self {
            Score::Centipawns(centipawns) => win_chance(Weights::shipped().value_of(centipawns) as f32),
            Score::Mate(moves) => f32::from(moves > 0),
        }
    }
}

/// As in `+1.25`, `#3` or `#-2`.
impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Score::Centipawns(0) => f.write_str("0.00"),
            Score::Centipawns(value) => write!(f, "{:+.2}", f64::from(value) / 100.0),
            Score::Mate(moves) => write!(f, "#{moves}"),
        }
    }
}

/// A score with the side that it speaks for, to show from White's point of view.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(hidden)]
pub struct Evaluation {
    pub score: Score,
    pub side_to_move: Side,
}

impl Evaluation {
    /// The share of the point that `side` can expect, from 0 to 1: the height of a bar or a graph.
    pub fn chances(self, side: Side) -> f32 {
        if side == self.side_to_move { self.score.chances() } else { 1.0 - self.score.chances() }
    }
}

/// From White's point of view: `+1.25`, `#3`, `#-2`, and after checkmate `1-0` or `0-1`.
impl fmt::Display for Evaluation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = [1, -1][self.side_to_move.index()];
        f.pad(&match self.score {
            Score::Mate(0) => ["0-1", "1-0"][self.side_to_move.index()].to_owned(),
            Score::Mate(moves) => Score::Mate(sign * moves).to_string(),
            Score::Centipawns(centipawns) => Score::Centipawns(sign * centipawns).to_string(),
        })
    }
}

/// A move and the play that is expected to follow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PrincipalVariation {
    /// Never empty.
    pub moves: Vec<Move>,
    /// The value of the first move, to the side that makes it.
    pub score: Score,
}

/// What a search has found so far.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct SearchReport {
    /// The move to play, which a low level may pick from below the top line. None only if no move is legal.
    pub best: Option<Move>,
    /// The best first.
    pub lines: Vec<PrincipalVariation>,
    /// The last depth that was finished, in half-moves.
    pub depth: u32,
    /// The nodes of all threads.
    pub nodes: u64,
    /// The time since the search began.
    pub elapsed: Duration,
}
