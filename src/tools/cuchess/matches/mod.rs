//! Matches between levels, variants of the engine and other programs.

mod adjudicator;
mod player;
mod player_spec;
mod score;
mod sprt;
mod uci_client;

use std::io;
use std::time::{Duration, Instant};

pub use adjudicator::Adjudication;
use adjudicator::Adjudicator;
use culica_core::cuchess::{Playout, Position, Side};
use player::MatchPlayer;
pub use player_spec::{ParsePlayerError, PlayerSpec};
pub use score::MatchScore;
pub use sprt::Sprt;

use crate::tools::parallel::{in_order, job_rng};

/// Both clocks of a game in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchClocks {
    /// White's and Black's.
    pub remaining: [Duration; 2],
    pub increment: Duration,
}

/// Each opening is played twice, the first player having White and then Black.
#[derive(Clone, Debug)]
pub struct Match {
    pub players: [PlayerSpec; 2],
    pub games: usize,
    /// The random half-moves that open a game.
    pub opening: usize,
    pub clocks: Option<MatchClocks>,
    pub seed: u64,
    /// How many games are played at once.
    pub threads: usize,
    /// Ends the match as soon as this is decided.
    pub sprt: Option<Sprt>,
    /// Ends a game as soon as both players agree on its result.
    pub adjudicates: bool,
}

/// A finished game of a match.
pub struct MatchGame {
    pub game: Playout,
    pub first_plays: Side,
    /// The side to move ran out of time.
    pub out_of_time: bool,
    pub adjudication: Option<Adjudication>,
}

impl MatchGame {
    pub fn winner(&self) -> Option<Side> {
        if let Some(Adjudication::Win(winner)) = self.adjudication {
            return Some(winner);
        }
        let other = !self.game.position().side_to_move();
        self.game.winner().or((self.out_of_time && !self.game.position().has_lone_king(other)).then_some(other))
    }
}

/// A player could not be started, or did not answer with a legal move.
#[derive(Debug, thiserror::Error)]
#[error("game {game}, {player}: {cause}")]
pub struct MatchError {
    game: usize,
    player: String,
    cause: io::Error,
}

impl Match {
    /// Plays the games, and shows each to `watch` in order.
    pub fn play(&self, mut watch: impl FnMut(&MatchGame)) -> Result<MatchScore, MatchError> {
        let worker = || {
            let mut players = Vec::new();
            move |number| self.play_game(&mut players, number)
        };
        in_order(self.games, self.threads, worker, |games| {
            let mut score = MatchScore::new(self.players[0].limits.style);
            for (number, played) in games.enumerate() {
                let played = played?;
                score.add(&played, self.opening);
                watch(&played);
                if number % 2 == 1 && self.sprt.is_some_and(|sprt| sprt.state(&score).passed().is_some()) {
                    break;
                }
            }
            Ok(score)
        })
    }

    fn play_game(&self, players: &mut Vec<MatchPlayer>, number: usize) -> Result<MatchGame, MatchError> {
        let failed =
            |seat: usize| move |cause| MatchError { game: number + 1, player: self.players[seat].name.clone(), cause };
        for (seat, spec) in self.players.iter().enumerate() {
            if players.len() == seat {
                players.push(MatchPlayer::new(spec).map_err(failed(seat))?);
            }
            players[seat].new_game().map_err(failed(seat))?;
        }
        let start = Position::start();
        let mut game = Playout::random(&start, self.opening, &mut job_rng(self.seed, number / 2));
        let first_plays = Side::ALL[number % 2];
        let mut clocks = self.clocks;
        let mut rng = job_rng(!self.seed, number);
        let mut adjudicator = Adjudicator::default();
        while !game.is_over() {
            let side = game.position().side_to_move();
            let asked = Instant::now();
            let seat = usize::from(side != first_plays);
            let (mv, score) =
                players[seat].choose(&self.players[seat], &game, clocks.as_ref(), &mut rng).map_err(failed(seat))?;
            if let Some(clocks) = &mut clocks {
                let Some(left) = clocks.remaining[side.index()].checked_sub(asked.elapsed()) else {
                    return Ok(MatchGame { game, first_plays, out_of_time: true, adjudication: None });
                };
                clocks.remaining[side.index()] = left + clocks.increment;
            }
            let adjudication = adjudicator.hear(game.position(), score);
            game.play(mv);
            if self.adjudicates && adjudication.is_some() && !game.is_over() {
                return Ok(MatchGame { game, first_plays, out_of_time: false, adjudication });
            }
        }
        Ok(MatchGame { game, first_plays, out_of_time: false, adjudication: None })
    }
}
