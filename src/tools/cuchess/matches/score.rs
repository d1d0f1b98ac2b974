//! The score of a match, and how far it can be trusted.

use std::fmt;

use culica_core::cuchess::Side;
use culica_core::cuchess::engine::PlayingStyle;

use super::MatchGame;

/// From the first player's point of view.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct MatchScore {
    /// Its points in each game. Two in a row share an opening.
    points: Vec<f64>,
    white_points: f64,
    plies: usize,
    /// The games that the first and the second player ran out of time in.
    pub time_losses: [usize; 2],
    /// The first player's.
    style: PlayingStyle,
    /// The moves that each player made, and how many of them were of that style's kind.
    moves: [usize; 2],
    preferred_moves: [usize; 2],
}

impl MatchScore {
    pub(super) fn new(style: PlayingStyle) -> MatchScore {
        MatchScore { style, ..MatchScore::default() }
    }

    /// Adds a game, of which the first `opening` half-moves were random.
    pub(super) fn add(&mut self, played: &MatchGame, opening: usize) {
        for (position, &mv) in played.game.positions().iter().zip(played.game.moves()).skip(opening) {
            let player = usize::from(position.side_to_move() != played.first_plays);
            self.moves[player] += 1;
            self.preferred_moves[player] += usize::from(self.style.prefers(position, mv));
        }
        let points = |side: Side| played.winner().map_or(0.5, |winner| f64::from(winner == side));
        self.points.push(points(played.first_plays));
        self.white_points += points(Side::White);
        self.plies += played.game.moves().len();
        if played.out_of_time {
            self.time_losses[usize::from(played.game.position().side_to_move() != played.first_plays)] += 1;
        }
    }

    /// The share of the points, from 0 to 1.
    pub fn score(&self) -> f64 {
        self.points.iter().sum::<f64>() / self.points.len().max(1) as f64
    }

    /// For each player, the share of its moves that were of the kind that the first one's style prefers.
    pub fn style_shares(&self) -> [f64; 2] {
        [0, 1].map(|player| self.preferred_moves[player] as f64 / self.moves[player].max(1) as f64)
    }

    /// The pairs of games. The two of a pair go together, so statistics count them as one.
    pub(super) fn pairs(&self) -> f64 {
        self.points.len().div_ceil(2) as f64
    }

    /// The variance of the score of a pair.
    pub(super) fn pair_variance(&self) -> f64 {
        let score = self.score();
        let squares = self.points.chunks(2).map(|pair| (pair.iter().sum::<f64>() / pair.len() as f64 - score).powi(2));
        // One more pair, as far off as can be, keeps a short or one-sided match from looking certain.
        (squares.sum::<f64>() + 0.25) / (self.pairs() + 1.0)
    }

    /// The 95% interval of the score, by Wilson's method on pairs of games.
    pub fn interval(&self) -> [f64; 2] {
        let score = self.score();
        let pairs = self.pairs();
        let trials = (pairs * score * (1.0 - score) / self.pair_variance()).max(pairs).max(1.0);
        let z2 = 1.96_f64.powi(2) / trials;
        let spread = (z2 * score * (1.0 - score) + z2 * z2 / 4.0).sqrt();
        [-spread, spread].map(|spread| ((score + z2 / 2.0 + spread) / (1.0 + z2)).clamp(0.0, 1.0))
    }
}

fn elo(score: f64) -> String {
    match score {
        ..1e-9 => "-inf".into(),
        0.999_999_999.. => "+inf".into(),
        _ => format!("{:+}", (400.0 * (score / (1.0 - score)).log10()).round() as i32),
    }
}

impl fmt::Display for MatchScore {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [won, drawn, lost] = [1.0, 0.5, 0.0].map(|points| self.points.iter().filter(|&&got| got == points).count());
        let games = self.points.len().max(1) as f64;
        let score = self.score();
        let [low, high] = self.interval();
        writeln!(f, "games {}: {won} won, {drawn} drawn, {lost} lost", self.points.len())?;
        writeln!(f, "score {:.1}% (95% interval {:.1}% to {:.1}%)", 100.0 * score, 100.0 * low, 100.0 * high)?;
        writeln!(f, "Elo {} ({} to {})", elo(score), elo(low), elo(high))?;
        let white = 100.0 * self.white_points / games;
        let moves = self.plies as f64 / games / 2.0;
        writeln!(f, "White scored {white:.1}%, in games of {moves:.0} moves on average")?;
        write!(f, "out of time: the first player {}, the second {}", self.time_losses[0], self.time_losses[1])?;
        if let Some(kind) = self.style.preferred_moves() {
            let [first, second] = self.style_shares().map(|share| 100.0 * share);
            write!(f, "\n{kind}: the first player {first:.1}%, the second {second:.1}%")?;
        }
        Ok(())
    }
}
