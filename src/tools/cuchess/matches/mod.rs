//! Matches between levels, variants of the engine and other programs.

mod player;
mod player_spec;
mod score;
mod uci_client;

use std::io;
use std::time::{Duration, Instant};

use culica_core::cuchess::{Playout, Position, Side};
use player::MatchPlayer;
pub use player_spec::{ParsePlayerError, PlayerSpec};
pub use score::MatchScore;

use crate::tools::parallel::{in_order, job_rng};

/// Both clocks of a game in a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchClocks {
    /// White's and Black's.
    pub remaining: [Duration; 2],
    pub increment: Duration,
}

/// Each opening is played twice, the first player having White and then Black. No game is adjudicated.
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
}

/// A finished game of a match.
pub struct MatchGame {
    pub game: Playout,
    pub first_plays: Side,
    /// The side to move ran out of time.
    pub out_of_time: bool,
}

impl MatchGame {
    pub fn winner(&self) -> Option<Side> {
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
            for played in games {
                let played = played?;
                score.add(&played, self.opening);
                watch(&played);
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
        while !game.is_over() {
            let side = game.position().side_to_move();
            let asked = Instant::now();
            let seat = usize::from(side != first_plays);
            let mv =
                players[seat].choose(&self.players[seat], &game, clocks.as_ref(), &mut rng).map_err(failed(seat))?;
            if let Some(clocks) = &mut clocks {
                let Some(left) = clocks.remaining[side.index()].checked_sub(asked.elapsed()) else {
                    return Ok(MatchGame { game, first_plays, out_of_time: true });
                };
                clocks.remaining[side.index()] = left + clocks.increment;
            }
            game.play(mv);
        }
        Ok(MatchGame { game, first_plays, out_of_time: false })
    }
}
