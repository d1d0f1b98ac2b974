//! Matches between levels, variants of the engine and other programs.

mod entrant;
mod player;
mod program;
mod tally;

use std::io;
use std::ops::ControlFlow;
use std::time::{Duration, Instant};

pub use entrant::{Entrant, EntrantError};
use player::Player;
pub use tally::Tally;

use super::parallel::{in_order, job_rng};
use super::{Playout, Position, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clocks {
    /// White's and Black's.
    pub remaining: [Duration; 2],
    pub increment: Duration,
}

/// Each opening is played twice, the first entrant having White and then Black. No game is adjudicated.
#[derive(Clone, Debug)]
pub struct Match {
    pub entrants: [Entrant; 2],
    pub games: usize,
    /// The random half-moves that open a game.
    pub opening: usize,
    pub clocks: Option<Clocks>,
    pub seed: u64,
    /// How many games are played at once.
    pub threads: usize,
}

pub struct Played {
    pub game: Playout,
    pub first_plays: Side,
    /// The side to move ran out of time.
    pub out_of_time: bool,
}

impl Played {
    pub fn winner(&self) -> Option<Side> {
        let other = !self.game.position().side_to_move();
        self.game.winner().or((self.out_of_time && !self.game.position().has_lone_king(other)).then_some(other))
    }
}

/// A player could not be started, or did not answer with a legal move.
#[derive(Debug, thiserror::Error)]
#[error("game {game}, {player}: {cause}")]
pub struct Breakdown {
    game: usize,
    player: String,
    cause: io::Error,
}

impl Match {
    /// Plays the games, and shows each to `watch` in order.
    pub fn play(&self, mut watch: impl FnMut(&Played)) -> Result<Tally, Breakdown> {
        let mut tally = Tally::default();
        let worker = || {
            let mut players = Vec::new();
            move |number| self.play_game(&mut players, number)
        };
        let flow = in_order(self.games, self.threads, worker, |played| match played {
            Ok(played) => {
                tally.add(&played);
                watch(&played);
                ControlFlow::Continue(())
            }
            Err(breakdown) => ControlFlow::Break(breakdown),
        });
        flow.break_value().map_or(Ok(tally), Err)
    }

    fn play_game(&self, players: &mut Vec<Player>, number: usize) -> Result<Played, Breakdown> {
        let blame =
            |seat: usize| move |cause| Breakdown { game: number + 1, player: self.entrants[seat].name.clone(), cause };
        for (seat, entrant) in self.entrants.iter().enumerate() {
            if players.len() == seat {
                players.push(Player::new(entrant).map_err(blame(seat))?);
            }
            players[seat].new_game().map_err(blame(seat))?;
        }
        let start = Position::start();
        let mut game = Playout::random(&start, self.opening, &mut job_rng(self.seed, number / 2));
        let (first_plays, mut clocks, mut rng) = (Side::ALL[number % 2], self.clocks, job_rng(!self.seed, number));
        while !game.is_over() {
            let (side, asked) = (game.position().side_to_move(), Instant::now());
            let seat = usize::from(side != first_plays);
            let mv =
                players[seat].choose(&self.entrants[seat], &game, clocks.as_ref(), &mut rng).map_err(blame(seat))?;
            if let Some(clocks) = &mut clocks {
                let Some(left) = clocks.remaining[side.index()].checked_sub(asked.elapsed()) else {
                    return Ok(Played { game, first_plays, out_of_time: true });
                };
                clocks.remaining[side.index()] = left + clocks.increment;
            }
            game.play(mv);
        }
        Ok(Played { game, first_plays, out_of_time: false })
    }
}
